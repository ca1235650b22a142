"""The ST7789 display controller."""

import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from howl.ports import Output, Port, Spi

_SWRESET, _SLPIN, _SLPOUT, _NORON, _INVOFF, _INVON, _DISPON = 1, 0x10, 0x11, 0x13, 0x20, 0x21, 0x29
_CASET, _RASET, _RAMWR, _MADCTL, _COLMOD = 0x2A, 0x2B, 0x2C, 0x36, 0x3A
_SWAP_AXES, _FLIP_BOTH = 0x20, 0xC0
_RESET_MS, _WAKE_MS = 121, 6
_PICTURE = 240


class SpiBus:
    """Plain, blocking SPI. `dma.DmaBus` does the same in the background."""

    def __init__(self, spi: "Spi", dc: "Output") -> None:
        self._spi, self._dc = spi, dc

    def command(self, code: int, data: bytes = b"") -> None:
        self._dc.value(0)
        self._spi.write(bytes((code,)))
        self._dc.value(1)
        if data:
            self._spi.write(data)

    def window(self, x0: int, x1: int, y0: int, y1: int) -> None:
        self.command(_CASET, struct.pack(">HH", x0, x1))
        self.command(_RASET, struct.pack(">HH", y0, y1))
        self.command(_RAMWR)

    def send(self, buffer: bytearray, count: int) -> None:
        self._spi.write(memoryview(buffer)[:count])

    def wait(self) -> None:
        """Nothing is ever in flight."""

    def close(self) -> None:
        """Nothing is held."""


class Display:
    """Coordinates are those of the 240x240 picture, which is centred on a larger panel."""

    def __init__(self, port: "Port") -> None:
        profile = self._profile = port.profile
        self._port = port
        self._bus = port.open_bus()
        self.wait, self.close = self._bus.wait, self._bus.close
        self.margin = (profile["width"] - _PICTURE) // 2, (profile["height"] - _PICTURE) // 2
        self._x = self._y = self._bottom = 0
        self._next = -1  # where the open window would go on, if any
        port.output(profile["cs"], 0)
        if profile["rst"] is None:
            self._command(_SWRESET)
        else:
            reset = port.output(profile["rst"], 0)
            port.sleep_ms(1)
            reset.value(1)
        self._reset_at = port.ticks_ms()

    def start(self) -> None:
        """Waits out what is left of the reset, and sets the panel up."""
        port = self._port
        port.sleep_ms(max(0, _RESET_MS - port.ticks_diff(port.ticks_ms(), self._reset_at)))
        self.sleep(False)
        self._command(_COLMOD, b"\x55")
        self._command(_INVON if self._profile["invert"] else _INVOFF)
        self._command(_NORON)
        self._command(_DISPON)

    def turn(self, upside_down: bool) -> None:
        profile = self._profile
        madctl, (x, y) = profile["madctl"], profile["offset"]
        if upside_down:
            # The glass covers only part of the 240x320 frame memory, so its offset turns too.
            columns, rows = (320, 240) if madctl & _SWAP_AXES else (240, 320)
            x, y = columns - profile["width"] - x, rows - profile["height"] - y
            madctl ^= _FLIP_BOTH
        self._command(_MADCTL, bytes((madctl,)))
        self._x, self._y = x + self.margin[0], y + self.margin[1]
        self._bottom = y + profile["height"] - 1

    def sleep(self, asleep: bool) -> None:
        self._command(_SLPIN if asleep else _SLPOUT)
        self._port.sleep_ms(_WAKE_MS)

    def blit(self, pixels: bytearray, x: int, y: int, width: int, height: int) -> None:
        """Sends a rectangle. The buffer must stay as it is until the next call, or `wait`."""
        x += self._x
        y += self._y
        start = (x << 9 | width) << 9 | y
        # Windows reach the panel's foot, so that a rectangle just below the last needs no new one.
        if start != self._next:
            self._bus.window(x, x + width - 1, y, self._bottom)
        self._next = start + height
        self._bus.send(pixels, 2 * width * height)

    def _command(self, code: int, data: bytes = b"") -> None:
        self._next = -1
        self._bus.command(code, data)
