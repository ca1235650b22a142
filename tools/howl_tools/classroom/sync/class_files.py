"""The `class` and `pupils-N` files that tell a device, or the web page, who is in the class."""

import hashlib
import json
from collections import Counter
from dataclasses import asdict
from typing import Any

from howl.engine import formats, records, trail
from howl.engine.catalog import BY_NAME
from howl_tools.classroom.database import Database
from howl_tools.classroom.pupil_settings import places
from howl_tools.letters import for_device


def class_files(database: Database) -> dict[str, bytes]:
    """By name, a class page's files. No push reaches a browser, so it is told whom to erase."""
    own = {
        "class": class_file(database, 0),
        "forgotten": records.encode(_forgotten(database)),
        "arrived": records.encode(database.receipts()),
    }
    return page_files(database) | own


def class_code(database: Database) -> str:
    """The same, with no names, as the text in a class's link and QR code."""
    pupils = [pupil for page in page_files(database).values() for pupil in records.decode(page)]
    pupils.sort(key=lambda pupil: pupil["badge"])  # the alphabet's order would hint at names
    fields = ("id", "badge", *formats.PROGRESS)
    code = {
        "class": records.decode(class_file(database, 0)),
        "pupils": {field: [pupil.get(field) for pupil in pupils] for field in fields},
        "forgotten": _forgotten(database),
        "arrived": database.receipts(),
    }
    edition = database.edition(hashlib.sha256(json.dumps(code).encode()).hexdigest())
    return json.dumps(code | {"edition": edition}, separators=(",", ":"))


def _forgotten(database: Database) -> dict[str, Any]:
    marks = database.forgotten_marks()
    key = {"key": database.salt.hex()} if marks else {}
    return {"classes": sorted(database.forgotten_classes()), "pupils": marks} | key


def class_file(database: Database, number: int) -> bytes:
    lesson = database.lesson() or database.free_play()
    return records.encode(
        {
            "id": database.id,
            "number": number,
            "pupils": len(database.pupils()),
            "lesson": asdict(lesson),
        }
    )


def page_files(database: Database) -> dict[str, bytes]:
    """The pupils, each with all that follows her from device to device."""
    entries: dict[str, dict[str, Any]] = {
        pupil.id: asdict(pupil) | {"name": for_device(pupil.name), "learned": [], "trail": {}}
        for pupil in database.pupils()
    }
    for (who, name, mode, won, guided), games in Counter(database.finished()).items():
        game = BY_NAME[name]
        for entry in (entries[pupil] for pupil in who.split() if pupil in entries):
            if guided and game.skill(mode) not in entry["learned"]:
                entry["learned"].append(game.skill(mode))
            if won and game.home:
                entry.setdefault("home", Counter())[game.home] += games
    for (pupil, name), place in places(database).items():
        if pupil in entries:
            trail.put(entries[pupil], name, place)
    for pupil, timer in database.timers().items():
        entries[pupil]["timer"] = timer
    if lesson := database.lesson():
        for pupil in database.dealt(lesson) & entries.keys():
            entries[pupil]["dealt"] = lesson.first
    rows, size = list(entries.values()), formats.PUPILS_A_PAGE
    return {
        f"pupils-{start // size}": records.encode(rows[start : start + size])
        for start in range(0, len(rows), size)
    }
