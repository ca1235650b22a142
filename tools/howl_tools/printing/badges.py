"""Badge cards, and pupils' names in whatever script they are written."""

import io
from collections.abc import Sequence
from functools import cache, partial
from xml.sax.saxutils import escape

import fontpkg
import resvg_py
from PIL import Image

from howl.ui.artist import BADGES
from howl_tools.classroom.model import Pupil
from howl_tools.printing.paper import CREAM, INK, SOFT, WHITE, Box, Grid, Paper, art

_CARDS = Grid(3, 4, 58, 61)
_POINTS, _PIXELS = 22, 120  # a name's size on the card, and when it is drawn as a picture
_NO_GLYPH = "\u0378"  # unassigned: it draws as the box that stands for a missing letter
_LATIN_END = 0x250
_FAMILIES = "Noto Sans, Segoe UI, Arial, DejaVu Sans, Fredoka"  # plain ones first, then any


def add_badges(paper: Paper, pupils: Sequence[Pupil] | None) -> list[Pupil]:
    """With no class, one blank card of each badge. Returns those whose name was left blank."""
    cards = [(n, "") for n in range(BADGES)]
    unwritten = [pupil for pupil in pupils or () if not _can_write(paper, pupil.name)]
    if pupils:
        cards = [(pupil.badge, "" if pupil in unwritten else pupil.name) for pupil in pupils]
    each = _CARDS.columns * _CARDS.rows
    for start in range(0, len(cards), each):
        some = cards[start : start + each]
        title = f"Badge cards {start + 1} to {start + len(some)}"
        paper.sheet(title, "Each child looks for this picture when a handheld asks who is playing.")
        paper.tiles(_CARDS, WHITE, [partial(_card, badge=n, name=name) for n, name in some])
    return unwritten


def _card(paper: Paper, box: Box, badge: int, name: str) -> None:
    x, line, room = box.centre[0], box.y + 50, box.width - 12
    paper.paint(box.inset(2.5), "#ffd45e", radius=5)
    paper.paint(box.inset(3.5), CREAM, radius=4.2)
    paper.picture(art("badge", badge % BADGES), x, box.y + 24, 33)
    if badge >= BADGES:
        paper.disc(x + 17, box.y + 36, 5.5, INK)
        paper.label(str(badge // BADGES + 1), x + 17, box.y + 36, 15, WHITE)
    if not name:
        paper.stroke([(x - room / 2, line + 3), (x + room / 2, line + 3)], SOFT)
    elif _is_latin(paper, name):
        paper.pen(_POINTS, bold=True)
        paper.label(name, x, line, _POINTS * min(1, room / paper.get_string_width(name)))
    elif drawn := _drawn(name):
        scale = min(_POINTS / paper.k / _PIXELS, room / drawn.width, 12 / drawn.height)
        width, height = drawn.width * scale, drawn.height * scale
        paper.image(drawn, x - width / 2, line - height / 2, width, height)


def _is_latin(paper: Paper, name: str) -> bool:
    """Whether our own font can set it letter by letter, with no joining or reordering."""
    known = getattr(paper.fonts["fredoka"], "cmap", ())
    return all(ord(letter) < _LATIN_END and ord(letter) in known for letter in name)


def _can_write(paper: Paper, name: str) -> bool:
    letters = (letter for letter in name if letter.isalnum() and not _is_latin(paper, letter))
    return all(_drawn(letter) not in (None, _drawn(_NO_GLYPH)) for letter in letters)


@cache
def _drawn(words: str) -> Image.Image | None:
    """Shaped by the SVG renderer, which finds each letter among this computer's fonts."""
    shown = "".join(c for c in words if c >= " " and c not in "\ufffe\uffff")  # XML forbids these
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_PIXELS * (2 * len(shown) + 2)}" '
        f'height="{3 * _PIXELS}"><text x="{_PIXELS}" y="{2 * _PIXELS}" font-size="{_PIXELS}" '
        f'font-family="{_FAMILIES}" font-weight="700" fill="{INK}">{escape(shown)}</text></svg>'
    )
    png = resvg_py.svg_to_bytes(svg, font_files=[str(fontpkg.path("Fredoka"))])
    image = Image.open(io.BytesIO(png)).convert("RGBA")
    return image.crop(box) if (box := image.getbbox()) else None
