"""The first sheet: a one-page lesson guide, with the rules for a table on its back."""

import tomllib
from pathlib import Path

from howl_tools.printing.paper import CREAM, INK, NIGHT, SOFT, Box, Paper, art

_WORDING = Path(__file__).with_name("guide.toml")
_LEADING = 0.47  # millimetres a line, for each point of type


def add_guide(paper: Paper, name: str) -> None:
    """`name` is what the Wendigo is called."""
    words = tomllib.loads(_WORDING.read_text("utf-8").replace("{name}", name))
    _lesson(paper, words["lesson"])
    paper.add_page()
    paper.start_section("Rules")
    bottom = max(_rules(paper, game, column) for column, game in enumerate(words["game"]))
    credit = words["credit"].format(original=words["original"][name])
    _write(paper, credit, paper.area.x, bottom + 6, paper.area.width, 8, SOFT)


def _write(
    paper: Paper, words: str, x: float, y: float, width: float, size: float, colour: str = INK
) -> float:
    """A paragraph, with **bold** where marked. Returns where it ends."""
    paper.pen(size, colour)
    paper.set_xy(x, y)
    paper.multi_cell(width, size * _LEADING, words, align="L", markdown=True)
    return paper.y


def _lesson(paper: Paper, words: dict) -> None:
    paper.add_page()
    paper.start_section(words["title"])
    x, y, width, _ = paper.area
    paper.paint(Box(x, y - 5, width, 36), NIGHT, radius=5)
    _write(paper, f"**{words['title']}**", x + 8, y, 105, 27, CREAM)
    _write(paper, words["lead"], x + 8, y + 14, 98, 11, CREAM)
    paper.picture(art("wendigo"), x + width - 47, y + 13, 29)
    paper.picture(art("wolf"), x + width - 18, y + 13, 29)
    y += 38
    for step in words["step"]:
        paper.disc(x + 8, y + 8, 8, CREAM)
        paper.picture(art(*step["picture"]), x + 8, y + 8, 11.5)
        paper.label(step["time"], x + width - 7, y + 3, 10, SOFT)
        below = _write(paper, f"**{step['title']}**", x + 21, y, width - 40, 14)
        y = max(y + 16, _write(paper, step["text"], x + 21, below, width - 21, 11.5)) + 5.5
    third = (width - 8) / 3
    for column, note in enumerate(words["notes"]):
        box = Box(x + column * (third + 4), y, third, 46)
        paper.paint(box, CREAM, radius=4)
        _write(paper, note, box.x + 4, y + 4, third - 8, 10)


def _rules(paper: Paper, game: dict, column: int) -> float:
    width = (paper.area.width - 9) / 2
    x, y = paper.area.x + column * (width + 9), paper.area.y - 5
    paper.paint(Box(x, y, width, 46), game["colour"], radius=5)
    paper.picture(art(game["picture"]), x + width / 2, y + 18, 50)
    paper.label(game["title"], x + width / 2, y + 40, 18)
    y += 47
    for paragraph in game["rules"]:
        y = _write(paper, paragraph, x, y + 3.2, width, 11)
    return y
