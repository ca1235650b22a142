"""Finds a list's row of headings, and the columns that hold the names."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from howl_tools.classroom.roster import headings, standing
from howl_tools.classroom.roster.headings import WORDS, Kind
from howl_tools.classroom.roster.reading import Column, ListError, Row, WhichColumn
from howl_tools.classroom.roster.spelling import has_letter, plain, tidy
from howl_tools.words import message

TOP = 30  # the headings are among this many first rows
_LOGIN = re.compile(r"[\w.+-]*[\d@_][\w.@-]*|[a-z]+\.[a-z]{2,}|([A-Z][a-z]{2,}){2}")
_NAME = re.compile(r"[^\W\d_]+([ '’-][^\W\d_]+){0,2}")


def cell(cells: Sequence[str], column: int | None) -> str:
    return cells[column] if column is not None and column < len(cells) else ""


def heading_row(rows: list[Row], asked: Iterable[str]) -> tuple[int, int]:
    """How good the best row of headings is (0 if there is none), and its index."""
    best, wanted = (0, 0), {plain(tidy(heading)) for heading in asked if not heading.isdecimal()}
    top = [tuple(cells[:200]) for _, cells in rows[:TOP]]
    uses = Counter(place for cells in set(top) for place in enumerate(cells))
    for index, cells in enumerate(top):
        # "Student" all the way down a column, or above "Teacher", is a role and no heading.
        known = [
            text
            for n, text in enumerate(cells)
            if uses[n, text] < 3 and headings.kind(text) and not _is_role(text, n, top)
        ]
        kinds = set(map(headings.kind, known))
        named = len(wanted.intersection(map(plain, cells)))
        if not named and len(known) == 1 and set(headings.words(known[0])) <= WORDS["also-names"]:
            beside = sum(map(has_letter, cells)) > 1
            if beside or any(map(_may_be_pupil, top[:index])):
                continue
        others = len(kinds) > 1 or Kind.LOGIN in kinds
        sure = named or kinds.intersection(headings.NAMES) or (index == 0 and others)
        score = (3 * named + len(kinds)) * 1000 + sum(map(bool, cells))
        if sure and score > best[0]:
            best = score, index
    return best


def _is_role(text: str, column: int, rows: list[tuple[str, ...]]) -> bool:
    if standing.is_pupil(text) is None:
        return False
    values = [value for cells in rows if (value := cell(cells, column))]
    if re.search(r"\d", text):  # "Pupil 11" above "Pupil 12"
        return sum(headings.meanings(value) == ("pupil",) for value in values) > 1
    roles = sum(standing.is_pupil(value) is not None for value in values)
    return sum(map(has_letter, rows[-1])) > 1 and roles >= max(2, len(values) * 2 / 3)


def _may_be_pupil(cells: Sequence[str]) -> bool:
    words = list(filter(has_letter, cells))
    return bool(words) and not headings.is_title(words[0])


@dataclass(frozen=True)
class NameColumns:
    first: int  # or the whole name
    last: int | None = None
    preferred: int | None = None


class Table:
    """A sheet, parted into what is above its headings, the headings, and the rest."""

    def __init__(self, rows: list[Row], asked: Sequence[str]) -> None:
        score, at = heading_row(rows, asked)
        self.above, self.body = (rows[:at], rows[at + 1 :]) if score else ([], rows)
        self.head_line, self.head = rows[at] if score else (0, [])
        if not score and self._first_row_is_unlike():
            (self.head_line, self.head), *self.body = rows
        width = max((len(cells) for _, cells in rows), default=0)
        self.kinds = [self._kind(n) for n in range(width)]
        self.wordy = [n for n in range(width) if any(map(has_letter, self.values(n)))]

    def _first_row_is_unlike(self) -> bool:
        """Words above a column of numbers are headings, in whatever language."""
        first = self.body[0][1] if len(self.body) > 2 else []
        below = [self.values(n)[1:] for n, text in enumerate(first) if has_letter(text)]
        return len(below) > 1 and any(len(v) > 1 and not any(map(has_letter, v)) for v in below)

    def _kind(self, column: int) -> Kind | None:
        kind = headings.kind(cell(self.head, column))
        if kind in (None, Kind.OTHER, Kind.STATUS):
            return standing.kind_of_values(self.values(column)[:500]) or kind
        return kind

    def values(self, column: int) -> list[str]:
        return [text for _, cells in self.body if (text := cell(cells, column))]

    def column(self, n: int) -> Column:
        return Column(n + 1, cell(self.head, n), tuple(self.values(n)[:3]))

    def of_kind(self, *kinds: Kind | None) -> list[int]:
        return [n for n in self.wordy if self.kinds[n] in kinds]

    def _mostly(self, column: int, test: Callable[[str], object]) -> bool:
        values = self.values(column)[:500]
        return sum(bool(test(text)) for text in values) * 2 > len(values)

    def _names(self, *kinds: Kind | None) -> list[int]:
        """Whatever its heading says, a column of logins holds no names."""
        return [n for n in self.of_kind(*kinds) if not self._mostly(n, _LOGIN.fullmatch)]

    def _spaced(self, column: int) -> bool:
        return self._mostly(column, lambda text: " " in text or "," in text)

    def _unsure(self, code: str, likely: Sequence[int] = (), wish: str = "") -> WhichColumn:
        columns = [self.column(n) for n in self.wordy]
        listed = ", ".join(
            f'{c.number} "{(c.heading or c.examples[0])[:24]}"'
            for c in [self.column(n) for n in likely or self.wordy][:12]
        )
        return WhichColumn(message(code, columns=listed, wish=wish), columns)

    def _asked(self, wish: str) -> int:
        found = [n for n, text in enumerate(self.head) if plain(text) == plain(tidy(wish))]
        if wish.isdecimal():
            found = [n for n in self.wordy if str(n + 1) == wish]
        if len(found) != 1:
            code = "bad-list.columns-alike" if found else "bad-list.column-missing"
            raise self._unsure(code, wish=wish)
        return found[0]

    def name_columns(self, asked: Sequence[str]) -> NameColumns:
        chosen = [self._asked(wish) for wish in asked]
        if len(chosen) == 2:
            return NameColumns(*chosen)
        if not self.wordy:
            raise ListError(message("bad-list.empty"))
        first = chosen[0] if chosen else self._first_names()
        kind, surnames = self.kinds[first], self.of_kind(Kind.LAST)
        if kind in (Kind.FIRST, Kind.PREFERRED):
            surnames = surnames or self._names(Kind.NAME)
            if len(set(self.values(first))) < len(self.values(first)):
                surnames = surnames or self._names(*headings.WHOLE_NAMES)
        elif kind in headings.WHOLE_NAMES and self._spaced(first):
            surnames = []
        preferred = [] if chosen else self._names(Kind.PREFERRED)
        last, liked = (next((n for n in c if n != first), None) for c in (surnames, preferred))
        return NameColumns(first, last, liked)

    def _first_names(self) -> int:
        firsts = self._names(Kind.FIRST) if self.head else self._names(None)
        titles = [cell(self.head, n) for n in firsts]
        if len(set(titles)) == len(titles) > 1:  # "Prénom 1" comes before "Prénom 2"
            numbered = sorted(firsts, key=lambda n: re.findall(r"\d+", self.head[n]))
            return numbered[0]
        if not firsts and self.head:
            firsts = self._names(Kind.NAME, *headings.WHOLE_NAMES)
            whole = [n for n in firsts if self._spaced(n)]
            # Beside a preferred name, a "Name" of one word is the surname.
            preferred = self._names(Kind.PREFERRED)
            liked = [n for n in preferred if len(self.values(n)) == len(self.body)]
            firsts = whole or liked[:1] or firsts or preferred[:1]
            if not whole and not liked and len(firsts) == 1 and not self.of_kind(Kind.LAST):
                # It may be the surname, and the first name under a heading that is new to us.
                firsts += [n for n in self._names(None) if self._could_be_first_names(n)]
        if len(firsts) != 1:
            code = "bad-list.columns-likely" if firsts else "bad-list.columns-unlikely"
            raise self._unsure(code, firsts)
        return firsts[0]

    def _could_be_first_names(self, column: int) -> bool:
        values = self.values(column)
        varied = len(set(values)) * 3 > len(self.body) * 2
        return varied and self._mostly(column, lambda text: len(text) > 1 and _NAME.fullmatch(text))
