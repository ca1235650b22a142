"""The pieces of Wendigo: the scouts, their doubles, the Pup's clues and the five nights."""

from dataclasses import replace
from functools import partial

from howl.rules.scouts import CLUES, COUNT
from howl_tools.assets import wording
from howl_tools.assets.scouts import figure
from howl_tools.printing.paper import CREAM, NIGHT, Box, Grid, Paper, art, showing

_TILES = Grid(5, 7, 35, 35)
_GRASS, _DUSK = "#dff2bd", "#d9dcf5"


def _clue(paper: Paper, box: Box, clue: int, words: str) -> None:
    x, y = box.centre
    paper.picture(art("clue", clue), x, y - 3, 22)
    paper.picture(art("cross"), x, y - 3, 24)
    paper.label(words, x, y + 12.5, 10)


def _night(paper: Paper, box: Box, number: int) -> None:
    x, y = box.centre
    paper.disc(x, y, 14.5, NIGHT)
    paper.picture(art("moon", 1), x - 4, y, 15)
    paper.label(str(number), x + 6, y - 1, 28, CREAM)


def add_camp(paper: Paper, name: str) -> None:
    """`name` is what the Wendigo is called."""
    scouts = [showing(replace(art("scout", n), body=figure(n)), 30) for n in range(COUNT)]
    # The two sets differ only in the middle of their backs, so nothing shows at an edge.
    for title, note, back in (
        ("scouts", "A campfire is on each back.", showing(art("fire"), 16, NIGHT)),
        ("doubles", f"The {name} is on each back.", showing(art("wendigo", 2), 23, NIGHT)),
    ):
        paper.sheet(f"{name}: {COUNT} {title}", f"{note} Cut both sheets alike, from this side.")
        paper.tiles(_TILES, _GRASS, scouts)
        paper.tiles(_TILES, _DUSK, [back] * COUNT, back=True)
    paper.sheet(
        f"{name}: nights and clues", 'The clues are for the Pup game. Each says "I do not have..."'
    )
    nights = [partial(_night, number=n + 1) for n in range(5)]
    said = wording.load("en")[":clue-small"]  # the device's own words
    clues = [partial(_clue, clue=n, words=said[n][0]) for n in range(CLUES)]
    paper.tiles(replace(_TILES, rows=5), CREAM, nights + clues)
