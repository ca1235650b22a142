"""`howl class report`, `name` and `demo`."""

import os
import sys
import webbrowser
from pathlib import Path
from typing import Annotated

import typer

from howl_tools.classroom.database import Database
from howl_tools.classroom.pupil_settings import checked_name
from howl_tools.cli.classroom.terminal import HOME, Folder, counted, next_step, open_or_start, say

_DEMO = HOME.with_name("demo-class")


def report(
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE.html", help="Where to write it, if not in the class's folder."),
    ] = None,
    folder: Folder = HOME,
    language: Annotated[
        str, typer.Option(metavar="CODE", help="Of the page: en, es, fr or de.")
    ] = "en",
) -> None:
    """Write a printable report, and a spreadsheet beside it."""
    with Database(folder) as database:
        played = _write_and_open(database, out, language)
    if played:
        next_step(folder, "choose the next lesson", "lesson")
    else:
        next_step(folder, "once they have played, bring the results back", "collect")


def name(
    name: Annotated[str, typer.Argument(metavar="NAME", show_default=False)], folder: Folder = HOME
) -> None:
    """Name the class, for the heading of its report."""
    name = checked_name(name)
    with open_or_start(folder) as database:
        database.set_name(name)
    say(f'The class is called "{name}".')


def demo(folder: Folder = _DEMO) -> None:
    """See a report without a class: bots play on simulated devices.

    The demonstration has a folder of its own, and leaves your class alone.
    """
    from rich.progress import track

    from howl_tools.runtimes import class_demo as bots

    with Database(folder, create=True, simulated=True) as database:
        lessons = bots.prepare(database)
        say("Bots are playing as invented pupils, on simulated devices.")
        for _ in track(bots.play(database), "Playing", lessons, transient=True):
            pass
        _write_and_open(database, None)
    next_step(HOME, "start your own class", "import FILE")


def _write_and_open(database: Database, out: Path | None, language: str = "en") -> int:
    from howl_tools.classroom.report.page import write_report

    page, sheet = write_report(database, out, language)
    games = database.count_results()
    say(f"The report covers {counted(games, 'simulated game' if database.simulated else 'game')}.")
    print(f"  Page:         {page}\n  Spreadsheet:  {sheet}")
    # Without a desktop, Python would start a text browser inside this terminal.
    desktop = sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys()
    if desktop and sys.stdout.isatty():
        webbrowser.open(page.resolve().as_uri())
    return games
