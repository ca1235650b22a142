"""Puts the whole print kit together."""

from collections.abc import Sequence
from pathlib import Path

from howl_tools.classroom.model import Pupil
from howl_tools.errors import HowlError
from howl_tools.printing.badges import add_badges
from howl_tools.printing.camp import add_camp
from howl_tools.printing.farm import add_farm
from howl_tools.printing.guide import add_guide
from howl_tools.printing.paper import Paper


def write_kit(
    out: Path, size: str, pupils: Sequence[Pupil] | None, frost: bool
) -> tuple[int, list[Pupil]]:
    """Returns the number of sheets, and the pupils whose names no font here can write."""
    if out.suffix.lower() != ".pdf":
        raise HowlError(f"the kit is a PDF, so its name must end in .pdf: {out}")
    name = "Frost Sprite" if frost else "Wendigo"
    paper = Paper(size)
    paper.set_title(f"Howl: {name} and Mr. Wolf for the table")
    paper.set_lang("en")
    add_guide(paper, name)
    add_camp(paper, name)
    add_farm(paper)
    unwritten = add_badges(paper, pupils)
    paper.finish_sheet()
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_bytes(paper.output())
    return paper.page // 2, unwritten
