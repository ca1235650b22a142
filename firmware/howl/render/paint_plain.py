"""Composes a rectangle of a scene with slice copies, where there is no viper but ample memory."""

from howl.render.pack import TINTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from howl.render.pack import Pack

    # A row's opaque spans (byte offset, pixels) and soft pixels (byte offset, colour, clearness).
    Row = tuple[list[tuple[int, bytes]], list[tuple[int, int, int]]]

_SLACK = 600  # pixels worth sending needlessly to save opening a window
_SPREAD = 0x07E0F81F  # green in the high half, so that one multiply serves all channels


class Painter:
    def __init__(self, pack: "Pack") -> None:
        self.pack = pack
        self._sprites: dict[int, list[Row]] = {}

    def changes(self, before: "array", after: "array") -> bytes:
        boxes = self.pack.boxes
        areas: list[tuple[int, int, int, int]] = []
        for item in sorted(set(before) ^ set(after)):  # sets differ in order between runtimes
            at = item >> 19 << 2
            x, y = (item & 255) + boxes[at] - 128, (item >> 8 & 255) + boxes[at + 1] - 128
            left, top = max(x, 0), max(y, 0)
            right, bottom = min(x + boxes[at + 2], 240), min(y + boxes[at + 3], 240)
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
        return b"".join([bytes(area) for area in areas])

    def compose(
        self, out: bytearray, items: "array", x: int, y: int, width: int, height: int
    ) -> None:
        boxes, stride = self.pack.boxes, 2 * width
        for item in items:
            at = item >> 19 << 2
            top = (item >> 8 & 255) + boxes[at + 1] - 128 - y
            if top >= height or top + boxes[at + 3] <= 0:
                continue
            left = 2 * ((item & 255) + boxes[at] - 128 - x)
            if left >= stride or left + 2 * boxes[at + 2] <= 0:
                continue
            rows = self._sprites.get(item >> 16) or self._unpack(item >> 19, item >> 16 & 7)
            line = max(top, 0) * stride
            for spans, soft in rows[max(-top, 0) : height - top]:
                for start, pixels in spans:
                    start += left
                    end = start + len(pixels)
                    if start >= 0 and end <= stride:
                        out[line + start : line + end] = pixels
                    elif start < stride and end > 0:
                        pixels = pixels[max(-start, 0) : stride - start]
                        start = line + max(start, 0)
                        out[start : start + len(pixels)] = pixels
                for start, over, clear in soft:
                    start += left
                    if 0 <= start < stride:
                        start += line
                        under = out[start] << 8 | out[start + 1]
                        under = under & 0xF81F | (under & 0x07E0) << 16
                        mix = (over + under * clear) >> 3 & _SPREAD
                        mix |= mix >> 16
                        out[start], out[start + 1] = mix >> 8 & 255, mix & 255
                line += stride

    def _unpack(self, entry: int, tint: int) -> "list[Row]":
        data = self.pack.read(entry)
        width, height = self.pack.boxes[4 * entry + 2], self.pack.boxes[4 * entry + 3]
        if self.pack.is_tile(entry):
            pixels = b"".join([data[800 + 4 * n : 804 + 4 * n] for n in data[:800]])
            rows = [([(0, pixels[at : at + 80])], []) for at in range(0, len(pixels), 80)]
        else:
            start = data[0] | data[1] << 8
            palette = [data[at : at + 2] for at in range(2, start - height, 2)]
            if tint:
                palette = [TINTS[2 * tint : 2 * tint + 2]]
            rows, row = [], None
            for length in data[start - height : start]:
                row = row or _row(data, start, width, palette)
                rows.append(row)
                if length:  # or else the next row is the same
                    start, row = start + length, None
        self._sprites[entry << 3 | tint] = rows
        return rows


def _row(data: bytes, at: int, width: int, palette: "list[bytes]") -> "Row":
    spans, soft, x = [], [], 0

    def opaque(x: int, pixels: bytes) -> None:
        if spans and spans[-1][0] + len(spans[-1][1]) == x:
            x, before = spans.pop()
            pixels = before + pixels
        spans.append((x, pixels))

    while x < 2 * width:
        kind, count = data[at] >> 6 & 2 | data[at] & 1, data[at] >> 1 & 63
        run = data[at + 1 : at + 1 + (kind if kind < 2 else count)]
        if kind == 1:
            opaque(x, palette[run[0]] * count)
        elif kind == 2:
            opaque(x, b"".join([palette[index] for index in run]))
        elif kind == 3:
            for n, value in enumerate(run):
                colour, clear = palette[value & 31], value >> 5
                if not clear:
                    opaque(x + 2 * n, colour)
                else:
                    over = colour[0] << 8 | colour[1]
                    over = over & 0xF81F | (over & 0x07E0) << 16
                    soft.append((x + 2 * n, over * (8 - clear), clear))
        at += 1 + len(run)
        x += 2 * count
    return spans, soft
