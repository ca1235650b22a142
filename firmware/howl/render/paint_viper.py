"""Finds what has changed and composes it, in machine code. paint_plain gives the same pixels.

Viper keeps only a function's first two variables in registers, takes as long over a call as over
fifty pixels, and tests a bit in half the time that it takes to compare two numbers (`n >> 31` asks
whether `n` is negative). That is why these functions look as they do.
"""

# Viper turns buffers into pointers as they are passed, and has only `object` for our classes.
# pyright: reportArgumentType=false, reportAttributeAccessIssue=false

import micropython
from micropython import const

from howl.render.pack import TINTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from builtins import ptr8, ptr16, ptr32, uint

    from howl.render.pack import Pack

# Sprites are kept in an arena, which starts again empty when it is full. It is counted in slots,
# so that the spare byte of an entry's index can say where that is. Slot 0 has the tints.
_SLOT = const(44)
_SLOTS = const(255)
_FREE = const(16)  # the byte of slot 0 that names the first free slot
# Of a sprite with more bytes than this, only the head and a window onto its runs are kept.
_WHOLE = const(4200)
_WINDOW = const(2100)
_LONGEST_ROW = const(256)
_TILE = const(15)  # as in pack.py; viper would look that one up at every use
_AREAS = const(24)  # any more are merged into these


class Painter:
    def __init__(self, pack: "Pack") -> None:
        self.pack = pack
        self._arena = memoryview(bytearray(_SLOT * _SLOTS))
        self._arena[: len(TINTS)] = TINTS
        self._arena[_FREE] = 1
        self._areas = bytearray(4 * _AREAS)
        self._index, self._boxes = pack.index, pack.boxes
        self._seek, self._read_into = pack.file.seek, pack.file.readinto

    def changes(self, before: "array", after: "array") -> bytearray:
        old, new, areas = len(before), len(after), self._areas
        end = _cover_missing(before, after, old, new, self._boxes, self._index, areas, 0)
        end = _cover_missing(after, before, new, old, self._boxes, self._index, areas, end)
        return areas[:end]

    @micropython.viper  # as bytecode, a call with so many arguments would take from the heap
    def compose(
        self, out: object, items: object, x: object, y: object, width: object, height: object
    ) -> object:
        _paint(
            out, self._arena, self, self._boxes, self._index, items, len(items), x, y, width, height
        )

    def read(self, start: int, at: int, end: int) -> None:
        """From the pack into the arena."""
        self._seek(start)
        self._read_into(self._arena[at:end])


@micropython.viper
def _cover_missing(
    area: ptr8, theirs: ptr32, length: int, count: int,
    boxes: ptr8, index: ptr32, areas: ptr8, end: int,
) -> int:  # fmt: skip
    """Adds areas for the items of one scene that the other lacks. `end` counts their bytes.

    `area` starts as the first scene, and goes on to walk the areas.
    """
    while length and count and not ptr32(area)[0] ^ theirs[0]:  # most of a scene stays as it was
        area = ptr8(int(area) + 4)
        theirs = ptr32(int(theirs) + 4)
        length -= 1
        count -= 1
    ours = ptr32(area)
    at = 0
    for number in range(length):
        item = ours[number]
        tries = count
        while tries and theirs[at] ^ item:  # most often it is next to the last one found
            tries -= 1
            at += 1
            if not at - count:
                at = 0
        if tries:
            continue
        box = ptr8(int(boxes) + 4 * (item >> 19))
        rim = index[item >> 19] >> 8 & 15
        sides = 4 if rim and rim - _TILE else 1  # nothing changes inside a ring
        while sides:
            left = (item & 255) + box[0] - 128
            top = (item >> 8 & 255) + box[1] - 128
            right = left + box[2]
            bottom = top + box[3]
            if sides == 4:
                bottom = top + rim
            elif sides >> 1:
                top += rim
                bottom -= rim
                if sides & 1:
                    right = left + rim
                else:
                    left = right - rim
            elif rim and rim - _TILE:
                top = bottom - rim
            sides -= 1
            left &= ~(left >> 31)
            top &= ~(top >> 31)
            if right > 240:
                right = 240
            if bottom > 240:
                bottom = 240
            if (right - left - 1 | bottom - top - 1) >> 31:
                continue

            # The new area takes in any other that it can at little cost.
            area = ptr8(int(areas) + end)
            while int(area) - int(areas):
                area = ptr8(int(area) - 4)
                x0 = left if left < area[0] else area[0]
                y0 = top if top < area[1] else area[1]
                x1 = right if right > area[2] else area[2]
                y1 = bottom if bottom > area[3] else area[3]
                apart = (right - left) * (bottom - top)
                if apart < 1600:  # a whole tile is quickest alone
                    apart += 400  # starting an area takes as long as painting this many pixels
                apart += (area[2] - area[0]) * (area[3] - area[1])
                if (x1 - x0) * (y1 - y0) < apart or end == 4 * _AREAS:
                    left, top = x0, y0
                    right, bottom = x1, y1
                    end -= 4
                    ptr32(area)[0] = ptr32(int(areas) + end)[0]
                    area = ptr8(int(areas) + end)
            ptr32(int(areas) + end)[0] = ((bottom << 8 | right) << 8 | top) << 8 | left
            end += 4
    return end


@micropython.viper
def _paint(
    to: ptr16, at: ptr8, painter: object, boxes: ptr8, index: ptr32,
    items: ptr32, count: int, x0: int, y0: int, width: int, height: int,
) -> object:  # fmt: skip
    """`to` starts as the buffer and `at` as the arena; they go on to walk pixels and runs."""
    out, arena = int(to), int(at)
    # Twice a pixel, masked, has each channel once with room above it: one multiply blends all.
    twice = 0x10001
    channels = 0x1F07E0F8
    x0 += 128  # as the boxes have it
    y0 += 128
    stride = 2 * width
    below, beside = y0 + height - 1, x0 + width - 1
    item = int(items) - 4
    last_item = 4 * count + item
    while True:
        to = ptr16(item)
        while int(to) - last_item:  # until one reaches into the rectangle
            to = ptr16(int(to) + 4)
            at = ptr8((to[1] >> 3 << 2) + int(boxes))
            if uint(below - ptr8(to)[1] - at[1]) < uint(at[3] + height - 1):  # noqa: SIM102
                if uint(beside - ptr8(to)[0] - at[0]) < uint(at[2] + width - 1):
                    break
        else:
            return None
        item = int(to)
        left, top = ptr8(to)[0] + at[0] - x0, ptr8(to)[1] + at[1] - y0
        entry, tint = to[1] >> 3, to[1] & 7
        sprite_width, sprite_height = at[2], at[3]
        word = index[entry]
        start = word >> 12 << 2
        sprite = (word & 255) * _SLOT + arena
        size = (index[entry + 1] >> 12 << 2) - start
        reach = size
        if size > _WHOLE:
            reach = _WINDOW
            size = _WINDOW + _LONGEST_ROW
        if not word & 255:
            # Two bytes before each sprite are kept for how far its window has moved.
            slot, slots = ptr8(arena)[_FREE], (size + (_SLOT + 1)) // _SLOT
            if slot + slots > _SLOTS:
                slot = 1
                ptr8(arena)[_FREE] = 1
                at = ptr8(uint(index) + uint(len(painter.pack.boxes)))
                while int(at) - int(index):
                    at = ptr8(int(at) - 4)
                    at[0] = 0
            if word >> 8 & 15 != _TILE:  # a tile is seldom wanted twice
                index[entry] = word | slot
                ptr8(arena)[_FREE] = slot + slots
            painter.read(start, slot * _SLOT, slot * _SLOT + size)
            sprite = slot * _SLOT + arena
            ptr16(sprite - 2)[0] = 0

        # Clip. `hidden` bytes of each row are left of the rectangle, and `shown` inside it.
        hidden = 2 * (0 - left & left >> 31)
        row = 0 - top & top >> 31
        shown = 2 * (sprite_width if left + sprite_width < width else width - left) - hidden
        last = sprite_height if top + sprite_height < height else height - top
        line = (top + row) * stride + 2 * left + hidden + out

        if word >> 8 & 15 == _TILE:
            pairs = ptr32(sprite + 800)
            if shown == 80 and not (line | stride) & 2:  # two pixels at a time
                at = ptr8(20 * row + sprite)
                while last - row:
                    to = ptr16(line)
                    stop = line + 80
                    while int(to) - stop:
                        ptr32(to)[0] = pairs[at[0]]
                        ptr32(to)[1] = pairs[at[1]]
                        ptr32(to)[2] = pairs[at[2]]
                        ptr32(to)[3] = pairs[at[3]]
                        ptr32(to)[4] = pairs[at[4]]
                        to = ptr16(int(to) + 20)
                        at = ptr8(int(at) + 5)
                    line += stride
                    row += 1
            while last - row:
                to = ptr16(line)
                stop = line + shown
                at = ptr8(20 * row + sprite)
                n = hidden >> 1
                while int(to) - stop:
                    to[0] = ptr16(pairs)[2 * at[n >> 1] + (n & 1)]
                    to = ptr16(int(to) + 2)
                    n += 1
                line += stride
                row += 1
            continue

        palette = ptr16(2 * tint + arena if tint else sprite + 2)
        window = ptr16(sprite)[0] + sprite
        reach += sprite - window  # a row that starts within this is all there
        at = ptr8(window - sprite_height)  # the rows' lengths
        lengths = int(at) + row
        last += int(at)
        to = ptr16(0 - ptr16(sprite - 2)[0])
        while int(at) - lengths:
            to = ptr16(int(to) + at[0])
            at = ptr8(int(at) + 1)
        runs = int(to)  # where the row starts, from the window
        while last - lengths:
            if uint(runs) > uint(reach):
                runs += ptr16(sprite - 2)[0]
                ptr16(sprite - 2)[0] = runs
                painter.read(start + window - sprite + runs, window - arena, sprite + size - arena)
                runs = 0
            at = ptr8(window + runs)
            runs = ptr8(lengths)[0] + runs
            lengths += 1
            kind = at[0]
            end = (at[0] & 126) + line  # of the run, in the buffer
            if hidden:
                to = ptr16((at[0] & 126) - hidden - 1)
                while int(to) >> 31:
                    if at[0] >> 7:
                        at = ptr8((at[0] >> 1) - 63 + int(at))
                    else:
                        at = ptr8((at[0] & 1) + 1 + int(at))
                    to = ptr16((at[0] & 126) + int(to))
                kind = at[0]
                end = int(to) + 1 + line
                if kind >> 7:
                    at = ptr8(((at[0] & 126) - int(to) >> 1) + int(at))
            to = ptr16(line)
            stop = int(to) + shown
            line = int(to) + stride
            while True:
                if stop - end >> 31:
                    end = stop
                at = ptr8(int(at) + 1)
                if kind >> 7:
                    if kind & 1:  # blend
                        while end - int(to):
                            if at[0] >> 5:
                                over = palette[at[0] & 31] * twice & channels
                                mix = ((to[0] * twice & channels) - over) * (at[0] >> 5)
                                mix = (mix >> 3) + over & channels
                                to[0] = mix >> 16 | mix
                            else:
                                to[0] = palette[at[0]]
                            at = ptr8(int(at) + 1)
                            to = ptr16(int(to) + 2)
                    else:  # copy
                        while end - int(to):
                            to[0] = palette[at[0]]
                            at = ptr8(int(at) + 1)
                            to = ptr16(int(to) + 2)
                else:
                    if kind & 1:  # fill: both ends, and then the whole words between
                        colour = palette[at[0]] * twice
                        at = ptr8(int(at) + 1)
                        to[0] = colour
                        ptr16(end - 2)[0] = colour
                        to = ptr16(int(to) + 2 >> 2 << 2)
                        while end - int(to) >> 4:
                            ptr32(to)[0] = colour
                            ptr32(to)[1] = colour
                            ptr32(to)[2] = colour
                            ptr32(to)[3] = colour
                            to = ptr16(int(to) + 16)
                        while end - int(to) >> 2:
                            ptr32(to)[0] = colour
                            to = ptr16(int(to) + 4)
                    to = ptr16(end)
                if not stop - int(to):
                    break
                kind = at[0]
                end = (at[0] & 126) + int(to)
