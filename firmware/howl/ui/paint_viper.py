"""Composes a rectangle of a scene in machine code. paint_plain gives the same pixels."""

from array import array

import micropython

from howl.ui.pack import TILE, TINTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from howl.ui.pack import Pack

    ptr8: Any = None
    ptr16: Any = None
    ptr32: Any = None

_ARENA = 20_000  # bytes of sprites kept; when it is full, it starts again empty


class Painter:
    def __init__(self, pack: "Pack") -> None:
        self.pack = pack
        self._arena = bytearray(_ARENA)
        self._arena[: len(TINTS)] = TINTS
        self._used = len(TINTS)
        self._slots = array("H", bytes(2 * pack.count))  # where each entry is; 0 if it is not
        self._loaded: list[int] = []
        self._job = array("i", bytes(24))

    def compose(
        self, out: bytearray, items: array, x: int, y: int, width: int, height: int
    ) -> None:
        job, pack, count = self._job, self.pack, len(items)
        job[0], job[1], job[2], job[3], job[4] = x, y, width, height, count
        index = self._paint(out, items, 0)
        while index < count:
            item = items[index]
            entry = item >> 19
            exact = item & 0xFFFF == y + height // 2 << 8 | x + width // 2
            if exact and pack.offsets[entry] & TILE and pack.size(entry) == 2 * width * height:
                pack.read_into(entry, memoryview(out))
                index += 1
            else:
                self._load(entry)
            index = self._paint(out, items, index)

    def _load(self, entry: int) -> None:
        size = self.pack.size(entry)
        if self._used + size > _ARENA:
            while self._loaded:
                self._slots[self._loaded.pop()] = 0
            self._used = len(TINTS)
        self.pack.read_into(entry, memoryview(self._arena)[self._used :])
        self._slots[entry] = self._used
        self._loaded.append(entry)
        self._used += size + (size & 1)

    @micropython.viper
    def _paint(self, buffer: object, scene: object, first: int) -> int:
        """Paints items from `first` on. Stops at one that is not in the arena, and returns it."""
        # The first three locals live in registers.
        to = ptr16(buffer)
        run = ptr8(self._arena)
        n = 0
        out, arena = int(to), int(run)
        items, job = ptr32(scene), ptr32(self._job)
        slots = ptr16(self._slots)
        boxes, offsets = ptr8(self.pack.boxes), ptr32(self.pack.offsets)
        x0, y0 = job[0], job[1]
        width, height = job[2], job[3]
        for index in range(first, job[4]):
            item = items[index]
            entry = item >> 19
            top = (item >> 8 & 255) + boxes[4 * entry + 1] - 128 - y0
            bottom = top + boxes[4 * entry + 3]
            if top >= height or bottom <= 0:
                continue
            left = (item & 255) + boxes[4 * entry] - 128 - x0
            right = left + boxes[4 * entry + 2]
            if left >= width or right <= 0:
                continue
            if slots[entry] == 0:
                return index
            sprite = arena + slots[entry]
            palette = ptr16(sprite + 2)
            rows = ptr16(sprite + 2 + 2 * ptr16(sprite)[0])
            if item >> 16 & 7:
                palette = ptr16(arena + 2 * (item >> 16 & 7))
            tile = offsets[entry] >> 28
            stride = right - left
            if right > width:
                right = width
            if bottom > height:
                bottom = height
            y = top if top > 0 else 0
            while y < bottom:
                line = out + 2 * y * width
                x = left
                if tile:
                    x = left if left > 0 else 0
                    to = ptr16(line + 2 * x)
                    source = ptr16(sprite + 2 * ((y - top) * stride + x - left))
                    for n in range(right - x):
                        to[n] = source[n]
                    x = right
                else:
                    at = sprite + rows[y - top]
                while x < right:
                    kind = ptr8(at)[0]
                    n = (kind & 63) + 1
                    kind >>= 6
                    run = ptr8(at + 1)
                    at += 1 + (kind if kind < 2 else n)
                    start = x
                    x += n
                    if kind == 0 or x <= 0:
                        continue
                    if x > right:
                        n = right - start
                    if start < 0:
                        n += start
                        if kind > 1:
                            run = ptr8(int(run) - start)
                        start = 0
                    to = ptr16(line + 2 * start)
                    if kind == 1:
                        colour = palette[run[0]]
                        while n:
                            n -= 1
                            to[n] = colour
                    elif kind == 2:
                        while n:
                            n -= 1
                            to[n] = palette[run[n]]
                    else:
                        while n:
                            n -= 1
                            # Green moves to the high half, so one multiply serves all channels.
                            over, under = palette[run[n] & 31], to[n]
                            over = over >> 8 | (over & 255) << 8
                            over = (over | over << 16) & 0x07E0F81F
                            under = under >> 8 | (under & 255) << 8
                            under = (under | under << 16) & 0x07E0F81F
                            alpha = (run[n] >> 5) + 1
                            mix = (over * alpha + under * (8 - alpha)) >> 3 & 0x07E0F81F
                            mix |= mix >> 16
                            to[n] = mix << 8 | mix >> 8 & 255
                y += 1
        return job[4]
