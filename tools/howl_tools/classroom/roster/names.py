"""Pupils' names: tidying them, splitting them, and shortening them for a screen."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise, takewhile

from howl_tools.errors import HowlError

MAX_PUPILS = 5000
_MAX_LETTERS = 100
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*[A-Za-z]")
_JOINERS = "\u200c\u200d"  # invisible, but part of the spelling in some scripts


@dataclass(frozen=True)
class Name:
    first: str
    last: str = ""
    school_id: tuple[str, str] | None = None  # a column's heading, and her value in it

    @property
    def full(self) -> str:
        return f"{self.first} {self.last}".strip()


def tidy(text: str) -> str:
    """With single spaces, and nothing that could steer a terminal."""
    text = " ".join(_COLOUR_CODE.sub("", unicodedata.normalize("NFKC", text)).split())
    if not text.isprintable():
        text = "".join(c for c in text if c.isprintable() or c in _JOINERS).strip()
    return text


def plain(text: str) -> str:
    """Without case or accents, for comparing."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("’", "'"))
    return "".join(c for c in letters if not unicodedata.combining(c))


def from_parts(first: str, last: str, school_id: tuple[str, str] | None = None) -> Name:
    if not any(letter.isalpha() for letter in first):
        raise HowlError(f'"{first[:30]}" is not a name.')
    if len(first) + len(last) > _MAX_LETTERS:
        raise HowlError(f'"{first[:30]}..." is too long for a name.')
    first = re.sub(r"(?<=\w{3})\.$", "", first)
    initials = len(first) == 2 and first.isupper() and not re.search("[AEIOUY]", first)  # TJ
    return Name(first if initials else _recased(first), _recased(last), school_id)


def _recased(text: str) -> str:
    """MIA and mia become Mia. McKay stays."""
    one_case = text.isupper() or text.islower()
    return text.title() if one_case and re.fullmatch(r"[\w .'’-]*", text) else text


def from_full(text: str, school_id: tuple[str, str] | None = None) -> Name:
    """Reads "First Last", "Last, First" and "LAST First"."""
    if "," in text:
        last, _, first = (part.strip() for part in text.strip(", ").rpartition(","))
        if first.rstrip(".").casefold() in ("jr", "sr", "ii", "iii"):
            return from_full(last, school_id)
        if "," in last and not re.search(r", ?(jr|sr|ii|iii)\.?$", last, re.I):
            raise HowlError(f'"{text[:40]}" looks like several names. Give each on its own.')
    else:
        words = text.split(" ")
        shouted = len(list(takewhile(str.isupper, words)))
        first, last = words[0], " ".join(words[1:])
        if shouted < len(words) and sum(map(str.isalpha, "".join(words[:shouted]))) > 2:
            first, last = " ".join(words[shouted:]), " ".join(words[:shouted])
    return from_parts(first, last, school_id)


def shortest(names: list[Name], others: Iterable[str]) -> list[str]:
    """Each first name, with as much surname as tells it from the rest and from `others`."""
    known = {(name.first.lower(), name.last.lower()) for name in names}
    for other in others:  # only what is shown of them is known, not where the first name ends
        words = other.lower().split()
        known |= {(" ".join(words[:n]), " ".join(words[n:])) for n in range(1, len(words) + 1)}
    # In sorted order, the name most like another is its neighbour.
    ordered, letters = sorted(known), dict.fromkeys(known, 0)
    for one, two in pairwise(ordered):
        if one[0] == two[0]:
            needed = 1 + len(list(takewhile(bool, map(str.__eq__, one[1], two[1]))))
            letters[one], letters[two] = max(letters[one], needed), needed
    return [
        f"{name.first} {name.last[: letters[name.first.lower(), name.last.lower()]]}".strip()
        for name in names
    ]
