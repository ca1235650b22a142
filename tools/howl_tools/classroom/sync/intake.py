"""Takes result records into the database: each once, and none of a forgotten pupil."""

import codecs
import re
from collections.abc import Iterable
from dataclasses import astuple, dataclass
from datetime import date
from operator import add
from typing import TYPE_CHECKING

from howl.engine import records
from howl_sim.web.receipts import receipts
from howl_tools.classroom.model import Result, is_id, parse_result
from howl_tools.classroom.sync import unread
from howl_tools.classroom.sync.packed import unpacked
from howl_tools.errors import HowlError
from howl_tools.words import message

if TYPE_CHECKING:  # the database calls `retry_unread` as it opens
    from howl_tools.classroom.database import Database

MAX_FILE_BYTES = 50_000_000
_AT_HOME = re.compile(r"b\d{1,3}")  # the id of a player who is in no class


class OtherClass(HowlError):
    def __init__(self, class_id: str) -> None:
        super().__init__(message("bad-results.other-class"))
        self.class_id = class_id


@dataclass
class Tally:
    new: int = 0
    known: int = 0
    forgotten: int = 0
    unknown: int = 0  # of pupils never seen here, as when this folder is an old backup
    unread: int = 0  # damaged, or from a newer Howl

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*map(add, astuple(self), astuple(other)))


def split(data: bytes) -> list[bytes]:
    # A power cut can leave half a line, with the next record written straight after it.
    pieces = re.split(rb"[\r\n]+|(?=HOWL\d+ [0-9a-f]{8} )", unpacked(data))
    return [piece.strip() for piece in pieces if piece.strip()]


def take(
    database: "Database", lines: Iterable[bytes], device: int | None
) -> tuple[Tally, list[bytes]]:
    """What is now on the disk, and the lines that the sender must keep. It may erase the rest."""
    today, tally, left = date.today(), Tally(), []
    with database.transaction():
        members = set(database.hashes())
        aside = {unread.checksum(line): line for line, _, _ in database.unread()}
        for line in lines:
            # What was typed after a whole result does not spoil it.
            if result := _parse(line, today, device) or _parse(unread.remains(line), today, device):
                if not _take_result(database, members, result, tally):
                    left.append(line)
                if cut := aside.pop(unread.checksum(line), None):
                    database.remove_unread(cut)
            elif not _set_aside(database, aside, unread.remains(line), device, tally):
                left.append(line)
    return tally, left


def _set_aside(
    database: "Database", aside: dict[bytes, bytes], line: bytes, device: int | None, tally: Tally
) -> bool:
    """False if there is no room for the line."""
    full = len(line) > unread.LONGEST_LINE or len(aside) >= unread.MOST_LINES
    ids = [] if full else unread.ids(line)
    if ids and database.has_result(ids[0]):
        tally.known += 1
    elif any(map(database.is_forgotten, ids)):
        tally.forgotten += 1
    else:
        tally.unread += 1
        old = aside.get(unread.checksum(line), b"")
        if line and not full and not old.startswith(line):
            if line.startswith(old):
                database.remove_unread(old)
            database.add_unread(line, date.today(), device)
            aside[unread.checksum(line)] = line
    return not (full and line)


def retry_unread(database: "Database") -> None:
    """What came from a newer Howl can be read once this one has been updated."""
    # Howl 1.0 kept packed lines as they came.
    readable = {
        line: result
        for line, day, device in database.unread()
        if (result := _parse(unpacked(line), day, device))
    }
    if not readable:
        return
    with database.transaction():
        members = set(database.hashes())
        for line, result in readable.items():
            if _take_result(database, members, result, Tally()):
                database.remove_unread(line)


def _parse(line: bytes, day: date, device: int | None) -> Result | None:
    try:
        return parse_result(records.decode(line), day, device)
    except (ValueError, RecursionError):
        return None


def _take_result(database: "Database", members: set[str], result: Result, tally: Tally) -> bool:
    """Books it for the class's pupils. False if it also belongs to a pupil who is unknown here."""
    if result.who and all(map(_AT_HOME.fullmatch, result.who)):
        return True  # a game from before the device joined the class
    ours = result.only(members)
    unknown = not all(map(database.is_forgotten, {*result.who} - members))
    tally.unknown += unknown
    if result.who and not ours.who:
        tally.forgotten += not unknown
    elif database.add_result(ours):
        tally.new += 1
    else:
        tally.known += 1
    return not unknown


def take_saved(database: "Database", data: bytes) -> Tally:
    """A file saved by the web page: a record that names the class, then results."""
    if len(data) > MAX_FILE_BYTES:
        raise HowlError(message("bad-results.large", most=MAX_FILE_BYTES // 10**6))
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):  # saved again by an editor
        data = data.decode("utf-16", "replace").encode()
    lines = split(data.removeprefix(codecs.BOM_UTF8))
    if not lines or not lines[0].startswith(b"HOWL"):
        raise HowlError(message("bad-results.foreign"))
    try:
        heading = records.decode(lines[0])
    except records.BadRecord as error:
        newer = isinstance(error, records.NewerRecord)
        raise HowlError(message("bad-results.newer" if newer else "bad-results.damaged")) from error
    class_id = heading.get("class") if isinstance(heading, dict) else None
    if not is_id(class_id):
        raise HowlError(message("bad-results.classless"))
    if class_id in database.forgotten_classes():
        raise HowlError(message("bad-results.forgotten"))
    if class_id != database.id:
        raise OtherClass(str(class_id))
    # A child may have typed her name in it, which is no damaged result.
    results = [line for line in lines if line != lines[0] and re.search(rb'^HOWL|\["', line)]
    tally, left = take(database, results, None)
    if results and not left:  # only then may the browser erase them
        marks = receipts(results)
        database.add_receipt(marks[0], marks[-1])
    return tally


def players_in(data: bytes) -> set[str]:
    results = (_parse(line, date.today(), None) for line in split(data))
    return {pupil for result in results if result for pupil in result.who}
