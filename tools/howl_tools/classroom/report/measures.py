"""What the report reads from the figures of the games that it knows. Others are only counted."""

from collections.abc import Callable
from typing import NamedTuple

from howl_tools.classroom.model import Result

_FEWEST_FLIPS = 8  # that can fill the barns


class Measure(NamedTuple):
    """Lower is better. None is a loss that has no fair number, and is plotted above the rest."""

    title: str
    game: str
    of: Callable[[Result], int | None]
    scale: range | None = None  # where it is fixed


def _nights(result: Result) -> int | None:
    return max(1, min(result.figures[0], 5)) if result.won else None


def _slips(result: Result, figure: int) -> int | None:
    """Closing the barns early leaves no time for mistakes, which must not look like making none."""
    flips, _, mistakes = result.figures
    cut_short = flips < _FEWEST_FLIPS or not (mistakes or result.figures[figure])
    return None if cut_short and not result.won else result.figures[figure]


MEASURES = (
    Measure("Nights needed", "wendigo", _nights, range(1, 6)),
    Measure("Wolves flipped again", "wolf", lambda result: _slips(result, 1)),
    Measure("Barn mistakes", "wolf", lambda result: _slips(result, 2)),
)


def missed_guesses(result: Result) -> dict[str, int]:
    """Wendigo's days without a guess: `skipped` and `timed out`, or else of `unknown` cause."""
    if result.game != "wendigo" or result.role == "hide" or not result.figures[1]:
        return {}
    if result.skipped is None:
        return {"unknown": result.figures[1]}
    skipped = len(result.skipped)
    return {"skipped": skipped, "timed out": max(0, result.figures[1] - skipped)}
