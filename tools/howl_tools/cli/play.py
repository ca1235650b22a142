"""`howl play`, `howl demo` and `howl replay`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from howl_tools.device.boards import DEFAULT_BOARD, load_board
from howl_tools.errors import HowlError

Board = Annotated[
    str, typer.Option(metavar="NAME", help="A board's name, or a TOML file of wiring.")
]
Data = Annotated[Path | None, typer.Option(metavar="DIR", help="The folder for saves.")]
_GIF = Path("howl-demo.gif")


class Runtime(StrEnum):
    cpython = "cpython"
    micropython = "micropython"
    rp2040 = "rp2040"


def play(
    seed: Annotated[
        int | None, typer.Option(min=0, max=10**19, metavar="N", help="Repeats the deals.")
    ] = None,
    board: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Show this board, or TOML file, as a handheld."),
    ] = None,
    data: Data = None,
    record: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a replay script.")
    ] = None,
) -> None:
    """Play in a window. This is what plain `howl` does."""
    import platformdirs

    from howl_sim import window
    from howl_tools.assets.sharp import SharpArt
    from howl_tools.simulator import simulate

    title = load_board(board)["title"] if board else "Howl"
    if not window.has_display():
        typer.echo("There is no display here, so a bot will play instead.")
        return demo(_GIF)
    if data is None and record is None:  # a recording starts with nothing saved, as its replay does
        data = platformdirs.user_data_path("howl", appauthor=False) / "simulator"
    device = simulate(board or DEFAULT_BOARD, data, seed)
    art = SharpArt(device.port.painter.pack)
    window.play(device, title, record, seed, Path.cwd(), art, sharp=not board)
    if device.errors:
        raise HowlError(f"the firmware raised an exception:\n{device.errors[0]}")


def demo(out: Annotated[Path, typer.Option(metavar="FILE.gif")] = _GIF) -> None:
    """Film a bot playing both games through the real buttons and panel."""
    from howl_tools.dev.demo import film

    seconds = film(out)
    typer.echo(f"Wrote {out}: {seconds} seconds of play.")


def replay(
    script: Annotated[Path, typer.Argument(help="One command a line: see docs/simulator.md.")],
    board: Board = DEFAULT_BOARD,
    data: Data = None,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where shots go.")] = Path(),
    runtime: Runtime = Runtime.cpython,
    mask_clock: Annotated[
        bool, typer.Option("--mask-clock", help="Leave the campfire's clock out of hashes.")
    ] = False,
) -> None:
    """Run a script from power-on, on a virtual clock, without a window."""
    from howl_tools.runtimes.replay import run

    run(script, board, data, out, runtime.value, mask_clock, typer.echo)
