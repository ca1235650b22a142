"""Sheets of paper to draw on, in millimetres, and grids of tiles whose backs line up."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import fontpkg
from fpdf import FPDF, ViewerPreferences
from PIL import Image

from howl_tools.assets.library import Picture, pictures
from howl_tools.assets.raster import render

INK, SOFT, CREAM, NIGHT, WHITE = "#33213a", "#6a5d72", "#fff8dc", "#2f3268", "#ffffff"
WIDTH, HEIGHT = 175, 245  # the middle of the page, which A4 and Letter both have room for
_DOTS_A_MM = 12  # 305 dpi
_BLEED = 2.5  # colour past the outer cuts, for a printer that feeds the back a little askew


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


@cache
def _rendered(picture: Picture, width: float) -> Image.Image:
    return render(picture, width * _DOTS_A_MM / picture.size[0])


class Paper(FPDF):
    """Every sheet has two pages, so the whole file prints double-sided in one go."""

    def __init__(self, size: str) -> None:
        super().__init__(format=size)
        self.area = Box((self.w - WIDTH) / 2, (self.h - HEIGHT) / 2 + 2, WIDTH, HEIGHT)
        weights = {"": {"wght": 400.0}, "B": {"wght": 600.0}}
        self.add_font("Fredoka", fname=fontpkg.path("Fredoka"), variations=weights)
        self.set_auto_page_break(False)
        self.c_margin = 0
        self.viewer_preferences = ViewerPreferences(
            duplex="DuplexFlipLongEdge", print_scaling="None"
        )

    def pen(self, size: float, colour: str = INK, bold: bool = False) -> None:
        self.set_font("Fredoka", "B" if bold else "", size)
        self.set_text_color(colour)

    def label(self, words: str, x: float, y: float, size: float, colour: str = INK) -> None:
        """Bold words, centred on a point."""
        self.pen(size, colour, bold=True)
        self.text(x - self.get_string_width(words) / 2, y + 0.35 * self.font_size, words)

    def picture(self, picture: Picture, x: float, y: float, width: float) -> None:
        """Centred on a point."""
        height = width * picture.box[1] / picture.box[0]
        self.image(_rendered(picture, width), x - width / 2, y - height / 2, width, height)

    def paint(self, box: Box, colour: str, radius: float = 0) -> None:
        self.set_fill_color(colour)
        self.rect(*box, style="F", round_corners=radius > 0, corner_radius=radius)

    def disc(self, x: float, y: float, radius: float, colour: str) -> None:
        self.set_fill_color(colour)
        self.circle(x, y, radius, style="F")

    def stroke(
        self,
        points: Sequence[tuple[float, float]],
        colour: str = INK,
        width: float = 0.2,
        dash: float = 0,
    ) -> None:
        self.set_draw_color(colour)
        self.set_line_width(width)
        self.set_dash_pattern(dash, dash)
        self.polyline(points)
        self.set_dash_pattern()

    def outline(self, box: Box, colour: str = INK, width: float = 0.2, dash: float = 0) -> None:
        x, y, right, bottom = box.x, box.y, box.x + box.width, box.y + box.height
        self.stroke([(x, y), (right, y), (right, bottom), (x, bottom), (x, y)], colour, width, dash)

    def sheet(self, title: str, note: str) -> None:
        """Starts the front of a new sheet."""
        self.finish_sheet()
        self.add_page()
        self.start_section(title)
        self.pen(10, bold=True)
        self.text(self.area.x, self.area.y - 7.5, title)
        after = self.get_string_width(title) + 3
        self.pen(8.5, SOFT)
        self.text(self.area.x + after, self.area.y - 7.5, note)

    def finish_sheet(self) -> None:
        if self.page % 2:
            self.add_page()

    def tiles(self, grid: Grid, ground: str, faces: Sequence[Face], back: bool = False) -> None:
        """Lays faces out in reading order. Backs go on the next page, each behind its front."""
        if back:
            self.add_page()
        size = grid.columns * grid.width, grid.rows * grid.height
        block = Box((self.w - size[0]) / 2, self.area.y, *size)
        self.paint(block.inset(-_BLEED), ground)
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
            self.stroke([(x, top), (x, bottom)], "#a9a39a", 0.08)
            self.stroke([(x, top - near), (x, top - far)])
            self.stroke([(x, bottom + near), (x, bottom + far)])
        for y in (top + n * grid.height for n in range(grid.rows + 1)):
            self.stroke([(left, y), (right, y)], "#a9a39a", 0.08)
            self.stroke([(left - near, y), (left - far, y)])
            self.stroke([(right + near, y), (right + far, y)])


def showing(picture: Picture, width: float, disc: str = "") -> Face:
    """A face with one picture in its middle, on a disc of this colour if one is given."""

    def face(paper: Paper, box: Box) -> None:
        if disc:
            paper.disc(*box.centre, box.width / 2 - 3, disc)
        paper.picture(picture, *box.centre, width)

    return face
