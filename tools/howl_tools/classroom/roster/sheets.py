"""Opens a class list as sheets of cells, by what its bytes are and not by its name."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterable

import python_calamine

from howl_tools.classroom.roster import cells, oneroster, web_tables
from howl_tools.classroom.roster.decoding import decode
from howl_tools.classroom.roster.reading import Row, TooBig, Unreadable

Sheets = dict[str, list[Row]]

MAX_BYTES = 10_000_000
_MAX_CELLS = 5_000_000
_MAX_FILES = 50  # lists in a zip
_TOO_BIG = "Export one class alone, with only the names."
_SAVE_AGAIN = "Save the list as CSV or xlsx."
_DAMAGE = (
    *(python_calamine.CalamineError, zipfile.BadZipFile, zlib.error),
    *(EOFError, OSError, RuntimeError, ValueError),  # zipfile lets these through as well
)
_OTHER_FORMAT = re.compile(r'%PDF|\{\\rtf|<[?!]|<html|MIME-Version|\[?\s*\{\s*"', re.I)


def open_list(data: bytes, asked: Iterable[str]) -> tuple[Sheets, str | None]:
    """The sheets by name, and the text's encoding if that had to be guessed."""
    if len(data) > MAX_BYTES:
        raise TooBig(f"it is larger than 10 MB. {_TOO_BIG}")
    if not data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        text, guess = decode(data)
        return open_text(text, asked), guess
    try:
        if data.startswith(b"PK") and (files := _zipped_lists(data)):
            texts = {name: decode(content) for name, content in files.items()}
            sheets = {name: cells.cut(text, asked) for name, (text, _) in texts.items()}
            guess = next((guess for _, guess in texts.values() if guess), None)
            return oneroster.classes(sheets) or sheets, guess
        return _workbook(data), None
    except _DAMAGE as error:
        raise Unreadable(
            f"it is damaged, has a password, or is no spreadsheet. {_SAVE_AGAIN}"
        ) from error


def open_text(text: str, asked: Iterable[str]) -> Sheets:
    if len(text) > MAX_BYTES:
        raise TooBig(f"it is larger than 10 MB. {_TOO_BIG}")
    start = text[:2000].lstrip()
    if start.startswith("<") and (tables := web_tables.tables(text)):
        return {name: cells.filled(rows) for name, rows in tables.items()}
    if "\0" in text or _OTHER_FORMAT.match(start):
        raise Unreadable(f"it is neither plain text nor a spreadsheet. {_SAVE_AGAIN}")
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
    files = {}
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_BYTES:
            raise TooBig(f"unpacked, it is larger than 10 MB. {_TOO_BIG}")
        for part in archive.infolist():
            with archive.open(part) as file:
                content = file.read(MAX_BYTES)
            if re.search(r"(^|/)[^./][^/]*\.(csv|tsv|txt)$", part.filename, re.I):
                files[part.filename] = content
            elif _cells_spanned(content) > _MAX_CELLS:
                raise TooBig(f"it has a cell very far from the others. {_TOO_BIG}")
        if not files and any(re.search(r"\.(xlsx?|ods)$", name) for name in archive.namelist()):
            raise Unreadable("it is a zip of workbooks. Unpack it, and take the class's own.")
    if len(files) > _MAX_FILES:
        raise TooBig(f"it holds more than {_MAX_FILES} lists. {_TOO_BIG}")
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
