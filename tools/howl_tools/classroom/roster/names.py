"""Pupils' names: splitting them, and shortening them for a screen."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise, takewhile

from howl_tools.classroom.roster.headings import WORDS
from howl_tools.classroom.roster.spelling import has_letter
from howl_tools.errors import HowlError
from howl_tools.words import message

MAX_PUPILS = 5000
_MAX_LETTERS = 100
_SUFFIX = r"(jr|sr|ii|iii|iv)\.?"
_INITIALS = re.compile(r"[A-Z]J|(?!NG)[B-DF-HJ-NP-TV-XZ]{2}|(\w\.)+\w?")  # AJ, KC, J.P.
_NICKNAME = re.compile(r'\S+ [("“]([^\W\d]{2,})[)"”]')  # Alexander (Sasha)

SchoolId = tuple[str, str] | None  # a column's heading, and her value in it


class BadName(HowlError):
    pass


@dataclass(frozen=True)
class Name:
    first: str
    last: str = ""
    school_id: SchoolId = None

    @property
    def full(self) -> str:
        return f"{self.first} {self.last}".strip()


def from_parts(first: str, last: str, school_id: SchoolId = None) -> Name:
    if not has_letter(first):
        raise BadName(message("errors.no-name", name=first[:30]))
    if len(first) + len(last) > _MAX_LETTERS:
        raise BadName(message("errors.name-too-long", name=first[:30]))
    if nickname := _NICKNAME.fullmatch(first):
        first = nickname[1]
    if last:  # with no surname, the A of "Mia A" is what tells her from another Mia
        first = re.sub(r"(?<=\w\w)( [A-Za-zÀ-ž]\.?|( ?(?<= )(\w\.)+))+$", "", first)
    first = re.sub(r"(?<=\w{3})\.$", "", first)
    initials = len(first) == 2 and _INITIALS.fullmatch(first)
    return Name(first if initials else _recased(first), _recased(last), school_id)


def _recased(text: str) -> str:
    """MIA and mia become Mia. McKay stays."""
    one_case = text.isupper() or text.islower()
    if not one_case or not re.fullmatch(r"[\w .?'’-]*", text):
        return text
    return re.sub(r"\?.", lambda lost: lost[0].lower(), text.title())  # a lost letter ends no word


def from_full(text: str, school_id: SchoolId = None, surnames_first: int = 0) -> Name:
    """Reads "First Last", "Last, First", "LAST First" and "First LAST".

    `surnames_first` is how many surnames come first, where neither a comma nor capitals tell.
    """
    if "," in text:
        last, _, first = (part.strip() for part in text.strip(", ").rpartition(","))
        if re.fullmatch(_SUFFIX, first, re.I):
            return from_full(last, school_id, surnames_first)
        if "," in last and not re.search(f", ?{_SUFFIX}$", last, re.I):
            raise BadName(message("errors.names-several", name=text[:40]))
        return from_parts(first, last, school_id)
    words = text.split(" ")
    if surname := _surname_in_capitals(words) or _leading_surnames(words, surnames_first):
        return from_parts(" ".join(words[surname:]), " ".join(words[:surname]), school_id)
    given = len(list(takewhile(lambda word: not _in_capitals(word), words)))
    if not 0 < given < len(words) or not all(map(_in_capitals, words[given:])):
        given = 2 if len(words) > 2 and _NICKNAME.fullmatch(" ".join(words[:2])) else 1
    while given > 1 and words[given - 1].lower() in WORDS["particles"]:
        given -= 1
    rest = words[given:]
    while len(rest) > 1 and re.fullmatch(r"(\w\.)+|[A-NP-Za-df-np-x]", rest[0]):  # not O, e or y
        del rest[0]
    return from_parts(" ".join(words[:given]), " ".join(rest), school_id)


def _in_capitals(word: str) -> bool:
    bare = re.sub(r"^(Ma?c|[dl]['’])|ß", "", word)
    other = _INITIALS.fullmatch(word) or re.fullmatch(_SUFFIX, word, re.I)
    return bare.isupper() and len(bare) > 1 and not other and not re.search(r"[\d(]", word)


def _surname_in_capitals(words: list[str]) -> int:
    """How many of the first words are one: 3 in "de la HAIE Paul"."""
    size = 0
    for n, word in enumerate(words):
        if _in_capitals(word) or (n == 0 and word in "OUIEY" and len(words) > 1):
            size = n + 1
        elif word.lower() not in WORDS["particles"] and word not in ("Y", "E", "-"):
            break
    return size if any(letter.islower() for letter in "".join(words[size:])) else 0


def _leading_surnames(words: list[str], surnames: int) -> int:
    size = 0
    for _ in range(surnames):
        end = size
        while end < len(words) - 2 and words[end].lower() in WORDS["particles"]:
            end += 1
        size = min(end + 1, len(words) - 1)
    return size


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
