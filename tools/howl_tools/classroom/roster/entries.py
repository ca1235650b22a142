"""Makes an entry of each row of a table: a pupil, or a line that is left out for a reason."""

import re
from dataclasses import replace
from datetime import date

from howl_tools.classroom.roster import headings, names, standing
from howl_tools.classroom.roster.columns import NameColumns, Table, cell
from howl_tools.classroom.roster.headings import WORDS, Kind
from howl_tools.classroom.roster.names import BadName, Name, SchoolId
from howl_tools.classroom.roster.reading import About, Answer, Doubt, Entry, Why
from howl_tools.classroom.roster.spelling import has_letter, plain
from howl_tools.words import message

_BULLET = re.compile(r"^(\d+ ?[.)-] ?|\d+ |[-*•–·] ?)(?=\w)")
_SECTION_WORDS = WORDS["staff"] | WORDS["gone"] | WORDS["pupil"] | {"parents", "leavers"}
_ADDRESS = re.compile(r" ?[<(]?[^\s<(]+@\S+$")
_REMARK = re.compile(r" ?(?:[(\[]([^()\[\]]*)[)\]]| [-–] (.*))$")  # "Rae Kauri (teacher)"


class Entries:
    def __init__(
        self, table: Table, columns: NameColumns, surname_first: bool | None, today: date
    ) -> None:
        self._table, self._columns = table, columns
        self.doubts: list[Doubt] = []
        self.order: Doubt | None = None  # if the order of whole names is only a guess
        self._surnames_first = self._name_order(surname_first)
        self._ids = self._id_columns()
        self._verdicts = {
            n: standing.verdicts(kind, [cell(cells, n) for _, cells in table.body], today)
            for n, kind in enumerate(table.kinds)
            if kind in standing.TELLING
        }
        self._adults = self._titled_adults()
        self.found = self._read()

    def _titled_adults(self) -> dict[int, str]:
        """The few rows with "Mrs" or the like. Where most have it, it is a parent's, or a Miss."""
        table = self._table
        for n, heading in enumerate(table.head):
            if headings.key(heading) in WORDS["salutations"]:
                said = {index: cell(cells, n) for index, (_, cells) in enumerate(table.body)}
                titled = [i for i in said if headings.key(said[i]) in WORDS["honorifics"]]
                if "master" in map(headings.key, said.values()):
                    titled = [i for i in titled if headings.key(said[i]) != "miss"]
                if 3 * len(titled) <= len(said):
                    return {index: f"{heading}: {said[index]}"[:80] for index in titled}
        return {}

    def _name_order(self, surname_first: bool | None) -> int:
        """How many surnames come first in a whole name, where it does not show."""
        table, first = self._table, self._columns.first
        said = {Kind.SURNAME_FIRST: 1, Kind.SURNAMES_FIRST: 2, None: 0}.get(table.kinds[first], 0)
        if surname_first is not None:
            return max(said, 1) * surname_first
        whole = [text for text in table.values(first) if " " in text]
        if said or not self._is_whole():
            return said
        if not whole:
            if headings.key(cell(table.head, first)) == "nom":
                capitals = all(map(str.isupper, table.values(first)))
                doubt = Doubt(About.NAME_ORDER, message("doubts.nom"), must_ask=capitals)
                self.doubts.append(doubt)
            return 0
        if any("," in text or len(set(map(str.isupper, text.split()))) > 1 for text in whole):
            return 0
        custom = bool(WORDS["surname-first"].intersection(headings.words(cell(table.head, first))))
        capitals = all(map(str.isupper, whole))
        guess = custom and capitals
        code = "doubts.is-surname" if guess else "doubts.is-first-name"
        other = message("doubts.first-name-first" if guess else "doubts.surname-first")
        doubt = message(code, name=whole[-1][:40], word=whole[-1].split()[0][:40])
        swap = Answer(other, surname_first=not guess)
        self.order = Doubt(About.NAME_ORDER, doubt, answers=(swap,))
        self.doubts += [self.order] * (custom or capitals)
        return int(guess)

    def _is_whole(self) -> bool:
        halves = (Kind.FIRST, Kind.PREFERRED)
        return self._columns.last is None and self._table.kinds[self._columns.first] not in halves

    def _id_columns(self) -> list[int]:
        table = self._table
        ids = [n for n, kind in enumerate(table.kinds) if kind in (Kind.ID, Kind.LOGIN)]
        sure = [n for n in ids if headings.key(table.head[n]) in WORDS["school-ids"]]
        # A bare "ID" may only count the rows, or be the same on all of them.
        others = [
            n
            for n in ids
            if len(set(values := table.values(n))) > 1
            and values != [str(row + 1) for row in range(len(values))]
        ]
        if Kind.REPEATING in table.kinds:  # or number her courses
            others = [n for n in others if headings.key(table.head[n]) != "id"]
        return sure + others

    def _read(self) -> list[Entry]:
        table = self._table
        above = [self._no_name(line, cells, Why.NO_NAME) for line, cells in table.above]
        if table.head:
            above.append(self._no_name(table.head_line, table.head, Why.HEADING))
        titles, found = self._titles(), []
        section: tuple[Why, str] | None = None
        for index, (line, cells) in enumerate(table.body):
            label = [text for text in cells if text]
            alone = label[0] if len(label) == 1 else ""
            if cells == table.head or (section and headings.meanings(alone) == ("pupil",)):
                section, entry = None, self._no_name(line, cells, Why.HEADING)
            elif (why := _section(alone)) and any(not entry.why for entry in found):
                section, entry = (why, alone), self._no_name(line, cells, Why.HEADING)
            elif index in titles:
                entry = self._no_name(line, cells, Why.NO_NAME)
            else:
                entry = self._entry(index, line, cells)
                if section and not entry.why:
                    entry = replace(entry, why=section[0], evidence=section[1])
            found.append(entry)
        return above + found

    def _no_name(self, line: int, cells: list[str], why: Why) -> Entry:
        return Entry(line, " ".join(filter(None, cells))[:100], None, why, "", tuple(cells))

    def _titles(self) -> set[int]:
        """A title above the names, or a remark below: a row of one cell that reads like one."""
        body, column = self._table.body, self._columns.first
        numbered = sum(bool(re.search(r"\w.*\d", self._text(cells, column))) for _, cells in body)

        def is_title(cells: list[str]) -> bool:
            text = plain(self._text(cells, column))
            if sum(map(bool, cells)) > 1 or not text or _REMARK.search(text):
                return False
            odd_digits = numbered * 2 < len(body) and re.search(r"\d{2}|\d[a-z]", text)
            return bool(headings.TITLE.fullmatch(text) or odd_digits)

        start, end = 0, len(body)
        while not self._table.head and start < end and is_title(body[start][1]):
            start += 1
        while start < end and is_title(body[end - 1][1]):
            end -= 1
        return {*range(start), *range(end, len(body))}

    def _text(self, cells: list[str], column: int | None) -> str:
        text = _BULLET.sub("", cell(cells, column)[:200])
        return (_ADDRESS.sub("", text) if "@" in text else text).strip("*† ").removeprefix("'")

    def _entry(self, index: int, line: int, cells: list[str]) -> Entry:
        columns, head = self._columns, self._table.head
        given, surname = self._text(cells, columns.first), self._text(cells, columns.last)
        liked = self._text(cells, columns.preferred)
        liked = liked if has_letter(liked) and headings.key(liked) not in WORDS["blank"] else ""
        why, evidence = self._standing(index, line, cells)
        halves = [given, surname]
        for n, half in enumerate(halves):
            remark = _REMARK.search(half)
            if remark and (said := _reason(remark[1] or remark[2] or "")):
                halves[n], why, evidence = half[: remark.start()], said, remark[0].strip(" -–()[]")
        given, surname = halves
        text = f"{given or liked} {surname}".strip()
        entry = Entry(line, text or cell(cells, columns.first), None, why, evidence, tuple(cells))
        if headings.FILLER.fullmatch(plain(text)):
            return replace(entry, why=Why.HEADING if head else Why.NO_NAME)
        if headings.ADULT.fullmatch(plain(text)):
            return replace(entry, why=Why.STAFF)
        if any(headings.REMARK.fullmatch(plain(part)) for part in (given, text)):
            return replace(entry, why=Why.NO_NAME)
        if not has_letter(given or liked):
            return replace(self._no_name(line, cells, why or Why.NO_FIRST_NAME), evidence=evidence)
        ids = ((headings.key(head[n]), cell(cells, n)) for n in self._ids if cell(cells, n))
        try:
            return replace(entry, name=self._name(given or liked, surname, liked, next(ids, None)))
        except BadName as error:
            if not why:
                doubt = message("doubts.line", line=str(line), cause=error)
                self.doubts.append(Doubt(About.SEVERAL_NAMES, doubt, (line,), must_ask=True))
            return replace(entry, why=why or Why.NO_NAME)

    def _name(self, given: str, surname: str, liked: str, school_id: SchoolId) -> Name:
        # A column may hold the whole name, though another has one half of it.
        if surname and self._table.kinds[self._columns.last or 0] is not Kind.LAST:
            surname = _without(surname, given)
        if self._is_whole():
            name = names.from_full(given, school_id, self._surnames_first)
        else:
            name = names.from_parts(_without(given, surname), surname, school_id)
        if not liked:
            return name
        return names.from_parts(_without(liked, name.last), name.last, school_id)

    def _standing(self, index: int, line: int, cells: list[str]) -> tuple[Why | None, str]:
        table = self._table
        if index in self._adults:
            return Why.STAFF, self._adults[index]
        said = {
            n: f"{cell(table.head, n)}: {cell(cells, n)}".lstrip(": ")[:80] for n in self._verdicts
        }
        for n, verdicts in self._verdicts.items():
            if verdicts[index] is False:
                return Why.STAFF if table.kinds[n] in (Kind.ROLE, Kind.STAFF) else Why.LEFT, said[n]
        for n, verdicts in self._verdicts.items():
            if verdicts[index] is None:
                who = self._text(cells, self._columns.first)
                doubt = message("doubts.status", name=who, line=str(line), said=said[n])
                answers = (Answer(message("doubts.leave-child"), leave_out=(line,)),)
                self.doubts.append(Doubt(About.STATUS, doubt, (line,), answers=answers))
        return None, ""


def _reason(remark: str) -> Why | None:
    if standing.is_pupil(remark) is False:
        return Why.STAFF
    return Why.LEFT if standing.is_here(remark) is False else None


def _section(label: str) -> Why | None:
    """What a line such as "Staff" or "Former pupils:" says of the names below it."""
    words = headings.words(label)
    if not words or not all(word in _SECTION_WORDS for word in words):
        return None
    return Why.LEFT if "leavers" in words else _reason(label)


def _without(whole: str, half: str) -> str:
    """The rest of a name that starts or ends with `half`."""
    size = len(half)
    if half and plain(whole[:size]) == plain(half) and whole[size : size + 1] in (" ", ","):
        return whole[size:].strip(" ,")
    if half and plain(whole[-size - 1 :]) == " " + plain(half):
        return whole[:-size].strip(" ,")
    return whole
