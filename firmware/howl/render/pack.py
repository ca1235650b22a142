"""Reads pictures, glyphs and wording from the pack file. Only its index stays in memory."""

import struct
from array import array

# Above an offset's 24 bits: four for the width of its rim, if it is a ring; then this flag.
TILE = 1 << 28  # a square of the camp's ground
OFFSET = (1 << 24) - 1
_HEADER = 8
SHELVES = 16  # names are sorted onto these, because searching bytes is slow

# A glyph is ink-coloured, unless its item has one of these tints.
INK, CREAM, PINK, GOLD = 0, 1, 2, 3
TINTS = b"\x31\x07\xff\xbb\xe0\xcf\xfe\x84"


class Pack:
    def __init__(self, path: str) -> None:
        self.file = open(path, "rb")
        magic, self.count, self._shelf = struct.unpack("<4sHH", self.file.read(_HEADER))
        if magic != b"HPK1":
            raise ValueError("howl.pack is damaged: deploy again")
        self.file.seek(_HEADER + SHELVES * self._shelf)
        self.offsets = array("I", self.file.read(4 * self.count + 4))
        # Four bytes an entry: left + 128 and top + 128 from its anchor, width, height.
        self.boxes = self.file.read(4 * self.count)
        self._found: dict[str, int] = {}

    def find(self, name: str) -> int:
        """The number of an entry's first frame; its other frames follow."""
        entry = self._found.get(name)
        if entry is None:
            key = b"," + name.encode() + b"="
            self.file.seek(_HEADER + sum(key) % SHELVES * self._shelf)
            names = self.file.read(self._shelf)
            at = names.find(key)
            if at < 0:
                raise KeyError(name)
            at += len(key)
            entry = int(names[at : at + 3].decode(), 16)
            if name[0] not in "!:":  # wording is asked for seldom, and there is much of it
                self._found[name] = entry
        return entry

    def size(self, entry: int) -> int:
        return (self.offsets[entry + 1] & OFFSET) - (self.offsets[entry] & OFFSET)

    def read(self, entry: int) -> bytes:
        self.file.seek(self.offsets[entry] & OFFSET)
        return self.file.read(self.size(entry))

    def close(self) -> None:
        self.file.close()
