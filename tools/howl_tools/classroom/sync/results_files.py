"""Finds the results that browsers saved: loose, in folders, or in a learning platform's zip."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import IO

from howl_tools.classroom.database import Database
from howl_tools.classroom.sync import intake
from howl_tools.errors import HowlError
from howl_tools.words import message

Taken = Iterator[tuple[str, intake.Tally | HowlError]]  # by file, what came of it

_START = 100  # bytes, which tell what a file is
_RESULTS_START = re.compile(rb'\W*HOWL\d+ \w{8} \{"class"')
_ROOM = (200_000_000, 2_000_000)  # unpacked: a platform's zip, and a pupil's own inside it
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)


def _is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")  # by name, since an essay is a zip inside too


def may_hold_results(name: str, start: bytes) -> bool:
    """Results are known under their own name or any other, and as UTF-16."""
    known = _RESULTS_START.match(start[:_START].replace(b"\0", b""))
    return bool(known) or name.startswith("howl-results") or _is_zip(name)


def files_in(folder: Path) -> list[Path]:
    def start(path: Path) -> bytes:
        with suppress(OSError), path.open("rb") as file:
            return file.read(_START)
        return b""

    files = sorted(filter(Path.is_file, folder.rglob("[!.]*")))
    return [path for path in files if may_hold_results(path.name, start(path))]


def take_file(database: Database, name: str, file: IO[bytes], in_folder: bool) -> Taken:
    """A bad file stops no other. A zip that only lay `in_folder` may be anything else."""
    found = False
    for taken in _take(database, name, file, 0):
        found = True
        yield taken
    if not found and not in_folder:
        yield name, HowlError(message("bad-results.zip-empty"))


def _take(database: Database, name: str, file: IO[bytes], depth: int) -> Taken:
    try:
        if not _is_zip(name):
            yield name, intake.take_saved(database, file.read(intake.MAX_FILE_BYTES + 1))
        elif depth < len(_ROOM):
            yield from _take_zip(database, name, file, depth)
    except HowlError as error:
        yield name, error


def _take_zip(database: Database, name: str, file: IO[bytes], depth: int) -> Taken:
    try:
        archive, room = zipfile.ZipFile(file), _ROOM[depth]
    except _ZIP_ERRORS:
        raise HowlError(message("bad-results.zip-damaged")) from None
    for member in archive.infolist():
        own, path = PurePosixPath(member.filename).name, f"{name}/{member.filename}"
        if member.is_dir() or own.startswith("."):  # a Mac adds a "._" twin of each file
            continue
        try:
            with archive.open(member) as inner:
                if not may_hold_results(own, start := inner.read(_START)):
                    continue
                if (room := room - member.file_size) < 0:
                    raise HowlError(message("bad-results.zip-large"))
                data = start + inner.read()
        except _ZIP_ERRORS:
            yield path, HowlError(message("bad-results.zip-damaged"))
        else:
            yield from _take(database, path, io.BytesIO(data), depth + 1)
