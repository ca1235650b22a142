"""The `howl` command."""

import sys

import typer

from howl_tools.cli import classroom, device, printing
from howl_tools.errors import HowlError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command()(device.build)
app.command()(device.deploy)
app.command()(device.doctor)
app.command("print")(printing.print_kit)
app.add_typer(classroom.app, name="class")


def main() -> None:
    try:
        app()
    except HowlError as error:
        sys.exit(f"howl: {error}")
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        sys.exit(f"howl: {where}{error.strerror or error}")
