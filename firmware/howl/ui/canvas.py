"""Gets a scene onto the panel, with no frame buffer, sending only what has changed.

A scene is a list of items, back to front. An item is one small integer, so that building and
comparing scenes is cheap: entry << 19 | tint << 16 | y << 8 | x.
"""

from array import array

from howl.ui.pack import TILE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from howl.hw.st7789 import Display
    from howl.ui.paint_plain import Painter as PlainPainter
    from howl.ui.paint_viper import Painter as ViperPainter

SIZE = 240
_STRIP = SIZE * 10  # pixels composed at a time
_SLACK = 600  # pixels worth sending needlessly to save opening a window


class Canvas:
    def __init__(self, display: "Display", painter: "PlainPainter | ViperPainter") -> None:
        self._display = display
        self._painter = painter
        self._pack = painter.pack
        # One is composed while the other is on the wire.
        self._front, self._back = bytearray(2 * _STRIP), bytearray(2 * _STRIP)
        self._shown: set[int] = set()

    def forget(self) -> None:
        """Makes the next scene a whole repaint."""
        self._shown = set()

    def show(self, scene: "list[int]") -> None:
        before, self._shown = self._shown, set(scene)
        if before:
            areas = self._areas(before ^ self._shown)
        elif self._pack.offsets[scene[0] >> 19] & TILE:
            areas = self._areas(scene[self._send_tiles(scene) :])
        else:
            areas = [(0, 0, SIZE, SIZE)]
        items = array("I", scene)
        for left, top, right, bottom in areas:
            width = right - left
            rows = _STRIP // width
            for y in range(top, bottom, rows):
                height = min(rows, bottom - y)
                self._painter.compose(self._back, items, left, y, width, height)
                self._send(left, y, width, height)
        self._display.wait()

    def clear_border(self) -> None:
        """Blacks out whatever a larger panel has around the picture. Call it before any scene."""
        x, y = self._display.margin
        width = SIZE + 2 * x
        sides = ((-x, 0, x, SIZE), (SIZE, 0, x, SIZE), (-x, -y, width, y), (-x, SIZE, width, y))
        self._back[:] = bytes(2 * _STRIP)
        for left, top, width, height in sides:
            if width and height:
                rows = _STRIP // width
                for row in range(0, height, rows):
                    self._display.blit(self._back, left, top + row, width, min(rows, height - row))
        self._display.wait()

    def _send(self, x: int, y: int, width: int, height: int) -> None:
        self._display.blit(self._back, x, y, width, height)
        self._front, self._back = self._back, self._front

    def _send_tiles(self, scene: "list[int]") -> int:
        """Streams the ready tiles that open a scene straight from the pack, and counts them."""
        pack = self._pack
        for count, item in enumerate(scene):
            entry = item >> 19
            if not pack.offsets[entry] & TILE:
                return count
            pack.read_into(entry, memoryview(self._back))
            width, height = pack.boxes[4 * entry + 2], pack.boxes[4 * entry + 3]
            self._send((item & 255) - width // 2, (item >> 8 & 255) - height // 2, width, height)
        return len(scene)

    def _areas(self, items: "set[int] | list[int]") -> "list[tuple[int, int, int, int]]":
        """A few rectangles (left, top, right, bottom) that cover the items."""
        boxes = self._pack.boxes
        areas: list[tuple[int, int, int, int]] = []
        for item in sorted(items):  # sets differ in order between runtimes
            at = item >> 19 << 2
            x, y = (item & 255) + boxes[at] - 128, (item >> 8 & 255) + boxes[at + 1] - 128
            left, top = max(x, 0), max(y, 0)
            right, bottom = min(x + boxes[at + 2], SIZE), min(y + boxes[at + 3], SIZE)
            if left >= right or top >= bottom:
                continue
            for index, (x0, y0, x1, y1) in enumerate(areas):
                both = min(x0, left), min(y0, top), max(x1, right), max(y1, bottom)
                apart = (x1 - x0) * (y1 - y0) + (right - left) * (bottom - top)
                if (both[2] - both[0]) * (both[3] - both[1]) <= apart + _SLACK:
                    areas[index] = both
                    break
            else:
                areas.append((left, top, right, bottom))
        return areas
