"""The page's flattened pictures, against the sheets that they come from."""

import io
from xml.etree import ElementTree

import pytest
import resvg_py
from PIL import Image, ImageChops, ImageFilter

from howl_tools.assets import library
from howl_tools.assets.flat import Flattener


def render(svg, width, height):
    png = resvg_py.svg_to_bytes(svg, width=width, height=height, skip_system_fonts=True)
    image = Image.open(io.BytesIO(png)).convert("RGBA")
    on_grey = Image.alpha_composite(Image.new("RGBA", image.size, "grey"), image)
    return on_grey.convert("RGB").filter(ImageFilter.BoxBlur(1))


def test_every_picture_looks_the_same_when_it_is_flat():
    flattener, distances = Flattener(library.elements()), {}
    for name, picture in {p.symbol: p for all in library.pictures().values() for p in all}.items():
        markup, whole = flattener.markup(name, is_living=True), picture.svg()
        assert "<use" not in markup
        for outline, clip in flattener.clips.items():
            markup += f'<clipPath id="{clip}"><path d="{outline}"/></clipPath>'
        flat = f"{whole.partition('<defs>')[0]}{markup}</svg>"
        size = [round(2 * side) for side in picture.box]
        difference = ImageChops.difference(render(whole, *size), render(flat, *size))
        distances[name] = max(high for _, high in difference.getextrema())
    assert len(distances) > 400 and {name: d for name, d in distances.items() if d > 40} == {}


def test_what_is_not_a_shape_is_refused_by_name():
    with pytest.raises(ValueError, match="<text>"):
        Flattener({"sign": ElementTree.fromstring("<g><text>Hi</text></g>")}).markup("sign")
