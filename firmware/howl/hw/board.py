"""The handheld: display, buttons, buzzer, backlight and power, on a real or a simulated port."""

from howl.hw.buttons import Buttons
from howl.hw.st7789 import Display

const = int  # for CPython; MicroPython's compiler puts each const's value in place of its name

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from howl.ports import Port, Pwm

# What Howl 1.0's board.json lacks. An update from the teacher's page leaves that file as it is.
WIRING_DEFAULTS = {"hertz": 62_500_000, "setup": "", "leds": ()}
_DIM_MS = const(90_000)
_SLEEP_MS = const(300_000)
_LIGHT = (12_000, 30_000, 65_535)
_BEAT_MS = const(20)


class Buzzer:
    """Plays a tune a note at a time, as the clock goes by."""

    def __init__(self, pwm: "Pwm | None") -> None:
        self._pwm = pwm
        self._tune, self._left = b"", 0

    def play(self, tune: bytes) -> None:
        """A tune is pairs of bytes: a MIDI note (0 for a rest) and its length in beats."""
        self._tune, self._left = tune, 0
        note = tune[0] if tune else 0
        if tune:
            self._left = tune[1] * _BEAT_MS
        if self._pwm:
            if note:
                self._pwm.freq(round(440 * 2 ** ((note - 69) / 12)))
            self._pwm.duty_u16(16_000 if note else 0)

    def tick(self, ms: int) -> None:
        if self._tune:
            self._left -= ms
            if self._left <= 0:
                self.play(self._tune[2:])


class Board:
    def __init__(self, port: "Port") -> None:
        profile = self.profile = port.profile
        self.port = port
        self.display = Display(port)
        self._light = None if profile["light"] is None else port.pwm(profile["light"])
        self.painter = port.open_painter()
        self.buzzer = Buzzer(None if profile["buzzer"] is None else port.pwm(profile["buzzer"]))
        self.buttons = Buttons(port)
        self.brightness = 2
        self.asleep = False
        self._idle_ms = self._duty = 0

    def turn(self, upside_down: bool) -> None:
        self.buttons.turned = upside_down and self.profile["turns"]
        self.display.turn(self.buttons.turned)

    def stay_awake(self) -> None:
        """Lights the screen fully, and starts the wait for sleep afresh."""
        self._idle_ms = 0
        self.left_alone(0)

    def left_alone(self, ms: int) -> None:
        """Time has passed with no input. The screen dims, and later the board sleeps."""
        self._idle_ms = min(self._idle_ms + ms, _SLEEP_MS)
        asleep = self._idle_ms >= _SLEEP_MS
        if asleep != self.asleep:
            self.asleep = asleep
            self.buzzer.play(b"")
            self.display.sleep(asleep)
        duty = _LIGHT[self.brightness]
        self._shine(0 if asleep else duty // 3 if self._idle_ms >= _DIM_MS else duty)

    def _shine(self, duty: int) -> None:
        if duty != self._duty:
            if not (duty and self._duty):
                self.display.show(duty > 0)
            self._duty = duty
            if self._light:
                self._light.duty_u16(duty)

    def idle(self) -> None:
        """Passes a moment, and no longer than until the next press."""
        if self.asleep and not self.port.on_usb():  # light sleep would hang USB
            self.port.light_sleep(5000)
            return
        for _ in range(16):
            if self.buttons.waiting():
                return
            self.port.doze()

    def battery_low(self) -> bool:
        battery = self.profile["battery"]
        if battery is None or (self.profile["usb"] is not None and self.port.on_usb()):
            return False
        volts = self.port.adc_volts(battery["pin"])
        cell = 0 if volts is None else volts * battery["factor"] + battery["drop"]
        return battery["low"] / 2 < cell < battery["low"]  # any less, and there is no cell

    def close(self) -> None:
        """Leaves the buzzer silent and the bus free."""
        self.buzzer.play(b"")
        self.display.close()
