"""What a class is made of: pupils, a lesson, and the results that devices send back."""

import re
import secrets
from collections.abc import Container
from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple

from howl.engine import formats
from howl.engine.catalog import GAMES
from howl.engine.shapes import validate
from howl.rules import deals
from howl_tools.assets.games import WORDS

# A lesson carries every setting, or a device would keep those of the class before.
_SETTINGS = validate({}, formats.PREFERENCES) | {"sound": 0}  # a whole class's sound is loud
NOBODY = "0"  # a class page writes this in a team's result, for a pupil who was forgotten
_RESULT = [shape for _, shape in formats.RESULT]
_RELEASED_FIELDS = 10  # of a result from Howl 1.0


def first_mode(game: str) -> str:
    """Everybody starts on the trail, where a game has one."""
    return "trail" if "trail" in deals.MODES[game] else deals.MODES[game][0]


def new_id() -> str:
    return secrets.token_hex(4)


def is_id(value: object, digits: int = 8) -> bool:
    return isinstance(value, str) and re.fullmatch(f"[0-9a-f]{{{digits}}}", value) is not None


@dataclass(frozen=True)
class Pupil:
    id: str
    name: str
    badge: int


@dataclass(frozen=True)
class Device:
    identity: str  # a handheld's serial number, or the path of a simulator's data folder
    is_folder: bool
    seen: date


@dataclass(frozen=True)
class Lesson:
    """Field for field, the `lesson` of a device's `class` file (docs/formats.md)."""

    id: str = field(default_factory=new_id)
    game: str = GAMES[0].name
    mode: str = first_mode(GAMES[0].name)
    level: int = 1
    role: str = "seek"
    seed: int | None = None
    lock: bool = False
    guided: bool = True
    settings: dict[str, Any] = field(default_factory=dict)
    first: str = ""  # its id before any change of settings. Results and the first deal go by this

    def __post_init__(self) -> None:
        object.__setattr__(self, "first", self.first or self.id)
        object.__setattr__(self, "settings", _SETTINGS | self.settings)

    @property
    def code(self) -> str | None:
        """The code of everyone's first deal, unless each is at her own level of a trail."""
        if self.seed is None or self.mode == "trail":
            return None
        return deals.to_code(deals.VARIANTS.index((self.game, self.mode, self.level)), self.seed)


class Taught(NamedTuple):
    """A lesson that the class has had, or is having."""

    lesson: Lesson
    arrivals: range  # of the results that were collected while it was the current one
    day: date | None  # when it was set; unknown if Howl 1.1 did that
    week: str | None  # its id in plans.toml, if it is from a plan
    is_played: bool


class Result(NamedTuple):
    """One game, finished or left."""

    id: str
    order: int  # the device's count of games
    who: tuple[str, ...]  # pupil ids, without those since forgotten; none for a guest
    players: int  # how many pupils played, the forgotten included
    game: str
    mode: str
    level: int
    seed: int  # -1 when the players picked the barn tiles
    role: str  # one of deals.ROLES
    won: bool
    figures: tuple[int, ...]  # by game: see docs/formats.md
    timer: int  # times the usual length; 0 is off
    places: tuple[list[int], ...]  # on the trail afterwards, in the order of `who`, if it moved one
    day: date  # when it was collected: devices have no clock
    device: int | None  # the device's number; None for a web page
    lesson: str | None = None  # its `first` id; empty for none, None if unknown
    left: bool = False  # a new game replaced it: neither won nor lost
    skipped: tuple[int, ...] | None = None  # the nights not guessed on purpose; None if unknown
    arrival: int = 0  # its place in the order collected, once stored

    @property
    def team(self) -> bool:
        return self.players > 1

    def figure(self, name: str) -> int:
        """The figure that has this name in its game's `words.toml`."""
        return self.figures[WORDS[self.game].figures.index(name)]

    def only(self, pupils: Container[str]) -> "Result":
        """Without the other players, and their places."""
        kept = [n for n, pupil in enumerate(self.who) if pupil in pupils]
        places = tuple(self.places[n] for n in kept) if self.places and self.who else self.places
        return self._replace(who=tuple(self.who[n] for n in kept), places=places)


def parse_result(record: Any, day: date, device: int | None) -> Result:
    """The result in a device's record. Raises ValueError if it is none that this Howl knows."""
    try:
        if len(record) == _RELEASED_FIELDS:
            record = [*record, None, 0, None, []]
        fields = validate(record, _RESULT)
        id_, order, who, variant, seed, role, won, figures, timer, trail = fields[:_RELEASED_FIELDS]
        lesson, left, skipped, places = fields[_RELEASED_FIELDS:]
        game, mode, level = deals.VARIANTS[variant]
        if trail and not places and len(who) < 2:
            places = [[*trail, trail[0], trail[0]]]
        pupils = [pupil for pupil in who if pupil != NOBODY]
        if (
            is_id(id_, 16)
            and len(figures) == len(WORDS[game].figures)
            and len(pupils) == len({*pupils})
            and len(places) in (0, len(who) or 1)
            and not (left and (won or places))
        ):
            return Result(
                id_, order, tuple(who), len(who), game, mode, level, seed, deals.ROLES[role],
                bool(won), tuple(figures), timer, tuple(places), day, device,
                lesson, bool(left), None if skipped is None else tuple(skipped),
            )  # fmt: skip
    except (TypeError, ValueError, LookupError):
        pass
    raise ValueError("not a result that this Howl knows")
