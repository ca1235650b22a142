"""A class folder's SQLite database. All of the kit's queries are here."""

import hmac
import json
import secrets
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from datetime import date
from hashlib import sha256
from itertools import chain, count
from pathlib import Path
from sys import maxsize
from typing import Any, Self

from howl.ui.artist import BADGES
from howl_tools.classroom import schema
from howl_tools.classroom.model import NOBODY, Device, Lesson, Pupil, Result, Taught, new_id
from howl_tools.classroom.roster.spelling import plain
from howl_tools.classroom.sync.intake import retry_unread
from howl_tools.classroom.sync.packed import unpacked
from howl_tools.classroom.sync.unread import remains
from howl_tools.errors import HowlError
from howl_tools.words import message

FILE = "class.sqlite"
_APPLICATION = 0x484F574C  # "HOWL"
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_CURRENT_LESSON = "SELECT lesson, lesson_after, day, week FROM class WHERE lesson IS NOT NULL"
_UNNAMED_RESULT = (
    "SELECT 1 FROM result WHERE arrival > ? AND arrival <= ? AND game = ? AND mode = ?"
    " AND lesson IS NULL LIMIT 1"
)
_LAST_ARRIVAL = "(SELECT coalesce(max(arrival), 0) FROM result)"
_SPARE_RECEIPTS = 8  # beyond one a pupil. A browser that misses its own only shows results again


class Database:
    """One class. Use it in a `with` block; threads may share it."""

    def __init__(self, folder: Path, *, create: bool = False, simulated: bool = False) -> None:
        self.folder = folder
        self._path = folder / FILE
        if not self._path.exists():
            if not create:
                raise HowlError(
                    f"there is no class in {folder} yet. "
                    "Start one with `howl class import FILE` or `howl class add NAME...`."
                )
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._lock = threading.RLock()
        with self._explained():
            self._sql = sqlite3.connect(
                self._path, timeout=15, isolation_level=None, check_same_thread=False
            )
        try:
            self._run("PRAGMA secure_delete = ON")
            self._run("PRAGMA synchronous = EXTRA")  # devices erase what we say is committed
            if self._version() < len(schema.STEPS):
                self._upgrade(simulated)
            retry_unread(self)
        except HowlError:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._sql.close()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            is_damaged = getattr(error, "sqlite_errorcode", None) in _DAMAGE
            code = "errors.class-damaged" if is_damaged else "errors.class-unusable"
            raise self._refusal(code, error) from error

    def _refusal(self, code: str, detail: object = "") -> HowlError:
        return HowlError(message(code, path=self._path, detail=detail))

    def _run(self, statement: str, *values: object) -> list[Any]:
        with self._lock, self._explained():
            return self._sql.execute(statement, values).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Every change inside the block is on the disk after it, or none is."""
        with self._lock:
            self._run("BEGIN IMMEDIATE")
            try:
                yield
                self._run("COMMIT")
            finally:
                self._sql.rollback()

    def _version(self) -> int:
        [(version, application, tables)] = self._run(
            "SELECT *, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_user_version, pragma_application_id"
        )
        if tables and application != _APPLICATION:
            raise self._refusal("errors.class-foreign")
        if version > len(schema.STEPS):
            raise self._refusal("errors.class-newer")
        return version

    def _upgrade(self, simulated: bool) -> None:
        with self.transaction():
            version = self._version()  # again, now that no other command can be doing the same
            for step in schema.STEPS[version:]:
                for statement in step.split(";"):
                    self._run(statement)
            if version == 0:
                self._start_class(simulated)
            self._run(f"PRAGMA application_id = {_APPLICATION}")
            self._run(f"PRAGMA user_version = {len(schema.STEPS)}")

    def _start_class(self, simulated: bool) -> None:
        salt = secrets.token_bytes(16)
        self._run(
            "INSERT INTO class (id, salt, simulated) VALUES (?, ?, ?)", new_id(), salt, simulated
        )

    def check(self) -> None:
        """Reads the whole file, where opening it reads only the start."""
        if (found := self._run("PRAGMA quick_check(1)")[0][0]) != "ok":
            raise self._refusal("errors.class-damaged", found)

    # The class

    @property
    def id(self) -> str:
        return self._run("SELECT id FROM class")[0][0]

    @property
    def salt(self) -> bytes:
        return self._run("SELECT salt FROM class")[0][0]

    @property
    def simulated(self) -> bool:
        """Whether this is a demonstration, played by bots."""
        return bool(self._run("SELECT simulated FROM class")[0][0])

    @property
    def name(self) -> str:
        """As the teacher gave it, or else the folder's. Empty if that is only "class"."""
        folder = self.folder.resolve().name
        return self._run("SELECT name FROM class")[0][0] or ("" if folder == "class" else folder)

    def set_name(self, name: str) -> None:
        self._run("UPDATE class SET name = ?", name)

    def lesson(self) -> Lesson | None:
        [(text,)] = self._run("SELECT lesson FROM class")
        lesson = schema.lesson_from(text)
        if text and not lesson:
            raise self._refusal("errors.lesson-damaged")
        return lesson

    def set_lesson(self, lesson: Lesson | None, week: str | None = None) -> None:
        """Unless only its settings differ, the lesson that it replaces becomes a past one."""
        with self.transaction():
            old = lesson and self.lesson()  # so that a damaged one can be cleared
            if not (old and lesson and old.first == lesson.first):
                self._run(f"INSERT INTO past_lesson {_CURRENT_LESSON}")
                self._run(
                    f"UPDATE class SET lesson_after = {_LAST_ARRIVAL}, day = ?, week = ?",
                    date.today().isoformat(), week,
                )  # fmt: skip
            self._run("UPDATE class SET lesson = ?", lesson and json.dumps(asdict(lesson)))

    def free_play(self) -> Lesson:
        """What devices get for no lesson: an open one with no deal, which only brings settings."""
        settings = self.free_settings()
        # A device takes settings only from an id that is new to it.
        own = (
            sha256(json.dumps([self.id, settings]).encode()).hexdigest()[:8]
            if settings
            else self.id
        )
        return Lesson(own, settings=settings or {}, first=self.id)

    def free_settings(self) -> dict[str, Any] | None:
        """None until the teacher has chosen free play on her page."""
        return json.loads(self._run("SELECT free_settings FROM class")[0][0] or "null")

    def set_free_play(self, settings: dict[str, Any]) -> None:
        self.set_lesson(None)
        self._run("UPDATE class SET free_settings = ?", json.dumps(settings))

    def taught(self) -> list[Taught]:
        """Oldest first: the past lessons that have results, and then the current one."""
        rows = self._run("SELECT * FROM past_lesson ORDER BY rowid") + self._run(_CURRENT_LESSON)
        named = {first for (first,) in self._run("SELECT DISTINCT lesson FROM result")}
        current, found = self.lesson(), []
        ends = [*(after for _, after, _, _ in rows[1:]), maxsize - 1]
        for (text, after, day, week), until in zip(rows, ends, strict=False):
            if not (lesson := schema.lesson_from(text)):
                continue
            is_played = lesson.first in named or bool(
                None in named  # Howl 1.0 names no lesson
                and self._run(_UNNAMED_RESULT, after, until, lesson.game, lesson.mode)
            )
            if is_played or lesson == current:
                day = day and date.fromisoformat(day)
                found.append(Taught(lesson, range(after + 1, until + 1), day, week, is_played))
        return found

    def edition(self, content_hash: str) -> int:
        """A number for the class's code that grows whenever its content changes.

        It keeps up with the clock's minutes, so that a restored backup's codes are not old ones.
        """
        self._run(
            "UPDATE class SET edition = max(edition + 1, ?), edition_hash = ?"
            " WHERE edition_hash IS NOT ?",
            int(time.time() // 60), content_hash, content_hash,
        )  # fmt: skip
        return self._run("SELECT edition FROM class")[0][0]

    # Pupils

    def pupils(self) -> list[Pupil]:
        """In alphabetical order."""
        rows = self._run("SELECT id, name, badge FROM pupil")
        return sorted((Pupil(*row) for row in rows), key=lambda p: (plain(p.name), p.badge))

    def hashes(self) -> dict[str, str]:
        """By pupil id, the salted hash of her full name."""
        return dict(self._run("SELECT id, hash FROM pupil"))

    def save_pupil(self, pupil: Pupil, name_hash: str) -> None:
        values = pupil.id, pupil.name, pupil.badge, name_hash
        self._run(
            "INSERT INTO pupil (id, name, badge, hash) VALUES (?, ?, ?, ?) ON CONFLICT (id)"
            " DO UPDATE SET name = excluded.name, badge = excluded.badge, hash = excluded.hash",
            *values,
        )
        self._run("UPDATE class SET badges_given = max(badges_given, ?)", pupil.badge + 1)

    def free_badges(self) -> Iterator[int]:
        """A forgotten pupil's picture goes last: an old card or page may still show it as hers."""
        [(given,)] = self._run("SELECT badges_given FROM class")
        used = {badge for (badge,) in self._run("SELECT badge FROM pupil")}
        order = chain(range(given, BADGES), range(min(given, BADGES)), count(BADGES))
        return (badge for badge in order if badge not in used)

    def rename_pupil(self, pupil_id: str, name: str) -> None:
        self._run("UPDATE pupil SET name = ?, renamed = 1 WHERE id = ?", name, pupil_id)

    def renamed(self) -> set[str]:
        """The pupils whose names the teacher chose, which an import leaves alone."""
        return {pupil for (pupil,) in self._run("SELECT id FROM pupil WHERE renamed")}

    def timers(self) -> dict[str, int]:
        """By id, of the pupils who have a timer of their own."""
        return dict(self._run("SELECT id, timer FROM pupil WHERE timer IS NOT NULL"))

    def set_timer(self, pupil_id: str, timer: int | None) -> None:
        self._run("UPDATE pupil SET timer = ? WHERE id = ?", timer, pupil_id)

    def set_levels(self) -> list[tuple[str, str, list[int]]]:
        """Where the teacher last put a pupil on a game's trail."""
        rows = self._run("SELECT * FROM set_level")
        return [(pupil, game, [level, steps, level, level]) for pupil, game, level, steps in rows]

    def set_level(self, pupil_id: str, game: str, level: int, steps: int) -> None:
        self._run("REPLACE INTO set_level VALUES (?, ?, ?, ?)", pupil_id, game, level, steps)

    # Results

    def _stream(self, statement: str, *values: object) -> Iterator[Any]:
        """Row by row, so that years of results never have to fit in memory."""
        with self._explained():
            yield from self._sql.execute(statement, values)

    def each_result(self) -> Iterator[Result]:
        """In the order collected, which for any one device is the order played."""
        return map(schema.from_row, self._stream("SELECT * FROM result ORDER BY arrival"))

    def results(self) -> list[Result]:
        return list(self.each_result())

    def count_results(self) -> int:
        return self._run("SELECT count(*) FROM result")[0][0]

    def has_result(self, result_id: str) -> bool:
        return bool(self._run("SELECT 1 FROM result WHERE id = ?", result_id))

    def add_result(self, result: Result) -> bool:
        """Whether it was new. Add many inside one `transaction`."""
        row = schema.to_row(result)
        self._run("INSERT OR IGNORE INTO result VALUES (NULL" + ", ?" * len(row) + ")", *row)
        return self._run("SELECT changes()") == [(1,)]

    def places(self) -> Iterator[tuple[str, str, list[int]]]:
        """Every account of where a pupil stood on a game's trail: by play, or as set."""
        moved = "SELECT who, game, trail, trails FROM result WHERE trail != '' OR trails != ''"
        for who, game, trail, trails in self._stream(moved):
            for pupil, place in zip(who.split(), schema.places(trail, trails), strict=False):
                yield pupil, game, place
        yield from self.set_levels()

    def finished(self) -> Iterator[tuple[str, str, str, bool, bool]]:
        """Of each game that was won or was guided: who, game, mode, won, guided."""
        return self._stream(
            "SELECT who, game, mode, won, role = 'guided' FROM result"
            " WHERE NOT was_left AND (won OR role = 'guided')"
        )

    def dealt(self, lesson: Lesson) -> set[str]:
        """The pupils who are known to have had the lesson's first deal."""
        rows = self._run(
            "SELECT who FROM result WHERE lesson = ? AND game = ? AND mode = ? AND seed = ?"
            " AND role != 'guided'",
            lesson.first, lesson.game, lesson.mode, lesson.seed,
        )  # fmt: skip
        return {pupil for (who,) in rows for pupil in who.split()}

    def unread(self) -> list[tuple[bytes, date, int | None]]:
        """Lines that were damaged or from a newer Howl, with their day and device."""
        rows = self._run("SELECT * FROM unread")
        return [(line, date.fromisoformat(day), device) for line, day, device in rows]

    def add_unread(self, line: bytes, day: date, device: int | None) -> None:
        self._run("INSERT OR IGNORE INTO unread VALUES (?, ?, ?)", line, day.isoformat(), device)

    def remove_unread(self, line: bytes) -> None:
        self._run("DELETE FROM unread WHERE line = ?", line)

    def receipts(self) -> list[str]:
        return [whole for (whole,) in self._run("SELECT whole FROM receipt ORDER BY rowid")]

    def add_receipt(self, first: str, whole: str) -> None:
        """It replaces that of a browser's earlier showing, which began with the same result."""
        if whole not in self.receipts():
            self._run("REPLACE INTO receipt VALUES (?, ?)", first, whole)
        self._run(
            "DELETE FROM receipt WHERE rowid NOT IN (SELECT rowid FROM receipt"
            " ORDER BY rowid DESC LIMIT (SELECT count(*) FROM pupil) + ?)",
            _SPARE_RECEIPTS,
        )

    # Devices

    def devices(self) -> dict[int, Device]:
        """By number."""
        return {
            number: Device(identity, bool(is_folder), date.fromisoformat(seen))
            for number, identity, is_folder, seen in self._run("SELECT * FROM device")
        }

    def save_device(self, number: int, device: Device) -> None:
        values = number, device.identity, device.is_folder, device.seen.isoformat()
        self._run("INSERT OR REPLACE INTO device VALUES (?, ?, ?, ?)", *values)

    def remove_device(self, number: int) -> None:
        self._run("DELETE FROM device WHERE number = ?", number)

    # Forgetting

    def forgotten_classes(self) -> set[str]:
        return {class_id for (class_id,) in self._run("SELECT id FROM forgotten_class")}

    def forgotten_marks(self) -> list[str]:
        return [mark for (mark,) in self._run("SELECT hash FROM forgotten_pupil")]

    def is_forgotten(self, pupil_id: str) -> bool:
        if pupil_id == NOBODY:
            return True
        return bool(self._run("SELECT 1 FROM forgotten_pupil WHERE hash = ?", self._mark(pupil_id)))

    def _mark(self, pupil_id: str) -> str:
        """All that is kept of a forgotten pupil: a hash of her random id."""
        return hmac.digest(self.salt, pupil_id.encode(), "sha256").hex()[:24]

    def erase_pupil(self, pupil: Pupil) -> None:
        """Her team games stay, for the others in the team."""
        with self.transaction():
            self._run("INSERT OR IGNORE INTO forgotten_pupil VALUES (?)", self._mark(pupil.id))
            self._run("DELETE FROM pupil WHERE id = ?", pupil.id)
            self._run("DELETE FROM result WHERE who = ?", pupil.id)
            self._run("DELETE FROM set_level WHERE pupil = ?", pupil.id)
            for row in self._run("SELECT * FROM result WHERE instr(who, ?)", pupil.id):
                result = schema.from_row(row)
                rest = result.arrival, *schema.to_row(result.only({*result.who} - {pupil.id}))
                self._run(f"REPLACE INTO result VALUES ({', '.join('?' * len(rest))})", *rest)
            # A deleted row's number is given out again, and must not pass for an earlier one.
            for table in ("class", "past_lesson"):
                self._run(f"UPDATE {table} SET lesson_after = min(lesson_after, {_LAST_ARRIVAL})")
            for line, day, device in self.unread():  # an earlier Howl kept typed names too
                self.remove_unread(line)
                if (rest := remains(unpacked(line))) and pupil.id.encode() not in line + rest:
                    self.add_unread(rest, day, device)
        self._compact()

    def erase_class(self, *, simulated: bool = False) -> None:
        """Leaves an empty class that knows its devices, and which class to clear from them."""
        with self.transaction():
            self._run("INSERT INTO forgotten_class SELECT id FROM class")
            for table in schema.OF_ONE_CLASS:
                self._run(f"DELETE FROM {table}")
            self._start_class(simulated)
        self._compact()

    def _compact(self) -> None:
        try:
            self._run("VACUUM")
        except HowlError as error:
            raise self._refusal("errors.not-tidied", error.__cause__) from error
