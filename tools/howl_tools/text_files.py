"""Reading what people write by hand, in whatever editor they have."""

import json
import re
import tomllib
import unicodedata
from pathlib import Path
from typing import Any

from howl_tools.errors import HowlError

_LARGEST_TOML = 200_000
_CURLY_QUOTES = "“”„‟‘’‚‛«»"
LATIN_PAGES = ("cp1252", "mac-roman", "cp850", "cp1250", "cp1254", "iso-8859-2", "cp1257")
_OTHER_ENCODINGS = """ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32
    cp1251 koi8-r cp866 cp1253 cp1255 cp1256 cp874 cp932 euc-jp gb18030 big5 cp949"""
# Western Windows wins a near tie. The Turkish page is the same, but for Iceland's letters.
_HEAD_START = {"cp1252": 1.2, "cp1254": 1.201}


def encodings(data: bytes) -> list[str]:
    """Of those that schools' computers write, the ones that these bytes may be, likeliest first."""
    import chardet  # slow to load, and most commands do without it

    found = chardet.detect_all(
        data.removesuffix(b"\x1a"),  # how DOS ended a file
        ignore_threshold=True,
        max_bytes=len(data) + 1,
        compat_names=False,
        include_encodings=[*LATIN_PAGES, *_OTHER_ENCODINGS.split()],
    )
    trust = {one["encoding"] or "utf-8": one["confidence"] for one in found}
    return sorted(trust, key=lambda name: -trust[name] * _HEAD_START.get(name, 1))


def read_text(path: Path, largest: int, errors: str = "strict") -> str:
    """UTF-8 or UTF-16 text of at most `largest` bytes. The errors leave naming the file to you."""
    with path.open("rb") as file:
        raw = file.read(largest + 1)
    if len(raw) > largest:
        limit = f"{largest // 10**6} MB" if largest >= 10**6 else f"{largest // 1000} kB"
        raise HowlError(f"this file is larger than the limit of {limit}. Is it the right one?")
    encoding = json.detect_encoding(raw)  # which tells any Unicode text, as from PowerShell
    try:
        return "\n".join(raw.decode(encoding, errors).splitlines())
    except UnicodeDecodeError:
        raise HowlError("this is not UTF-8 text. Save it as UTF-8.") from None


def read_toml(path: Path) -> dict[str, Any]:
    text = read_text(path, _LARGEST_TOML)
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        cause = _lookalike(text, str(error)) or f"this is not valid TOML: {error}."
        raise HowlError(cause) from None


def _lookalike(text: str, complaint: str) -> str | None:
    """Names the character that a word processor or a web page put where the parser stopped."""
    lines = text.split("\n")
    place = re.search(r"at line (\d+), column (\d+)", complaint)
    number, column = map(int, place.groups()) if place else (len(lines), len(lines[-1]) + 1)
    line = lines[number - 1]
    # At a line's end, it was looking for a closing quote.
    suspect = line[column - 1 : column] or line.rstrip(" ,]")[-1:]
    if suspect and suspect in _CURLY_QUOTES:
        return f'line {number} has a curly (smart) quote, {suspect}. Type a straight one: ".'
    if suspect and not suspect.isascii() and unicodedata.category(suspect) in ("Zs", "Cf"):
        name = unicodedata.name(suspect, "hidden character").lower()
        return f"line {number} has a {name} at column {column}. Delete it, or type a plain space."
    return None
