"""Finds the pupils in a class list, however the school's system laid it out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from howl_tools.classroom.roster import cells, headings, repeats, sheets, standing
from howl_tools.classroom.roster.columns import Table, heading_row
from howl_tools.classroom.roster.doubts import in_doubt, letters
from howl_tools.classroom.roster.entries import Entries
from howl_tools.classroom.roster.names import MAX_PUPILS
from howl_tools.classroom.roster.reading import About, Doubt, ListError, Reading, Row, WhichSheet
from howl_tools.classroom.roster.spelling import has_letter, plain, tidy
from howl_tools.words import message


@dataclass(frozen=True)
class Choices:
    """What the teacher says, where the list does not, or was misread."""

    sheet: str | None = None
    columns: Sequence[str] = ()  # headings or numbers: the whole name, or first name and surname
    surname_first: bool | None = None  # in a whole name that has no comma or capitals to tell
    every_cell: bool = False  # it is no table: each cell is a child
    encoding: str | None = None
    leave_out: Sequence[int] = ()  # lines


_NO_CHOICES = Choices()


def read_list(file_name: str, data: bytes, choices: Choices = _NO_CHOICES) -> Reading:
    """Raises a `ListError`. The name is only for its message: the bytes tell the format."""
    try:
        book, encodings = sheets.open_list(data, choices.columns, choices.encoding)
        reading = _read_book(book, choices)
    except ListError as error:
        error.args = (message("bad-list.because", file=tidy(file_name), cause=error.args[0]),)
        raise
    accented = [e.text for e in reading.entries if not e.why and not e.text.isascii()]
    if accented and len(set(encodings)) > 1:
        reading.doubts.append(letters(", ".join(accented[:3]), encodings))
    return reading


def _read_book(book: sheets.Sheets, choices: Choices) -> Reading:
    if len(choices.columns) > 2:
        raise ListError("choose one column, or two for first name and surname.")
    book = {tidy(n): cells.unfolded(rows, choices.columns) for n, rows in book.items() if rows}
    if not book:
        raise ListError(message("bad-list.empty"))
    sheet = _choose_sheet(book, choices)
    reading = _read_rows(book[sheet], choices)
    if passed := [f'"{name}"' for name in book if name != sheet and choices.sheet is None]:
        said = message("doubts.sheets", sheet=sheet, others=", ".join(passed[:12]))
        reading.doubts.append(Doubt(About.SHEETS, said))
    return replace(reading, sheet=sheet, sheets=[name for name in book if name])


def _choose_sheet(book: sheets.Sheets, choices: Choices) -> str:
    found = list(book)
    listed = ", ".join(f'"{name}"' for name in found[:40])
    if choices.sheet is not None and found != [""]:
        wish = tidy(choices.sheet)
        found = [wish] if wish in book else [name for name in book if plain(name) == plain(wish)]
        if not found:
            raise WhichSheet(message("bad-list.no-sheet", sheet=wish, sheets=listed), list(book))
    found = [name for name in found if heading_row(book[name], choices.columns)[0]] or found
    # "Staff" and "teachers.csv" give way to a sheet of pupils, but "Teacher Crane" is a class.
    adults = ("staff",), ("relative",)
    found = [name for name in found if headings.meanings(name.split(".")[0]) not in adults] or found
    if len(found) > 1:
        raise WhichSheet(message("bad-list.sheets", sheets=listed), list(book))
    return found[0]


def _read_rows(rows: list[Row], choices: Choices) -> Reading:
    if len(rows) > cells.MAX_ROWS:
        raise ListError(message("bad-list.many-pupils", most=MAX_PUPILS))
    table = Table(rows, choices.columns)
    if choices.every_cell or (not choices.columns and _is_run_on(table)):
        head = [(table.head_line, [next(filter(None, table.head))])] if table.head else []
        single = [(n, [name]) for n, row in table.body for name in _names_on(row, choices)]
        table, choices = Table(table.above + head + single, ()), replace(choices, columns=())
    if not table.body:
        raise ListError(message("bad-list.empty"))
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
        raise ListError(message("bad-list.many-pupils", most=MAX_PUPILS))
    if not reading.found:
        hints = [doubt.message for doubt in reading.doubts if doubt.must_ask]
        for entry in (entry for entry in entries if entry.evidence):
            hints += [message("bad-list.left-out", line=str(entry.line), evidence=entry.evidence)]
        raise ListError(message("bad-list.no-pupils", hint=hints[0] if hints else ""))
    doubts = {d.message: d for d in [*reading.doubts, *in_doubt(table, reading, read.order)]}
    unwanted = (n for n, e in enumerate(entries) if e.line in choices.leave_out and not e.why)
    return replace(reading, doubts=[*doubts.values()]).without(*unwanted)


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
        last = headings.AND.split(texts[-1].strip().removesuffix("."), maxsplit=1)
        if len(last[-1].split()) >= min(len(text.split()) for text in texts):  # not Costa e Silva
            texts[-1:] = last
    return [text.strip(' "') for text in texts if has_letter(text)]
