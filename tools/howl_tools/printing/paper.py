"""Pages to draw on as SVG, in millimetres, and grids of tiles whose backs line up.

A page holds only `rect`, `polyline`, `image` and `text` elements, which is all that `pdf` reads.
"""

import base64
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache
from html import escape
from typing import NamedTuple

from howl_tools.assets.library import Picture, pictures
from howl_tools.printing import lettering
from howl_tools.printing.lettering import POINT
from howl_tools.printing.line_art import INK, outlined

SOFT, CREAM, NIGHT, WHITE, FAINT = "#6a5d72", "#fff8dc", "#2f3268", "#ffffff", "#a9a39a"
SIZES = {"a4": (210, 297), "letter": (215.9, 279.4)}
WIDTH, HEIGHT = 175, 245  # the middle of the page, which A4 and Letter both have room for
_BLEED = 2.5  # colour past the outer cuts, for a printer that feeds the back a little askew
_LEADING = 0.47  # millimetres a line, for each point of type

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)


Face = Callable[["Paper", Box], None]


@dataclass(frozen=True)
class Grid:
    """Tiles that touch, so that one cut serves two. It is centred across the page."""

    columns: int
    rows: int
    width: float
    height: float


def art(name: str, frame: int = 0) -> Picture:
    return pictures()[name][frame]


def height(words: str, width: float, size: float) -> float:
    """Of a paragraph."""
    return len(lettering.wrapped(words, width, size)) * size * _LEADING


def fitting(paragraphs: Sequence[str], width: float, room: float, size: float) -> float:
    """`size`, or as much smaller as a longer language needs to be no taller than `room`."""
    while sum(height(words, width, size) for words in paragraphs) > room:
        size -= 0.25
    return size


@cache
def _address(picture: Picture, low_ink: bool, faint: bool) -> str:
    """Each picture is a document of its own, so that no two pages' ids can clash."""
    svg = outlined(picture.svg()) if low_ink else picture.svg()
    svg = svg.replace(INK, FAINT) if low_ink and faint else svg
    return "data:image/svg+xml;base64," + base64.b64encode(svg.encode()).decode()


@dataclass
class Page:
    size: Point
    title: str = ""  # of a front
    elements: list[str] = field(default_factory=list)

    @property
    def svg(self) -> str:
        width, height = self.size
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm" '
            f'viewBox="0 0 {width} {height}">{"".join(self.elements)}</svg>'
        )


class Paper:
    """With `low_ink`, what would be a patch of colour is an outline, and all words are dark."""

    def __init__(self, size: str, low_ink: bool, two_sided: bool) -> None:
        self.w, self.h = SIZES[size]
        self.area = Box((self.w - WIDTH) / 2, (self.h - HEIGHT) / 2 + 2, WIDTH, HEIGHT)
        self.low_ink, self._two_sided = low_ink, two_sided
        self.pages: list[Page] = []

    def add_page(self, title: str = "") -> None:
        self.pages.append(Page((self.w, self.h), title))

    def finish_sheet(self) -> None:
        """Gives a front its blank back, so that the whole kit prints double-sided in one go."""
        if self._two_sided and len(self.pages) % 2:
            self.add_page()

    def sheet(self, title: str, note: str) -> None:
        """Starts the front of a new sheet."""
        self.finish_sheet()
        self.add_page(title)
        x, y = self.area.x, self.area.y - 7.5
        self._text([(title, True)], x, y, 10, INK)
        used = lettering.width(title, 10) + 2
        size = 8.5 * min(1, (WIDTH + 8 - used) / lettering.width(note, 8.5))
        self._text([(note, False)], x + used, y, size, SOFT)

    def _add(self, tag: str, content: str = "", **attributes: str | float) -> None:
        given = "".join(
            f' {name.replace("_", "-")}="{value if isinstance(value, str) else round(value, 3)}"'
            for name, value in attributes.items()
        )
        self.pages[-1].elements.append(f"<{tag}{given}>{content}</{tag}>")

    def _text(
        self,
        runs: list[tuple[str, bool]],
        x: float,
        y: float,
        size: float,
        colour: str,
        anchor: str = "start",
    ) -> None:
        spans = "".join(
            f'<tspan font-weight="{600 if bold else 400}">{escape(words)}</tspan>'
            for words, bold in runs
            if words
        )
        self._add(
            "text", spans, x=x, y=y, font_size=size * POINT, text_anchor=anchor,
            font_family=lettering.family("".join(words for words, _ in runs)),
            fill=INK if self.low_ink and colour in (CREAM, WHITE) else colour,
        )  # fmt: skip

    def label(
        self, words: str, x: float, y: float, size: float, colour: str = INK, room: float = WIDTH
    ) -> None:
        """Bold words, centred on a point, and made smaller if they need more than `room`."""
        size *= room / max(room, lettering.width(words, size))
        self._text([(words, True)], x, y + 0.35 * size * POINT, size, colour, "middle")

    def paragraph(
        self, words: str, x: float, y: float, width: float, size: float, colour: str = INK
    ) -> float:
        """With **bold** where marked. Returns where it ends."""
        for line in lettering.wrapped(words, width, size):
            runs = [(run, n % 2 == 1) for n, run in enumerate(line.split("**"))]
            self._text(runs, x, y + size * (_LEADING / 2 + 0.3 * POINT), size, colour)
            y += size * _LEADING
        return y

    def picture(
        self, picture: Picture, x: float, y: float, width: float, turn: int = 0, faint: bool = False
    ) -> None:
        """Centred on a point, and turned clockwise about it."""
        height = width * picture.box[1] / picture.box[0]
        self._add(
            "image", x=x - width / 2, y=y - height / 2, width=width, height=height,
            transform=f"rotate({turn} {x:.3f} {y:.3f})",
            href=_address(picture, self.low_ink, faint),
        )  # fmt: skip

    def paint(self, box: Box, colour: str, radius: float = 0) -> None:
        outline = {"fill": WHITE, "stroke": FAINT, "stroke_width": 0.25}
        look = outline if self.low_ink else {"fill": colour}
        self._add("rect", "", **box._asdict(), rx=radius, **look)

    def tint(self, box: Box, colour: str, radius: float = 0) -> None:
        """Colour that shows no shape, and is left out to save ink."""
        if not self.low_ink:
            self.paint(box, colour, radius)

    def disc(self, x: float, y: float, radius: float, colour: str) -> None:
        self.paint(Box(x, y, 0, 0).inset(-radius), colour, radius)

    def stroke(
        self,
        points: Sequence[Point],
        colour: str = INK,
        width: float = 0.2,
        dash: float = 0,
        fill: str = "none",
    ) -> None:
        if self.low_ink:
            colour, width, fill = colour if colour == INK else FAINT, min(width, 0.25), "none"
        self._add(
            "polyline", points=" ".join(f"{x:.3f},{y:.3f}" for x, y in points), fill=fill,
            stroke=colour, stroke_width=width, stroke_dasharray=dash,
        )  # fmt: skip

    def outline(self, box: Box, colour: str = INK, width: float = 0.2) -> None:
        x, y, right, bottom = box.x, box.y, box.x + box.width, box.y + box.height
        self.stroke([(x, y), (right, y), (right, bottom), (x, bottom), (x, y)], colour, width)

    def tiles(self, grid: Grid, ground: str, faces: Sequence[Face], back: bool = False) -> None:
        """Lays faces out in reading order. Backs go on the next page, each behind its front."""
        if back:
            self.add_page()
        size = grid.columns * grid.width, grid.rows * grid.height
        block = Box((self.w - size[0]) / 2, self.area.y, *size)
        self.tint(block.inset(-_BLEED), ground)
        for index, face in enumerate(faces):
            row, column = divmod(index, grid.columns)
            if back:  # turned over on its long edge, the sheet's left is now its right
                column = grid.columns - 1 - column
            corner = block.x + column * grid.width, block.y + row * grid.height
            face(self, Box(*corner, grid.width, grid.height))
        if not back:  # a line on the back would end up on one tile, and give it away
            self._cut_marks(grid, block)

    def _cut_marks(self, grid: Grid, block: Box) -> None:
        """Ticks outside for a guillotine, and faint lines between the tiles for scissors."""
        near, far = _BLEED + 0.5, _BLEED + 3.5
        left, top, right, bottom = block.x, block.y, block.x + block.width, block.y + block.height
        for x in (left + n * grid.width for n in range(grid.columns + 1)):
            self.stroke([(x, top), (x, bottom)], FAINT, 0.08)
            self.stroke([(x, top - near), (x, top - far)])
            self.stroke([(x, bottom + near), (x, bottom + far)])
        for y in (top + n * grid.height for n in range(grid.rows + 1)):
            self.stroke([(left, y), (right, y)], FAINT, 0.08)
            self.stroke([(left - near, y), (left - far, y)])
            self.stroke([(right + near, y), (right + far, y)])


def showing(picture: Picture, width: float) -> Face:
    """A face with one picture in its middle."""
    return lambda paper, box: paper.picture(picture, *box.centre, width)
