"""`howl web`."""

from pathlib import Path
from typing import Annotated

import typer

from howl_tools.cli.classroom.terminal import counted, next_step, say
from howl_tools.errors import HowlError


def web(
    out: Annotated[Path, typer.Option(metavar="FILE.html", help="The file to write.")],
    folder: Annotated[
        Path | None,
        typer.Option("--class", metavar="DIR", help="Build this class's lesson and pupils in."),
    ] = None,
    names: Annotated[
        bool, typer.Option(help="With --no-names, the pupils go by their badges alone.")
    ] = True,
    teacher: Annotated[
        bool, typer.Option("--teacher", help="Make the teacher's page: the whole classroom kit.")
    ] = False,
) -> None:
    """Make Howl as one web page, which plays offline in any browser."""
    from howl_tools.classroom.database import Database
    from howl_tools.disk import write_whole
    from howl_tools.runtimes.web import build_page

    if out.suffix.lower() not in (".html", ".htm") or out.is_dir():
        raise HowlError(f"--out needs a file name that ends in .html, not {out}.")
    if teacher and (folder or not names):
        raise HowlError("the teacher's page holds no class. Leave out --class and --no-names.")
    pupils = 0
    if teacher:
        from howl_tools.teacher.build import build_teacher_page

        page = build_teacher_page()
    elif folder:
        with Database(folder) as database:
            page, pupils = build_page(database, names=names).encode(), len(database.pupils())
    else:
        page = build_page().encode()
    write_whole(out, page)
    say(f"Wrote {out} ({len(page) / 1e6:.1f} MB). Open it in a browser, or hand it out.")
    if pupils and names:
        say(
            f"Warning: this file holds the names of {counted(pupils, 'pupil')}. "
            "Keep it within the school, and off any public website."
        )
    if folder:
        next_step(folder, "let them play, press Save results on each page, and", "collect FILE...")
