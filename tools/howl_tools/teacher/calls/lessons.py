"""The lesson, and game pages that play it."""

from typing import Any

from howl.engine import records
from howl.engine.catalog import BY_NAME
from howl.rules import deals
from howl_tools.classroom import lesson as lessons
from howl_tools.classroom.database import Database
from howl_tools.classroom.model import Lesson
from howl_tools.classroom.sync.class_files import class_file, class_files
from howl_tools.errors import HowlError
from howl_tools.runtimes import class_page as pages
from howl_tools.teacher.calls import carried

Form = dict[str, Any]  # `LessonForm` in scripts/types.d.ts
_SWITCHES = ("sound", "calm", "left", "frost")
_TRIAL_CLASS = "00000000"  # so that the teacher's own games are no class's results


def shown(lesson: Lesson) -> dict[str, Any]:
    settings = lesson.settings
    form = {key: getattr(lesson, key) for key in ("game", "mode", "role", "lock", "guided")}
    form |= {key: bool(settings[key]) for key in _SWITCHES}
    return {
        "id": lesson.id,
        "code": lesson.code or "",
        "form": form
        | {
            "level": str(lesson.level),
            "timer": str(settings["timer"] or "off"),
            "light": lessons.LIGHTS[settings["light"]],
            "language": settings["lang"],
            "sameDeal": lesson.seed is not None,
            "code": "",
        },
    }


def set_lesson(database: Database, form: Form, is_new: bool = True) -> None:
    """Unless it `is_new`, only the settings change, and the report keeps counting."""
    game, mode = form["game"], form["mode"]
    deal: dict[str, Any] = {}
    if is_new and form["code"].strip():
        deal = {"deal": _checked_code(form["code"])}
    elif is_new:
        deal = {"game": game, "mode": mode, "deal": "new" if form["sameDeal"] else "none"}
        if game in lessons.LEVELS and mode != "trail":
            deal["level"] = int(form["level"])
    changes = lessons.LessonChanges(
        role=form["role"] if form["role"] in BY_NAME[game].roles and not form["code"] else None,
        switches={key: form[key] for key in _SWITCHES},
        **{key: form[key] for key in ("timer", "light", "language", "lock", "guided")},
        **deal,
    )
    database.set_lesson(lessons.revise(database.lesson(), changes))


def _checked_code(code: str) -> str:
    try:
        deals.from_code(code)
    except ValueError as error:
        raise HowlError(f"{error}. Check the deal code, or leave it empty.") from None
    return code


def free_play(database: Database) -> None:
    database.set_lesson(None)


def trial_page(database: Database, form: Form | None = None) -> bytes:
    """The lesson with no pupils. Give a `form` only with a new class, which is thrown away."""
    if form:
        set_lesson(database, form)
    label = records.decode(class_file(database, 0)) | {"id": _TRIAL_CLASS, "pupils": 0}
    files = {"class": records.encode(label)}
    return pages.class_page(carried.GAME.read_bytes(), files, names=False, trial=True)


def class_page(database: Database, names: bool) -> bytes:
    return pages.class_page(carried.GAME.read_bytes(), class_files(database), names=names)
