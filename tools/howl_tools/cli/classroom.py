"""`howl class`: the classroom kit's commands, in the order a teacher needs them."""

import typer

from howl_tools.cli import classroom_devices, classroom_lesson, classroom_pupils, classroom_report
from howl_tools.cli.classroom_menu import menu
from howl_tools.cli.classroom_talk import HOME, Folder

_COMMANDS = {
    "import": classroom_pupils.import_list,
    "add": classroom_pupils.add,
    "list": classroom_pupils.list_pupils,
    "lesson": classroom_lesson.lesson,
    "push": classroom_devices.push,
    "collect": classroom_devices.collect,
    "report": classroom_report.report,
    "forget": classroom_pupils.forget,
    "demo": classroom_report.demo,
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
