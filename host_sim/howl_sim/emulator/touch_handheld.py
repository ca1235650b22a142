"""An emulated handheld with a touch panel: the controller's model on the chip's SPI or I2C."""

from collections.abc import Callable
from typing import Any

from rp2040py.peripherals.i2c import R_TX_EMPTY

from howl_sim.emulator.handheld import Emulator
from howl_sim.emulator.i2s import I2s
from howl_sim.portable.touch_chips import BOUNCE_MS, Cst328, Finger, TouchError, Xpt2046
from howl_sim.portable.touch_device import Gestures


class TouchEmulator(Gestures, Emulator):
    def finger(self, phase: str, x: int, y: int) -> None:  # pyright: ignore[reportIncompatibleVariableOverride]
        is_down = phase == "down" or (phase == "move" and self.glass.is_down)
        self.glass.put(is_down, x, y, self.panel.turned)
        self._signal()
        for ms in range(1, BOUNCE_MS + 1):
            self.chip.mcu.clock.create_alarm(self._signal).schedule(ms * 1e6 + 1000)

    def _connect(self) -> None:
        super()._connect()
        wiring: Any = self._profile
        touch, mcu = wiring["touch"], self.chip.mcu
        self._irq = mcu.gpio[touch["irq"]]
        self.glass = Finger(self._profile, lambda: self.chip.now)
        self.controller: Any = (Xpt2046 if "cs" in touch else Cst328)(self.glass)
        if "cs" in touch:
            self._watch(
                touch["cs"], "the touch controller's CS", self._strict(self.controller.set_cs)
            )
        else:
            self._watch(touch["rst"], None, self._strict(self.controller.set_reset))
            self._serve_i2c(mcu.i2c[touch["sda"] >> 1 & 1])
        if "power" in wiring:
            mcu.gpio[wiring["power"]["button"]].set_input_value(True)
        if "speaker" in wiring:
            self.speaker = I2s(self.chip)
        self._signal()

    def _signal(self) -> None:
        self._irq.set_input_value(bool(self.controller.irq()))

    def _strict(self, method: Callable[..., Any]) -> Callable[..., Any]:
        def call(*arguments: Any) -> Any:
            try:
                return method(*arguments)
            except TouchError as error:
                self.errors.append(f"the touch controller refused: {error}")

        return call

    def _deliver(self, data: bytes, start: float, end: float) -> None:
        wiring: Any = self._profile
        if "cs" not in wiring["touch"] or not self.controller.selected:
            return super()._deliver(data, start, end)
        exchange = self._strict(self.controller.exchange)
        answer = exchange(data, self.spi_hertz, self._wire.mode, self.panel.selected)
        if self._is_spi(wiring["touch"]["miso"]):
            self._wire.answers.extend(answer or b"")
        self._signal()

    def _serve_i2c(self, bus: Any) -> None:
        written, answer = bytearray(), bytearray()

        def end_write() -> None:
            if written:
                self._strict(self.controller.write)(bytes(written))
            written.clear()

        def connect(address: int, _mode: object) -> None:
            end_write()
            answer.clear()
            bus.complete_connect(self.controller.acknowledges(address))
            # A refusal empties the queue too. Untold, the driver would blame its next transfer.
            bus._set_interrupts(R_TX_EMPTY)

        def write(byte: int) -> None:
            written.append(byte)
            bus.complete_write(True)

        def read(_ack: bool) -> None:
            if not answer:
                answer.extend(self._strict(self.controller.read)(5) or b"\xff")
            bus.complete_read(answer.pop(0))

        def stop() -> None:
            end_write()
            bus.complete_stop()

        bus.on_connect, bus.on_write_byte, bus.on_read_byte, bus.on_stop = (
            connect,
            write,
            read,
            stop,
        )
