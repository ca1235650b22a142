"""Imports from one file, since each file on littlefs takes whole 4 kB blocks and a slow search.

The build makes this module the start of `howl/__init__.mpy`, so `import howl` runs it. After it
come all the other modules, then an index, then the index's length in two bytes. An entry of the
index is two words: a path's `key`, and where its module starts, or 0 for a folder.
"""

# ruff: noqa: E402

import sys

_ON_HANDHELD = __name__ == "howl"
if _ON_HANDHELD:
    # Otherwise every `import json` or `import os` first searches the flash, for 6 ms.
    sys.path[:] = [".frozen"]

import io
from array import array
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

_MOUNT_POINT = "/code"
_FOLDER = (0x4000, 0, 0, 0, 0, 0, 0, 0, 0, 0)
_FILE = (0x8000, 0, 0, 0, 0, 0, 0, 0, 0, 0)
_ENOENT = 2
_GET_BUFFER_SIZE = 11  # MP_STREAM_GET_BUFFER_SIZE


def key(path: str) -> int:
    """A small integer, which takes none of the heap that the path would."""
    return crc32(path.encode()) >> 2


class _Module(io.IOBase):
    """Read straight from the open archive, so that an import needs no large block of heap."""

    def __init__(self, file: "BinaryIO") -> None:
        self.readinto = file.readinto  # pyright: ignore[reportAttributeAccessIssue]

    def ioctl(self, request: int, _argument: int) -> int:
        return 240 if request == _GET_BUFFER_SIZE else 0  # and closing does nothing


class _Archive:
    """As much of a read-only filesystem as `import` needs."""

    def __init__(self, path: str) -> None:
        self._file = file = open(path, "rb")
        self._module = _Module(file)
        file.seek(-2, 2)
        length = int.from_bytes(file.read(2), "little")
        file.seek(-2 - length, 2)
        words = iter(array("I", file.read(length)))
        self._starts = dict(zip(words, words))

    def mount(self, _readonly: bool, _mkfs: bool) -> None:
        pass

    def stat(self, path: str) -> "tuple[int, ...]":
        return _FILE if self._start(path) else _FOLDER

    def open(self, path: str, _mode: str) -> _Module:
        self._file.seek(self._start(path))
        return self._module

    def _start(self, path: str) -> int:
        start = self._starts.get(key(path))
        if start is None:
            raise OSError(_ENOENT)
        return start


if _ON_HANDHELD:
    import vfs

    vfs.mount(_Archive(__file__), _MOUNT_POINT, readonly=True)
    __path__ = _MOUNT_POINT  # pyright: ignore[reportAssignmentType]
