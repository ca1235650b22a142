"""A plain Pico in rp2040py, with the parts that it gets wrong or makes slow replaced.

rp2040py sends SPI bytes in no time, and from a 125 MHz clock whatever the firmware chose.
Here they take their true time, as do the flash's writes and erases, and what would garble a real
panel is reported as a fault.
"""

import struct
from collections import deque
from collections.abc import Callable
from typing import Any

from rp2040py import RP2040, USBCDC, BasePeripheral, Simulator
from rp2040py.device.bootrom import BOOTROM_B1
from rp2040py.execute_batch import execute_batch

FLASH_SIZE = 2 << 20
_FLASH, _RAM = 0x10000000, 0x20000000
_CLK_PERI_CTRL = 0x40008048
_CR0, _CR1, _DR, _SR, _CPSR = 0x00, 0x04, 0x08, 0x0C, 0x10  # SPI registers
_SPI_ENABLED = 2  # in CR1
_FLASH_MS = {0x02: 0.4, 0x20: 45.0}  # by the flash chip's command: a page written, a sector erased
_DMA_BUSY = 1 << 24
_QUEUE = 8  # bytes in each SPI FIFO


def flash_from(uf2: bytes) -> bytearray:
    """The flash chip's content after `uf2` is dragged onto a blank Pico."""
    flash = bytearray(b"\xff" * FLASH_SIZE)
    if not uf2 or len(uf2) % 512:
        raise ValueError("not a UF2 file")
    for at in range(0, len(uf2), 512):
        magic, _, _, address, size = struct.unpack_from("<4s4I", uf2, at)
        if magic != b"UF2\n" or not _FLASH <= address <= _FLASH + FLASH_SIZE - size:
            raise ValueError("not a UF2 file for a Pico")
        flash[address - _FLASH : address - _FLASH + size] = uf2[at + 32 : at + 32 + size]
    return flash


class Registers(BasePeripheral):
    """A block that only remembers what it is told."""

    def __init__(self, mcu: RP2040) -> None:
        super().__init__(mcu, type(self).__name__)
        self.words: dict[int, int] = {}

    def read_uint32(self, offset: int) -> int:
        return self.words.get(offset, 0)

    def write_uint32(self, offset: int, value: int) -> None:
        self.words[offset] = value


class Wire(Registers):
    """An SPI port and the DMA channels that serve it, worked out a transfer at a time.

    `deliver` gets the bytes, and the milliseconds at which the first starts and the last ends.
    `on_start` gets the SPI mode, whenever the port is switched on.
    """

    def __init__(
        self,
        chip: "Chip",
        spi_id: int,
        deliver: Callable[[bytes, float, float], None],
        on_start: Callable[[int], None],
    ) -> None:
        super().__init__(chip.mcu)
        self.still_at = 0.0  # when the last byte leaves, in nanoseconds
        self.mode = 0
        self.answers: deque[int] = deque()  # bytes that have come back on MISO
        self._chip = chip
        self._clock = chip.mcu.clock
        self._deliver, self._on_start = deliver, on_start
        self._tx_request = 16 + 2 * spi_id
        self._unread = 0
        chip.mcu.peripherals[0x4003C + 4 * spi_id] = self
        for channel in chip.mcu.dma.channels:
            self._serve(channel)

    @property
    def byte_time(self) -> float:
        from_usb_clock = self.rp2040.read_uint32(_CLK_PERI_CTRL) >> 5 & 7 == 2
        divisor = self.words[_CPSR] * (1 + (self.words[_CR0] >> 8 & 255))
        return 8e9 * divisor / (48e6 if from_usb_clock else 125e6)

    @property
    def busy(self) -> bool:
        return self._clock.nanos < self.still_at

    def read_uint32(self, offset: int) -> int:
        if offset == _SR:
            left = -int((self._clock.nanos - self.still_at) // self.byte_time) if self.busy else 0
            received = self._unread > left
            return (left <= 1) | (left <= _QUEUE) << 1 | received << 2 | (left > 0) << 4
        if offset == _DR:
            self._unread = max(0, min(self._unread, _QUEUE) - 1)
            return self.answers.popleft() if self.answers else 0
        return super().read_uint32(offset)

    def write_uint32(self, offset: int, value: int) -> None:
        if offset != _DR:
            super().write_uint32(offset, value)
            if offset == _CR1 and value & _SPI_ENABLED:
                control = self.words.get(_CR0, 0)
                self.mode = control >> 5 & 2 | control >> 7 & 1  # SPO, SPH
                self._on_start(self.mode)
        elif self.read_uint32(_SR) & 2:
            self._send(bytes((value & 255,)))
        else:
            self._chip.faults.append("a byte was written to a full SPI queue")

    def _send(self, data: bytes) -> None:
        start = max(self.still_at, self._clock.nanos)
        self.still_at = start + len(data) * self.byte_time
        self._unread += len(data)
        self._deliver(data, start / 1e6, self.still_at / 1e6)

    def _serve(self, channel: Any) -> None:
        """Takes over `channel` whenever this port paces it."""
        byte_by_byte = channel.schedule_transfer
        sent = b""

        def source() -> bytes:
            at = channel._read_addr - _RAM
            return bytes(self.rp2040.sram[at : at + channel._trans_count])

        def start() -> None:
            nonlocal sent
            if channel.treq == self._tx_request:
                sent = source()
                self._send(sent)
                # The channel is done once its last byte is in the queue, not on the wire.
                early = (_QUEUE + 1) * self.byte_time
                alarm.schedule(max(0, self.still_at - early - self._clock.nanos))
            elif channel.treq == self._tx_request + 1:
                alarm.schedule(channel._trans_count * self.byte_time)
            else:
                byte_by_byte()

        def finish() -> None:
            if channel.treq != self._tx_request:
                self._unread = 0
            elif source() != sent:
                self._chip.faults.append("a buffer changed while DMA was sending it")
            channel._trans_count = 0
            channel._ctrl &= ~_DMA_BUSY

        alarm = self._clock.create_alarm(finish)
        channel.schedule_transfer = start


class _Silent:
    """A logger: MicroPython touches many registers that rp2040py warns about."""

    def debug(self, component_name: str, message: str) -> None:
        pass

    info = warning = error = debug


class Chip:
    """A Pico from the moment of power-on. With `usb`, a host is listening to its console."""

    def __init__(self, flash: bytes | bytearray, usb: bool) -> None:
        self.mcu: Any = RP2040()
        self.faults: list[str] = []
        self.console = bytearray()
        self._flash_waits: list[tuple[float, float]] = []  # when each began, and its length
        self._simulator = Simulator(rp2040=self.mcu)
        self._deadline = self.mcu.clock.create_alarm(self._simulator.stop)
        self._typed = bytearray()
        self._reading: int | None = None
        self.mcu.logger = _Silent()
        self.mcu.on_break = lambda code: self.faults.append("the processor hit a breakpoint")
        self.mcu.load_bootrom(BOOTROM_B1)
        self.mcu.flash[: len(flash)] = flash
        self.mcu.core.pc = _FLASH
        # Stepping the PIO and the PWM would take most of the time, and Howl reads neither back.
        self.mcu.pio = []
        self.pwm = self.mcu.peripherals[0x40050] = Registers(self.mcu)
        # The compiled core looks these up at every access; bound once, it runs twice as fast.
        for access in ("read_uint8", "read_uint16", "read_uint32", "write_uint32"):
            setattr(self.mcu, access, getattr(self.mcu, access))
        self._charge_for_flash()
        if usb:
            self._plug_in()

    @property
    def now(self) -> float:
        """Milliseconds since power-on."""
        return self.mcu.clock.nanos / 1e6

    @property
    def resting(self) -> bool:
        return self.mcu.core.waiting

    @property
    def flash(self) -> bytearray:
        return bytearray(self.mcu.flash[:FLASH_SIZE])

    def flash_ms(self, start: float, end: float) -> float:
        """How long the chip waited for writes and erases that began between these times."""
        return sum(ms for at, ms in self._flash_waits if start <= at < end)

    def run(self, ms: float) -> None:
        self._deadline.schedule(ms * 1e6)
        self._simulator.stopped = False
        while not self._simulator.stopped:
            execute_batch(self._simulator, 1)

    def type(self, data: bytes) -> None:
        """Sends `data` to the console, as a terminal would."""
        self._typed += data
        self._offer()

    def _charge_for_flash(self) -> None:
        ssi, carry_out = self.mcu.ssi, self.mcu.ssi._apply_command

        def slowly() -> None:
            if ssi._tx_buffer and (ms := _FLASH_MS.get(ssi._tx_buffer[0])):
                self._flash_waits.append((self.now, ms))
                self.mcu.clock.tick(ms * 1e6)  # the processor can only wait, with interrupts off
            carry_out()

        ssi._apply_command = slowly

    def _plug_in(self) -> None:
        usb = self.mcu.usb_ctrl
        USBCDC(usb).on_serial_data = self.console.extend

        # rp2040py answers every read at once with nothing, which keeps the processor awake.
        def hold_read(endpoint: int, size: int) -> None:
            if endpoint:
                self._reading = endpoint
                self._offer()

        usb.on_endpoint_read = hold_read

    def _offer(self) -> None:
        if self._typed and self._reading is not None:
            self.mcu.usb_ctrl.endpoint_read_done(self._reading, bytes(self._typed[:64]))
            del self._typed[:64]
            self._reading = None
