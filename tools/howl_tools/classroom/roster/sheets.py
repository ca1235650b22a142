"""Opens a class list: the cells of a workbook, or the text of a file in whatever encoding."""

import codecs
import io
import re
import zipfile
import zlib
from pathlib import Path

import charset_normalizer
import python_calamine

from howl_tools.errors import HowlError

Rows = list[list[str]]

MAX_BYTES = 10_000_000
_MAX_CELLS = 5_000_000
_TOO_BIG = "Export one class alone, with only the names."
_DAMAGE = (
    *(python_calamine.CalamineError, zipfile.BadZipFile, zlib.error),
    *(EOFError, OSError, RuntimeError, ValueError),  # zipfile lets these through as well
)
_OTHER_FORMAT = re.compile(r'%PDF|\{\\rtf|<[?!]|<html|<table|\[?\s*\{\s*"', re.I)
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Old encodings for Latin letters, likeliest first, each with the letters it is used for.
_WESTERN = "áàâãäåæçéèêëíîïñóôõöøœúûüß"
_OLD_ENCODINGS = {
    "cp1252": _WESTERN,
    "mac-roman": _WESTERN,
    "cp850": _WESTERN,
    "cp1250": "áăâäąćčďéěęíîłńňóöőřśšşťţúůüűýźżž",
    "cp1254": "âçğıİöşü",
}


def read_bytes(path: Path) -> bytes:
    if path.is_dir():
        raise HowlError("it is a folder. Name the class list inside it.")
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise HowlError(f"it is larger than 10 MB. {_TOO_BIG}")
    return data


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def read_workbook(data: bytes) -> dict[str, Rows]:
    """The visible sheets, by name."""
    try:
        if data.startswith(b"PK"):
            _check_unpacked(data)
        book = python_calamine.CalamineWorkbook.from_filelike(io.BytesIO(data))
        return {
            sheet.name: [
                [str(cell).removesuffix(".0") for cell in row]
                for row in book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
            ]
            for sheet in book.sheets_metadata
            if sheet.visible == python_calamine.SheetVisibleEnum.Visible
            and sheet.typ == python_calamine.SheetTypeEnum.WorkSheet
        }
    except _DAMAGE as error:
        raise HowlError(
            "it is damaged, has a password, or is no spreadsheet. Save the list as CSV or xlsx."
        ) from error


def _check_unpacked(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_BYTES:
            raise HowlError(f"unpacked, it is larger than 10 MB. {_TOO_BIG}")
        for part in archive.infolist():
            with archive.open(part) as file:
                if _cells_spanned(file.read(MAX_BYTES)) > _MAX_CELLS:
                    raise HowlError(f"it has a cell very far from the others. {_TOO_BIG}")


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


def decode(data: bytes) -> tuple[str, str | None]:
    """The text, and the name of its encoding if that had to be guessed."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and data.count(0) * 4 > len(data):
        encoding = "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    try:
        text, guess = data.decode(encoding), None
    except UnicodeDecodeError:
        guess = _guess_encoding(data)
        text = data.decode(guess, "replace")
    text = text.replace("\ufeff", "").rstrip("\0\x1a")
    if "\0" in text or _OTHER_FORMAT.match(text[:200].lstrip()):
        raise HowlError("it is neither plain text nor a spreadsheet. Save the list as CSV or xlsx.")
    if "\ufffd" in text:
        line = text.count("\n", 0, text.index("\ufffd")) + 1
        raise HowlError(f'line {line} has a letter that was lost. Export it again as "CSV UTF-8".')
    return text, guess


def _guess_encoding(data: bytes) -> str:
    # A general detector is right about other scripts, but not about three accents in a short list.
    if re.search(rb"[\x80-\xff]{4}", data) and (
        match := charset_normalizer.from_bytes(data).best()
    ):
        return match.encoding
    words = set(re.findall(rb"[A-Za-z\x80-\xff]+", data[:200_000]))
    accented = [word for word in words if not word.isascii()]

    def likeness(encoding: str) -> int:
        usual = _OLD_ENCODINGS[encoding]
        return sum(_likeness(word.decode(encoding, "replace"), usual) for word in accented)

    unlikely = "mac-roman" if b"\r\n" in data else "cp850"  # line ends tell a Mac from DOS
    return max(_OLD_ENCODINGS, key=lambda encoding: likeness(encoding) - (encoding == unlikely))


def _likeness(word: str, usual: str) -> int:
    """How much a word looks like a name: usual letters, and no capital in the middle."""
    score = 0 if word.istitle() else -1 if word.isupper() or word.islower() else -3
    for letter in word:
        if letter in usual or letter.lower() in usual:
            score += 2
        elif not letter.isalpha() and letter not in "’\xa0–":
            score -= 3
    return score
