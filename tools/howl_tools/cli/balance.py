"""`howl balance`."""

from pathlib import Path
from typing import Annotated

import typer

from howl.rules.deals import SEEDS
from howl_tools.errors import HowlError


def balance(
    out: Annotated[Path, typer.Option(metavar="FILE.png", help="The picture to write.")],
    games: Annotated[
        int, typer.Option(min=1, max=SEEDS, help="Games for each player at each level.")
    ] = 1000,
) -> None:
    """Let model players try every level, and plot how often they win."""
    from rich.console import Console
    from rich.progress import Progress

    from howl_tools.assets.games import WORDS
    from howl_tools.dev.balance import teams
    from howl_tools.dev.balance.chart import draw
    from howl_tools.dev.balance.study import studies

    # Before the games, which take a while.
    if out.suffix.lower() != ".png" or out.is_dir():
        raise HowlError(f"{out} is not the name of a PNG file; try --out balance.png")
    out.parent.mkdir(parents=True, exist_ok=True)

    planned = studies()
    with Progress(console=Console(stderr=True), transient=True) as progress:
        task = progress.add_task("Playing", total=sum(len(study.steps) for study in planned))
        results = [(study, study.run(games, lambda: progress.advance(task))) for study in planned]
    played = 0
    for study, rates in results:
        heads = [step.name for step in study.steps]
        widths = [max(len(head), 5) + 1 for head in heads]
        ladders = ", then ".join(dict.fromkeys(step.ladder for step in study.steps))
        typer.echo(f"{study.title}: {ladders}" if ladders else study.title)
        typer.echo(" " * 23 + "".join(map(str.rjust, heads, widths)))
        for name, won in rates.items():
            cells = [f"{rate:.0%}" for rate in won]
            typer.echo(f"  {name:21}" + "".join(map(str.rjust, cells, widths)))
            played += games * len(won)
        typer.echo()
    typer.echo("A team of spans 6, 4 and 2, once it has settled on a trail")
    for game in ("wendigo", "wolf"):
        team = teams.settle(game, games)
        typer.echo(
            f"  {WORDS[game].name:21}level {team.level:.1f}, wins {team.won:.0%}; "
            f"nobody's own trail passes level {team.furthest}"
        )
    out.write_bytes(draw(results, games))
    typer.echo(f"Wrote {out}: {played:,} games. These are model players, not children.")
