"""The report's spreadsheet: one row for each pupil in each game."""

import csv
import re
from itertools import chain
from typing import TextIO

from howl.engine.catalog import BY_NAME
from howl.rules import deals
from howl_tools.assets.games import WORDS
from howl_tools.classroom.lesson import difficulty
from howl_tools.classroom.model import Pupil, Result
from howl_tools.classroom.report.measures import has_guesses, missed_guesses
from howl_tools.words import words_in

# Teachers' formulas go by place, so Howl 1.1's columns never move, and a new game's follow them.
_FIXED_COLUMNS = (
    *("pupil", "game number", "collected", "device", "game", "mode", "level", "difficulty"),
    *("deal code", "kind", "role", "players", "won", "timer multiplier", "trail level after"),
    *("nights", "days lost to the timer", "flips", "wolves flipped again", "barn mistakes"),
    *("right answers", "rounds"),
    *("simulated", "lesson", "left", "guesses skipped", "guesses timed out", "team level after"),
)
_FIXED_GAMES = ("wendigo", "wolf", "bonus")  # whose figures are among those columns
_HEADINGS = {
    game: [name if game in _FIXED_GAMES else f"{game}: {name}" for name in words.figures]
    for game, words in WORDS.items()
}
_COLUMNS = tuple(dict.fromkeys(chain(_FIXED_COLUMNS, *_HEADINGS.values())))
_VARIANTS = {deal: number for number, deal in enumerate(deals.VARIANTS)}
# What a spreadsheet would take for a formula, a number, a truth value or a date ("May 2").
_NOT_TEXT = re.compile(
    r"[\W\d_]|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*\W*\d", re.I
)


def _as_text(name: str) -> str:
    return f"'{name}" if _NOT_TEXT.match(name) else name


def _code(result: Result) -> str | None:
    variant = _VARIANTS.get((result.game, result.mode, result.level))
    if result.seed < 0 or variant is None or result.role == "guided":
        return None
    code = deals.to_code(variant, result.seed)
    return f"{code[:3]} {code[3:]}"  # as on the device; unspaced, it would lose its leading zeros


class Spreadsheet:
    def __init__(
        self, file: TextIO, pupils: list[Pupil], names: dict[str, str], simulated: bool
    ) -> None:
        # The name comes first and is quoted, so it stays one cell even where the separator is ";".
        self._rows = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
        self._rows.writerow(_COLUMNS)
        self._pupils = {pupil.id: _as_text(pupil.name) for pupil in pupils}
        self._names, self._blank = names, dict.fromkeys(_COLUMNS) | {"simulated": int(simulated)}
        self._english, self._games = words_in("en"), 0
        self._lessons: dict[str, int] = {}

    def add(self, result: Result, kind: str) -> None:
        """A team's game has a row for each member, all with the same game number."""
        self._games += 1
        row = self._blank | {
            "game number": self._games,
            "collected": result.day.isoformat(),
            "device": result.device,
            "game": self._names[result.game],
            "mode": self._english.mode(result.game, result.mode),
            "level": result.level,
            "difficulty": self._english.level(result.game, difficulty(result)),
            "deal code": _code(result),
            "kind": kind,
            "role": result.role,
            "players": result.players or None,
            "won": None if result.left else int(result.won),
            "timer multiplier": (result.timer or "off") if BY_NAME[result.game].is_timed else None,
            "left": int(result.left),
            **dict(zip(_HEADINGS[result.game], result.figures, strict=True)),
        }
        if result.lesson:
            row["lesson"] = self._lessons.setdefault(result.lesson, len(self._lessons) + 1)
        missed = missed_guesses(result)
        if has_guesses(result) and "unknown" not in missed:
            row["guesses skipped"] = missed.get("skipped", 0)
            row["guesses timed out"] = missed.get("timed out", 0)
        for seat, pupil in enumerate(result.who or [""]):
            row["pupil"] = self._pupils.get(pupil, "")
            if result.places:
                row["trail level after"], _, _, row["team level after"] = result.places[seat]
            self._rows.writerow(row.values())
