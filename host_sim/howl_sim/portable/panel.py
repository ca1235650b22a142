"""An ST7789 and its glass, decoding the bytes on the wire. As strict as the real one, or more."""

import struct
from binascii import hexlify
from hashlib import sha256

TYPE_CHECKING = False
if TYPE_CHECKING:
    from howl.ports import Profile

_FLIP_ROWS, _FLIP_COLUMNS, _SWAP_AXES, _BGR = 0x80, 0x40, 0x20, 0x08
_ARGUMENTS = {0x2A: 4, 0x2B: 4, 0x36: 1, 0x3A: 1}
_SWITCHES = {
    0x10: "awake",
    0x11: "awake",
    0x20: "inverted",
    0x21: "inverted",
    0x28: "on",
    0x29: "on",
}


class PanelError(Exception):
    """The firmware sent something that would not show what it meant."""


class Panel:
    """`digest` may skip the part of the picture in `mask`: left, top, width and height."""

    def __init__(
        self, profile: "Profile", mask: "tuple[int, int, int, int]" = (0, 0, 0, 0)
    ) -> None:
        self._profile, self._mask = profile, mask
        self.width: int = profile["width"]
        self.height: int = profile["height"]
        self.pixels = bytearray(b"\xf8\x1f\x07\xe0" * (self.width * self.height // 2))  # noise
        self.version = 0
        self.turned = False
        self.reset()

    def reset(self) -> None:
        self.awake = self.inverted = self.on = False
        self._madctl = self._colmod = None
        self._code, self._arguments = 0, b""
        self._columns, self._rows = (0, 0), (0, 0)
        self._written = 0
        self._origin = 0, 0

    def write(self, is_data: bool, data: "bytes | bytearray | memoryview") -> None:
        if not is_data:
            for code in bytes(data):
                self._begin(code)
        elif self._code == 0x2C:
            self._draw(data)
        elif len(data):
            self._arguments += bytes(data)
            wanted = _ARGUMENTS.get(self._code, 0)
            if len(self._arguments) > wanted:
                raise PanelError("too much data for command 0x%02X" % self._code)
            if len(self._arguments) == wanted:
                self._set(self._arguments)

    def digest(self, mask_clock: bool = False) -> str:
        pixels = bytearray(self.pixels)
        if mask_clock:
            x, y, width, height = self._mask
            x, y = x + (self.width - 240) // 2, y + (self.height - 240) // 2
            for row in range(y, y + height):
                start = 2 * (row * self.width + x)
                pixels[start : start + 2 * width] = bytes(2 * width)
        return hexlify(sha256(pixels).digest()[:8]).decode()

    def _begin(self, code: int) -> None:
        if len(self._arguments) < _ARGUMENTS.get(self._code, 0):
            raise PanelError("too little data for command 0x%02X" % self._code)
        self._code, self._arguments = code, b""
        if code == 0x01:
            self.reset()
        elif code in _SWITCHES:
            setattr(self, _SWITCHES[code], bool(code & 1))
        elif code == 0x2C:
            self._open_window()
        elif code != 0x13 and code not in _ARGUMENTS:
            raise PanelError("unknown command 0x%02X" % code)

    def _set(self, data: bytes) -> None:
        if self._code == 0x2A:
            self._columns = struct.unpack(">HH", data)
        elif self._code == 0x2B:
            self._rows = struct.unpack(">HH", data)
        elif self._code == 0x3A:
            self._colmod = data[0] & 7
        else:
            self._orient(data[0])

    def _orient(self, madctl: int) -> None:
        upright = self._profile["madctl"]
        change = (madctl ^ upright) & (_FLIP_ROWS | _FLIP_COLUMNS | _SWAP_AXES | _BGR)
        if change not in (0, _FLIP_ROWS | _FLIP_COLUMNS):
            raise PanelError("MADCTL 0x%02X mirrors, tips or recolours the picture" % madctl)
        self._madctl, self.turned = madctl, change != 0
        x, y = self._profile["offset"]
        if self.turned:  # addresses now count from the far corner of the 240x320 frame memory
            far = (320, 240) if madctl & _SWAP_AXES else (240, 320)
            x, y = far[0] - (x + self.width), far[1] - (y + self.height)
        self._origin = x, y

    def _open_window(self) -> None:
        if not self.awake or self._madctl is None or self._colmod != 5:
            raise PanelError("pixels sent before SLPOUT, MADCTL and 16-bit COLMOD")
        if self.inverted != self._profile["invert"]:
            raise PanelError("the colours would be inverted")
        x0, x1 = (column - self._origin[0] for column in self._columns)
        y0, y1 = (row - self._origin[1] for row in self._rows)
        if not (0 <= x0 <= x1 < self.width and 0 <= y0 <= y1 < self.height):
            raise PanelError("window %r, %r is off the panel" % (self._columns, self._rows))
        self._window = 2 * (y0 * self.width + x0), 2 * (x1 - x0 + 1), y1 - y0 + 1
        self._written = 0

    def _draw(self, data: "bytes | bytearray | memoryview") -> None:
        corner, stride, rows = self._window
        view, at, pixels = memoryview(data), 0, self.pixels
        if self._written + len(view) > stride * rows:
            raise PanelError("more pixels than the window holds")
        row, column = divmod(self._written, stride)
        while at < len(view):
            count = min(stride - column, len(view) - at)
            start = corner + 2 * row * self.width + column
            pixels[start : start + count] = view[at : at + count]
            at, row, column = at + count, row + 1, 0
        self._written += len(view)
        self.version += 1
