"""Results that come by camera, or as files: loose, from a folder, or in a platform's zip."""

import io
from dataclasses import asdict
from typing import Any

from howl_tools.classroom.database import Database
from howl_tools.classroom.report.page import report_answers
from howl_tools.classroom.sync import intake, results_files
from howl_tools.errors import HowlError
from howl_tools.words import Words


def take_code(database: Database, text: str) -> dict[str, Any]:
    """All the codes of one device, put together. Gives the `Shown` of scripts/types.d.ts."""
    try:
        tally = intake.take_saved(database, text.encode())
    except intake.OtherClass as other:
        return {"otherClass": other.class_id}
    return {"tally": asdict(tally), "who": sorted(intake.players_in(text.encode()))}


def take_files(database: Database, words: Words, files: list[dict[str, Any]]) -> dict[str, Any]:
    """Each has a `name` and `data`. One that only came `inFolder` may be anything else."""
    tally, taken, problems = intake.Tally(), 0, []
    for file in files:
        name, data = file["name"], bytes(file["data"])
        if file["inFolder"] and not results_files.may_hold_results(name, data):
            continue
        for path, came in results_files.take_file(
            database, name, io.BytesIO(data), file["inFolder"]
        ):
            if isinstance(came, HowlError):
                other = came.class_id if isinstance(came, intake.OtherClass) else None
                problems.append({"name": path, "why": words.sentence(came), "otherClass": other})
            else:
                tally, taken = tally + came, taken + 1
    return {"files": taken, "tally": asdict(tally), "problems": problems}


def not_played(database: Database, words: Words) -> dict[str, str]:
    """By id, the pupils who have not played this lesson, with what they did instead."""
    found = report_answers(database, words).not_played
    return {answer.progress.pupil.id: answer.reason for answer in found}
