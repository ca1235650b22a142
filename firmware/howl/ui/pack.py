"""Reads pictures, glyphs and wording from the pack file. Only its index stays in memory."""

import struct
from array import array

TILE = 1 << 28  # flag in an offset: the entry is ready RGB565
_OFFSET = TILE - 1

# A glyph is ink-coloured, unless its item has one of these tints.
INK, CREAM, PINK, GOLD = 0, 1, 2, 3
TINTS = b"\x31\x07\xff\xbb\xe0\xcf\xfe\x84"


class Pack:
    def __init__(self, path: str) -> None:
        self._file = open(path, "rb")
        magic, self.count, names = struct.unpack("<4sHH", self._file.read(8))
        if magic != b"HPK1":
            raise ValueError("howl.pack is damaged: deploy again")
        self._names = self._file.read(names)
        self.offsets = array("I", self._file.read(4 * self.count + 4))
        # Four bytes an entry: left + 128 and top + 128 from its anchor, width, height.
        self.boxes = self._file.read(4 * self.count)
        self._found: dict[str, int] = {}

    def find(self, name: str) -> int:
        """The number of an entry's first frame; its other frames follow."""
        entry = self._found.get(name)
        if entry is None:
            key = b"," + name.encode() + b"="
            at = self._names.find(key)
            if at < 0:
                raise KeyError(name)
            at += len(key)
            entry = self._found[name] = int(self._names[at : at + 3].decode(), 16)
        return entry

    def size(self, entry: int) -> int:
        return (self.offsets[entry + 1] & _OFFSET) - (self.offsets[entry] & _OFFSET)

    def read(self, entry: int) -> bytes:
        self._file.seek(self.offsets[entry] & _OFFSET)
        return self._file.read(self.size(entry))

    def read_into(self, entry: int, buffer: "bytearray | memoryview") -> int:
        """Fills the start of `buffer`, and returns the entry's size. MicroPython only."""
        start = self.offsets[entry] & _OFFSET
        self._file.seek(start)
        return self._file.readinto(buffer, (self.offsets[entry + 1] & _OFFSET) - start)  # pyright: ignore

    def close(self) -> None:
        self._file.close()
