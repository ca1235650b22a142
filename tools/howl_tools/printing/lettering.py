"""Measures and wraps words with no font library, so that a browser can lay the sheets out too."""

import re
import tomllib
import unicodedata
from pathlib import Path

FONT = "Fredoka"
OTHER_FONTS = "Noto Sans, Segoe UI, Arial, DejaVu Sans, Fredoka, sans-serif"
POINT = 25.4 / 72  # in millimetres
_TABLE = tomllib.loads(Path(__file__).with_name("widths.toml").read_text("utf-8"))
WIDTHS = {letter: int(size) / 100 for size, letters in _TABLE.items() for letter in letters}


def family(words: str) -> str:
    """Ours if it has every letter, since a name in two fonts looks broken."""
    return FONT if all(letter in WIDTHS for letter in words) else OTHER_FONTS


def width(words: str, size: float) -> float:
    """In millimetres, and a little over. In another font, it is a generous guess."""
    if family(words) == FONT:
        return sum(WIDTHS[letter] for letter in words) * size * POINT
    wide = (unicodedata.east_asian_width(letter) in "WF" or letter.isupper() for letter in words)
    return sum(1 if is_wide else 0.7 for is_wide in wide) * size * POINT


def wrapped(words: str, room: float, size: float) -> list[str]:
    """Lines that fit the room. **Bold** that spans a break is closed and opened again."""
    lines = [""]
    for word in re.split(r" (?![?!:;»])", words):
        longer = f"{lines[-1]} {word}".lstrip()
        if not lines[-1] or width(longer.replace("**", ""), size) <= room:
            lines[-1] = longer
        else:
            bold = "**" * (lines[-1].count("**") % 2)
            lines[-1:] = lines[-1] + bold, bold + word
    return lines
