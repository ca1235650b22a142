"""What collect and push do to one device, in an order that a pulled cable cannot spoil."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass

from howl.engine import formats, records
from howl_tools.classroom.database import Database
from howl_tools.classroom.model import is_id, new_id
from howl_tools.classroom.sync import intake
from howl_tools.classroom.sync.storage import Storage
from howl_tools.errors import HowlError
from howl_tools.words import message

_OWN_FILE = re.compile(r"(?:player|game)-([0-9a-f]{8})(?:\..*)?")
_CLASS_FILE = re.compile(r"(class|pupils-\d+)(\.(new|push|bad\d*))?")
_SHARED_FILE = re.compile(rf"(settings|{'|'.join(formats.TEAM_SAVES)})(\.(new|bad\d*))?")


@dataclass(frozen=True)
class Label:
    """Whose a device is, from its `class` file."""

    class_id: str | None = None
    number: int | None = None
    pupils: int = 0


def read_label(storage: Storage) -> Label:
    if not (data := storage.read("class")):
        return Label()
    with suppress(ValueError, TypeError, KeyError):
        held = records.decode(data)
        if is_id(held["id"]) and isinstance(held["number"], int):
            return Label(held["id"], held["number"], held["pupils"])
    return Label("unreadable")  # perhaps a newer Howl's: ask before replacing it


def collect(storage: Storage, database: Database, number: int | None) -> Iterator[intake.Tally]:
    """Moves this class's results into the database, but for those of pupils it does not know.

    Yields each batch once it is on the disk, so that a count stays true if the next step fails.
    """
    live = f"results-{database.id}"
    names = storage.names()
    waiting = [name for name in names if name.startswith(f"{live}.")]  # from a broken-off collect
    if live in names:
        # Renamed first, so that a game ending in a running simulator starts a new file.
        waiting.append(f"{live}.{new_id()}")
        storage.rename(live, waiting[-1])
    for name in waiting:
        taken, left = b"", []
        # Such a game may have opened the file just before the rename: read until it is still.
        while (data := storage.read(name) or b"") != taken:
            tally, kept = intake.take(database, intake.split(data.removeprefix(taken)), number)
            taken, left = data, left + kept
            yield tally
        if not left:
            storage.remove(name)
        elif (rest := b"\n".join(left) + b"\n") != taken:
            storage.write(name, rest)


def forgotten_results(names: list[str], database: Database) -> list[str]:
    """Of a device's files, the results of classes that were forgotten."""
    forgotten = {f"results-{class_id}" for class_id in database.forgotten_classes()}
    return [name for name in names if name.partition(".")[0] in forgotten]


def push(
    storage: Storage,
    database: Database,
    files: dict[str, bytes],
    progress: Callable[[float], object],
) -> None:
    """Leaves the device with these class files (none clears it), and with no other pupils."""
    names = storage.names()
    held = {name: storage.read(name) or b"" for name in names if _CLASS_FILE.fullmatch(name)}
    _clear_leavers(storage, names, held, set(database.hashes()))
    for name in forgotten_results(names, database):
        storage.remove(name)

    changed = [name for name in files if name != "class" and files[name] != held.get(name)]
    if files:
        new, old = records.decode(files["class"]), read_label(storage)
        if (old.class_id, old.pupils) != (new["id"], new["pupils"]):
            # Until all pages are in, list nobody: else our pupils might play as the old class's.
            storage.write("class", records.encode(new | {"pupils": 0}))
        changed.append("class")
    for name in sorted(held.keys() - files.keys(), reverse=True):  # `class` goes last
        storage.remove(name)
    for done, name in enumerate(changed, 1):
        storage.write(name, files[name])
        if storage.read(name) != files[name]:
            raise HowlError(message("bad-handheld.garbled", path=name))
        progress(done / len(changed))


def _clear_leavers(
    storage: Storage, names: list[str], held: dict[str, bytes], members: set[str]
) -> None:
    """Removes every trace of pupils who are not in the class."""
    owners = {name: found[1] for name in names if (found := _OWN_FILE.fullmatch(name))}
    pages = b"".join(data for name, data in held.items() if name.startswith("pupils"))
    listed = re.findall(r'"id":"([0-9a-f]{8})"', pages.decode("utf-8", "replace"))
    leavers = {*listed, *owners.values()} - members
    if not leavers:
        return
    for name in filter(_SHARED_FILE.fullmatch, names):
        data = storage.read(name) or b""
        if any(pupil.encode() in data for pupil in leavers):
            if name == "settings" and (settings := _without_last_players(data)):
                storage.write(name, settings)
            else:
                storage.remove(name)
    for name, owner in owners.items():
        if owner in leavers:
            storage.remove(name)


def _without_last_players(settings: bytes) -> bytes | None:
    try:
        return records.encode(records.decode(settings) | {"who": []})
    except (ValueError, TypeError):
        return None
