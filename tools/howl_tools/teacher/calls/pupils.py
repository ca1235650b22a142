"""The class as the page shows it, and changes to one pupil."""

from typing import Any

from howl_tools.classroom import pupil_settings
from howl_tools.classroom.database import Database
from howl_tools.classroom.lesson import game_names
from howl_tools.classroom.model import Pupil
from howl_tools.classroom.pupil_settings import TRAILS, PupilChanges, checked_name
from howl_tools.errors import HowlError
from howl_tools.letters import can_show
from howl_tools.teacher.calls import lessons


def overview(database: Database) -> dict[str, Any]:
    """`Overview` in scripts/types.d.ts."""
    timers, places, lesson = database.timers(), pupil_settings.places(database), database.lesson()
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
        "lesson": lesson and lessons.shown(lesson),
        "gameNames": game_names(lesson),
        "devices": [
            {"number": number, "seen": f"{device.seen.day} {device.seen:%B}"}
            for number, device in database.devices().items()
            if not device.is_folder
        ],
        "results": database.count_results(),
    }


def check(database: Database) -> dict[str, Any]:
    """The overview of a file that she has picked, once all of it is known to be sound."""
    database.check()
    return overview(database)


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
    raise HowlError("this child is no longer in the class.")
