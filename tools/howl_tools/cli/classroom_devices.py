"""`howl class push` and `collect`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from howl_tools.classroom.database import Database
from howl_tools.cli.classroom_talk import HOME, Folder, ask, next_step, quoted, say, some
from howl_tools.errors import HowlError

_Data = Annotated[
    list[Path] | None,
    typer.Option(metavar="DIR", help="A simulator's data folder, as a device. May be repeated."),
]
_Ports = Annotated[
    list[str] | None,
    typer.Option("--port", metavar="PORT", help="Only the handheld here. May be repeated."),
]
_Swap = Annotated[
    bool, typer.Option("--swap", help="With one cable: plug in, see a tick, swap. Ctrl-C ends it.")
]


def push(
    data: _Data = None,
    ports: _Ports = None,
    swap: _Swap = False,
    yes: Annotated[
        bool, typer.Option("--yes", help="Replace another class without asking.")
    ] = False,
    folder: Folder = HOME,
) -> None:
    """Send the pupils and the lesson to the devices.

    It goes to every handheld that is plugged in, and to the simulator folders you have used
    before. Results that are still on a device are collected first.
    """
    from howl_tools.cli.classroom_tour import Tour

    def replace(places: Sequence[object]) -> bool:
        question = "Replace it? Its results stay, for it to collect."
        return yes or bool(ask(f"Another class is on {some(map(str, places))}. {question}"))

    with Database(folder) as database:
        has_pupils = bool(database.pupils())
        if not (
            has_pupils or database.lesson() or database.forgotten_classes() or database.devices()
        ):
            raise HowlError("the class has no pupils yet. Run `howl class import FILE` first.")
        tour = Tour(database, replace)
        tour.visit(data or [], ports or [], swap)
        tour.sum_up()
    if data and has_pupils:
        say(f"To play there:\n  howl play --data {quoted(data[0])}")
    if tour.failed:
        next_step(folder, "see to those marked as failed, and push again", "push")
        raise typer.Exit(1)
    if has_pupils:
        next_step(folder, "let them play, and afterwards bring the results back", "collect")
    else:
        next_step(folder, "read in a class list", "import FILE")


def collect(
    files: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[FILE]...", help="Results saved by the web page."),
    ] = None,
    data: _Data = None,
    ports: _Ports = None,
    swap: _Swap = False,
    folder: Folder = HOME,
) -> None:
    """Bring the results back, from devices or web page files.

    Collecting again is always safe: nothing is lost or counted twice.
    """
    from howl_tools.cli.classroom_tour import Tour

    folders = [*(data or []), *(path for path in files or [] if path.is_dir())]
    with Database(folder) as database:
        tour = Tour(database, replace=None)
        for file in files or []:
            if file not in folders:
                tour.take_file(file)
        if folders or ports or swap or not files:
            tour.visit(folders, ports or [], swap)
        tour.sum_up()
    if tour.failed:
        next_step(folder, "see to those marked as failed, and collect again", "collect")
        raise typer.Exit(1)
    next_step(folder, "see how they did", "report")
