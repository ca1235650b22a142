"""The class as the page shows it, and changes to one pupil."""

import tempfile
from pathlib import Path
from typing import Any

from howl_tools.classroom import pupil_settings
from howl_tools.classroom.database import FILE, Database
from howl_tools.classroom.model import Lesson, Pupil
from howl_tools.classroom.pupil_settings import TRAILS, PupilChanges, checked_name
from howl_tools.errors import HowlError
from howl_tools.letters import can_show
from howl_tools.teacher.calls import lessons
from howl_tools.words import message


def overview(database: Database) -> dict[str, Any]:
    """`Overview` in scripts/types.d.ts."""
    timers, places, lesson = database.timers(), pupil_settings.places(database), database.lesson()
    taught, free = lessons.history(database), database.free_settings()
    return {
        "id": database.id,
        "name": database.name,
        "isExample": database.simulated,
        "pupils": [
            {
                "id": pupil.id,
                "name": pupil.name,
                "badge": pupil.badge,
                "canShow": can_show(pupil.name),
                "timer": str(timers.get(pupil.id, "lesson") or "off"),
                "levels": {game: str(places.get((pupil.id, game), [1])[0]) for game in TRAILS},
            }
            for pupil in database.pupils()
        ],
        "lesson": lesson and taught[-1],
        "taught": taught,
        "freePlay": free and lessons.form_of(Lesson(seed=0, settings=free)),
        "forgot": sorted(database.forgotten_classes()),
        "devices": [
            {"number": number, "seen": device.seen.isoformat()}
            for number, device in database.devices().items()
            if not device.is_folder
        ],
        "results": database.count_results(),
    }


def check(database: Database) -> dict[str, Any]:
    """The overview of a file that she has picked, once all of it is known to be sound."""
    database.check()
    return overview(database)


def differences(database: Database, backup: memoryview) -> dict[str, Any]:
    """`Differences` in scripts/types.d.ts."""
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, FILE).write_bytes(backup)
        with Database(Path(scratch)) as other:
            here, there = ({p.id: p.name for p in one.pupils()} for one in (database, other))
            ours, theirs = ({r.id for r in one.each_result()} for one in (database, other))
            return {
                "leaving": [name for pupil, name in here.items() if pupil not in there],
                "returning": [name for pupil, name in there.items() if pupil not in here],
                "lost": len(ours - theirs),
                "gained": len(theirs - ours),
                "isOtherLesson": database.lesson() != other.lesson(),
            }


def name_class(database: Database, name: str) -> None:
    database.set_name(checked_name(name))


def change(database: Database, pupil: str, **changes: Any) -> None:
    pupil_settings.change_pupil(database, _find(database, pupil), PupilChanges(**changes))


def forget(database: Database, pupil: str | None = None) -> None:
    """One pupil, or else all of them."""
    if pupil:
        database.erase_pupil(_find(database, pupil))
    else:
        name = database.name
        database.erase_class(simulated=database.simulated)
        database.set_name(name)


def _find(database: Database, pupil_id: str) -> Pupil:
    for pupil in database.pupils():
        if pupil.id == pupil_id:
            return pupil
    raise HowlError(message("errors.pupil-gone"))
