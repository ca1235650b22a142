"""`howl print`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer


class _Size(StrEnum):
    a4 = "a4"
    letter = "letter"


def print_kit(
    out: Annotated[Path, typer.Option(metavar="FILE.pdf", help="The file to write.")],
    paper: Annotated[_Size, typer.Option(case_sensitive=False, help="Paper size.")] = _Size.a4,
    folder: Annotated[
        Path | None,
        typer.Option("--class", metavar="DIR", help="Whose badge cards, if not the usual class."),
    ] = None,
    frost_sprite: Annotated[
        bool, typer.Option("--frost-sprite", help="Call the Wendigo the Frost Sprite.")
    ] = False,
) -> None:
    """Make both games as cut-out pieces, with badge cards and a lesson guide."""
    from howl_tools.classroom.database import FILE, Database, default_folder
    from howl_tools.printing.kit import write_kit

    if folder is None and (default_folder() / FILE).exists():
        folder = default_folder()
    pupils = None
    if folder:
        with Database(folder) as database:
            pupils, lesson = database.pupils(), database.lesson()
        frost_sprite = frost_sprite or bool(lesson and lesson.settings.get("frost"))
    sheets, unwritten = write_kit(out, paper.value, pupils, frost_sprite)
    typer.echo(f"Wrote {out}: {sheets} sheets.")
    for pupil in unwritten:
        typer.echo(f"No font on this computer can write {pupil.name}: that card has a line for it.")
    typer.echo("Next: print it on card at actual size, double-sided, turning on the long edge.")
