"""The lesson, and game pages that play it."""

import secrets
from dataclasses import replace
from typing import Any

from howl.engine import records
from howl.engine.catalog import BY_NAME
from howl.rules import deals
from howl_tools.classroom import lesson as lessons
from howl_tools.classroom.database import Database
from howl_tools.classroom.model import Lesson
from howl_tools.classroom.sync.class_files import class_file, class_files
from howl_tools.runtimes import class_page as pages
from howl_tools.teacher.calls import carried
from howl_tools.words import Words

Form = dict[str, Any]  # `LessonForm` in scripts/types.d.ts
_SWITCHES = ("sound", "calm", "left", "frost")
_BOARD_LEVEL = 3  # a trail begins too small for a class
_TRIAL_CLASS = "00000000"  # so that the teacher's own games are no class's results


def form_of(lesson: Lesson) -> Form:
    settings = lesson.settings
    form = {key: getattr(lesson, key) for key in ("game", "mode", "role", "lock", "guided")}
    form |= {key: bool(settings[key]) for key in _SWITCHES}
    return form | {
        "level": str(lesson.level),
        "timer": str(settings["timer"] or "off"),
        "light": lessons.LIGHTS[settings["light"]],
        "language": settings["lang"],
        "sameDeal": lesson.seed is not None,
        "code": "",
    }


def history(database: Database) -> list[dict[str, Any]]:
    """Each is a `Taught` of scripts/types.d.ts."""
    return [
        {
            "id": taught.lesson.first,
            "code": taught.lesson.code or "",
            "form": form_of(taught.lesson),
            "week": taught.week,
            "day": taught.day and taught.day.isoformat(),
            "isPlayed": taught.is_played,
        }
        for taught in database.taught()
    ]


def set_lesson(
    database: Database, form: Form, is_new: bool = True, week: str | None = None
) -> None:
    """Unless it `is_new`, only the settings change, and the report keeps counting."""
    game, mode = form["game"], form["mode"]
    deal: dict[str, Any] = {}
    if is_new and form["code"].strip():
        deal = {"deal": form["code"]}
    elif is_new:
        deal = {"game": game, "mode": mode, "deal": "new" if form["sameDeal"] else "none"}
        if game in lessons.LEVELS and mode != "trail":
            deal["level"] = int(form["level"])
    role = form["role"] if form["role"] in BY_NAME[game].roles and not form["code"] else None
    changes = replace(_settings(form), role=role, **deal)
    database.set_lesson(lessons.revise(database.lesson(), changes), week)


def _settings(form: Form) -> lessons.LessonChanges:
    return lessons.LessonChanges(
        switches={key: form[key] for key in _SWITCHES},
        **{key: form[key] for key in ("timer", "light", "language", "lock", "guided")},
    )


def free_play(database: Database, form: Form) -> None:
    """With the form's settings."""
    database.set_free_play(lessons.revise(None, _settings(form)).settings)


def speak_hers(database: Database, words: Words) -> None:
    """For the example class, whose bots played in English."""
    if words.code in lessons.languages():
        changes = lessons.LessonChanges(language=words.code)
        database.set_lesson(lessons.revise(database.lesson(), changes))


def trial_page(database: Database, form: Form | None = None) -> bytes:
    """The lesson with no pupils. Give a `form` only with a new class, which is thrown away."""
    if form:
        set_lesson(database, form)
    label = records.decode(class_file(database, 0)) | {"id": _TRIAL_CLASS, "pupils": 0}
    files = {"class": records.encode(label)}
    return pages.class_page(carried.GAME.read_bytes(), files, names=False, trial=True)


def whiteboard(database: Database, form: Form) -> dict[str, Any]:
    """A trial page, and the code of a deal for all together, which is not their own first one."""
    level = _BOARD_LEVEL if form["mode"] == "trail" else int(form["level"])
    variant = deals.VARIANTS.index((form["game"], form["mode"], level))
    code = deals.to_code(variant, secrets.randbelow(deals.SEEDS))
    return {"page": trial_page(database, form | {"role": "seek"}), "code": code}


def class_page(database: Database, names: bool) -> bytes:
    return pages.class_page(carried.GAME.read_bytes(), class_files(database), names=names)
