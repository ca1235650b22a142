"""Turns a list's bytes into text, in whatever encoding they were saved, once or twice."""

import codecs
import re
import unicodedata
from collections.abc import Iterator
from itertools import product

import charset_normalizer
import ftfy
from ftfy.fixes import unescape_html

from howl_tools.classroom.roster.headings import DATA

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Old code pages for Latin letters, likeliest first, each with its languages in `words.toml`.
_PAGES = {
    "cp1252": "western",
    "mac-roman": "western",
    "cp850": "western",
    "cp1250": "central",
    "cp1254": "turkish",
    "iso-8859-2": "central",
    "cp1257": "baltic",
}
_NAMES = set(DATA["encodings"]["names"].lower().split())


def decode(data: bytes) -> tuple[str, str | None]:
    """The text, and the name of its encoding if that had to be guessed."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and data.count(0) * 4 > len(data):
        encoding = "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    try:
        text, guess = data.decode(encoding), None
    except UnicodeDecodeError:
        # Lists get joined together, so some lines may be UTF-8 all the same.
        lines = data.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)
        guess = _guess(b"".join(line for line in lines if not _is_utf8(line)))
        if guess in _PAGES:
            text = "".join(n.decode("utf-8" if _is_utf8(n) else guess, "replace") for n in lines)
        else:
            text = data.decode(guess, "replace")
    return text.replace("\ufeff", "").rstrip("\0\x1a"), guess


def mended(cell: str) -> str:
    """ZoÃ« becomes Zoë, and O&#39;Dell O'Dell."""
    cell = unescape_html(cell) if "&" in cell else cell
    if cell.isascii():
        return cell
    cell = ftfy.fix_encoding(unicodedata.normalize("NFC", cell).removeprefix("ï»¿"))
    # ftfy leaves what could be meant in prose, such as AyÅŸe. In a name it never is.
    # A no-break space at the end may be half of an à, or only padding.
    for text, page in product((cell, cell.rstrip()), ("sloppy-windows-1252", "mac-roman")):
        undone = text.encode(page, "replace").decode("utf-8", "replace")
        if re.fullmatch("[ ->@-~À-ɏ’]*", undone):
            return undone
    return cell


def manglings(text: str) -> Iterator[str]:
    """What becomes of a text that is saved in one encoding and read in another."""
    for saved in () if text.isascii() else ("utf-8", *_PAGES):
        data = text.encode(saved, "replace")
        for page in ("sloppy-windows-1252", "latin-1", *_PAGES):  # ftfy adds the first
            yield data.decode(page, "replace")


def _is_utf8(line: bytes) -> bool:
    return line.decode("utf-8", "ignore").encode() == line


def _guess(data: bytes) -> str:
    words = set(re.findall(rb"[A-Za-z\x80-\xff]+", data[:200_000]))
    accented = [word for word in words if not word.isascii()]
    # A general detector is right about other scripts, but not about three accents in a short list.
    foreign = sum(not re.search(rb"[A-Za-z]{2}", word) and len(word) > 3 for word in accented)
    if foreign * 2 > len(accented) and (match := charset_normalizer.from_bytes(data).best()):
        return match.encoding

    def likeness(page: str) -> int:
        alphabets = DATA["encodings"][_PAGES[page]]
        return sum(_likeness(word.decode(page, "replace"), alphabets) for word in accented)

    unlikely = "mac-roman" if b"\r\n" in data else "cp850"  # line ends tell a Mac from DOS
    return max(_PAGES, key=lambda page: likeness(page) - (page == unlikely))


def _likeness(word: str, alphabets: list[str]) -> int:
    """How much a word looks like a name: one language's letters, and no capital in the middle."""
    score = 0 if word.istitle() else -1 if word.isupper() or word.islower() else -3
    score += 4 * (word.lower() in _NAMES)
    score -= 3 * sum(not letter.isalpha() and letter not in "’\xa0–º°ª" for letter in word)
    return score + 2 * max(
        sum(letter in usual or letter.lower() in usual for letter in word) for usual in alphabets
    )
