"""Cuts text into rows of tidy cells, at the separator that makes the most sense of it."""

import csv
import io
import re
from collections.abc import Iterable
from itertools import islice

from howl_tools.classroom.roster.columns import TOP, heading_row
from howl_tools.classroom.roster.decoding import mended
from howl_tools.classroom.roster.names import MAX_PUPILS
from howl_tools.classroom.roster.reading import ListError, Row
from howl_tools.classroom.roster.spelling import tidy
from howl_tools.words import message

MAX_ROWS = 4 * MAX_PUPILS  # lists also have teachers, parents and repeats
_MAX_CELL = 2000  # room for a class on one line
_UNCUT = "\x1f"  # as a separator, this leaves each line whole


def filled(rows: Iterable[list[str]], limit: int = MAX_ROWS + 1) -> list[Row]:
    numbered = ((n, row) for n, row in enumerate(rows, 1) if "".join(row).strip())
    return [(n, [_clean(cell) for cell in row[:1000]]) for n, row in islice(numbered, limit)]


def _clean(cell: str) -> str:
    text = mended(cell.lstrip()[:_MAX_CELL])
    text = re.sub(r'^="(.*)"$', r"\1", text)  # how an export stops Excel from converting a cell
    return "\t".join(map(tidy, text.split("\t"))).strip() if "\t" in text else tidy(text)


def cut(text: str, asked: Iterable[str]) -> list[Row]:
    text = re.sub(r'\A"?sep=.*', "", re.sub(r"\r\n?", "\n", text), flags=re.I)
    text = text.rstrip("\n\t ,;")  # spreadsheets can write a million empty rows
    if text.count("\n") > 10 * MAX_ROWS:
        raise ListError(message("bad-list.many-lines"))

    def at(separator: str, limit: int) -> list[Row]:
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        try:
            return filled(reader, limit)
        except csv.Error as error:
            raise ListError(message("bad-list.long-line", line=str(reader.line_num))) from error

    def sense(separator: str) -> tuple[int, bool]:
        rows = at(separator, TOP)
        score, index = heading_row(rows, asked)
        if score:
            return score, len(rows[index][1]) > 1
        pairs = not re.search(r",(?!\s)", text) and any(len(cells) < 3 for _, cells in rows)
        if separator == "," and pairs and not asked:
            return 0, False  # "Last, First", one a line
        return 0, sum(len(cells) > 1 for _, cells in rows) * 2 > len(rows)

    separator = max(_UNCUT + "\t;,|", key=sense)
    rows = at(separator, MAX_ROWS + 1)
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
        raise ListError(message("bad-list.open-quote", line=str(start + 1))) from error


def unfolded(rows: list[Row], asked: Iterable[str]) -> list[Row]:
    """A CSV that was pasted into one column, or opened at the wrong separator, cut afresh."""
    used = sorted({n for _, cells in rows for n, cell in enumerate(cells) if cell})
    score, index = heading_row(rows, asked)
    best = rows
    if used and any(re.search(r"[,;|\t]", "".join(row)) for _, row in rows[:TOP]):
        # Cells beside it are what its commas spilled, unless they have headings of their own.
        end = None if sum(map(bool, rows[index][1])) == 1 else used[0] + 1
        lines = {n: ",".join(cells[used[0] : end]).rstrip(",") for n, cells in rows}
        try:
            again = cut("\n".join(lines.get(n + 1, "") for n in range(max(lines))), asked)
        except ListError:  # a quotation mark in a cell, which never was CSV
            again = rows
        if heading_row(again, asked)[0] > score or (len(used) == 1 and not score):
            best = again
    return [(n, [tidy(cell) if "\t" in cell else cell for cell in cells]) for n, cells in best]
