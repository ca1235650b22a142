"""`howl print`."""

from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from howl_tools.errors import HowlError
from howl_tools.printing.parts import Part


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
    only: Annotated[
        list[Part] | None,
        typer.Option(case_sensitive=False, help="Just this part. It may be given again."),
    ] = None,
    low_ink: Annotated[
        bool, typer.Option("--low-ink", help="Outlines to colour in, in place of colour.")
    ] = False,
    language: Annotated[
        str | None,
        typer.Option(metavar="CODE", help="Of what children read, if not the lesson's."),
    ] = None,
    guide_language: Annotated[
        str, typer.Option(metavar="CODE", help="Of what the teacher reads: en, es, fr or de.")
    ] = "en",
) -> None:
    """Make both games as cut-out pieces, with badge cards and a lesson guide."""
    from howl_tools.classroom.database import FILE, Database
    from howl_tools.cli.classroom.terminal import HOME
    from howl_tools.printing.kit import lay_out
    from howl_tools.printing.pdf import can_write, to_pdf
    from howl_tools.words import words_in

    if out.suffix.lower() != ".pdf":
        raise HowlError(f"the kit is a PDF, so its name must end in .pdf: {out}")
    if folder is None and (HOME / FILE).exists():
        folder = HOME
    pupils, settings, parts = [], {}, only or list(Part)
    if folder:
        with Database(folder) as database:
            pupils, lesson = database.pupils(), database.lesson()
        settings = lesson.settings if lesson else {}
    unwritten = [p for p in pupils if Part.BADGES in parts and not can_write(p.name)]
    kit = lay_out(
        parts,
        [replace(pupil, name="") if pupil in unwritten else pupil for pupil in pupils],
        size=paper.value,
        language=language or settings.get("lang", "en"),
        frost=frost_sprite or bool(settings.get("frost")),
        low_ink=low_ink,
        words=words_in(guide_language),
    )
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_bytes(to_pdf(kit))
    typer.echo(f"Wrote {out}: {kit.sheets} sheet{'s' * (kit.sheets > 1)}.")
    for pupil in unwritten:
        typer.echo(f"No font on this computer can write {pupil.name}: that card has a line for it.")
    sides = "double-sided, turning on the long edge" if kit.two_sided else "on one side"
    typer.echo(f"Next: print it on card at actual size, {sides}.")
