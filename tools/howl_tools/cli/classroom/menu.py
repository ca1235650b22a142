"""Bare `howl class`: the same commands, from a menu that suggests what comes next."""

import re
import shlex
from pathlib import Path

import typer

from howl_tools.classroom import database as db
from howl_tools.classroom.roster.reading import WhichColumn, WhichSheet
from howl_tools.cli.classroom import devices as devices
from howl_tools.cli.classroom import importing as importing
from howl_tools.cli.classroom import lesson as lessons
from howl_tools.cli.classroom import pupils as pupils
from howl_tools.cli.classroom import report as reports
from howl_tools.cli.classroom.terminal import choose, counted, in_menu, say, some
from howl_tools.errors import HowlError

_STEPS = {
    "import": "Read in a class list",
    "add": "Add children by name",
    "list": "Show the pupils and their badges",
    "lesson": "Choose the lesson",
    "push": "Send pupils and lesson to the devices",
    "collect": "Bring the results back",
    "report": "Open the report",
    "forget": "Forget a pupil or the class",
    "demo": "See a demonstration",
    "quit": "Quit",
}
_AFTER = {"import": "lesson", "add": "lesson", "lesson": "push", "collect": "report"}
_AFTER |= {"push": "quit", "report": "quit", "forget": "push"}
_WAYS = {
    "all": "Handhelds that are plugged in now, and simulator folders used before",
    "swap": "Handhelds one after another, with one cable",
    "folder": "A simulator's data folder",
}


def menu(folder: Path) -> None:
    say(f"Howl's classroom kit. Everything stays on this computer, in {folder}")
    step, token = "", in_menu.set(True)
    try:
        while True:
            state, due = _state(folder)
            say()
            step = choose(f"{state} What next?", _STEPS, _AFTER.get(step, due))
            if step == "quit":
                return
            say()
            try:
                _do(step, folder)
            except (HowlError, OSError, typer.Exit) as error:
                step = ""
                if isinstance(error, OSError):
                    say(f"That did not work: {error.filename}: {error.strerror}.")
                elif isinstance(error, HowlError):
                    say(f"That did not work: {error}")
    except (EOFError, typer.Abort):
        say("\n`howl class --help` lists the same steps as commands.")
    finally:
        in_menu.reset(token)


def _state(folder: Path) -> tuple[str, str]:
    """The class in a sentence, and the step that is due."""
    if (folder / db.FILE).exists():
        with db.Database(folder) as database:
            size, known = len(database.pupils()), len(database.devices())
            due = "collect" if known else "push" if database.lesson() else "lesson"
        if size:
            return f"You have {counted(size, 'pupil')} and {counted(known, 'device')}.", due
    return "You have no pupils yet.", "import"


def _do(step: str, folder: Path) -> None:
    if step == "import":
        _import(folder)
    elif step == "add":
        say("Type one name a line. An empty line ends the list.")
        if names := list(iter(lambda: input("Name: ").strip(), "")):
            importing.add(names, folder=folder)
    elif step == "list":
        pupils.list_pupils(folder=folder)
    elif step == "lesson":
        lessons.lesson(folder=folder)
    elif step in ("push", "collect"):
        _devices(step, folder)
    elif step == "report":
        reports.report(folder=folder)
    elif step == "demo":
        reports.demo()
    elif choose("Forget whom?", {"one": "One pupil", "all": "The whole class"}, "one") == "all":
        pupils.forget(everyone=True, folder=folder)
    elif name := input("Name: ").strip():
        pupils.forget(name, folder=folder)


def _import(folder: Path) -> None:
    file = _path("Drag the class list into this window, or type its path")
    columns, sheet = None, None
    while True:
        try:
            return importing.import_list(file, columns, sheet, folder)
        except WhichSheet as error:
            sheet = choose("Which is your class?", {name: name for name in error.sheets}, "")
        except WhichColumn as error:
            offered = {
                f"column {column.number}": f"{column.heading}: {some(column.examples)}".lstrip(": ")
                for column in error.columns
            }
            first = choose("Which column has the first names, or the whole names?", offered, "")
            del offered[first]
            last = choose("And the surnames?", {"": "None of these"} | offered, "")
            columns = [chosen.removeprefix("column ") for chosen in (first, last) if chosen]


def _devices(step: str, folder: Path) -> None:
    web = {"file": "A results file from the web page"} if step == "collect" else {}
    way = choose("Which devices?", _WAYS | web, "all")
    if way == "file":
        devices.collect([_path("Drag the file into this window, or type its path")], folder=folder)
        return
    data = [_path("The folder")] if way == "folder" else None
    run = devices.push if step == "push" else devices.collect
    run(data=data, swap=way == "swap", folder=folder)


def _path(question: str) -> Path:
    """Terminals quote or escape a path that is dragged in."""
    text = input(f"{question}: ").strip()
    if not text:
        raise HowlError("nothing was named.")
    if text[0] == text[-1] == '"':
        return Path(text[1:-1])
    if not Path(text).exists() and re.match(r"'.*'$|[/~].*\\", text):
        try:
            text = " ".join(shlex.split(text))
        except ValueError:
            return Path(text)
    return Path(text).expanduser()
