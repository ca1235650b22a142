"""The keys of a board file that describe its panel."""

from typing import Any

from howl_sim.portable.panel import SETTINGS
from howl_tools.errors import HowlError

_SWAP_AXES = 0x20  # in MADCTL
_FASTEST_MHZ = 62.5  # the ST7789's limit, and the RP2040's
_DRIVERS_OWN = {0x01, 0x10, 0x11, 0x13, 0x20, 0x21, 0x28, 0x29, 0x2A, 0x2B, 0x2C, 0x36, 0x3A}
# The speed, and the power, timing and gamma values, that Adafruit's ILI9341 library uses.
_ILI9341_MHZ = 24
_ILI9341_SETUP = [
    *("EF 03 80 02", "CF 00 C1 30", "ED 64 03 12 81", "E8 85 00 78", "CB 39 2C 00 34 02"),
    *("F7 20", "EA 00 00", "C0 23", "C1 10", "C5 3E 28", "C7 86", "B1 00 18", "B6 08 82 27"),
    *("F2 00", "26 01"),
    "E0 0F 31 2B 0C 0E 08 4E F1 37 07 10 03 0E 09 00",
    "E1 00 0E 14 03 11 07 31 C1 48 08 0F 0C 31 36 0F",
]


def check_number(key: str, value: Any, allowed: range | tuple[int, ...]) -> None:
    if type(value) is not int or value not in allowed:
        if isinstance(allowed, range):
            wanted = f"a whole number from {allowed[0]} to {allowed[-1]}"
        else:
            wanted = " or ".join(map(str, allowed))
        raise HowlError(f"{key} must be {wanted}, not {value!r}.")


def complete(profile: dict[str, Any]) -> None:
    """Checks the panel's keys, and fills in those whose default depends on another."""
    _check_size(profile["width"], profile["height"])
    controller = profile["controller"] = str(profile["controller"]).lower()
    if controller not in SETTINGS:
        raise HowlError(f"controller must be {' or '.join(SETTINGS)}, not {controller!r}.")
    defaults = {"madctl": 0, "invert": True, "spi_mhz": _FASTEST_MHZ, "setup": []}
    if controller == "ili9341":
        madctl = 0x28 if profile["width"] > 240 else 0x48
        defaults = {"madctl": madctl, "invert": False, "spi_mhz": _ILI9341_MHZ}
        defaults["setup"] = _ILI9341_SETUP
    defaults["mode"] = 3 if profile["cs"] is None else 0
    profile |= {key: value for key, value in defaults.items() if profile[key] is None}
    _check_memory(profile)
    _check_bus(profile)
    profile["hertz"] = round(profile.pop("spi_mhz") * 1e6)
    profile["setup"] = _setup(profile["setup"], controller)
    profile["offset"] = list(profile["offset"])


def _check_size(width: Any, height: Any) -> None:
    if type(width) is type(height) is int and min(width, height) < 240:
        raise HowlError(
            f"a {width}x{height} panel is too small. Howl's picture is 240x240: the camp is six "
            "scouts across, and with fewer than 40 pixels each they could not be told apart."
        )
    check_number("width", width, range(240, 321))
    check_number("height", height, range(240, 321))


def _check_memory(profile: dict[str, Any]) -> None:
    check_number("madctl", profile["madctl"], range(256))
    offset, name = profile["offset"], profile["controller"].upper()
    if not isinstance(offset, list | tuple) or len(offset) != 2:
        raise HowlError(f"offset must be two numbers, such as [0, 20], not {offset!r}.")
    for value in offset:
        check_number("offset", value, range(81))
    across, down = (320, 240) if profile["madctl"] & _SWAP_AXES else (240, 320)
    if offset[0] + profile["width"] > across or offset[1] + profile["height"] > down:
        wide, tall = ("0x60 or 0xA0", "0x00 or 0xC0")
        if name == "ILI9341":
            wide, tall = ("0x28 or 0xE8", "0x48 or 0x88")
        raise HowlError(
            f"a {profile['width']}x{profile['height']} picture at offset {list(offset)} does not "
            f"fit the {name}'s memory, which is {across}x{down} with madctl "
            f"0x{profile['madctl']:02X}. A wide panel needs madctl {wide}, a tall one {tall}."
        )


def _check_bus(profile: dict[str, Any]) -> None:
    check_number("spi", profile["spi"], (0, 1))
    check_number("mode", profile["mode"], (0, 3))
    speed = profile["spi_mhz"]
    if type(speed) not in (int, float) or not 1 <= speed <= _FASTEST_MHZ:
        raise HowlError(f"spi_mhz must be from 1 to {_FASTEST_MHZ}, not {speed!r}.")
    if profile["cs"] is None and (profile["mode"] != 3 or profile["rst"] is None):
        raise HowlError(
            "missing cs. A module with no CS pin needs mode 3 and its rst pin instead, since it "
            "counts the clock's ticks from its reset."
        )


def _setup(commands: Any, controller: str) -> str:
    """The commands as the firmware takes them."""
    try:
        settings = [bytes.fromhex(text) for text in commands] if type(commands) is list else [b""]
    except (TypeError, ValueError):
        settings = [b""]
    if not all(settings):
        raise HowlError('setup must list commands with their data in hex, such as ["BB 19"].')
    for code, *data in settings:
        if code in _DRIVERS_OWN:
            raise HowlError(f"setup has command {code:02X}, which Howl sends itself. Leave it out.")
        if len(data) != (wanted := SETTINGS[controller].get(code, len(data))):
            raise HowlError(
                f"setup gives command {code:02X} {len(data)} bytes of data, and the "
                f"{controller.upper()} takes {wanted}."
            )
    return " ".join(setting.hex() for setting in settings)
