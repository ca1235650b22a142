"""Finds the pupils in a class list, however the school's system laid it out."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date

from howl_tools.classroom.roster import cells, headings, oneroster, repeats, sheets, standing
from howl_tools.classroom.roster.columns import Table, heading_row
from howl_tools.classroom.roster.entries import Entries
from howl_tools.classroom.roster.names import MAX_PUPILS, shortest
from howl_tools.classroom.roster.reading import (
    About,
    Doubt,
    Entry,
    ListError,
    NoPupils,
    Reading,
    Row,
    TooBig,
    WhichSheet,
)
from howl_tools.classroom.roster.spelling import has_letter, plain, tidy

_TOO_MANY = f"it has more than {MAX_PUPILS:,} pupils. Export one class alone."
_AS_UTF8 = 'Export the list again as xlsx or "CSV UTF-8".'
_AND = re.compile(rf"(?:^| )(?:{'|'.join(sorted(headings.WORDS['and']))}) ", re.I)


@dataclass(frozen=True)
class Choices:
    """What the teacher says, where the list does not, or was misread."""

    sheet: str | None = None
    columns: Sequence[str] = ()  # headings or numbers: the whole name, or first name and surname
    surname_first: bool | None = None  # in a whole name that has no comma or capitals to tell
    every_cell: bool = False  # it is no table: each cell is a child


_NO_CHOICES = Choices()


def read_list(file_name: str, data: bytes, choices: Choices = _NO_CHOICES) -> Reading:
    """Raises a `ListError`. The name is only for its message: the bytes tell the format."""
    try:
        book, guess = sheets.open_list(data, choices.columns)
        reading = _read_book(book, choices)
    except ListError as error:
        error.args = (f"cannot import {tidy(file_name)}: {error}",)
        raise
    if guess and (accented := [name.full for name in reading.found if not name.full.isascii()]):
        message = (
            f"The file has an old text encoding, taken to be {guess}, which gives "
            f"{', '.join(accented[:3])}. Does an accent look wrong? {_AS_UTF8}"
        )
        reading.doubts.append(Doubt(About.ENCODING, message))
    return reading


def read_pasted(text: str, choices: Choices = _NO_CHOICES) -> Reading:
    """Names that were typed, or cells copied from a spreadsheet."""
    return read_list("these names", text.encode(errors="replace"), choices)


def _read_book(book: sheets.Sheets, choices: Choices) -> Reading:
    if len(choices.columns) > 2:
        raise ListError("choose one column, or two for first name and surname.")
    book = {tidy(n): cells.unfolded(rows, choices.columns) for n, rows in book.items() if rows}
    if not book:
        raise NoPupils("it has no names.")
    sheet = _choose_sheet(book, choices)
    reading = _read_rows(book[sheet], choices)
    if passed := [f'"{name}"' for name in book if name != sheet and choices.sheet is None]:
        message = f'Only the sheet "{sheet}" was read, and not {", ".join(passed[:12])}.'
        reading.doubts.append(Doubt(About.SHEETS, message))
    return replace(reading, sheet=sheet, sheets=[name for name in book if name])


def _choose_sheet(book: sheets.Sheets, choices: Choices) -> str:
    found = list(book)
    listed = ", ".join(f'"{name}"' for name in found[:40])
    if choices.sheet is not None and found != [""]:
        wish = tidy(choices.sheet)
        found = [wish] if wish in book else [name for name in book if plain(name) == plain(wish)]
        if not found:
            raise WhichSheet(f'it has no sheet "{wish}", only {listed}.', list(book))
    found = [name for name in found if heading_row(book[name], choices.columns)[0]] or found
    # "Staff" and "teachers.csv" give way to a sheet of pupils, but "Teacher Crane" is a class.
    adults = ("staff",), ("relative",)
    found = [name for name in found if headings.meanings(name.split(".")[0]) not in adults] or found
    if len(found) > 1:
        raise WhichSheet(f"it has several sheets or classes ({listed}).", list(book))
    return found[0]


def _read_rows(rows: list[Row], choices: Choices) -> Reading:
    if len(rows) > cells.MAX_ROWS:
        raise TooBig(_TOO_MANY)
    table = Table(rows, choices.columns)
    if choices.every_cell or (not choices.columns and _is_run_on(table)):
        head = [(table.head_line, [next(filter(None, table.head))])] if table.head else []
        single = [(n, [name]) for n, row in table.body for name in _names_on(row, choices)]
        table, choices = Table(table.above + head + single, ()), replace(choices, columns=())
    if not table.body:
        raise NoPupils("it has no names.")
    columns = table.name_columns(choices.columns)
    read = Entries(table, columns, choices.surname_first, date.today())
    entries, namesakes = repeats.merged(read.found, table)
    used = [n for n in (columns.first, columns.last, columns.preferred) if n is not None]
    reading = Reading(
        entries,
        read.doubts + namesakes,
        [table.column(n) for n in table.wordy],
        [table.column(n) for n in used],
    )
    if len(reading.found) > MAX_PUPILS:
        raise TooBig(_TOO_MANY)
    if not reading.found:
        hints = [doubt.message for doubt in reading.doubts if doubt.must_ask]
        hints += [f"Line {e.line} is left out: {e.evidence}." for e in entries if e.evidence]
        raise NoPupils(" ".join(["it has no pupils' names.", *hints[:1]]))
    reading.doubts.extend(_doubts(table, [entry for entry in entries if not entry.why], reading))
    return reading


def _is_run_on(table: Table) -> bool:
    """Whether the names follow each other along a line, as in a letter home."""
    rows = [list(filter(has_letter, row)) for _, row in table.body]
    rows = [row for row in rows if len(row) > 1 or (row and "," in row[0])] or rows
    if sum(map(bool, table.head)) > 1:
        return False
    if any(len(row) > 1 for row in rows):  # a table, unless it has only this row
        alone = len(rows) == 1 and not table.of_kind(headings.Kind.ROLE)
        return alone and (len(rows[0]) > 2 or all(re.search("[ ,]", text) for text in rows[0]))
    sizes = [len(_names_on(row, _NO_CHOICES)) for row in rows if row]
    suffixed = any(re.search(r", ?(jr|sr|ii|iii)\b", row[0], re.I) for row in rows if row)
    like_table = len(sizes) > 1 and len(set(sizes)) == 1
    return max(sizes, default=0) > 2 and not suffixed and not like_table


def _names_on(row: list[str], choices: Choices) -> list[str]:
    texts = [text for text in row if has_letter(text)]
    line = ", ".join(texts)
    if not re.search(r"[,:].*,|;", line) and headings.TITLE.fullmatch(plain(line)):
        return [line]
    if len(texts) == 1:
        label, colon, text = texts[0].rpartition(": ")
        if colon and (standing.is_pupil(label) is False or "," not in text):
            return texts
        mark = next((mark for mark in ";|•,/" if mark in text), " " if choices.every_cell else ";")
        texts = text.split(mark)
    if len(texts) > 1:
        texts[0] = texts[0].rpartition(": ")[2]
        last = _AND.split(texts[-1].strip().removesuffix("."), maxsplit=1)
        if len(last[-1].split()) >= min(len(text.split()) for text in texts):  # not Costa e Silva
            texts[-1:] = last
    return [text.strip(' "') for text in texts if has_letter(text)]


def _doubts(table: Table, pupils: list[Entry], reading: Reading) -> Iterator[Doubt]:
    shown = zip(pupils, shortest(reading.found, ()), strict=True)
    if lost := [(entry.line, name) for entry, name in shown if re.search("[?\ufffd]", name)]:
        message = (
            f"Letters were lost when this file was saved, and cannot be got back from it: "
            f"{', '.join(name for _, name in lost[:8])}. {_AS_UTF8}"
        )
        yield Doubt(About.LOST_LETTERS, message, tuple(n for n, _ in lost), must_ask=True)
    if oneroster.lacks_roles(table.head):
        message = (
            "This list does not say who is a pupil and who is staff: OneRoster keeps that in "
            "roles.csv. Import the whole zip instead, or check that everyone here is a pupil."
        )
        yield Doubt(About.ROLES, message, must_ask=True)
    first = pupils[0]
    several = re.search(r",|( \S+){3}", first.text) or _AND.search(first.text)
    if len(table.body) == 1 and not table.head and several:
        message = f'"{first.text}" is taken to be one child. If it is several, give each a line.'
        yield Doubt(About.SEVERAL_NAMES, message, (first.line,), must_ask=True)
    above = [(n, " ".join(filter(None, row))) for n, row in table.above]
    if odd := [(n, text) for n, text in above if has_letter(text) and not headings.is_title(text)]:
        message = (
            f"The headings are on line {table.head_line}, so what is above them is left out, from "
            f'"{odd[0][1][:40]}". If that is a pupil, move the headings to the top.'
        )
        yield Doubt(About.HEADINGS, message, tuple(n for n, _ in odd))
    unlike = len(pupils) > 2 and [entry for entry in pupils if " " not in entry.text] == [first]
    if not table.head and (unlike or len(table.wordy) > 1):
        message = f'"{first.text}" is taken to be a pupil, but may be a heading.'
        yield Doubt(About.HEADINGS, message, (first.line,))
