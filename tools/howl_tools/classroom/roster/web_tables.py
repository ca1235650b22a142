"""Reads what school systems call .xls: the tables of a web page, or Excel 2003's XML."""

from html.parser import HTMLParser

from howl_tools.classroom.roster.reading import ListError
from howl_tools.words import message

_MAX_COLUMNS = 200
_Table = list[list[str]]


class _Tables(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.found: dict[str, _Table] = {}
        self._open: list[_Table] = []  # pages lay themselves out with tables in tables
        self._name = ""
        self._cell = -1  # the column that text goes into, if any
        self._spans: dict[int, int] = {}  # by column, the last row that a tall cell reaches

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name.removeprefix("ss:"): value or "" for name, value in attrs}
        tag = tag.removeprefix("ss:")
        if tag == "worksheet":
            self._name = given.get("name", "")
        elif tag == "table":
            self._open.append([])
            self.found[self._name or f"Table {len(self.found) + 1}"] = self._open[-1]
            self._name, self._cell, self._spans = "", -1, {}
        elif tag in ("tr", "row") and self._open:
            self._open[-1].append([])
            self._cell = -1
        elif tag in ("td", "th", "cell") and self._open and self._open[-1]:
            self._start_cell(self._open[-1], given)
        elif tag in ("script", "style", "comment"):
            self._cell = -1
        elif tag in ("br", "p", "div"):
            self.handle_data(" ")

    def _start_cell(self, table: _Table, given: dict[str, str]) -> None:
        def number(name: str, usual: int) -> int:
            text = given.get(name, "")[:6]
            return min(int(text), _MAX_COLUMNS) if text.isdecimal() else usual

        row = table[-1]
        while self._spans.get(len(row), 0) >= len(table) or len(row) < number("index", 0) - 1:
            row.append("")
        self._cell = len(row) if len(row) < _MAX_COLUMNS else -1
        for _ in range(max(1, number("colspan", 1 + number("mergeacross", 0))) * (self._cell >= 0)):
            self._spans[len(row)] = len(table) + number("rowspan", 1) - 1
            row.append("")

    def handle_endtag(self, tag: str) -> None:
        tag = tag.removeprefix("ss:")
        if tag == "table" and self._open:
            self._open.pop()
        if tag in ("table", "tr", "row", "td", "th", "cell"):
            self._cell = -1

    def handle_data(self, data: str) -> None:
        if self._cell >= 0 and len(self._open[-1][-1][self._cell]) < 2000:
            self._open[-1][-1][self._cell] += data.replace("\t", " ")


def tables(markup: str) -> dict[str, _Table]:
    parser = _Tables()
    try:
        parser.feed(markup)
        parser.close()
    except AssertionError as error:  # how the parser refuses a broken "<!["
        raise ListError(message("bad-list.damaged-page")) from error
    return parser.found
