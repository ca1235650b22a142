"""The real chip's port. `howl.ports` says what each part is for."""

import json
import os
import random
import sys
import time

import machine
from machine import ADC, PWM, SPI, Pin

from howl.hw.files import Files
from howl.hw.st7789 import SpiBus
from howl.render.pack import Pack
from howl.render.paint_viper import Painter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from howl import ports

_CPU_HZ = 125_000_000
_SPI_HZ = 62_500_000  # the ST7789's limit


class Port:
    unloads = True

    def __init__(self) -> None:
        # Unless told, the peripheral clock stays at 48 MHz and SPI silently runs at 24.
        machine.freq(_CPU_HZ, _CPU_HZ)  # pyright: ignore[reportCallIssue]
        self.ticks_ms: Callable[[], Any] = time.ticks_ms  # the stubs hide that ticks are ints
        self.ticks_diff: Callable[[Any, Any], int] = time.ticks_diff
        self.sleep_ms, self.urandom = time.sleep_ms, os.urandom
        self.doze = machine.idle
        with open("/board.json") as file:
            self.profile: ports.Profile = json.load(file)
        self.files: ports.Files = Files("/data")
        self._chip = os.uname().machine
        # On a Pico W the pins that sense USB and the battery belong to the radio.
        self._radio = " W " in self._chip

    def open_painter(self) -> Painter:
        return Painter(Pack("/howl.pack"))

    def open_bus(self) -> "ports.Bus":
        """Call this first: SPI claims a default MISO pin, which boards use for other things."""
        wires = self.profile
        clock = wires["mode"] >> 1
        sck, mosi = Pin(wires["sck"]), Pin(wires["mosi"])
        spi = SPI(wires["spi"], _SPI_HZ, polarity=clock, phase=clock, sck=sck, mosi=mosi)
        dc = self.output(wires["dc"], 1)
        if self._chip.endswith("RP2040"):
            try:
                from howl.hw.dma import DmaBus

                return DmaBus(spi, wires["spi"], dc, wires["dc"])
            except (ImportError, OSError):
                pass  # no rp2.DMA, or no free channel
        return SpiBus(spi, dc)

    def output(self, number: int, level: int) -> Pin:
        return Pin(number, Pin.OUT, value=level)

    def button(self, number: int, on_edge: "Callable[[object], None]") -> Pin:
        pin = Pin(number, Pin.IN, Pin.PULL_UP)
        time.sleep_us(50)  # for the pull-up to lift the line
        pin.irq(on_edge, Pin.IRQ_FALLING | Pin.IRQ_RISING)
        return pin

    def pwm(self, number: int) -> PWM:
        return PWM(Pin(number), freq=20_000, duty_u16=0)

    def seed(self) -> int:
        return random.getrandbits(30)

    def on_usb(self) -> bool:
        pin = self.profile["usb"]
        return pin is None or self._radio or Pin(pin, Pin.IN).value() == 1

    def adc_volts(self, number: int) -> "float | None":
        return None if self._radio else ADC(Pin(number)).read_u16() * 3.3 / 65535

    def light_sleep(self, ms: int) -> None:
        machine.lightsleep(ms)  # a pin wakes it only if there is a timeout
        machine.freq(_CPU_HZ, _CPU_HZ)  # pyright: ignore[reportCallIssue]

    def describe(self, error: Exception) -> str:
        import io

        text = io.StringIO()
        sys.print_exception(error, text)  # pyright: ignore[reportArgumentType]
        return text.getvalue()  # pyright: ignore[reportAttributeAccessIssue]
