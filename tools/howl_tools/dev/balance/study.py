"""What is measured: both trails, and the three strengths of each opponent."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from howl.rules import wendigo, wolf
from howl.rules.deals import TRAIL
from howl_tools.dev.balance import games
from howl_tools.dev.balance.players import MODELS

_STRENGTHS = (1, 2, 3)
_WENDIGOS, _SCOUTS = ("gentle", "clever", "sly"), ("sleepy", "watchful", "eagle-eyed")
_HIDERS = {"Takes look-alikes": 3, "Takes anyone": 2, "Takes a neighbour": 1}

Rates = dict[str, list[float]]  # by player, the share of games won at each step


@dataclass(frozen=True)
class Step:
    ladder: str  # steps of one ladder should grow harder
    name: str
    notes: tuple[str, ...]
    terms: tuple[Any, ...]


@dataclass(frozen=True)
class Study:
    title: str
    play: Callable[[Any, Any, int], bool]
    players: dict[str, Any]
    steps: list[Step]

    def run(self, deals: int, on_step: Callable[[], None] = lambda: None) -> Rates:
        """Every player gets the same deals at every step, so the figures always repeat."""
        rates: Rates = {name: [] for name in self.players}
        for step in self.steps:
            for name, player in self.players.items():
                wins = sum(self.play(step.terms, player, seed) for seed in range(deals))
                rates[name].append(wins / deals)
            on_step()
        return rates


def _camp_level(level: int) -> Step:
    terms = count, nights, clues, strength = wendigo.terms("trail", level)
    clued = "clues" if clues else "no clues"
    notes = f"{count} scouts", f"{nights} nights", clued, _WENDIGOS[strength - 1]
    return Step("", str(level), notes, terms)


def _farm_level(level: int) -> Step:
    terms = threes, stones, clear, refuses = wolf.terms("trail", level)
    tiles = "any tiles" if threes is None else f"{2 * wolf.BARNS + threes} animals"
    notes = tiles, f"{stones} stones", f"{clear} clear" if clear else "", "refusing" * refuses
    return Step("", str(level), notes, terms)


def _strengths(names: tuple[str, ...]) -> list[Step]:
    return [
        Step(mode.title(), names[strength - 1], (), wendigo.terms(mode, strength))
        for mode in ("pup", "classic")
        for strength in _STRENGTHS
    ]


def studies() -> list[Study]:
    models, levels = {model.name: model for model in MODELS}, range(1, TRAIL + 1)
    return [
        Study("The Wendigo trail", games.seek, models, [_camp_level(n) for n in levels]),
        Study("The Mr. Wolf trail", games.farm, models, [_farm_level(n) for n in levels]),
        Study("Against Howl's Wendigo", games.seek, models, _strengths(_WENDIGOS)),
        Study("Hiding from Howl's scouts", games.hide, _HIDERS, _strengths(_SCOUTS)),
    ]
