"""The class database's tables, version by version, and how lessons and results lie in them."""

import json
from collections.abc import Iterable
from datetime import date
from functools import lru_cache
from typing import Any

from howl.rules import deals
from howl_tools.classroom.model import Lesson, Result

# Step N takes a database from version N to N + 1. Add steps; never change one.
STEPS = [
    """
    CREATE TABLE class (id TEXT NOT NULL, salt BLOB NOT NULL, simulated INT NOT NULL, lesson TEXT);
    CREATE TABLE forgotten_class (id TEXT PRIMARY KEY);
    CREATE TABLE pupil (
        id TEXT PRIMARY KEY, name TEXT NOT NULL, badge INT NOT NULL, hash TEXT NOT NULL);
    CREATE TABLE device (
        number INTEGER PRIMARY KEY, identity TEXT NOT NULL, is_folder INT NOT NULL,
        seen TEXT NOT NULL);
    CREATE TABLE result (
        arrival INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, ordinal INT NOT NULL,
        who TEXT NOT NULL, players INT NOT NULL, game TEXT NOT NULL, mode TEXT NOT NULL,
        level INT NOT NULL, seed INT NOT NULL, role TEXT NOT NULL, won INT NOT NULL,
        figures TEXT NOT NULL, timer INT NOT NULL, trail TEXT NOT NULL, day TEXT NOT NULL,
        device INT);
    CREATE TABLE unread (line BLOB PRIMARY KEY, day TEXT NOT NULL, device INT)
    """,
    "CREATE TABLE forgotten_pupil (hash TEXT PRIMARY KEY)",
    """
    ALTER TABLE class ADD name TEXT;
    ALTER TABLE class ADD lesson_after INT NOT NULL DEFAULT 0;
    ALTER TABLE class ADD badges_given INT NOT NULL DEFAULT 0;
    UPDATE class SET badges_given = (SELECT coalesce(max(badge) + 1, 0) FROM pupil);
    ALTER TABLE pupil ADD timer INT;
    ALTER TABLE pupil ADD renamed INT NOT NULL DEFAULT 0;
    CREATE TABLE set_level (
        pupil TEXT NOT NULL, game TEXT NOT NULL, level INT NOT NULL, steps INT NOT NULL,
        PRIMARY KEY (pupil, game));
    ALTER TABLE result ADD lesson TEXT;
    ALTER TABLE result ADD was_left INT NOT NULL DEFAULT 0;
    ALTER TABLE result ADD skipped TEXT;
    ALTER TABLE result ADD trails TEXT NOT NULL DEFAULT ''
    """,
    """
    ALTER TABLE class ADD edition INT NOT NULL DEFAULT 0;
    ALTER TABLE class ADD edition_hash TEXT;
    CREATE TABLE receipt (first TEXT PRIMARY KEY, whole TEXT NOT NULL)
    """,
    """
    ALTER TABLE class ADD day TEXT;
    ALTER TABLE class ADD week TEXT;
    ALTER TABLE class ADD free_settings TEXT;
    CREATE TABLE past_lesson (lesson TEXT NOT NULL, lesson_after INT NOT NULL, day TEXT, week TEXT)
    """,
]
# The other tables outlive a class that is forgotten.
OF_ONE_CLASS = (
    "class", "pupil", "set_level", "forgotten_pupil", "result", "unread", "receipt", "past_lesson",
)  # fmt: skip


def lesson_from(text: str | None) -> Lesson | None:
    """None also if it is damaged, or from a newer Howl."""
    try:
        lesson = Lesson(**json.loads(text or ""))
        return lesson if lesson.mode in deals.MODES[lesson.game] else None
    except (ValueError, TypeError, KeyError):
        return None


def words(values: Iterable[object]) -> str:
    return " ".join(map(str, values))


@lru_cache(4096)
def _numbers(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.split()))


def places(trail: str, trails: str) -> tuple[list[int], ...]:
    """`trails` has four numbers for each pupil. A game played alone may have just `trail`."""
    if trails:
        numbers = list(map(int, trails.split()))
        return tuple(numbers[start : start + 4] for start in range(0, len(numbers), 4))
    if trail:
        level, steps = map(int, trail.split())
        return ([level, steps, level, level],)
    return ()


def to_row(r: Result) -> tuple[object, ...]:
    """The columns after `arrival`."""
    trail, trails = "", words(number for place in r.places for number in place)
    if r.places and not r.team and r.places[0][2:] == [r.places[0][0]] * 2:
        trail, trails = words(r.places[0][:2]), ""
    return (
        r.id, r.order, words(r.who), r.players, r.game, r.mode, r.level, r.seed, r.role, r.won,
        words(r.figures), r.timer, trail, r.day.isoformat(), r.device,
        r.lesson, r.left, None if r.skipped is None else words(r.skipped), trails,
    )  # fmt: skip


def from_row(row: tuple[Any, ...]) -> Result:
    (
        arrival, id_, order, who, players, game, mode, level, seed, role, won,
        figures, timer, trail, day, device, lesson, left, skipped, trails,
    ) = row  # fmt: skip
    return Result(
        id_, order, tuple(who.split()), players, game, mode, level, seed, role, won == 1,
        _numbers(figures), timer, places(trail, trails), date.fromisoformat(day), device,
        lesson, left == 1, None if skipped is None else _numbers(skipped), arrival,
    )  # fmt: skip
