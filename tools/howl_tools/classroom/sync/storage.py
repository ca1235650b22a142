"""A device's data folder, whether at the end of a cable or on this computer."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from howl_tools.device.link import Link
from howl_tools.errors import HowlError

Place = Path | str  # a simulator's data folder, or a handheld's port


class _Folder:
    def __init__(self, path: Path) -> None:
        self._path = path
        self.identity = str(path.resolve())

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
    def __init__(self, link: Link) -> None:
        self._link = link
        if "howl.pack" not in link.listdir():
            raise HowlError("Howl is not on this board yet. Run `howl deploy --board NAME` first.")
        link.mkdir("data")
        self.identity = link.facts().uid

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
def open_storage(place: Place, create: bool) -> Iterator[Storage]:
    if isinstance(place, str):
        with Link(place) as link:
            yield _Handheld(link)
        return
    if create and not place.exists():
        place.mkdir(parents=True)
    if not place.is_dir():
        raise HowlError("There is no such folder.")
    yield _Folder(place)
