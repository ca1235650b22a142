"""What a class is made of: pupils, a lesson, and the results that devices send back."""

import re
import secrets
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from howl.engine import formats
from howl.engine.catalog import GAMES
from howl.engine.shapes import whole
from howl.rules import deals
from howl_tools.assets.games import WORDS

# A lesson carries every setting, or a device would keep those of the class before.
_SETTINGS = whole({}, formats.PREFERENCES) | {"sound": 0}  # a roomful is loud
NOBODY = "0"  # what a class page leaves of a forgotten pupil in her team's result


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
    mode: str = GAMES[0].modes[0]
    level: int = 1
    role: str = "seek"
    seed: int | None = None
    lock: bool = False
    guided: bool = True
    settings: dict[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        object.__setattr__(self, "settings", _SETTINGS | self.settings)

    @property
    def code(self) -> str | None:
        """The code of everyone's first deal, unless each is at her own level of a trail."""
        if self.seed is None or self.mode == "trail":
            return None
        return deals.to_code(deals.VARIANTS.index((self.game, self.mode, self.level)), self.seed)


@dataclass(frozen=True, slots=True)
class Result:
    """One finished game."""

    id: str
    order: int  # the device's count of finished games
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
    trail: tuple[int, int] | None  # level and steps afterwards, if the game moved a trail
    day: date  # when it was collected: devices have no clock
    device: int | None  # the device's number; None for a web page

    @property
    def team(self) -> bool:
        return self.players > 1


def parse_result(record: Any, day: date, device: int | None) -> Result:
    """The result in a device's record. Raises ValueError if it is none that this Howl knows."""
    try:
        shapes = [shape for _, shape in formats.RESULT]
        fields = whole(record, shapes[:10] if len(record) == 10 else shapes)
        id_, order, who, variant, seed, role, won, figures, timer, trail = fields[:10]
        game, mode, level = deals.VARIANTS[variant]
        if is_id(id_, 16) and len(figures) == len(WORDS[game].figures):
            who = tuple(dict.fromkeys(who))
            return Result(
                id_, order, who, len(who), game, mode, level, seed, deals.ROLES[role], bool(won),
                tuple(figures), timer, (trail[0], trail[1]) if trail else None, day, device,
            )  # fmt: skip
    except (TypeError, ValueError, LookupError):
        pass
    raise ValueError("not a result that this Howl knows")
