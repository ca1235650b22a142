"""Board profiles: the TOML files beside this one, or a user's own wiring in the same format."""

import difflib
import math
from pathlib import Path
from typing import Any, cast

from howl.ports import Profile
from howl_tools.device.boards import display, touch
from howl_tools.errors import HowlError
from howl_tools.text_files import read_toml

DEFAULT_BOARD = "picosystem"  # for the simulator and the web page

CHIPS = {"rp2040": "Pico", "rp2350": "Pico 2"}  # and the board whose MicroPython each one runs

_FOLDER = Path(__file__).parent
_NEEDED = ...  # in the tables below, in place of a default
_TOP = {
    "title": None,
    **dict.fromkeys(("width", "height", "spi", "sck", "mosi", "dc"), _NEEDED),
    **dict.fromkeys(("cs", "rst", "light", "buzzer", "usb", "battery")),
    **dict.fromkeys(("mode", "madctl", "invert", "spi_mhz", "setup")),  # see display.complete
    "controller": "st7789",
    "offset": (0, 0),
    "leds": (),
    "turns": False,
    **dict.fromkeys(("buttons", "touch", "power", "speaker", "chips")),
}
_BUTTONS = {
    **dict.fromkeys(("up", "down", "left", "right", "a", "b", "x", "y")),
    **dict.fromkeys(("down", "right", "a", "b"), _NEEDED),
}
_CALIBRATION = {"swap": False, "x": None, "y": None}  # see touch.complete
_BATTERY = {"pin": _NEEDED, "factor": _NEEDED, "drop": 0.0, "low": _NEEDED}
_RADIO_PINS = (23, 24, 25, 29)


def board_names() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.toml"))


def load_board(board: str | Path) -> Profile:
    """The checked profile of a built-in board, or of the TOML file at this path."""
    path = _path(board)
    if not path.is_file():
        if path.suffix.lower() == ".toml":
            raise HowlError(f"There is no wiring file at {path}.")
        raise HowlError(
            f"There is no board called {str(board)!r}.{_hint(str(board), board_names())} "
            f"Give one of {', '.join(board_names())}, or the path of your own wiring (.toml)."
        )
    try:
        return _profile(path.stem, read_toml(path))
    except HowlError as error:
        raise HowlError(f"{path}: {error}") from None


def chips(board: str | Path) -> list[str]:
    """Those that a board says it can have, if it says. Only the build needs to know."""
    load_board(board)
    return read_toml(_path(board)).get("chips", [])


def release_files(board: str) -> dict[str, str]:
    """The names of a built-in board's UF2 files, by chip. One that names no chip has an RP2040."""
    first, *others = chips(board) or ["rp2040"]
    return {first: f"howl-{board}.uf2"} | dict.fromkeys(others, f"howl-{board}-pico2.uf2")


def _path(board: str | Path) -> Path:
    return _FOLDER / f"{board}.toml" if board in board_names() else Path(board)


def check_radio(profile: Profile, machine: str) -> None:
    """Refuses wiring that takes a Pico W's radio pins. The firmware does without the sensing."""
    if " W " not in machine:
        return
    for key, pin in _pins(profile).items():
        if pin in _RADIO_PINS and key not in ("usb", "battery.pin"):
            raise HowlError(
                f"{profile['name']} has {key} on GP{pin}, which MicroPython for a Pico W keeps "
                "for the radio. Use the plain Pico's MicroPython, or another pin."
            )


def _profile(name: str, table: dict[str, Any]) -> Profile:
    profile = {"name": name, **_filled(table, _TOP, "")}
    if profile["title"] is None:
        profile["title"] = name
    if not (isinstance(profile["title"], str) and profile["title"].isprintable()):
        raise HowlError("title must be one line of text, in quotes.")
    fitting = profile.pop("chips")
    if fitting is not None and not (type(fitting) is list and {*map(str, fitting)} <= {*CHIPS}):
        raise HowlError(f'chips must list {" or ".join(CHIPS)}, such as ["rp2350"].')
    if profile["buttons"] is None and profile["touch"] is None:
        raise HowlError("missing buttons. A board needs [buttons], [touch] or both.")
    buttons = (
        {} if profile["buttons"] is None else _filled(profile["buttons"], _BUTTONS, "buttons.")
    )
    profile["buttons"] = {key: pin for key, pin in buttons.items() if pin is not None}
    if profile["battery"] is not None:
        profile["battery"] = _filled(profile["battery"], _BATTERY, "battery.")
        _check_battery(profile["battery"])
    display.complete(profile)
    _fill_touch_tables(profile)
    for key in ("invert", "turns"):
        if not isinstance(profile[key], bool):
            raise HowlError(f"{key} must be true or false, not {profile[key]!r}.")
    if not isinstance(profile["leds"], list | tuple):
        raise HowlError(f"leds must be a list of pins, such as [6, 7], not {profile['leds']!r}.")
    checked = cast(Profile, profile | {"leds": list(profile["leds"])})
    _check_pins(checked)
    return checked


def _fill_touch_tables(profile: dict[str, Any]) -> None:
    """Those that are left out are not in the profile, which a handheld keeps in memory."""
    table = profile.pop("touch")
    for name, keys in touch.PINS.items():
        if (given := profile.pop(name)) is not None:
            if table is None:
                raise HowlError(f"[{name}] is only for a board with [touch].")
            profile[name] = _filled(given, dict.fromkeys(keys, _NEEDED), f"{name}.")
    if table is not None:
        controller = touch.controller(table)
        needed = dict.fromkeys(("controller", *touch.CONTROLLER_PINS[controller]), _NEEDED)
        profile["touch"] = _filled(table, needed | _CALIBRATION, "touch.")
        profile["touch"]["controller"] = controller
        touch.complete(profile)


def _filled(table: Any, defaults: dict[str, Any], prefix: str) -> dict[str, Any]:
    """The table with its defaults filled in; an unknown or missing key is an error."""
    if not isinstance(table, dict):
        raise HowlError(f"{prefix[:-1]} must be a table, headed [{prefix[:-1]}].")
    for key in table:
        if key not in defaults:
            hint = _hint(key, list(defaults)) or f" The keys are {', '.join(defaults)}."
            if prefix and key in _TOP:
                hint = (
                    f" The keys there are {', '.join(defaults)}. The board's own {key} goes"
                    " once, above the first [table] heading."
                )
            raise HowlError(f"unknown key {prefix + key!r}.{hint}")
    filled = defaults | table
    if missing := [prefix + key for key, value in filled.items() if value is _NEEDED]:
        raise HowlError(f"missing {', '.join(missing)}.")
    return filled


def _hint(word: str, known: list[str]) -> str:
    close = difflib.get_close_matches(word.lower(), known, n=1)
    return f" Did you mean {close[0]}?" if close else ""


def _check_battery(battery: dict[str, Any]) -> None:
    display.check_number("battery.pin", battery["pin"], range(26, 30))  # the analogue inputs
    for key, least, most in (("factor", 1, 10), ("drop", 0, 1), ("low", 1, 6)):
        value = battery[key]
        if type(value) not in (int, float) or not least <= value <= most:
            raise HowlError(f"battery.{key} must be from {least} to {most}, not {value!r}.")
    if battery["low"] > (most := 3.3 * battery["factor"] + battery["drop"]):
        raise HowlError(
            f"battery.low can never be exceeded: with this factor the pin reads at most "
            f"{math.floor(most * 10) / 10} volts."
        )


def _pins(profile: Profile) -> dict[str, int]:
    keys = ("sck", "mosi", "cs", "dc", "rst", "light", "buzzer", "usb")
    pins = {key: pin for key in keys if (pin := profile[key]) is not None}
    pins |= {f"buttons.{key}": pin for key, pin in profile["buttons"].items()}
    pins |= {f"leds[{number}]": pin for number, pin in enumerate(profile["leds"])}
    if profile["battery"]:
        pins["battery.pin"] = profile["battery"]["pin"]
    return pins | touch.pins(profile)


def _check_pins(profile: Profile) -> None:
    pins = _pins(profile)
    users: dict[int, str] = {}
    for key, pin in pins.items():
        display.check_number(key, pin, range(30))
        if users.setdefault(pin, key) != key:
            raise HowlError(f"{users[pin]} and {key} are both on GP{pin}. Each needs its own pin.")

    # The pins take turns: eight for SPI 0, eight for SPI 1; in each four, RX, CS, SCK, TX.
    for key, place in (("sck", 2), ("mosi", 3), ("touch.miso", 0)):
        usable = [pin for pin in range(place, 30, 4) if pin // 8 % 2 == profile["spi"]]
        if key in pins and pins[key] not in usable:
            raise HowlError(
                f"SPI {profile['spi']} cannot use GP{pins[key]} as {key}. "
                f"It can use {', '.join(f'GP{pin}' for pin in usable)}."
            )

    touch.check_buses(pins)

    if {"buzzer", "light"} <= pins.keys() and pins["buzzer"] // 2 % 8 == pins["light"] // 2 % 8:
        raise HowlError(
            f"buzzer (GP{pins['buzzer']}) and light (GP{pins['light']}) share one PWM slice, so "
            "each note would change the backlight. Move one of them two pins along."
        )
