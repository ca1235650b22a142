"""Binds the kit's SVG pages as a PDF. Shapes and words stay sharp; pictures become pixels."""

import base64
import io
import re
from functools import cache
from html import escape
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import resvg_py
from fpdf import FPDF, ViewerPreferences
from PIL import Image

from howl_tools.assets import typeface
from howl_tools.printing.kit import Kit
from howl_tools.printing.lettering import FONT, OTHER_FONTS, POINT, WIDTHS

_DOTS_A_MM = 12.5  # 317 dpi
_PIXELS = 120  # the size of words that are drawn as a picture
_NO_GLYPH = "\u0378"  # unassigned: it draws as the box that stands for a missing letter


def to_pdf(kit: Kit) -> bytes:
    pdf = FPDF(format=kit.pages[0].size)
    weights = {"": {"wght": 400.0}, "B": {"wght": 600.0}}
    pdf.add_font(FONT, fname=typeface.FILE, variations=weights)
    pdf.set_auto_page_break(False)
    pdf.set_title(kit.title)
    pdf.set_lang(kit.language)
    duplex = "DuplexFlipLongEdge" if kit.two_sided else "Simplex"
    pdf.viewer_preferences = ViewerPreferences(duplex=duplex, print_scaling="None")
    draw = {"rect": _rect, "polyline": _polyline, "image": _image, "text": _text}
    for page in kit.pages:
        pdf.add_page()
        if page.title:
            pdf.start_section(page.title)
        for element in ElementTree.fromstring(page.svg):
            draw[element.tag.partition("}")[2]](pdf, element)
    return bytes(pdf.output())


def _numbers(element: Element, names: str) -> list[float]:
    return [float(element.get(name, 0)) for name in names.split()]


def _style(pdf: FPDF, element: Element) -> str:
    fill, stroke = element.attrib["fill"], element.get("stroke")
    if fill != "none":
        pdf.set_fill_color(fill)
    if stroke:
        width, dash = _numbers(element, "stroke-width stroke-dasharray")
        pdf.set_draw_color(stroke)
        pdf.set_line_width(width)
        pdf.set_dash_pattern(dash, dash)
    return "D" * bool(stroke) + "F" * (fill != "none")


def _rect(pdf: FPDF, element: Element) -> None:
    x, y, width, height, radius = _numbers(element, "x y width height rx")
    style = _style(pdf, element)
    if width == height == 2 * radius:
        pdf.circle(x + radius, y + radius, radius, style)
    else:
        pdf.rect(x, y, width, height, style, round_corners=radius > 0, corner_radius=radius)


def _polyline(pdf: FPDF, element: Element) -> None:
    pairs = (point.split(",") for point in element.attrib["points"].split())
    pdf.polyline([(float(x), float(y)) for x, y in pairs], style=_style(pdf, element))


def _image(pdf: FPDF, element: Element) -> None:
    x, y, width, height = _numbers(element, "x y width height")
    turn, *centre = map(float, re.findall(r"[-\d.]+", element.attrib["transform"]))
    with pdf.rotation(-turn, *centre):
        pdf.image(_pixels(element.attrib["href"], width, height), x, y, width, height)


@cache
def _pixels(address: str, width: float, height: float) -> Image.Image:
    svg = base64.b64decode(address.partition(",")[2]).decode()
    across, down = round(width * _DOTS_A_MM), round(height * _DOTS_A_MM)
    png = resvg_py.svg_to_bytes(svg, width=across, height=down, skip_system_fonts=True)
    return Image.open(io.BytesIO(png)).convert("RGBA")


def _text(pdf: FPDF, element: Element) -> None:
    x, y, size = _numbers(element, "x y font-size")
    colour, centred = element.attrib["fill"], element.get("text-anchor") == "middle"
    if element.get("font-family") != FONT:
        if drawn := _drawn("".join(element.itertext()), colour):
            image, top = drawn
            width, height, above = (side * size / _PIXELS for side in (*image.size, top))
            pdf.image(image, x - centred * width / 2, y + above, width, height)
        return
    pdf.set_text_color(colour)
    for span in element:
        words = span.text or ""
        pdf.set_font(FONT, "B" if span.get("font-weight") == "600" else "", size / POINT)
        width = pdf.get_string_width(words)
        pdf.text(x - centred * width / 2, y, words)
        x += width


def can_write(name: str) -> bool:
    """Whether the fonts on this computer have all of its letters."""
    letters = (letter for letter in name if letter.isalnum() and letter not in WIDTHS)
    return all(_drawn(letter) not in (None, _drawn(_NO_GLYPH)) for letter in letters)


@cache
def _drawn(words: str, colour: str = "#000") -> tuple[Image.Image, int] | None:
    """Shaped by the SVG renderer, with its top's distance from the line that it stands on."""
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_PIXELS * (2 * len(words) + 2)}" '
        f'height="{3 * _PIXELS}"><text x="{_PIXELS}" y="{2 * _PIXELS}" font-size="{_PIXELS}" '
        f'font-family="{OTHER_FONTS}" font-weight="700" fill="{colour}">'
        f"{escape(words)}</text></svg>"
    )
    png = resvg_py.svg_to_bytes(svg, font_files=[str(typeface.FILE)])
    image = Image.open(io.BytesIO(png)).convert("RGBA")
    return (image.crop(box), box[1] - 2 * _PIXELS) if (box := image.getbbox()) else None
