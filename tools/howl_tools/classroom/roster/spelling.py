"""Making text safe to show, and fit to compare."""

import re
import unicodedata

from howl_tools.letters import base_letters

_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*[A-Za-z]")
_JOINERS = "\u200c\u200d"  # invisible, but part of the spelling in some scripts


def tidy(text: str) -> str:
    """With single spaces, and nothing that could steer a terminal."""
    text = " ".join(_COLOUR_CODE.sub("", unicodedata.normalize("NFKC", text)).split())
    if not text.isprintable():
        text = "".join(c for c in text if c.isprintable() or c in _JOINERS).strip()
    return text


def plain(text: str) -> str:
    """Without case or accents, for comparing."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", base_letters(text).casefold().replace("’", "'"))
    return "".join(c for c in letters if not unicodedata.combining(c))


def has_letter(text: str) -> bool:
    """A lost letter counts, or a name that is all lost would pass for an empty cell."""
    return bool(re.search(r"[^\W\d_]|\?\?|\ufffd", text))
