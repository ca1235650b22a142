"""A class folder's SQLite database. All of the kit's SQL is here."""

import hmac
import json
import secrets
import sqlite3
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from datetime import date
from pathlib import Path
from typing import Any, Self

import platformdirs

from howl_tools.classroom.model import NOBODY, Device, Lesson, Pupil, Result, new_id
from howl_tools.classroom.roster.names import plain
from howl_tools.errors import HowlError

FILE = "class.sqlite"
_APPLICATION = 0x484F574C  # "HOWL"

# Step N takes a database from version N to N + 1. Add steps; never change one.
_STEPS = [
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
]


def default_folder() -> Path:
    return platformdirs.user_data_path("howl", appauthor=False) / "class"


def _text(values: Iterable[object]) -> str:
    return " ".join(map(str, values))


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
            if self._version() < len(_STEPS):
                self._upgrade(simulated)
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
            raise HowlError(f"cannot use {self._path}: {error}.") from error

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
            raise HowlError(f"{self._path} is not a Howl class. Choose another folder.")
        if version > len(_STEPS):
            raise HowlError(f"{self._path} was written by a newer Howl. Update Howl to open it.")
        return version

    def _upgrade(self, simulated: bool) -> None:
        with self.transaction():
            version = self._version()  # again, now that no other command can be doing the same
            for step in _STEPS[version:]:
                for statement in step.split(";"):
                    self._run(statement)
            if version == 0:
                self._start_class(simulated)
            self._run(f"PRAGMA application_id = {_APPLICATION}")
            self._run(f"PRAGMA user_version = {len(_STEPS)}")

    def _start_class(self, simulated: bool) -> None:
        salt = secrets.token_bytes(16)
        self._run("INSERT INTO class VALUES (?, ?, ?, NULL)", new_id(), salt, simulated)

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

    def lesson(self) -> Lesson | None:
        [(text,)] = self._run("SELECT lesson FROM class")
        return Lesson(**json.loads(text)) if text else None

    def set_lesson(self, lesson: Lesson | None) -> None:
        self._run("UPDATE class SET lesson = ?", lesson and json.dumps(asdict(lesson)))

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
        self._run("INSERT OR REPLACE INTO pupil VALUES (?, ?, ?, ?)", *values)

    # Results

    def results(self) -> list[Result]:
        """In the order collected, which for any one device is the order played."""
        results = []
        for row in self._run("SELECT * FROM result ORDER BY arrival"):
            _, id_, order, who, *deal, won, figures, timer, trail, day, device = row
            players, game, mode, level, seed, role = deal
            numbers = [int(n) for n in trail.split()]
            results.append(
                Result(
                    id_, order, tuple(who.split()), players, game, mode, level, seed, role,
                    bool(won), tuple(map(int, figures.split())), timer,
                    (numbers[0], numbers[1]) if numbers else None, date.fromisoformat(day), device,
                )
            )  # fmt: skip
        return results

    def add_result(self, result: Result) -> bool:
        """Whether it was new. Add many inside one `transaction`."""
        r = result
        self._run(
            "INSERT OR IGNORE INTO result VALUES (NULL" + ", ?" * 15 + ")",
            r.id, r.order, _text(r.who), r.players, r.game, r.mode, r.level, r.seed, r.role, r.won,
            _text(r.figures), r.timer, _text(r.trail or ()), r.day.isoformat(), r.device,
        )  # fmt: skip
        return self._run("SELECT changes()") == [(1,)]

    def unread(self) -> list[tuple[bytes, date, int | None]]:
        """Lines that were damaged or from a newer Howl, with their day and device."""
        rows = self._run("SELECT * FROM unread")
        return [(line, date.fromisoformat(day), device) for line, day, device in rows]

    def add_unread(self, line: bytes, day: date, device: int | None) -> None:
        self._run("INSERT OR IGNORE INTO unread VALUES (?, ?, ?)", line, day.isoformat(), device)

    def remove_unread(self, line: bytes) -> None:
        self._run("DELETE FROM unread WHERE line = ?", line)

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
            self._run(
                "UPDATE result SET who = trim(replace(' ' || who || ' ', ' ' || ? || ' ', ' '))"
                " WHERE instr(who, ?)",
                pupil.id,
                pupil.id,
            )
            self._run("DELETE FROM unread WHERE instr(line, ?)", pupil.id.encode())
        self._run("VACUUM")

    def erase_class(self, *, simulated: bool = False) -> None:
        """Leaves an empty class that knows its devices, and which class to clear from them."""
        with self.transaction():
            self._run("INSERT INTO forgotten_class SELECT id FROM class")
            for table in ("class", "pupil", "forgotten_pupil", "result", "unread"):
                self._run(f"DELETE FROM {table}")
            self._start_class(simulated)
        self._run("VACUUM")
