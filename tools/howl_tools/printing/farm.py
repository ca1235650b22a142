"""The pieces of Mr. Wolf: tokens, barn tiles, barns to fold, the path, the wolf and the yard."""

from functools import partial

from howl.rules.wolf import BARNS, KINDS, TILES, WOLF
from howl_tools.printing.paper import CREAM, INK, SOFT, WHITE, Box, Grid, Paper, art, showing
from howl_tools.printing.words import Pieces
from howl_tools.words import Words

_TOKENS, _SIGNS, _STONES = Grid(5, 6, 35, 35), Grid(4, 4, 43, 43), Grid(5, 2, 35, 35)
_GRASS, _ROOF, _SHINGLE, _TAB = "#8fd060", "#7d3b2e", "#b9624a", "#efeae0"
# Each barn's paint, and its shade.
_PAINTS = (
    ("#e8493a", "#bd3028"),
    ("#4aa3f0", "#2b7fd6"),
    ("#f79e2c", "#d27814"),
    ("#8850cc", "#6836a8"),
)
_TOP, _DEPTH, _WALL = 84, 50, 34  # of a barn: it holds a tile on top, and tokens lying flat


def add_farm(paper: Paper, words: Words, pieces: Pieces) -> None:
    paper.sheet(words.say("sheets.tokens"), words.say("sheets.tokens-note"))
    kinds = [kind for kind in range(KINDS) for _ in range(3)] + [WOLF] * 4
    paper.tiles(_TOKENS, CREAM, [showing(art("animal-big", kind), 27) for kind in kinds])
    paper.tiles(_TOKENS, _GRASS, [showing(art("hay"), 25)] * len(kinds), back=True)

    paper.sheet(words.say("sheets.tiles"), words.say("sheets.tiles-note"))
    paper.tiles(_SIGNS, CREAM, [partial(_sign, kinds=kinds) for kinds in TILES])
    paper.tiles(_SIGNS, _ROOF, [_roof] * len(TILES), back=True)

    for first in range(0, BARNS, 2):
        title = words.say("sheets.barns", first=first + 1, last=first + 2)
        paper.sheet(title, words.say("sheets.barns-note"))
        for place in range(2):
            _barn(paper, pieces, first + place, paper.area.y + _WALL + 125 * place)

    paper.sheet(words.say("sheets.path"), words.say("sheets.path-note"))
    stones = [showing(art("stone", frame), 27) for frame in [1] + [0] * 7]
    paper.tiles(_STONES, "#cfeaa8", [*stones, _last_stone])
    _wolf(paper, pieces, paper.area.y + 80)
    _yard(paper, pieces, paper.area._replace(y=paper.area.y + 120, height=125))


def _sign(paper: Paper, box: Box, kinds: tuple[int, ...]) -> None:
    x, y = box.centre
    paper.tint(box.inset(2), "#d9a05b", radius=4)
    paper.paint(box.inset(3), WHITE, radius=3.2)
    places = [(-8, -8), (8, 8)] if len(kinds) == 2 else [(0, -9), (-9, 9), (9, 9)]
    for kind, (across, down) in zip(kinds, places, strict=True):
        paper.picture(art("animal-big", kind), x + across, y + down, 22.5 - 2 * len(kinds))


def _roof(paper: Paper, box: Box) -> None:
    roof = box.inset(3.5)
    for row in reversed(range(5)):  # from the eaves up, so that each row laps the one below
        for n in range(4 + (row + 1) % 2):
            shingle = Box(roof.x + 7.2 * n + 3.6 * (row % 2), roof.y + 6.7 * row, 7.2, 9.2)
            paper.tint(shingle, _ROOF, radius=3)
            paper.paint(shingle.inset(0.35), _SHINGLE, radius=2.7)


def _barn(paper: Paper, pieces: Pieces, number: int, y: float) -> None:
    """A box with no floor, opened out around its top, whose far edge is at `y`."""
    paint, shade = _PAINTS[number]
    top = Box((paper.w - _TOP) / 2, y, _TOP, _DEPTH)
    left, right, near = top.x, top.x + _TOP, y + _DEPTH
    paper.tint(Box(left - _WALL, y, _TOP + 2 * _WALL, _DEPTH), paint)
    paper.tint(Box(left, y - _WALL, _TOP, _DEPTH + 2 * _WALL), paint)
    for n in range(1, 12):
        paper.stroke([(left + 7 * n, y - _WALL), (left + 7 * n, near + _WALL)], shade, 0.4)
    for down in (y + _DEPTH * n / 7 for n in range(1, 7)):
        paper.stroke([(left - _WALL, down), (right + _WALL, down)], shade, 0.4)
    paper.paint(top, shade)
    place = Box(left + 3.5, y + 3.5, _SIGNS.width, _SIGNS.height)
    paper.paint(place, CREAM, radius=3)
    paper.label(pieces.tile, *place.centre, 12, SOFT, room=38)
    paper.picture(art("barn-big", number), right - 18.5, y + _DEPTH / 2, 32)
    _front(paper, top.centre[0], near)

    for edge, out in ((left, -1), (right, 1)):
        far = edge + out * _WALL
        paper.stroke([(far, y), (far, near)])
        paper.stroke([(edge, y), (edge, near)], dash=1.2)
        for fold, way in ((y, -1), (near, 1)):
            tab = [(edge, fold), (edge + out * 7, fold + way * 12)]
            tab += [(far - out * 7, fold + way * 12), (far, fold)]
            paper.stroke(tab, fill=_TAB)
            paper.stroke([tab[0], tab[-1]], dash=1.2)
            paper.label(pieces.glue, (edge + far) / 2, fold + way * 6, 8, SOFT)
    for fold, foot in ((y, y - _WALL), (near, near + _WALL)):
        paper.stroke([(left, fold), (left, foot), (right, foot), (right, fold)])
        paper.stroke([(left, fold), (right, fold)], dash=1.2)


def _front(paper: Paper, x: float, y: float) -> None:
    """The slot that tokens are posted through, high enough to clear a pile, and the doors."""
    slot = Box(x - 21, y + 4.5, 42, 4)
    paper.paint(slot.inset(-1.5), INK, radius=1.5)
    paper.paint(slot, WHITE)
    paper.outline(slot)
    for door in (Box(x - 17, y + 13.5, 17, 19.5), Box(x, y + 13.5, 17, 19.5)):
        paper.outline(door, WHITE, 1.4)
        for start, end in ((door.x, door.x + door.width), (door.x + door.width, door.x)):
            paper.stroke([(start, door.y), (end, door.y + door.height)], WHITE, 1.1)


def _last_stone(paper: Paper, box: Box) -> None:
    x, y = box.centre
    paper.picture(art("stone", 2), x, y + 8, 27)
    paper.picture(art("barn-big"), x, y - 6, 19)


def _wolf(paper: Paper, pieces: Pieces, y: float) -> None:
    """A strip of four panels: a foot, the wolf twice with his ears at the ridge, and a foot."""
    strip, middle = Box(paper.w / 2 - 66, y, 132, 32), (paper.w / 2, y + 16)
    paper.tint(strip, _TAB)
    paper.tint(Box(middle[0] - 42, y, 84, strip.height), "#d7f0ff")
    for way in (-1, 1):
        paper.picture(art("wolf", 1), middle[0] + 22 * way, middle[1], 37, turn=-90 * way)
    for fold in (middle[0] - 42, middle[0], middle[0] + 42):
        paper.stroke([(fold, y), (fold, y + strip.height)], dash=1.2)
    paper.label(pieces.glue, strip.x + 12, middle[1], 8, SOFT)
    paper.outline(strip)


def _yard(paper: Paper, pieces: Pieces, box: Box) -> None:
    """A fenced paddock, left clear for the animals that no barn needs."""
    paper.paint(box, "#cfeaa8")
    paper.paint(box.inset(7)._replace(y=box.y + 20, height=box.height - 27), "#f3e2b3", radius=8)
    for rail in (7, 12):
        paper.paint(Box(box.x + 3, box.y + rail, box.width - 6, 2), "#c98a4b", radius=0.9)
    for post in range(17):
        paper.paint(Box(box.x + 6 + 10 * post, box.y + 3.5, 3, 14), "#a8672f", radius=1.4)
    x = box.centre[0]
    paper.paint(Box(x - 23, box.y + 3, 46, 13), CREAM, radius=3)
    paper.label(pieces.yard, x, box.y + 9.5, 20, room=42)
    paper.outline(box)
