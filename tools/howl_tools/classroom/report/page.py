"""Writes the class report: one self-contained page, and a spreadsheet beside it."""

from base64 import b64encode
from collections import Counter
from collections.abc import Iterator
from datetime import date
from functools import cache, partial
from pathlib import Path

import jinja2
from markupsafe import Markup

from howl.engine.catalog import BY_NAME
from howl.rules import deals
from howl.ui.artist import BADGES
from howl_tools.assets import typeface
from howl_tools.assets.games import WORDS, Measure
from howl_tools.assets.library import pictures
from howl_tools.classroom.database import Database
from howl_tools.classroom.lesson import LEVELS, LIGHTS, difficulty
from howl_tools.classroom.model import Taught
from howl_tools.classroom.plans import WEEKS
from howl_tools.classroom.pupil_settings import TRAILS
from howl_tools.classroom.report import answers, plots
from howl_tools.classroom.report.figures import (
    HALF_TERM,
    KINDS,
    OWN,
    PLOTTED,
    RUN,
    Figures,
    Progress,
)
from howl_tools.classroom.report.measures import MEASURES, measured
from howl_tools.classroom.report.spreadsheet import Spreadsheet
from howl_tools.errors import HowlError
from howl_tools.words import Words, words_in

# How the page and the spreadsheet begin. A spreadsheet program saves the headings differently,
# so a file that the teacher has edited no longer counts as Howl's.
_MARKS = (b'<meta name="generator" content="Howl report">', b'"pupil","game number","collected",')
_MOST_BARS = 5  # the last bar stands for this many or more


def is_report(path: Path) -> bool:
    """Whether Howl wrote this file as a report, and so may replace or delete it."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return starts_a_report(file.read(200))


def starts_a_report(start: bytes) -> bool:
    return not start or any(mark in start for mark in _MARKS)  # a full disk leaves it empty


def write_report(
    database: Database, page: Path | None = None, language: str = "en"
) -> tuple[Path, Path]:
    """Writes the page (by default report.html in the class folder) and its CSV. Returns both."""
    page, words = page or database.folder / "report.html", words_in(language)
    if page.suffix.lower() not in (".html", ".htm"):
        raise HowlError(f"the report is a web page, so its name must end in .html: {page}")
    sheet = page.with_suffix(".csv")
    for path in (page, sheet):
        if path.exists() and not is_report(path):
            raise HowlError(
                f"the report would replace {path}, which is no report of Howl's, or was changed. "
                "Move that file, or give the report another name with --out FILE.html."
            )
    figures = Figures(database)
    names = _names(figures, words_in("en"))  # a formula may look for them
    # The byte order mark is how Excel knows UTF-8.
    with sheet.open("w", encoding="utf-8-sig", newline="") as file:
        rows = Spreadsheet(file, database.pupils(), names, database.simulated)
        for result in database.each_result():
            rows.add(result, figures.add(result))
    with page.open("w", encoding="utf-8") as file:
        file.writelines(_page(database, figures, words))
    return page, sheet


def report_page(database: Database, words: Words, lesson_id: str | None = None) -> str:
    """Just the page, for showing at once."""
    return "".join(_page(database, _counted(database, lesson_id), words))


def report_answers(database: Database, words: Words) -> answers.Answers:
    """The three lists of the report's first page."""
    figures = _counted(database, None)
    return answers.answer(figures, _names(figures, words), words)


def lesson_title(taught: Taught, words: Words) -> str:
    lesson = taught.lesson
    if taught.week in WEEKS:
        return WEEKS[taught.week].title(words)
    game = words.game(lesson.game, lesson.settings["frost"])
    return f"{game}, {words.mode(lesson.game, lesson.mode)}"


def _counted(database: Database, lesson_id: str | None) -> Figures:
    figures = Figures(database, lesson_id)
    for result in database.each_result():
        figures.add(result)
    return figures


def _names(figures: Figures, words: Words) -> dict[str, str]:
    frost = figures.lesson and figures.lesson.settings["frost"]
    return {
        game: words.say(f"games.{game}.short-name") if own.short_name else words.game(game, frost)
        for game, own in WORDS.items()
    }


def _data(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{b64encode(content).decode()}"


@cache
def _picture(name: str, frame: int = 0) -> str:
    return _data("image/svg+xml", pictures()[name][frame].svg().encode())


def _about(words: Words, measure: Measure, part: str, name: str = "") -> str:
    """Its title, or its note."""
    number = WORDS[measure.game].measures.index(measure)
    return words.say(f"games.{measure.game}.measures.{number}.{part}", name=name)


def _own_plot(words: Words, measure: Measure, progress: Progress) -> Markup | None:
    timed = BY_NAME[measure.game].is_timed
    dots = [
        plots.Dot(
            measured(measure, result), result.won, timed and result.timer != 1, kind == "repeat"
        )
        for result, kind in progress.plotted.get(measure.game, ())
    ]
    title = _about(words, measure, "title")
    return plots.progress(dots, measure.scale, title, words) if dots else None


def _trail_plot(words: Words, names: dict[str, str], progress: Progress) -> Markup | None:
    levels = {game: [place[0] for place in progress.trail(game)[-PLOTTED:]] for game in TRAILS}
    return plots.trails(levels, deals.TRAIL, names, words) if any(levels.values()) else None


def _spread(words: Words, figures: Figures, measure: Measure, whose: str) -> Markup | None:
    counts = figures.spreads[measure, whose]
    bars = {str(value): counts[value] for value in measure.scale or range(_MOST_BARS)}
    if not measure.scale:
        bars[f"{_MOST_BARS}+"] = counts.total() - counts[None] - sum(bars.values())
    if measure.scale or counts[None]:
        bars[plots.no_number(measure.scale, words)] = counts[None]
    return plots.bars(bars, _about(words, measure, "title"), words) if counts else None


def _trail_spread(words: Words, figures: Figures, game: str) -> Markup | None:
    trails = (progress.trail(game) for progress in figures.pupils.values())
    levels = Counter(places[-1][0] for places in trails if places)
    counts = {str(level): levels[level] for level in range(1, deals.TRAIL + 1)}
    return plots.bars(counts, words.say("plots.at-each-level"), words) if levels else None


def _rows(figures: Figures) -> list[tuple[str, str, int]]:
    """Each game, mode and difficulty that was played, in the menu's order."""
    played = {heading[1:] for heading in figures.scores}
    return [
        (game, mode, level)
        for game, modes in deals.MODES.items()
        for mode in modes
        for level in (*range(1, len(LEVELS.get(game, ())) + 1), 0)
        if (game, mode, level) in played
    ]


@cache
def _template() -> jinja2.Template:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__ or ""),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return templates.get_template("report.html")


def _page(database: Database, figures: Figures, words: Words) -> Iterator[str]:
    last_day, devices, names = figures.last_day, database.devices(), _names(figures, words)
    return _template().generate(
        t=words.html,
        words=words,
        figures=figures,
        answers=answers.answer(figures, names, words),
        names=names,
        colours={game: own.colour for game, own in WORDS.items()},
        difficulty=difficulty,
        lights=LIGHTS,
        half_term=[*figures.lessons.values()][-HALF_TERM:],
        lesson_title=partial(lesson_title, words=words),
        games=BY_NAME,
        trails=TRAILS,
        measures=MEASURES,
        rows=_rows(figures),
        kinds=[kind for kind in KINDS if figures.scores.total([kind]).games],
        own_kinds=OWN,
        rules={"run": RUN, "level": answers.TELLING_LEVEL, "plotted": PLOTTED},
        about=partial(_about, words),
        own_plot=partial(_own_plot, words),
        trail_plot=partial(_trail_plot, words, names),
        spread=partial(_spread, words, figures),
        trail_spread=partial(_trail_spread, words, figures),
        unseen=[number for number in devices if last_day and devices[number].seen < last_day],
        class_name=database.name,
        lesson=figures.lesson,
        simulated=database.simulated,
        unread=len(database.unread()),
        today=date.today(),
        picture=_picture,
        badges=BADGES,
        font=_data("font/ttf", typeface.FILE.read_bytes()),
    )
