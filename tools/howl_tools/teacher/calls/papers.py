"""The report, its spreadsheet and the print kit, as documents for the browser to print or save."""

from howl_tools.assets import typeface
from howl_tools.classroom.database import Database
from howl_tools.classroom.plans import WEEKS
from howl_tools.classroom.report import page
from howl_tools.printing.kit import lay_out, lay_out_card
from howl_tools.printing.parts import Part
from howl_tools.words import Words


def report(database: Database, words: Words, lesson: str | None = None) -> str:
    return page.report_page(database, words, lesson)


def spreadsheet(database: Database) -> bytes:
    return page.write_report(database)[1].read_bytes()


def is_report(database: Database, start: memoryview) -> bool:
    """Whether a file in the class's folder is an old report, which must go when a pupil does."""
    return page.starts_a_report(bytes(start))


def paper(database: Database, words: Words, part: str, size: str, low_ink: bool) -> str:
    settings = (database.lesson() or database.free_play()).settings
    kit = lay_out(
        [Part(part)],
        database.pupils(),
        size=size,
        language=settings["lang"],
        frost=bool(settings["frost"]),
        low_ink=low_ink,
        words=words,
    )
    return kit.html(typeface.FILE.read_bytes())


def card(database: Database, words: Words, week: str, size: str, frost: bool) -> str:
    return lay_out_card(WEEKS[week], words, size, frost).html(typeface.FILE.read_bytes())
