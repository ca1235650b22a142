"""`howl class pupil`."""

from typing import Annotated

import typer

from howl_tools.classroom.database import Database
from howl_tools.classroom.pupil_settings import PupilChanges, change_pupil, describe_pupil
from howl_tools.cli.classroom.pupils import find_pupil, with_badge
from howl_tools.cli.classroom.terminal import HOME, Folder, next_step, say
from howl_tools.errors import HowlError
from howl_tools.letters import can_show


def pupil(
    shown: Annotated[str, typer.Argument(metavar="NAME", help="As `howl class list` shows it.")],
    name: Annotated[
        str | None, typer.Option("--name", metavar="NEW", help="The name to show from now on.")
    ] = None,
    timer: Annotated[
        str | None,
        typer.Option(metavar="N", help="1, 2, 3, 5 or 10 times as long; off; or lesson, to undo."),
    ] = None,
    level: Annotated[
        list[str] | None,
        typer.Option(
            metavar="GAME=N", help="Her level on a trail, such as wolf=3. May be repeated."
        ),
    ] = None,
    folder: Folder = HOME,
) -> None:
    """Show or change one pupil's name, timer and levels.

    They follow her to every device at the next push, and to the next class page.
    """
    levels = {}
    for word in level or ():
        game, equals, number = word.partition("=")
        if not equals:
            raise HowlError(f'--level takes a game and a level, such as wolf=3, not "{word}".')
        levels[game.strip()] = number.strip()
    changes = PupilChanges(name, timer, levels)
    with Database(folder) as database:
        found = find_pupil(database.pupils(), shown)
        found = change_pupil(database, found, changes)
        say(f"{with_badge(found)}:")
        for label, words in describe_pupil(database, found).items():
            say(f"  {label:<20}{words}")
    if name is not None and not can_show(found.name):
        say("The device cannot draw this name, so she goes by her badge.")
    if changes != PupilChanges():
        next_step(folder, "send it to the devices, or make the class's page again", "push")
