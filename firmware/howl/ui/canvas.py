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
_TILE = 40
_SLACK = 600  # pixels worth sending needlessly to save a small item its own window


class Canvas:
    def __init__(self, display: "Display", painter: "PlainPainter | ViperPainter") -> None:
        self._display = display
        self._painter = painter
        self._pack = painter.pack
        # One is composed while the other is on the wire.
        self._strips = bytearray(2 * _STRIP), bytearray(2 * _STRIP)
        self._shown: set[int] = set()

    def forget(self) -> None:
        """Makes the next scene a whole repaint."""
        self._shown = set()

    def show(self, scene: "list[int]") -> None:
        before, self._shown = self._shown, set(scene)
        if before:
            areas = self._areas(before ^ self._shown)
        elif self._pack.offsets[scene[0] >> 19] & TILE:
            # Tile by tile, each goes straight from the pack; a column needs only one window.
            steps = range(0, SIZE, _TILE)
            areas = [(x, y, x + _TILE, y + _TILE) for x in steps for y in steps]
        else:
            areas = [(0, 0, SIZE, SIZE)]
        items, compose, blit = array("I", scene), self._painter.compose, self._display.blit
        front, back = self._strips
        for left, y, right, bottom in areas:
            width = right - left
            rows = _STRIP // width
            while y < bottom:
                height = rows if y + rows < bottom else bottom - y
                compose(back, items, left, y, width, height)
                blit(back, left, y, width, height)
                front, back = back, front
                y += rows
        self._display.wait()

    def clear_border(self) -> None:
        """Blacks out whatever a larger panel has around the picture. Call it before any scene."""
        x, y = self._display.margin
        width = SIZE + 2 * x
        sides = ((-x, 0, x, SIZE), (SIZE, 0, x, SIZE), (-x, -y, width, y), (-x, SIZE, width, y))
        black = self._strips[0]  # nothing has been composed in it yet
        for left, top, width, height in sides:
            if width and height:
                rows = _STRIP // width
                for row in range(0, height, rows):
                    self._display.blit(black, left, top + row, width, min(rows, height - row))
        self._display.wait()

    def _areas(self, items: "set[int]") -> "list[tuple[int, int, int, int]]":
        """A few rectangles (left, top, right, bottom) that cover the items.

        Every move of the cursor waits for this, so it does without calls to min and max.
        """
        boxes = self._pack.boxes
        areas: list[tuple[int, int, int, int]] = []
        for item in sorted(items):  # sets differ in order between runtimes
            at = item >> 19 << 2
            left, top = (item & 255) + boxes[at] - 128, (item >> 8 & 255) + boxes[at + 1] - 128
            right, bottom = left + boxes[at + 2], top + boxes[at + 3]
            if left < 0 or top < 0 or right > SIZE or bottom > SIZE:
                left, top = max(left, 0), max(top, 0)
                right, bottom = min(right, SIZE), min(bottom, SIZE)
            if left >= right or top >= bottom:
                continue
            worth = (right - left) * (bottom - top)
            if worth < _SLACK:
                worth += _SLACK
            index = len(areas)
            while index:  # the last is the likeliest
                index -= 1
                x0, y0, x1, y1 = areas[index]
                before = (x1 - x0) * (y1 - y0)
                x0, y0 = left if left < x0 else x0, top if top < y0 else y0
                x1, y1 = right if right > x1 else x1, bottom if bottom > y1 else y1
                if (x1 - x0) * (y1 - y0) - before < worth:
                    areas[index] = x0, y0, x1, y1
                    break
            else:
                areas.append((left, top, right, bottom))
        return areas
