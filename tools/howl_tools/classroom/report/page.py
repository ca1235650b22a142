"""Writes the class report: one self-contained page, and a spreadsheet beside it."""

from base64 import b64encode
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import cache
from pathlib import Path

import fontpkg
import jinja2
from markupsafe import Markup

from howl.rules import deals
from howl.ui.artist import BADGES
from howl_tools.assets.games import WORDS
from howl_tools.assets.library import pictures
from howl_tools.classroom.database import Database
from howl_tools.classroom.lesson import LEVELS, MODES, describe_settings, difficulty
from howl_tools.classroom.model import Result
from howl_tools.classroom.report import plots
from howl_tools.classroom.report.figures import KINDS, Figures, Progress, sort_results
from howl_tools.classroom.report.spreadsheet import spreadsheet
from howl_tools.errors import HowlError

_NAMES = {game: words.short_name or words.name for game, words in WORDS.items()}
_NAMES |= {mode: text.partition(":")[0] for mode, text in MODES.items()}
# How the page and the spreadsheet begin. One saved again by a spreadsheet program is the teacher's.
_MARKS = (b'<meta name="generator" content="Howl report">', b'"pupil","game number","collected",')
_NOT_FOUND = 6  # plotted above the fifth night
_MOST_BARS = 5  # the last bar stands for this many or more


@dataclass(frozen=True)
class _Measure:
    title: str
    game: str
    of: Callable[[Result], int]

    def progress(self, pupil: Progress) -> Markup | None:
        timed = self.game == "wendigo"
        dots = [
            plots.Dot(self.of(r), r.won, timed and r.timer != 1) for r in pupil.alone(self.game)
        ]
        if not dots:
            return None
        ticks = {1: "1", 3: "3", 5: "5", _NOT_FOUND: "lost"}
        if not timed:
            ticks = plots.count_ticks(max(dot.value for dot in dots))
        return plots.progress(dots, ticks, self.title)

    def spread(self, figures: Figures, kind: str) -> Markup | None:
        values = [self.of(result) for result in figures.played(self.game, kind)]
        if self.game == "wendigo":
            labels = {n: str(n) for n in range(1, _NOT_FOUND)} | {_NOT_FOUND: "lost"}
        else:
            labels = {n: str(n) for n in range(_MOST_BARS)} | {_MOST_BARS: f"{_MOST_BARS}+"}
        counts = Counter(min(value, max(labels)) for value in values)
        return plots.bars({labels[n]: counts[n] for n in labels}, self.title) if values else None


def _nights(result: Result) -> int:
    return max(1, min(result.figures[0], _NOT_FOUND - 1)) if result.won else _NOT_FOUND


_MEASURES = (
    _Measure("Nights needed", "wendigo", _nights),
    _Measure("Wolves flipped again", "wolf", lambda result: result.figures[1]),
    _Measure("Barn mistakes", "wolf", lambda result: result.figures[2]),
)


def is_report(path: Path) -> bool:
    """Whether Howl wrote this file as a report, and so may replace or delete it."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        start = file.read(200)
    return not start or any(mark in start for mark in _MARKS)  # a full disk leaves it empty


def write_report(database: Database, page: Path | None = None) -> tuple[Path, Path]:
    """Writes the page (by default report.html in the class folder) and its CSV. Returns both."""
    page = page or database.folder / "report.html"
    if page.suffix.lower() not in (".html", ".htm"):
        raise HowlError(f"the report is a web page, so its name must end in .html: {page}")
    sheet = page.with_suffix(".csv")
    for path in (page, sheet):
        if path.exists() and not is_report(path):
            raise HowlError(
                f"the report would replace {path}, which is no report of Howl's, or was changed. "
                "Move that file, or give the report another name with --out FILE.html."
            )
    lesson = database.lesson()
    frost = lesson and lesson.settings["frost"]
    names = _NAMES | ({"wendigo": "Frost Sprite"} if frost else {})
    figures = sort_results(database.pupils(), database.results())
    page.write_text(_page(database, figures, names, sheet.name), "utf-8")
    # The byte order mark is how Excel knows UTF-8.
    sheet.write_text(spreadsheet(figures, names, database.simulated), "utf-8-sig", newline="")
    return page, sheet


def _data(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{b64encode(content).decode()}"


@cache
def _picture(name: str, frame: int = 0) -> str:
    return _data("image/svg+xml", pictures()[name][frame].svg().encode())


def _trail_spread(figures: Figures, game: str, name: str) -> Markup | None:
    levels = Counter(trail[-1] for pupil in figures.pupils if (trail := pupil.trail(game)))
    counts = {str(level): levels[level] for level in range(1, deals.TRAIL + 1)}
    return plots.bars(counts, f"Pupils at each level of the {name} trail") if levels else None


def _played(figures: Figures) -> dict[tuple[str, str, str], dict[str, list[Result]]]:
    """By game, mode and difficulty, in the menu's order, the games of each kind."""
    table = defaultdict(lambda: defaultdict(list))
    for result, kind, _ in figures.games:
        table[result.game, result.mode, difficulty(result)][kind].append(result)
    rows = [
        (game, mode, level)
        for game, modes in deals.MODES.items()
        for mode in modes
        for level in (*LEVELS.get(game, ()), "")
    ]
    return {row: dict(table[row]) for row in rows if row in table}


def _page(database: Database, figures: Figures, names: dict[str, str], sheet: str) -> str:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__ or ""),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {
        "day": lambda day: f"{day.day} {day:%B %Y}",
        "number": "{:,}".format,
        "counted": lambda count, noun: f"{count:,} {noun}{'s' * (count != 1)}",
        "difficulty": difficulty,
        "difficulties": lambda results: Counter(filter(None, map(difficulty, results))),
        "settings": describe_settings,
        "won": lambda results: sum(result.won for result in results),
        "total": lambda results, figure: sum(result.figures[figure] for result in results),
    }
    kinds = {kind for _, kind, _ in figures.games}
    return templates.get_template("report.html").render(
        figures=figures,
        names=names,
        measures=_MEASURES,
        played=_played(figures),
        kinds=[kind for kind in KINDS if kind in kinds],
        days=sorted({result.day for result, _, _ in figures.games}),
        trail_spread=lambda game: _trail_spread(figures, game, names[game]),
        trail_plot=lambda levels: plots.trails(levels, deals.TRAIL, names),
        lesson=database.lesson(),
        simulated=database.simulated,
        unread=len(database.unread()),
        today=date.today(),
        sheet=sheet,
        picture=_picture,
        badges=BADGES,
        font=_data("font/ttf", fontpkg.path("Fredoka").read_bytes()),
    )
