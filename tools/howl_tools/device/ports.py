"""Finding the one handheld that a command is meant for, or saying why there is none."""

import contextlib
import os
import string
from pathlib import Path

from howl_tools.device import link
from howl_tools.errors import HowlError

_USB_DEVICES = Path("/sys/bus/usb/devices")
_BOOTSEL_IDS = {("2e8a", "0003"), ("2e8a", "000f")}  # RP2040, RP2350


def choose_port(given: str | None) -> str:
    if given:
        return given
    ports = link.find_ports()
    if len(ports) > 1:
        raise HowlError(
            f"{len(ports)} boards are plugged in: {', '.join(ports)}. Choose one with --port."
        )
    if ports:
        return ports[0]
    if _in_bootsel():
        raise HowlError(
            "A board is in BOOTSEL mode, where it shows as a drive. If it has MicroPython, plug it "
            "in again without holding a button. If not, run `howl build --board NAME --uf2 "
            "howl.uf2` and drag that file onto the drive."
        )
    raise HowlError(
        "No board with MicroPython was found. Plug it in and switch it on, with a cable that "
        "carries data (some only charge), or name it with --port. If its screen is dark, press a "
        "button on it. For a board without MicroPython, use `howl build --board NAME --uf2 "
        "howl.uf2`."
    )


def _in_bootsel() -> bool:
    for device in _USB_DEVICES.glob("*"):  # Linux, whether or not the drive is mounted
        with contextlib.suppress(OSError):
            ids = [(device / name).read_text("ascii").strip() for name in ("idVendor", "idProduct")]
            if tuple(ids) in _BOOTSEL_IDS:
                return True
    for drive in _drives():
        with contextlib.suppress(OSError):
            if b"Raspberry Pi RP2" in (drive / "INFO_UF2.TXT").read_bytes():
                return True
    return False


def _drives() -> list[Path]:
    if os.name == "nt":
        return [Path(f"{letter}:/") for letter in string.ascii_uppercase[3:]]
    return list(Path("/Volumes").glob("RP*"))
