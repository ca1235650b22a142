"""The `howl` command."""

import io
import sys

import typer

from howl_tools.cli import balance, bench, device, play, printing, web
from howl_tools.cli.classroom import app as classroom
from howl_tools.errors import HowlError
from howl_tools.missing_packages import advice_for

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command()(play.play)
app.command()(play.demo)
app.command()(play.replay)
app.command()(device.build)
app.command()(device.deploy)
app.command()(device.doctor)
app.command("print")(printing.print_kit)
app.command()(web.web)
app.command()(balance.balance)
app.command()(bench.bench)
app.add_typer(classroom.app, name="class")


@app.callback()
def _about() -> None:
    """Howl: two memory games for children. With no command, it opens the simulator."""
    sys.stdin = sys.stdin or io.StringIO()  # closed, it is like any input with nobody to answer


def main() -> None:
    words = sys.argv[1:]
    if not words or (words[0].startswith("--") and words[0] != "--help"):
        words.insert(0, "play")
    try:
        app(words, prog_name="howl")
    except HowlError as error:
        sys.exit(f"howl: {error}")
    except ModuleNotFoundError as error:
        if not (advice := advice_for(error)):
            raise
        sys.exit(f"howl: {advice}")
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        sys.exit(f"howl: {where}{error.strerror or error}")
