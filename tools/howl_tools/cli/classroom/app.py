"""`howl class`: the classroom kit's commands, in the order a teacher needs them."""

import typer

from howl_tools.cli.classroom import devices, importing, lesson, one_pupil, pupils, report
from howl_tools.cli.classroom.menu import menu
from howl_tools.cli.classroom.terminal import HOME, Folder

_COMMANDS = {
    "import": importing.import_list,
    "add": importing.add,
    "list": pupils.list_pupils,
    "pupil": one_pupil.pupil,
    "name": report.name,
    "lesson": lesson.lesson,
    "push": devices.push,
    "collect": devices.collect,
    "report": report.report,
    "forget": pupils.forget,
    "demo": report.demo,
}

app = typer.Typer(rich_markup_mode=None)
for _name, _command in _COMMANDS.items():
    app.command(_name)(_command)


@app.callback(invoke_without_command=True)
def classroom(context: typer.Context, folder: Folder = HOME) -> None:
    """The classroom kit: a class list in, devices ready, a report out.

    Alone, `howl class` guides you through it. Everything stays on this computer.
    """
    if context.invoked_subcommand is None:
        menu(folder)
    elif folder != HOME:  # --class came before the command's name
        context.default_map = {context.invoked_subcommand: {"folder": folder}}
