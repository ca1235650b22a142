"""Composes a rectangle of a scene in machine code. paint_plain gives the same pixels.

Viper keeps only a function's first two variables in registers, and tests a bit in half the time
that it takes to compare two numbers. That is why `_paint` looks as it does.
"""

from array import array

import micropython

from howl.ui.pack import TINTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from howl.ui.pack import Pack

    ptr8 = ptr16 = ptr32 = Any  # viper's own types

_ARENA = 20_000  # bytes of sprites kept; when it is full, it starts again empty


class Painter:
    def __init__(self, pack: "Pack") -> None:
        self.pack = pack
        self._arena = memoryview(bytearray(_ARENA))
        self._arena[: len(TINTS)] = TINTS
        self._used = len(TINTS)
        self.slots = array("H", bytes(2 * pack.count))  # where each entry is; 0 if it is not

    def compose(
        self, out: bytearray, items: array, x: int, y: int, width: int, height: int
    ) -> None:
        _paint(out, self._arena, self, out, items, x, y, width, height)

    def load(self, entry: int) -> None:
        used = self._used
        if used + self.pack.size(entry) > _ARENA:
            used = len(TINTS)
            _clear(self.slots, len(self.slots))
        self._used = used + self.pack.read_into(entry, self._arena[used:])
        self.slots[entry] = used


@micropython.viper
def _clear(slots: ptr16, count: int) -> object:
    while count:
        count -= 1
        slots[count] = 0


@micropython.viper
def _paint(
    to: ptr16, at: ptr8, painter: object, buffer: object, scene: object,
    x0: int, y0: int, width: int, height: int,
) -> object:  # fmt: skip
    """`to` starts as the buffer and `at` as the arena; they go on to walk pixels and runs."""
    out, arena = int(to), int(at)
    items, slots = ptr32(scene), ptr16(painter.slots)
    boxes, offsets = int(ptr8(painter.pack.boxes)), ptr32(painter.pack.offsets)
    # Twice a pixel, masked, has each channel once with room above it: one multiply blends all.
    twice = 0x10001
    channels = 0x1F07E0F8
    for index in range(int(len(scene))):  # noqa: RUF046 (to viper, len gives an object)
        item = items[index]
        entry = item >> 19
        at = ptr8(boxes + 4 * entry)
        top = (item >> 8 & 255) + at[1] - 128 - y0
        bottom = top + at[3]
        if (height - 1 - top | bottom - 1) >> 31:  # either is negative
            continue
        left = (item & 255) + at[0] - 128 - x0
        right = left + at[2]
        if (width - 1 - left | right - 1) >> 31:
            continue
        stride, is_tile = at[2], offsets[entry] >> 28
        if is_tile and not (left | top | right - width | bottom - height):
            painter.pack.read_into(entry, buffer)
            continue
        if not slots[entry]:
            painter.load(entry)
        sprite = arena + slots[entry]
        rows = ptr16(sprite + 2 + 2 * ptr16(sprite)[0])
        palette = ptr16(arena + 2 * (item >> 16 & 7) if item >> 16 & 7 else sprite + 2)

        # Clip: `hidden` pixels of each row are left of the rectangle, and `shown` inside it.
        hidden = 0 - left if left < 0 else 0
        shown = (right if right < width else width) - left - hidden
        row = 0 - top if top < 0 else 0
        end = (bottom if bottom < height else height) - top
        line = out + 2 * ((top + row) * width + left + hidden)
        while end - row:
            to = ptr16(line)
            skip, room = hidden, shown
            if is_tile:
                at = ptr8(sprite + 2 * (row * stride + hidden))
                while room:
                    room -= 1
                    to[room] = ptr16(at)[room]
            else:
                at = ptr8(sprite + rows[row])
            while room:
                kind = at[0]
                n = (kind & 63) + 1
                if skip:
                    if n <= skip:
                        skip -= n
                        at = ptr8(int(at) + 1 + (n if kind & 128 else kind >> 6))
                        continue
                    n -= skip
                    if kind & 128:
                        at = ptr8(int(at) + skip)
                    skip = 0
                room -= n
                if room >> 31:
                    n += room
                    room = 0
                if kind & 128:
                    if kind & 64:  # blend
                        while n:
                            under = to[0] * twice & channels
                            gap = (palette[at[1] & 31] * twice & channels) - under
                            under = (gap * ((at[1] >> 5) + 1) >> 3) + under & channels
                            to[0] = under >> 16 | under
                            to = ptr16(int(to) + 2)
                            at = ptr8(int(at) + 1)
                            n -= 1
                    else:  # copy
                        while n:
                            to[0] = palette[at[1]]
                            to = ptr16(int(to) + 2)
                            at = ptr8(int(at) + 1)
                            n -= 1
                    at = ptr8(int(at) + 1)
                elif kind & 64:  # fill
                    colour = palette[at[1]]
                    while n >> 3:
                        to[0] = to[1] = to[2] = to[3] = to[4] = to[5] = to[6] = to[7] = colour
                        to = ptr16(int(to) + 16)
                        n -= 8
                    if n & 4:
                        to[0] = to[1] = to[2] = to[3] = colour
                        to = ptr16(int(to) + 8)
                    if n & 2:
                        to[0] = to[1] = colour
                        to = ptr16(int(to) + 4)
                    if n & 1:
                        to[0] = colour
                        to = ptr16(int(to) + 2)
                    at = ptr8(int(at) + 2)
                else:  # skip
                    to = ptr16(int(to) + 2 * n)
                    at = ptr8(int(at) + 1)
            line += 2 * width
            row += 1
