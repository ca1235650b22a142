"""Finds what has changed and composes it, in machine code. paint_plain gives the same pixels.

Viper keeps only a function's first two variables in registers, and tests a bit in half the time
that it takes to compare two numbers. That is why `_paint` looks as it does.
"""

# Viper turns buffers into pointers as they are passed, and has only `object` for our classes.
# pyright: reportArgumentType=false, reportAttributeAccessIssue=false

from array import array

import micropython

from howl.render.pack import OFFSET, TILE, TINTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from builtins import ptr8, ptr16, ptr32

    from howl.render.pack import Pack

_ARENA = 14_000  # bytes of sprites kept; when it is full, it starts again empty
_AREAS = 24  # any more are merged into these


class Painter:
    def __init__(self, pack: "Pack") -> None:
        self.pack = pack
        self._arena = memoryview(bytearray(_ARENA))
        self._arena[: len(TINTS)] = TINTS
        self._used = len(TINTS)
        self._slots = array("H", bytes(2 * pack.count))  # where each entry is; 0 if it is not
        self._areas = bytearray(4 * _AREAS)

    def changes(self, before: array, after: array) -> bytearray:
        """Left, top, right and bottom of a few areas that cover whatever differs."""
        old, new = len(before), len(after)
        end = _cover_missing(before, old, after, new, self.pack, self._areas, 0)
        return self._areas[: _cover_missing(after, new, before, old, self.pack, self._areas, end)]

    def compose(
        self, out: bytearray, items: array, x: int, y: int, width: int, height: int
    ) -> None:
        slots, boxes, offsets = self._slots, self.pack.boxes, self.pack.offsets
        _paint(
            out, self._arena, self, slots, boxes, offsets, items, len(items), x, y, width, height
        )

    def load(self, entry: int) -> int:
        """Reads an entry into the arena, and says where."""
        pack, at = self.pack, self._used
        start = pack.offsets[entry]
        size = pack.offsets[entry + 1] - start & OFFSET
        if at + size > _ARENA:
            at = self._used = len(TINTS)
            _clear(self._slots, len(self._slots))
        pack.file.seek(start & OFFSET)
        pack.file.readinto(self._arena[at : at + size])
        if not start & TILE:  # a tile is seldom wanted twice, and would push the rest out
            self._slots[entry], self._used = at, at + size
        return at


@micropython.viper
def _whole_tile(to: ptr32, at: ptr8) -> object:
    pairs = ptr32(int(at) + 800)
    turns = 100
    while turns:
        to[0] = pairs[at[0]]
        to[1] = pairs[at[1]]
        to[2] = pairs[at[2]]
        to[3] = pairs[at[3]]
        to[4] = pairs[at[4]]
        to[5] = pairs[at[5]]
        to[6] = pairs[at[6]]
        to[7] = pairs[at[7]]
        to = ptr32(int(to) + 32)
        at = ptr8(int(at) + 8)
        turns -= 1


@micropython.viper
def _clear(slots: ptr16, count: int) -> object:
    while count:
        count -= 1
        slots[count] = 0


@micropython.viper
def _cover_missing(
    ours: ptr32, length: int, theirs: ptr32, count: int, pack: object, areas: object, end: int
) -> int:
    """Covers the items of one scene that the other lacks. `end` counts the areas' bytes."""
    boxes, offsets = int(ptr8(pack.boxes)), ptr32(pack.offsets)
    at = 0
    for index in range(length):
        item = ours[index]
        tries = count
        while tries and theirs[at] ^ item:  # most often it is next to the last one found
            tries -= 1
            at += 1
            if at == count:
                at = 0
        if tries:
            continue
        box = ptr8(boxes + 4 * (item >> 19))
        left, top = (item & 255) + box[0] - 128, (item >> 8 & 255) + box[1] - 128
        right, bottom = left + box[2], top + box[3]
        rim = offsets[item >> 19] >> 24 & 15
        if rim:  # nothing changes inside a ring
            end = int(_cover(areas, end, left, top, right, top + rim))
            end = int(_cover(areas, end, left, top + rim, left + rim, bottom - rim))
            end = int(_cover(areas, end, right - rim, top + rim, right, bottom - rim))
            top = bottom - rim
        end = int(_cover(areas, end, left, top, right, bottom))
    return end


@micropython.viper
def _cover(areas: ptr8, end: int, left: int, top: int, right: int, bottom: int) -> int:
    """Adds an area for the rectangle, which takes in any other that it can at little cost."""
    left, top = left if left > 0 else 0, top if top > 0 else 0
    right, bottom = right if right < 240 else 240, bottom if bottom < 240 else 240
    if left >= right or top >= bottom:
        return end
    at, most = end, 4 * int(_AREAS)
    while at:
        at -= 4
        area = ptr8(int(areas) + at)
        x0, y0 = left if left < area[0] else area[0], top if top < area[1] else area[1]
        x1, y1 = right if right > area[2] else area[2], bottom if bottom > area[3] else area[3]
        apart = (right - left) * (bottom - top)
        if apart < 1600:  # a whole tile is quickest alone
            apart += 400  # starting an area takes as long as painting this many pixels
        apart += (area[2] - area[0]) * (area[3] - area[1])
        if (x1 - x0) * (y1 - y0) < apart or end == most:
            left, top = x0, y0
            right, bottom = x1, y1
            at = end = end - 4
            ptr32(area)[0] = ptr32(int(areas) + end)[0]
    area = ptr8(int(areas) + end)
    area[0], area[1] = left, top
    area[2], area[3] = right, bottom
    return end + 4


@micropython.viper
def _paint(
    to: ptr16, at: ptr8, painter: object, slots: ptr16, boxes: ptr8, offsets: ptr32,
    items: ptr32, count: int, x0: int, y0: int, width: int, height: int,
) -> object:  # fmt: skip
    """`to` starts as the buffer and `at` as the arena; they go on to walk pixels and runs."""
    out, arena = int(to), int(at)
    # Twice a pixel, masked, has each channel once with room above it: one multiply blends all.
    twice = 0x10001
    channels = 0x1F07E0F8
    for index in range(count):
        item = items[index]
        entry = item >> 19
        at = ptr8(int(boxes) + 4 * entry)
        top = (item >> 8 & 255) + at[1] - 128 - y0
        bottom = top + at[3]
        if (height - 1 - top | bottom - 1) >> 31:  # either is negative
            continue
        left = (item & 255) + at[0] - 128 - x0
        right = left + at[2]
        if (width - 1 - left | right - 1) >> 31:
            continue
        sprite = slots[entry]
        if not sprite:
            sprite = int(painter.load(entry))
        sprite += arena
        is_tile = offsets[entry] >> 28
        if is_tile and not (left | top | right - width | bottom - height):
            _whole_tile(out, sprite)
            continue
        rows = ptr16(sprite + 2 + 2 * ptr16(sprite)[0])
        palette = ptr16(arena + 2 * (item >> 16 & 7) if item >> 16 & 7 else sprite + 2)

        # Clip: `hidden` pixels of each row are left of the rectangle, and `shown` inside it.
        hidden = 0 - left if left < 0 else 0
        shown = (right if right < width else width) - left - hidden
        row = 0 - top if top < 0 else 0
        end = (bottom if bottom < height else height) - top
        line = out + 2 * ((top + row) * width + left + hidden)
        clipped = right - left - shown
        while end - row:
            to = ptr16(line)
            stop = line + 2 * shown
            skip = hidden
            if is_tile:
                at = ptr8(sprite + 20 * row)
                while int(to) - stop:
                    to[0] = ptr16(sprite + 800)[2 * at[skip >> 1] + (skip & 1)]
                    to = ptr16(int(to) + 2)
                    skip += 1
            else:
                at = ptr8(sprite + rows[row])
            while int(to) - stop:
                kind = at[0]
                n = (at[0] & 63) + 1
                if clipped:
                    if skip:
                        if n <= skip:
                            skip -= n
                            at = ptr8(int(at) + 1 + (n if kind & 128 else kind >> 6))
                            continue
                        n -= skip
                        if kind & 128:
                            at = ptr8(int(at) + skip)
                        skip = 0
                    if stop - int(to) - 2 * n >> 31:
                        n = stop - int(to) >> 1
                if kind & 128:
                    n += int(at)  # now the address of the run's last byte
                    if kind & 64:  # blend
                        while int(at) - n:
                            at = ptr8(int(at) + 1)
                            under = to[0] * twice & channels
                            gap = (palette[at[0] & 31] * twice & channels) - under
                            under = (((at[0] >> 5) + 1) * gap >> 3) + under & channels
                            to[0] = under >> 16 | under
                            to = ptr16(int(to) + 2)
                    else:  # copy
                        while int(at) - n:
                            at = ptr8(int(at) + 1)
                            to[0] = palette[at[0]]
                            to = ptr16(int(to) + 2)
                    at = ptr8(int(at) + 1)
                elif kind & 64:  # fill
                    colour = palette[at[1]]
                    if int(to) & 2:
                        to[0] = colour
                        to = ptr16(int(to) + 2)
                        n -= 1
                    colour *= twice
                    while n >> 3:
                        ptr32(to)[0] = colour
                        ptr32(to)[1] = colour
                        ptr32(to)[2] = colour
                        ptr32(to)[3] = colour
                        to = ptr16(int(to) + 16)
                        n -= 8
                    if n & 4:
                        ptr32(to)[0] = colour
                        ptr32(to)[1] = colour
                        to = ptr16(int(to) + 8)
                    if n & 2:
                        ptr32(to)[0] = colour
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
