"""Where a team of unequal model players settles on a trail, by the firmware's own rule."""

from dataclasses import dataclass
from random import Random
from statistics import mean

from howl.engine import trail
from howl.rules import wendigo, wolf
from howl_tools.dev.balance import games
from howl_tools.dev.balance.players import Model

MIXED = (Model(6), Model(4), Model(2))
_SETTLING = 20  # games that are left out of the figures


@dataclass(frozen=True)
class Settled:
    level: float
    won: float
    furthest: int  # the highest level to which anybody's own trail was carried


def _wins(game: str, level: int, seed: int) -> bool:
    if game == "wendigo":
        return games.seek(wendigo.terms("trail", level), MIXED, seed)
    return games.farm(wolf.terms("trail", level), MIXED, seed)


def settle(game: str, count: int) -> Settled:
    """All three start at level 1, and only ever play together."""
    places, played, seeds = [[1, 0, 1, 1] for _ in MIXED], [], Random(1)
    furthest = 1
    for _ in range(_SETTLING + count):
        level = min(place[3] for place in places)
        won = _wins(game, level, seeds.randrange(10_000))
        places = [trail.after_teamwork(place, level, won) for place in places]
        furthest = max(furthest, *(place[0] for place in places))
        played.append((level, won))
    levels, wins = zip(*played[_SETTLING:], strict=True)
    return Settled(mean(levels), mean(wins), furthest)
