"""One visit to a handheld over Web Serial: update it, collect its results, send it the lesson."""

import json
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import asdict
from typing import Any

from howl.hw.board import WIRING_DEFAULTS
from howl_tools.classroom.database import FILE, Database
from howl_tools.classroom.sync.all_devices import Outcome, Sync
from howl_tools.classroom.sync.storage import NoHowl
from howl_tools.device import deploy, manifest, update_notice
from howl_tools.device.link import (
    DAMAGED,
    FULL,
    DeviceFailed,
    DeviceLost,
    DeviceSilent,
    Link,
    LinkError,
)
from howl_tools.device.manifest import Manifest
from howl_tools.errors import HowlError
from howl_tools.teacher.calls import carried
from howl_tools.words import Words, message

# Asks the page for one of `Services` in scripts/types.d.ts, and waits for the answer.
Page = Callable[..., Any]
_PORT = "the cable"
_TROUBLES = {
    DeviceLost: "bad-handheld.lost",
    DeviceSilent: "bad-handheld.silent",
    NoHowl: "bad-handheld.blank",
}
_FAULTS = {FULL: "bad-handheld.full", DAMAGED: "bad-handheld.storage"}


class ChangedMeanwhile(Exception):
    """Something else wrote the class. A visit can be made again from the start."""


class _Cable:
    """The part of a pyserial port that `Link` uses."""

    def __init__(self, page: Page) -> None:
        self._page, self._buffer = page, b""

    @property
    def in_waiting(self) -> int:
        return len(self._buffer)

    def read(self, count: int) -> bytes:
        if not self._buffer:
            self._buffer = bytes(self._ask("read"))
        data, self._buffer = self._buffer[:count], self._buffer[count:]
        return data

    def write(self, data: bytes) -> None:
        self._ask("write", data)

    def close(self) -> None:
        """The page opened the port, and closes it."""

    def _ask(self, *request: object) -> Any:
        if (answer := self._page(*request)) is False:
            raise OSError("the cable is out")
        return answer


class _CarefulLink(Link):
    """Has the page store the class, and read it back, before anything on the handheld is lost."""

    def __init__(self, database: Database, page: Page) -> None:
        super().__init__(_PORT, lambda _: _Cable(page))
        self._page, self._path = page, database.folder / FILE
        self._kept = self._path.read_bytes()

    def write(self, path: str, data: bytes, sent: Callable[[int], object] | None = None) -> None:
        self._keep()
        super().write(path, data, sent)

    def remove(self, path: str) -> None:
        self._keep()
        super().remove(path)

    def _keep(self) -> None:
        if (stored := self._path.read_bytes()) == self._kept:
            return
        answer = self._page("keep", stored)
        if answer is False:
            raise ChangedMeanwhile
        if answer is not True:
            raise HowlError(message("bad-handheld.not-kept", cause=answer))
        self._kept = stored


def visit(database: Database, words: Words, page: Page, replace: bool = False) -> dict[str, Any]:
    """`Visit` in scripts/types.d.ts. Another class is taken off it only with `replace`."""
    if database.simulated:
        raise HowlError(message("errors.example-handheld"))

    def changed(outcome: Outcome) -> None:
        doing = "doing.sending" if outcome.progress >= 0.5 else "doing.collecting"
        page("progress", doing, outcome.progress)

    try:
        with _CarefulLink(database, page) as link:
            # First, since half an update is no Howl to collect from. It leaves the saves alone.
            update = _update(link, page, words)
            sync = Sync(database, changed, lambda _: nullcontext(link))
            outcome = sync.visit(_PORT, lambda _: replace)
            if update.get("notUpdated") and not outcome.error:  # collecting may have made room
                update = _update(link, page, words)
    except HowlError as error:
        return {"error": _worded(error, words)}
    said = update | {"number": outcome.number, "tally": asdict(outcome.tally)}
    if not replace and (outcome.foreign or outcome.forgotten):
        return said | {"holds": "another" if outcome.foreign else "forgotten"}
    return said | {"error": outcome.error and _worded(outcome.raised, words)}


def forget_device(database: Database, number: int) -> None:
    database.remove_device(number)


def _worded(error: HowlError | None, words: Words) -> str:
    """The link's errors are known by their class, since their messages name ports and commands."""
    if error is None or isinstance(error, DeviceFailed):
        return words.say(_FAULTS.get((error and error.code) or 0, "bad-handheld.failed"))
    return words.say(code) if (code := _TROUBLES.get(type(error))) else words.sentence(error)


def _update(link: Link, page: Page, words: Words) -> dict[str, Any]:
    """Brings an older Howl, or half an update, up to this one. Its wiring stays as it is."""
    theirs = Manifest.parse(link.read(manifest.NAME))
    ours = Manifest.parse((carried.FIRMWARE / manifest.NAME).read_bytes())
    if not (theirs and ours) or theirs.number > ours.number:
        return {}
    main = link.read("main.py")
    if theirs.number == ours.number and main and not update_notice.is_main_py(main):
        return {}
    wiring = link.read("board.json") or b""
    try:
        profile = WIRING_DEFAULTS | json.loads(wiring)
        folder = carried.TOUCH_FIRMWARE if "touch" in profile else carried.FIRMWARE
        files = {path: (folder / path).read_bytes() for path in ours.files}
        files["board.json"] = wiring
        files[manifest.NAME] = Manifest.of(ours.version, files).encode()
        update_notice.main_py(profile)
        page("progress", "doing.updating", 0)
        todo = deploy.plan(link, profile, files)
    except (ValueError, TypeError, KeyError, AttributeError):
        return {"notUpdated": words.say("bad-handheld.wiring")}
    except LinkError:
        raise
    except deploy.NoRoom as error:
        return {"notUpdated": words.sentence(error)}
    except HowlError:
        return {"notUpdated": words.say("bad-handheld.unsuitable")}
    if "main.py" in todo.keep_as:
        return {"notUpdated": words.say("bad-handheld.changed")}
    done, total = 0, sum(map(len, todo.copy.values()))

    def sent(count: int) -> None:
        nonlocal done
        done += count
        page("progress", "doing.updating", done / total)

    deploy.carry_out(link, profile, files, todo, sent)
    if theirs.languages == ours.languages:
        return {"updated": True}
    return {"updated": True, "languages": {"had": theirs.languages, "has": ours.languages}}
