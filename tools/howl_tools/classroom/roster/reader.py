"""Finds the pupils in a class list, however the school's system laid it out."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from howl_tools.classroom.roster import headings, names, sheets
from howl_tools.classroom.roster.names import MAX_PUPILS, Name, plain, tidy
from howl_tools.errors import HowlError

_Row = tuple[int, list[str]]  # its number in the file, and its cells

_TOP = 30  # the headings are among this many first rows
_MAX_ROWS = 4 * MAX_PUPILS  # lists also have teachers, parents and repeats
_TOO_MANY = f"it has more than {MAX_PUPILS:,} pupils. Export one class alone."
_NO_NAME = 'Left out line {}, which looks like no name: "{}".'
_LETTER = re.compile(r"[^\W\d]")
_UNCUT = "\x1f"  # as a separator, this leaves each line whole
_BULLET = re.compile(r"^(\d+[.)] ?|\d+ |[-*•–] )(?=\w)")


@dataclass
class Roster:
    names: list[Name] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # what the teacher should check


def read_roster(path: Path, name_columns: Sequence[str] = (), sheet: str | None = None) -> Roster:
    """`name_columns` are headings or numbers: of the whole name, or of first name and surname."""
    try:
        if len(name_columns) > 2:
            raise HowlError("give --name-column once, or twice for first name and surname.")
        data = sheets.read_bytes(path)
        if sheets.is_workbook(data):
            rows, notes = _choose_sheet(sheets.read_workbook(data), sheet, name_columns)
            return _read_rows(rows, name_columns, notes)
        text, guess = sheets.decode(data)
        roster = _read_rows(_split(text, name_columns), name_columns, [])
    except HowlError as error:
        raise HowlError(f"cannot import {path.name}: {error}") from error
    if guess:
        roster.notes.append(
            f"The file has an old text encoding, taken to be {guess}. "
            'If an accent looks wrong, export it as "CSV UTF-8".'
        )
    return roster


def _filled(rows: Iterator[list[str]], limit: int = _MAX_ROWS + 1) -> list[_Row]:
    numbered = ((n, row) for n, row in enumerate(rows, 1) if "".join(row).strip())
    return [
        (n, [tidy(cell.strip()[:200]) for cell in row[:1000]]) for n, row in islice(numbered, limit)
    ]


def _choose_sheet(
    book: dict[str, sheets.Rows], sheet: str | None, asked: Sequence[str]
) -> tuple[list[_Row], list[str]]:
    """The rows of the sheet that has the class, and a note for each that was passed over."""
    filled = {tidy(name): _filled(iter(rows)) for name, rows in book.items()}
    found = [name for name, rows in filled.items() if rows]
    listed = ", ".join(f'"{name}"' for name in found)
    if sheet is not None:
        found = [name for name in found if plain(name) == plain(sheet)]
        if not found:
            raise HowlError(f'it has no sheet "{sheet}", only {listed}.')
    found = [name for name in found if _heading_row(filled[name], asked)[0]] or found
    if len(found) > 1:
        raise HowlError(f"it has several sheets ({listed}). Choose one with --sheet NAME.")
    passed = [name for name in filled if filled[name] and name not in found and sheet is None]
    note = 'Left out the sheet "{}", which has no headings. To read it, give --sheet NAME.'
    return filled[found[0]] if found else [], [note.format(name) for name in passed]


def _split(text: str, asked: Sequence[str]) -> list[_Row]:
    """The rows of a text, cut at the separator that makes the most sense of them."""
    text = re.sub(r'\A"?sep=.*', "", re.sub(r"\r\n?", "\n", text), flags=re.I)
    text = text.rstrip("\n\t ,;")  # spreadsheets can write a million empty rows
    if text.count("\n") > 10 * _MAX_ROWS:
        raise HowlError("it has far more lines than a class list. Export one class alone.")

    def cut(separator: str, limit: int) -> list[_Row]:
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        try:
            return _filled(reader, limit)
        except csv.Error as error:
            raise HowlError(
                f"line {reader.line_num} is too long, or a quotation mark is left open."
            ) from error

    def sense(separator: str) -> tuple[int, bool]:
        rows = cut(separator, _TOP)
        score, at = _heading_row(rows, asked)
        if score:
            return score, len(rows[at][1]) > 1
        if separator == "," and not re.search(r",(?! )", text) and not asked:
            return 0, False  # "Last, First", one a line
        return 0, sum(len(cells) > 1 for _, cells in rows) * 2 > len(rows)

    separator = max(_UNCUT + "\t;,|", key=sense)
    rows = cut(separator, _MAX_ROWS + 1)
    _check_quotes(text, separator)
    if separator == _UNCUT:
        rows = [(n, [cells[0].strip(",; ")]) for n, cells in rows if cells[0].strip(",; ")]
    return rows


def _check_quotes(text: str, separator: str) -> None:
    """A cell may span lines, but only if it is quoted properly: else it has swallowed pupils."""
    lines = [*io.StringIO(text + "\n"), "\n"]
    reader, start = csv.reader(lines, delimiter=separator, skipinitialspace=True), 0
    try:
        for _ in reader:
            if len(spanned := lines[start : reader.line_num]) > 1:
                next(csv.reader(spanned, delimiter=separator, skipinitialspace=True, strict=True))
            start = reader.line_num
    except csv.Error as error:
        raise HowlError(f"line {start + 1} has a quotation mark that is left open.") from error


def _heading_row(rows: list[_Row], asked: Sequence[str]) -> tuple[int, int]:
    """How good the best row of headings is (0 if there is none), and its index."""
    best, wanted = (0, 0), {plain(tidy(heading)) for heading in asked if not heading.isdecimal()}
    top = [tuple(cells[:200]) for _, cells in rows[:_TOP]]
    uses = Counter(cell for cells in set(top) for cell in enumerate(cells))
    for index, cells in enumerate(top):
        # "Student" all the way down a column is a role, not a heading.
        known = [cell for n, cell in enumerate(cells) if uses[n, cell] < 3 and headings.kind(cell)]
        kinds = set(map(headings.kind, known))
        named = len(wanted.intersection(map(plain, cells)))
        if not named and len(known) == 1 and headings.ALSO_NAMES.fullmatch(plain(known[0])):
            beside = sum(bool(_LETTER.search(cell)) for cell in cells) > 1
            if beside or any(map(_may_be_pupil, top[:index])):
                continue
        score = (3 * named + len(kinds)) * 1000 + sum(map(bool, cells))
        if (named or kinds.intersection(headings.NAME_KINDS)) and score > best[0]:
            best = score, index
    return best


def _may_be_pupil(cells: Sequence[str]) -> bool:
    words = [cell for cell in cells if _LETTER.search(cell)]
    return bool(words) and not headings.is_title(words[0])


def _read_rows(rows: list[_Row], asked: Sequence[str], notes: list[str]) -> Roster:
    if len(rows) > _MAX_ROWS:
        raise HowlError(_TOO_MANY)
    score, at = _heading_row(rows, asked)
    head, body = (rows[at][1], rows[at + 1 :]) if score else ([], rows)
    if not body:
        raise HowlError("it has no names.")
    kinds = [headings.kind(cell) for cell in head]
    first, last = _name_columns(head, kinds, body, asked)
    roster, seen = Roster(notes=notes), set()
    above = [" ".join(filter(None, cells)) for _, cells in rows[:at]]
    if any(_LETTER.search(line) and not headings.REMARK.fullmatch(plain(line)) for line in above):
        notes.append(
            f"Left out {len(above)} line{'s' * (len(above) > 1)} above the headings on line "
            f'{rows[at][0]}, from "{above[0][:40]}". '
            "If any is a pupil, move the headings to the top and import again."
        )
    for number, cells in _without_titles(body, first, head, roster.notes):
        values = [(k, h, v) for k, h, v in zip(kinds, head, cells, strict=False) if k]
        given, surname = _BULLET.sub("", _cell(cells, first)), _cell(cells, last)
        school_id = next(((headings.key(h), v) for k, h, v in values if k == "id" and v), None)
        whole = f"{given} {surname}".strip()
        filler = headings.FILLER.fullmatch(plain(whole))
        if (
            cells == head
            or any(headings.leaves_out(kind, value) for kind, _, value in values)
            or (filler and head)
            or (school_id and (given, surname, school_id) in seen)  # a row for each parent
        ):
            continue
        seen.add((given, surname, school_id))
        if filler or any(headings.REMARK.fullmatch(plain(text)) for text in (given, whole)):
            notes.append(_NO_NAME.format(number, whole[:40]))
            continue
        if not any(letter.isalpha() for letter in given):
            notes.append(f"Left out line {number}, which has no first name.")
            continue
        try:
            if last is None and (not kinds or _cell(kinds, first) not in ("first", "preferred")):
                roster.names.append(names.from_full(given, school_id))
            else:
                roster.names.append(names.from_parts(given, surname, school_id))
        except HowlError as error:
            raise HowlError(f"line {number}: {error}") from error
    if not roster.names:
        raise HowlError("it has no pupils' names.")
    if len(roster.names) > MAX_PUPILS:
        raise HowlError(_TOO_MANY)
    return roster


def _cell(cells: Sequence[str | None], column: int | None) -> str:
    return (cells[column] or "") if column is not None and column < len(cells) else ""


def _without_titles(body: list[_Row], column: int, head: list[str], notes: list[str]) -> list[_Row]:
    """Drops a title above the names, or a remark below: a row of one cell that reads like one."""
    numbered = sum(bool(re.search(r"\w.*\d", _cell(cells, column))) for _, cells in body)

    def is_title(cells: list[str]) -> bool:
        text = plain(_cell(cells, column))
        if sum(map(bool, cells)) > 1 or not text:
            return False
        odd_digits = numbered * 2 < len(body) and re.search(r"\d{2}|\d[a-z]", _BULLET.sub("", text))
        return bool(headings.TITLE.fullmatch(text) or odd_digits)

    start, end = 0, len(body)
    while not head and start < end and is_title(body[start][1]):
        start += 1
    while start < end and is_title(body[end - 1][1]):
        end -= 1
    for number, cells in body[:start] + body[end:]:
        notes.append(_NO_NAME.format(number, cells[column][:40]))
    return body[start:end]


def _name_columns(
    head: list[str], kinds: list[str | None], body: list[_Row], asked: Sequence[str]
) -> tuple[int, int | None]:
    """The column of the first name (or whole name), and that of the surname if there is one."""
    wordy = sorted({n for _, cells in body for n, cell in enumerate(cells) if _LETTER.search(cell)})
    examples = head or max((cells for _, cells in body[:_TOP]), key=lambda row: sum(map(bool, row)))

    def unsure(cause: str, columns: list[int]) -> HowlError:
        listed = ", ".join(f'{n + 1} "{_cell(examples, n)[:24]}"' for n in columns[:12])
        return HowlError(
            f"{cause} (columns: {listed}). Say which has the pupils' names with --name-column: "
            "its heading, or its number if it has none. Give it twice for first name and surname."
        )

    def of_kind(*wanted: str) -> list[int]:
        return [n for n in wordy if _cell(kinds, n) in wanted]

    chosen = []
    for wish in asked:
        found = [n for n, cell in enumerate(head) if plain(cell) == plain(tidy(wish))]
        if wish.isdecimal():
            found = [n for n in wordy if str(n + 1) == wish]
        if len(found) != 1:
            raise unsure(f'{"several columns are" if found else "no column is"} "{wish}"', wordy)
        chosen += found
    if len(chosen) == 2:
        return chosen[0], chosen[1]
    if not wordy:
        raise HowlError("it has no names.")
    surnames = of_kind("last")
    firsts = chosen or of_kind("first") or of_kind("full", "name") or of_kind("preferred")
    if not head and not chosen:
        firsts = wordy
    if len(firsts) != 1:
        several = "more than one column could hold the names"
        raise unsure(several if firsts else "no column has first names", firsts or wordy)
    kind = _cell(kinds, firsts[0])
    if kind in ("first", "preferred"):
        surnames = surnames or of_kind("name")
    elif kind != "name":
        surnames = []
    return firsts[0], surnames[0] if surnames else None
