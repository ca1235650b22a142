"""The pieces of Wendigo: the scouts, their doubles, the Pup's clues and the five nights."""

from dataclasses import replace
from functools import partial

from howl.rules.scouts import COUNT
from howl_tools.assets.library import Picture
from howl_tools.assets.scouts import figure
from howl_tools.printing.lettering import wrapped
from howl_tools.printing.paper import CREAM, FAINT, NIGHT, Box, Grid, Paper, art, showing
from howl_tools.printing.words import Pieces
from howl_tools.words import Words

_TILES = Grid(5, 7, 35, 35)
_GRASS, _DUSK, _MIST = "#dff2bd", "#d9dcf5", "#9a9ed0"


def _back(paper: Paper, box: Box, picture: Picture, width: float, number: int) -> None:
    """The number is small and close to its ground in tone, so that it does not show through."""
    x, y = box.centre
    paper.disc(x, y, 14.5, NIGHT)
    paper.picture(picture, x, y - 2.5, width, faint=True)
    paper.label(str(number), x, y + 10.5, 11, FAINT if paper.low_ink else _MIST)


def _clue(paper: Paper, box: Box, clue: int, words: str) -> None:
    x, y = box.centre
    paper.picture(art("clue", clue), x, y - 4.5, 20)
    paper.picture(art("cross"), x, y - 4.5, 22)
    lines = wrapped(words, 31, 9.5)
    for n, line in enumerate(lines):
        paper.label(line, x, y + 11.5 + 3.6 * (n - (len(lines) - 1) / 2), 9.5, room=31)


def _night(paper: Paper, box: Box, number: int) -> None:
    x, y = box.centre
    paper.disc(x, y, 14.5, NIGHT)
    paper.picture(art("moon", 1), x - 4, y, 15)
    paper.label(str(number), x + 6, y - 1, 28, CREAM)


def add_camp(paper: Paper, words: Words, pieces: Pieces, frost: bool) -> None:
    name = words.game("wendigo", frost)
    scouts = [showing(replace(art("scout", n), body=figure(n)), 30) for n in range(COUNT)]
    how = words.say("sheets.colour-alike" if paper.low_ink else "sheets.cut-alike")
    # The two sets differ only in the middle of their backs, so nothing shows at an edge.
    for title, note, picture, width in (
        ("sheets.scouts", "sheets.scouts-note", art("fire"), 14),
        ("sheets.doubles", "sheets.doubles-note", art("wendigo", 2), 19),
    ):
        paper.sheet(words.say(title, name=name), f"{words.say(note, name=name)} {how}")
        paper.tiles(_TILES, _GRASS, scouts)
        backs = [partial(_back, picture=picture, width=width, number=n + 1) for n in range(COUNT)]
        paper.tiles(_TILES, _DUSK, backs, back=True)
    paper.sheet(words.say("sheets.nights", name=name), words.say("sheets.nights-note"))
    nights = [partial(_night, number=n + 1) for n in range(5)]
    clues = [partial(_clue, clue=n, words=said) for n, said in enumerate(pieces.clues)]
    paper.tiles(replace(_TILES, rows=5), CREAM, nights + clues)
