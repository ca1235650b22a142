"""Shows what a class list would do, with the teacher's corrections, and then does it."""

import re
from collections import defaultdict
from typing import Any

from howl_tools.classroom.database import Database
from howl_tools.classroom.pupil_settings import checked_name
from howl_tools.classroom.roster.enrol import Plan, Question, apply_import, plan_import
from howl_tools.classroom.roster.reader import Choices, read_list
from howl_tools.classroom.roster.reading import Column, Doubt, Reading, WhichColumn, WhichSheet, Why
from howl_tools.errors import HowlError
from howl_tools.letters import can_show
from howl_tools.words import Words, message

Data = dict[str, Any]


def review(database: Database, words: Words, source: Data, corrections: Data | None = None) -> Data:
    """Stores nothing. `Source`, `Corrections` and `Review` are in scripts/types.d.ts."""
    try:
        reading = _read(source, corrections or {})
    except WhichSheet as error:
        return {"problem": words.sentence(error), "sheets": error.sheets, "columns": []}
    except WhichColumn as error:
        return {"problem": words.sentence(error), "sheets": [], "columns": _shown(error.columns)}
    plan, questions = _plan(database, reading, source, corrections or {}, mend=True)
    pupils = {id(plan.names[pupil.id]): pupil for pupil in plan.added + plan.known}
    lines, marks = [], _marks_of_namesakes(reading, words)
    for index, entry in enumerate(reading.entries):
        line = {
            "index": index,
            "text": entry.text,
            "why": words.say(entry.why.value) if entry.why else "",
        }
        if entry.name and not entry.why:
            pupil = pupils[id(entry.name)]
            line |= {"name": pupil.name, "badge": pupil.badge, "full": entry.name.full}
            line |= {"isNew": pupil in plan.added, "canShow": can_show(pupil.name)}
        if entry.why != Why.HEADING:
            lines.append(line | {"evidence": marks.get(index, entry.evidence)})
    return {
        "sheets": reading.sheets,
        "sheet": reading.sheet,
        "columns": _shown(reading.columns),
        "used": [str(column.number) for column in reading.used],
        "lines": lines,
        "doubts": [
            {
                "key": d.message,
                "message": words.of(d.message),
                "mustAsk": d.must_ask,
                "answers": [a._asdict() | {"words": words.of(a.words)} for a in d.answers],
            }
            for d in _unsettled(reading, corrections or {})
        ],
        "questions": [
            {"key": _key(q), "full": q.name.full, "name": q.pupil.name, "badge": q.pupil.badge}
            for q in questions
        ],
        "renamed": plan.renamed,
        "mended": plan.mended,
        "absent": [pupil.name for pupil in plan.absent if "data" in source],
        "strays": [pupil.name for pupil, _ in plan.strays],
    }


def enrol(database: Database, source: Data, corrections: Data, name: str | None = None) -> None:
    if database.simulated:
        raise HowlError(message("errors.example-pupils"))
    reading = _read(source, corrections)
    if any(doubt.must_ask for doubt in _unsettled(reading, corrections)):
        raise HowlError(message("errors.in-doubt"))
    apply_import(
        database, _plan(database, reading, source, corrections, corrections.get("mend", True))[0]
    )
    if name is not None:
        database.set_name(checked_name(name))


def _read(source: Data, corrections: Data) -> Reading:
    choices = Choices(
        corrections.get("sheet"),
        corrections.get("columns") or (),
        corrections.get("surnameFirst"),
        bool(corrections.get("everyCell")),
        corrections.get("encoding"),
        corrections.get("leaveOut") or (),
    )
    if "data" in source:
        reading = read_list(source["name"], bytes(source["data"]), choices)
    else:
        reading = read_list("", source["text"].encode(errors="replace"), choices)
    for edit in corrections.get("edits") or ():
        if edit.get("without"):
            reading = reading.without(edit["index"])
        else:
            reading = reading.corrected(edit["index"], edit.get("name"))
    return reading


def _unsettled(reading: Reading, corrections: Data) -> list[Doubt]:
    return [doubt for doubt in reading.doubts if doubt.message not in corrections.get("kept", ())]


def _marks_of_namesakes(reading: Reading, words: Words) -> dict[int, str]:
    """By index, for children of one full name: a cell that is hers alone, or else her line."""
    namesakes, marks = defaultdict(dict), {}
    for index, entry in enumerate(reading.entries):
        if entry.name and not entry.why:
            namesakes[entry.name.full][index] = entry
    for same in (same for same in namesakes.values() if len(same) > 1):
        columns = zip(*(entry.cells for entry in same.values()), strict=False)
        telling = [cells for cells in columns if len({*cells} - {""}) == len(same)]
        # She knows a child by her birthday sooner than by her number.
        telling.sort(key=lambda cells: not re.search(r"\d[-/.]\w+[-/.]\d", cells[0]))
        lines = [words.say("review.line", line=str(entry.line)) for entry in same.values()]
        own = telling[0] if telling else lines
        marks |= {index: text[:40] for index, text in zip(same, own, strict=True)}
    return marks


def _plan(
    database: Database, reading: Reading, source: Data, corrections: Data, mend: bool
) -> tuple[Plan, list[Question]]:
    """With every question that came up, answered or not. Only a file is the whole class."""
    said, answers = corrections.get("answers") or {}, dict[Question, bool]()
    while True:
        plan = plan_import(database, reading, answers, mend=mend, whole_class="data" in source)
        known = {q: said[_key(q)] for q in plan.questions if _key(q) in said}
        if not known:
            return plan, sorted([*answers, *plan.questions], key=lambda question: question.index)
        answers |= known


def _key(question: Question) -> str:
    return f"{question.pupil.id} {question.name.full}"


def _shown(columns: list[Column]) -> list[Data]:
    return [
        {"number": str(c.number), "heading": c.heading, "examples": c.examples[:2]} for c in columns
    ]
