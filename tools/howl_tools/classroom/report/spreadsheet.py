"""The report's spreadsheet: one row for each pupil in each game."""

import csv
import io
import re

from howl.engine.catalog import BY_NAME
from howl.rules import deals
from howl_tools.assets.games import WORDS
from howl_tools.classroom.lesson import difficulty
from howl_tools.classroom.model import Result
from howl_tools.classroom.report.figures import Figures

_COLUMNS = (
    *("pupil", "game number", "collected", "device", "game", "mode", "level", "difficulty"),
    *("deal code", "kind", "role", "players", "won", "timer multiplier", "trail level after"),
    *dict.fromkeys(figure for words in WORDS.values() for figure in words.figures),
    "simulated",
)
# What a spreadsheet would take for a formula, a number, a truth value or a date ("May 2").
_NOT_TEXT = re.compile(
    r"[\W\d_]|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*\W*\d", re.I
)


def _as_text(name: str) -> str:
    return f"'{name}" if _NOT_TEXT.match(name) else name


def _code(result: Result) -> str | None:
    deal = result.game, result.mode, result.level
    if result.seed < 0 or deal not in deals.VARIANTS:
        return None
    code = deals.to_code(deals.VARIANTS.index(deal), result.seed)
    return f"{code[:3]} {code[3:]}"  # as on the device; unspaced, it would lose its leading zeros


def spreadsheet(figures: Figures, names: dict[str, str], simulated: bool) -> str:
    """A team's game has a row for each member, all with the same game number."""
    text = io.StringIO()
    # The name comes first and is quoted, so it stays one cell even where the separator is ";".
    rows = csv.DictWriter(text, _COLUMNS, quoting=csv.QUOTE_NONNUMERIC)
    rows.writeheader()
    for number, (result, kind, pupils) in enumerate(figures.games, 1):
        row = {
            "game number": number,
            "collected": result.day.isoformat(),
            "device": result.device,
            "game": names[result.game],
            "mode": names[result.mode],
            "level": result.level,
            "difficulty": difficulty(result),
            "deal code": _code(result),
            "kind": kind,
            "role": result.role,
            "players": result.players or None,
            "won": int(result.won),
            "timer multiplier": (result.timer or "off") if BY_NAME[result.game].is_timed else None,
            "trail level after": result.trail and result.trail[0],
            "simulated": int(simulated),
            **dict(zip(WORDS[result.game].figures, result.figures, strict=True)),
        }
        for name in [pupil.name for pupil in pupils] or [""]:
            rows.writerow(row | {"pupil": _as_text(name)})
    return text.getvalue()
