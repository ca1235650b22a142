"""What was read from a class list, as a value to show and correct, and why reading can fail."""

from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum
from typing import NamedTuple, Self

from howl_tools.classroom.roster.names import Name, from_full
from howl_tools.classroom.roster.spelling import tidy
from howl_tools.errors import HowlError
from howl_tools.words import Message, message

Row = tuple[int, list[str]]  # its line in the file, and its cells


@dataclass(frozen=True)
class Column:
    number: int  # from 1
    heading: str  # empty if the list has none
    examples: tuple[str, ...]


class ListError(HowlError):
    """The list cannot be read."""


class WhichSheet(ListError):
    """Read it again with one of `sheets`."""

    def __init__(self, message: str, sheets: list[str]) -> None:
        super().__init__(message)
        self.sheets = sheets


class WhichColumn(ListError):
    """Read it again with one or two of `columns`."""

    def __init__(self, message: str, columns: list[Column]) -> None:
        super().__init__(message)
        self.columns = columns


class Why(Enum):
    """Why a line gives no pupil."""

    STAFF = "why.staff"
    LEFT = "why.left"
    REPEAT = "why.repeat"
    NO_FIRST_NAME = "why.no-first-name"
    NO_NAME = "why.no-name"
    HEADING = "why.heading"
    UNTICKED = "why.unticked"

    def __str__(self) -> str:
        return message(self.value)


@dataclass(frozen=True)
class Entry:
    """A line of the list, or one of the names on a line."""

    line: int
    text: str  # the name as it stands there
    name: Name | None  # None if it could not be made into one
    why: Why | None = None  # None for a pupil
    evidence: str = ""  # the cell that left her out: "Role: Coach"
    cells: tuple[str, ...] = field(default=(), repr=False)


class About(StrEnum):
    LOST_LETTERS = "lost letters"
    ROLES = "roles"
    STATUS = "status"
    NAMESAKES = "namesakes"
    SEVERAL_NAMES = "several names"
    NAME_ORDER = "name order"
    ENCODING = "encoding"
    HEADINGS = "headings"
    SHEETS = "sheets"


class Answer(NamedTuple):
    """A way to settle a doubt: the list is read again with this among the choices."""

    words: Message
    leave_out: tuple[int, ...] = ()
    surname_first: bool | None = None
    encoding: str | None = None


@dataclass(frozen=True)
class Doubt:
    about: About
    message: Message
    lines: tuple[int, ...] = ()  # empty if it is about the whole list
    must_ask: bool = False  # nothing is imported until the teacher has seen it, and agreed
    answers: tuple[Answer, ...] = ()


@dataclass(frozen=True)
class Reading:
    entries: list[Entry]
    doubts: list[Doubt] = field(default_factory=list)
    columns: list[Column] = field(default_factory=list)  # all that could hold names
    used: list[Column] = field(default_factory=list)  # first name or whole name first
    sheets: list[str] = field(default_factory=list)  # of a workbook or a zip
    sheet: str = ""

    @property
    def found(self) -> list[Name]:
        return [entry.name for entry in self.entries if entry.name and not entry.why]

    @property
    def left_out(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.why not in (None, Why.HEADING)]

    def without(self, *indexes: int) -> Self:
        gone = {n: replace(self.entries[n], why=Why.UNTICKED, evidence="") for n in indexes}
        return self._with(gone)

    def corrected(self, index: int, name: str | None = None) -> Self:
        """With `entries[index]` as a pupil, and called `name` if that is given."""
        entry = self.entries[index]
        school_id = entry.name and entry.name.school_id
        new = entry.name
        if name is not None or new is None:
            new = from_full(tidy(entry.text if name is None else name), school_id)
        return self._with({index: replace(entry, name=new, why=None, evidence="")})

    def _with(self, changed: dict[int, Entry]) -> Self:
        """A doubt goes once the teacher has seen to each of its lines."""
        seen = {entry.line for entry in changed.values()}
        doubts = [
            replace(doubt, lines=tuple(n for n in doubt.lines if n not in seen))
            for doubt in self.doubts
            if not (doubt.lines and seen.issuperset(doubt.lines))
        ]
        entries = [changed.get(n, entry) for n, entry in enumerate(self.entries)]
        return replace(self, entries=entries, doubts=doubts)
