"""Opens a class list as sheets of cells, by what its bytes are and not by its name."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterable

import python_calamine

from howl_tools.classroom.roster import cells, oneroster, web_tables
from howl_tools.classroom.roster.decoding import oddness
from howl_tools.classroom.roster.reading import ListError, Row
from howl_tools.text_files import encodings
from howl_tools.words import message

Sheets = dict[str, list[Row]]

MAX_BYTES = 10_000_000
_MAX_CELLS = 5_000_000
_MAX_FILES = 50  # lists in a zip
_DAMAGE = (
    *(python_calamine.CalamineError, zipfile.BadZipFile, zlib.error),
    *(EOFError, OSError, RuntimeError, ValueError),  # zipfile lets these through as well
)
_OTHER_FORMAT = re.compile(r'%PDF|\{\\rtf|<[?!]|<html|MIME-Version|\[?\s*\{\s*"', re.I)


def open_list(data: bytes, asked: Iterable[str], encoding: str | None) -> tuple[Sheets, list[str]]:
    """The sheets by name, and the encodings that the text may have, with the one used first."""
    if len(data) > MAX_BYTES:
        raise ListError(message("bad-list.large"))
    if not data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        text, ways = _decoded(data, encoding)
        return _open_text(text, asked), ways
    try:
        if data.startswith(b"PK") and (files := _zipped_lists(data)):
            texts = {name: _decoded(content, encoding) for name, content in files.items()}
            sheets = {name: cells.cut(text, asked) for name, (text, _) in texts.items()}
            return oneroster.classes(sheets) or sheets, max((w for _, w in texts.values()), key=len)
        return _workbook(data), []
    except _DAMAGE as error:
        raise ListError(message("bad-list.damaged")) from error


def _decoded(data: bytes, encoding: str | None) -> tuple[str, list[str]]:
    # chardet judges by prose. Of its readings, those that give the likeliest names go first.
    ways = sorted(encodings(data), key=lambda way: oddness(data[:100_000].decode(way, "replace")))
    ways = [encoding, *ways] if encoding else ways
    try:
        return data.decode(ways[0], "replace").replace("\ufeff", "").rstrip("\0\x1a"), ways
    except (LookupError, ValueError):
        raise ListError(f'"{encoding}" is no text encoding. Try utf-8 or cp1252.') from None


def _open_text(text: str, asked: Iterable[str]) -> Sheets:
    start = text[:2000].lstrip()
    if start.startswith("<") and (tables := web_tables.tables(text)):
        return {name: cells.filled(rows) for name, rows in tables.items()}
    if "\0" in text or _OTHER_FORMAT.match(start):
        raise ListError(message("bad-list.format"))
    return {"": cells.cut(text, asked)}


def _workbook(data: bytes) -> Sheets:
    """The visible sheets."""
    book = python_calamine.CalamineWorkbook.from_filelike(io.BytesIO(data))
    return {
        sheet.name: cells.filled(
            [str(cell).removesuffix(".0") for cell in row]
            for row in book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
        )
        for sheet in book.sheets_metadata
        if sheet.visible == python_calamine.SheetVisibleEnum.Visible
        and sheet.typ == python_calamine.SheetTypeEnum.WorkSheet
    }


def _zipped_lists(data: bytes) -> dict[str, bytes]:
    """A zip's text files, of which a workbook has none. Refuses what would unpack too large."""
    files, spanned = {}, 0
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_BYTES:
            raise ListError(message("bad-list.large-unpacked"))
        for part in archive.infolist():
            with archive.open(part) as file:
                content = file.read(MAX_BYTES)
            if re.search(r"(^|/)[^./][^/]*\.(csv|tsv|txt)$", part.filename, re.I):
                files[part.filename] = content
            elif (spanned := spanned + _cells_spanned(content)) > _MAX_CELLS:
                raise ListError(message("bad-list.far-cell"))
        if "word/document.xml" in archive.namelist():
            raise ListError(message("bad-list.word"))
        if not files and any(re.search(r"\.(xlsx?|ods)$", name) for name in archive.namelist()):
            raise ListError(message("bad-list.workbooks"))
    if len(files) > _MAX_FILES:
        raise ListError(message("bad-list.many-lists", most=_MAX_FILES))
    return files


def _cells_spanned(xml: bytes) -> int:
    """The reader fills the rectangle around all cells: one stray, far cell would take gigabytes."""
    rows = columns = 0
    for letters, row in re.findall(rb'\br="([A-Z]{1,3})(\d{1,9})"[^<>]{0,200}(?<!/)>', xml):
        column = sum((letter - 64) * 26**place for place, letter in enumerate(letters[::-1]))
        rows, columns = max(rows, int(row)), max(columns, column)
    above = 0
    for row in xml.split(b"<table:table-row")[1:]:  # OpenDocument counts repeats instead
        above += _repeats(b"rows", row)
        cells = row.split(b"<table:table-cell")[1:]
        if filled := [n for n, cell in enumerate(cells) if b"value-type" in cell]:
            width = sum(_repeats(b"columns", cell) for cell in cells[: filled[-1] + 1])
            rows, columns = above, max(columns, width)
    return rows * columns


def _repeats(what: bytes, xml: bytes) -> int:
    found = re.search(rb'number-%s-repeated="(\d{1,12})' % what, xml)
    return int(found[1]) if found else 1
