"""A device's data folder, whether at the end of a cable or on this computer."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from howl_tools.device import manifest
from howl_tools.errors import HowlError

if TYPE_CHECKING:  # it needs pyserial
    from howl_tools.device.link import Link

Place = Path | str  # a simulator's data folder, or a handheld's port
Connect = Callable[[str], AbstractContextManager["Link"]]
_CURRENT = [1, 1]  # the first Howl that takes all of a push, and records all that a report shows


class NoHowl(HowlError):
    """The board runs MicroPython, but has no Howl."""


class _Folder:
    def __init__(self, path: Path) -> None:
        self._path = path
        self.identity = str(path.resolve())

    def is_outdated(self) -> bool:
        """A folder holds no Howl, but only 1.0 stores a player without `home`."""
        players = [name for name in self.names() if re.fullmatch(r"player-\w+", name)]
        return bool(players) and not any(b'"home"' in (self.read(name) or b"") for name in players)

    def names(self) -> list[str]:
        return sorted(entry.name for entry in self._path.iterdir() if entry.is_file())

    def read(self, name: str) -> bytes | None:
        try:
            return (self._path / name).read_bytes()
        except FileNotFoundError:
            return None

    def write(self, name: str, data: bytes) -> None:
        beside = self._path / f"{name}.push"  # a running simulator may be using NAME.new
        with beside.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        beside.replace(self._path / name)

    def rename(self, old: str, new: str) -> None:
        (self._path / old).rename(self._path / new)

    def remove(self, name: str) -> None:
        (self._path / name).unlink(missing_ok=True)


class _Handheld:
    def __init__(self, link: "Link") -> None:
        self._link = link
        if "howl.pack" not in link.listdir():
            raise NoHowl("Howl is not on this board yet. Run `howl deploy --board NAME` first.")
        link.mkdir("data")
        self.identity = link.facts().uid

    def is_outdated(self) -> bool:
        build = manifest.Manifest.parse(self._link.read(manifest.NAME))
        return build is not None and build.number < _CURRENT

    def names(self) -> list[str]:
        return self._link.listdir("data")

    def read(self, name: str) -> bytes | None:
        return self._link.read(f"data/{name}")

    def write(self, name: str, data: bytes) -> None:
        self._link.write(f"data/{name}", data)

    def rename(self, old: str, new: str) -> None:
        self._link.rename(f"data/{old}", f"data/{new}")

    def remove(self, name: str) -> None:
        self._link.remove(f"data/{name}")


Storage = _Folder | _Handheld


@contextmanager
def open_storage(place: Place, create: bool, connect: Connect | None) -> Iterator[Storage]:
    if isinstance(place, str):
        assert connect, "a handheld needs a way to connect"
        with connect(place) as link:
            yield _Handheld(link)
        return
    if create and not place.exists():
        place.mkdir(parents=True)
    if not place.is_dir():
        raise HowlError("There is no such folder.")
    yield _Folder(place)
