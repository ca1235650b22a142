"""The report, its spreadsheet and the print kit, as documents for the browser to print or save."""

from howl_tools.assets import typeface
from howl_tools.classroom.database import Database
from howl_tools.classroom.report import page
from howl_tools.printing.kit import lay_out
from howl_tools.printing.parts import Part


def report(database: Database) -> str:
    return page.report_page(database)


def spreadsheet(database: Database) -> bytes:
    return page.write_report(database)[1].read_bytes()


def is_report(database: Database, start: memoryview) -> bool:
    """Whether a file in the class's folder is an old report, which must go when a pupil does."""
    return page.starts_a_report(bytes(start))


def paper(database: Database, part: str, size: str, low_ink: bool) -> str:
    lesson = database.lesson()
    settings = lesson.settings if lesson else {}
    kit = lay_out(
        [Part(part)],
        database.pupils(),
        size=size,
        language=settings.get("lang", "en"),
        frost=bool(settings.get("frost")),
        low_ink=low_ink,
    )
    return kit.html(typeface.FILE.read_bytes())
