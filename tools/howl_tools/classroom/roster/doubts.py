"""What does not look like the other names is in doubt, and the teacher is asked."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from howl_tools.classroom.roster import headings, oneroster
from howl_tools.classroom.roster.columns import Table
from howl_tools.classroom.roster.decoding import oddness
from howl_tools.classroom.roster.headings import WORDS
from howl_tools.classroom.roster.names import shortest
from howl_tools.classroom.roster.reading import About, Answer, Doubt, Entry, Reading
from howl_tools.classroom.roster.spelling import has_letter, tidy
from howl_tools.words import message

_SURE = 3  # signs. A real child may well show two: Mary Jo, at the top of a list of first names


def _looks(entry: Entry) -> dict[str, object]:
    words = entry.text.split()
    return {
        "words": min(len(words), 4),
        "prose": any(w.islower() and len(w) > 1 and w not in WORDS["particles"] for w in words),
        "capitals": entry.text.isupper() and len(entry.text) > 3,  # not AJ
        "digits": bool(re.search(r"\d", entry.text)),
        "cells": tuple(n for n, cell in enumerate(entry.cells) if re.search(r"[\d@]", cell)),
    }


def _is_heading(entry: Entry) -> bool:
    numbered = re.search(r"\d| \w$", entry.text)  # "Pupil 11" and "Child A" are children
    known = headings.kind(entry.text) in headings.NAMES and not numbered
    return known and not set(headings.words(entry.text)) <= headings.SOMEBODY


def _odd_rows(table: Table, entries: list[Entry]) -> Iterator[Doubt]:
    """Titles, rows of help, groups' names, and the headings of a further table."""
    pupils, by_line = [e for e in entries if not e.why], {e.line: e for e in entries}
    looks, filled = [_looks(entry) for entry in pupils], {line for line, _ in table.body}
    counts = Counter(look for own in looks for look in own.items())
    rare = [{k for k, v in own.items() if counts[k, v] * 2 < len(pupils)} for own in looks]
    tops = {n for n, entry in enumerate(pupils[:-1]) if entry.line - 1 not in filled}
    grouped = len(tops) > 1 and all("words" in rare[n] for n in tops)
    for n, entry in enumerate(pupils if len(by_line) == len(entries) else ()):
        label = WORDS["labels"].intersection(headings.words(entry.text))
        signs, hint = len(rare[n]) + (n in tops) * (1 + grouped) + 2 * bool(label), False
        if n == 0 and not table.head:
            lone_word = looks[0]["words"] == 1 == counts["words", 1] and len(pupils) > 2
            shouts = looks[0]["capitals"] == 1 == counts["capitals", True] and len(pupils) > 3
            signs += shouts + (lone_word and len(pupils) > 4)
            hint = lone_word or len(table.wordy) > 1 or (tops == {0, 1} and len(pupils) > 3)
        answers = [Answer(message("doubts.leave-out"), leave_out=(entry.line,))]
        is_title = entry.line - 1 not in filled and sum(map(bool, entry.cells)) < len(table.wordy)
        if _is_heading(entry) or (is_title and _is_heading(by_line.get(entry.line + 1, entry))):
            signs, rest = _SURE, tuple(pupil.line for pupil in pupils[n:])
            answers += [Answer(message("doubts.leave-rest"), leave_out=rest)] * (len(rest) > 1)
        if signs >= _SURE or hint:
            said = message("doubts.heading", text=entry.text[:40], line=str(entry.line))
            yield Doubt(About.HEADINGS, said, (entry.line,), signs >= _SURE, tuple(answers))


def _has_email_reversed(entry: Entry) -> bool:
    """As in Ash Ivy, whose address is ivy.ash@ or iash@."""
    one, two = (headings.key(entry.text.split(" ")[n]) for n in (0, -1))
    logins = [headings.key(cell.partition("@")[0]) for cell in entry.cells if "@" in cell]
    return one != two and any(login.startswith((two + one, two[:1] + one)) for login in logins)


def letters(names: str, encodings: list[str]) -> Doubt:
    data, others = names.encode(encodings[0], "replace"), dict[str, Answer]()
    for encoding in encodings[1:]:
        other = tidy(data.decode(encoding, "replace"))
        if other != names and oddness(other) <= max(0, oddness(names)):
            answer = Answer(message("doubts.read-as", names=other), encoding=encoding)
            others.setdefault(other, answer)
    said = message("doubts.letters", names=names)
    return Doubt(About.ENCODING, said, answers=tuple(others.values())[:4])


def in_doubt(table: Table, reading: Reading, order: Doubt | None) -> Iterator[Doubt]:
    pupils = [entry for entry in reading.entries if not entry.why]
    yield from (odd := list(_odd_rows(table, reading.entries)))
    # A heading that is new to us may be saying that the surname comes first.
    unknown = not table.head and any(d.must_ask and d.lines == (pupils[0].line,) for d in odd)
    ask = unknown and all(" " in entry.text for entry in pupils[1:])
    if order and (ask or sum(map(_has_email_reversed, pupils)) * 2 > len(pupils)):
        yield replace(order, must_ask=True)
    shown = zip(pupils, shortest(reading.found, ()), strict=True)
    if lost := [(entry.line, name) for entry, name in shown if re.search("[?\ufffd]", name)]:
        said = message("doubts.lost-letters", names=", ".join(name for _, name in lost[:8]))
        yield Doubt(About.LOST_LETTERS, said, tuple(n for n, _ in lost), must_ask=True)
    if oneroster.lacks_roles(table.head):
        yield Doubt(About.ROLES, message("doubts.roles"), must_ask=True)
    first = pupils[0]
    several = re.search(r",|( \S+){3}", first.text) or headings.AND.search(first.text)
    if len(table.body) == 1 and not table.head and several:
        said = message("doubts.one-child", text=first.text)
        yield Doubt(About.SEVERAL_NAMES, said, (first.line,), must_ask=True)
    above = [(n, " ".join(filter(None, row))) for n, row in table.above]
    if odd := [(n, text) for n, text in above if has_letter(text) and not headings.is_title(text)]:
        said = message("doubts.above", line=str(table.head_line), text=odd[0][1][:40])
        yield Doubt(About.HEADINGS, said, tuple(n for n, _ in odd))
