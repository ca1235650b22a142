"""Lays the print kit out, for the PDF and for a browser alike."""

import base64
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from howl_tools.classroom.model import Pupil
from howl_tools.classroom.plans import Week
from howl_tools.printing.badges import add_badges
from howl_tools.printing.camp import add_camp
from howl_tools.printing.farm import add_farm
from howl_tools.printing.guide import add_card, add_guide, add_rules
from howl_tools.printing.paper import Page, Paper
from howl_tools.printing.parts import Part
from howl_tools.printing.words import pieces_in
from howl_tools.words import Words, words_in


@dataclass(frozen=True)
class Kit:
    title: str
    language: str
    pages: list[Page]
    two_sided: bool

    @property
    def sheets(self) -> int:
        return len(self.pages) // (2 if self.two_sided else 1)

    def html(self, font: bytes) -> str:
        """A document for a browser to print. `font` is the file of Fredoka."""
        width, height = self.pages[0].size
        return (
            f'<!doctype html><html lang="{self.language}"><meta charset="utf-8">'
            f"<title>{self.title}</title>"
            "<style>@font-face { font-family: Fredoka; font-weight: 300 700; "
            f"src: url(data:font/ttf;base64,{base64.b64encode(font).decode()}) }}"
            f"@page {{ size: {width}mm {height}mm; margin: 0 }} body {{ margin: 0 }}"
            # A page's full height would round up, and spill on to another.
            f"div {{ height: {height - 1}mm; overflow: hidden }} div + div {{ break-before: page }}"
            "svg { display: block; text-rendering: geometricPrecision }</style>"
            + "".join(f"<div>{page.svg}</div>" for page in self.pages)
        )


def lay_out(
    parts: Collection[Part] = tuple(Part),
    pupils: Sequence[Pupil] = (),
    *,
    size: str = "a4",
    language: str = "en",
    frost: bool = False,
    low_ink: bool = False,
    words: Words | None = None,
) -> Kit:
    """A game comes with its rules. `language` is the children's, and `words` the teacher's."""
    words, pieces = words or words_in("en"), pieces_in(language)
    both = [Part.WENDIGO, Part.WOLF]
    games = [game.value for game in both if game in parts or Part.GUIDE in parts]
    paper = Paper(size, low_ink, two_sided=bool(games))
    if Part.GUIDE in parts:
        add_guide(paper, words)
    if games:
        add_rules(paper, words, frost, games)
    if Part.WENDIGO in parts:
        add_camp(paper, words, pieces, frost)
    if Part.WOLF in parts:
        add_farm(paper, words, pieces)
    if Part.BADGES in parts:
        add_badges(paper, words, pupils)
    paper.finish_sheet()
    return Kit(words.say("sheets.title"), words.tag, paper.pages, bool(games))


def lay_out_card(week: Week, words: Words, size: str, frost: bool) -> Kit:
    paper = Paper(size, low_ink=False, two_sided=False)
    add_card(paper, words, frost, week)
    return Kit(paper.pages[0].title, words.tag, paper.pages, False)
