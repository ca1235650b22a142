"""Tells one child on several rows from two children with one name."""

from collections import Counter, defaultdict
from dataclasses import replace

from howl_tools.classroom.roster.columns import Table, cell
from howl_tools.classroom.roster.headings import Kind
from howl_tools.classroom.roster.names import Name
from howl_tools.classroom.roster.reading import About, Doubt, Entry, Why
from howl_tools.words import message


def merged(entries: list[Entry], table: Table) -> tuple[list[Entry], list[Doubt]]:
    """The entries with each child's further rows left out, and the cases that nothing proved."""

    def said(n: int, columns: list[int]) -> tuple[str, ...]:
        return tuple(cell(entries[n].cells, column).casefold() for column in columns)

    personal, repeating = (
        [n for n, kind in enumerate(table.kinds) if kind is wanted]
        for wanted in (Kind.PERSONAL, Kind.REPEATING)
    )
    # Rows with another id or another birthday are never in one group.
    groups: dict[tuple[Name, tuple[str, ...]], list[int]] = defaultdict(list)
    for n, entry in enumerate(entries):
        if entry.name and entry.why in (None, Why.LEFT):
            groups[entry.name, () if entry.name.school_id else said(n, personal)].append(n)
    repeated = {group: rows for group, rows in groups.items() if len(rows) > 1}
    # Where most names come again, the list has a row for each course, day or parent.
    usual = len(repeated) > 1 and len(repeated) * 2 >= len(groups)
    telling = repeating or [n for n, kind in enumerate(table.kinds) if kind is not Kind.OTHER]
    if usual and not repeating:
        telling = list(range(len(table.kinds)))
    alike = {group: Counter(said(n, telling) for n in rows) for group, rows in groups.items()}
    copies = min((max(counts.values()) for counts in alike.values()), default=1)  # pasted twice

    entries, doubts = [*entries], []
    for (name, traits), rows in repeated.items():
        here = [n for n in rows if not entries[n].why]
        counts = alike[name, traits]
        if name.school_id:
            children = 1
        elif usual and (name.last or len(counts) > 1):
            children = -(-max(counts.values()) // copies)
        elif repeating and name.last:
            children = max(counts.values())  # two rows for one course are two children
        else:
            children = len(rows)
        # A child who dropped one course and takes another has not left.
        for n in sorted(rows, key=lambda n: n not in here)[children:]:
            entries[n] = replace(entries[n], why=Why.REPEAT, evidence="")
        if len(here) > 1 and not name.school_id and (children > 1 or not usual):
            taken = min(children, len(here))
            doubt = message("doubts.repeated", name=name.full, times=len(here), n=taken)
            doubts.append(Doubt(About.NAMESAKES, doubt, tuple(entries[n].line for n in here)))
    return entries, doubts
