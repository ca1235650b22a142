"""The Python side of the page. It runs on MicroPython's WebAssembly build, and only there."""

import gc
import json

from howl_sim.portable.device import Device
from howl_sim.web.forgetting import erase_forgotten

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class _Files:
    """The data folder, kept as text by the `Saves` of saves.js."""

    def __init__(self, saves: "Any") -> None:
        self._saves = saves

    def exists(self, name: str) -> bool:
        return self._saves.read(name) is not None

    def read(self, name: str) -> "bytes | None":
        text = self._saves.read(name)
        return None if text is None else text.encode()

    def write(self, name: str, data: bytes) -> None:
        if name == "log":  # it is cut to length, perhaps in the middle of a letter
            data = bytes(byte for byte in data if byte < 128)
        self._saves.write(name, data.decode())

    def append(self, name: str, data: bytes) -> None:
        self._saves.append(name, data.decode())

    def rename(self, old: str, new: str) -> None:
        self._saves.write(new, self._saves.read(old))
        self.remove(old)

    def remove(self, name: str) -> None:
        self._saves.write(name, None)

    def free(self) -> int:
        return self._saves.free()


def power_on(profile: str, saves: "Any", random_byte: "Callable[[], int]") -> Device:
    def urandom(count: int) -> bytes:
        return bytes(random_byte() for _ in range(count))

    # This build collects after every 16 kB, which would take longer than all the drawing.
    gc.threshold(4 << 20)  # pyright: ignore[reportAttributeAccessIssue]
    erase_forgotten(saves)
    return Device(json.loads(profile), "/rom/howl.pack", _Files(saves), urandom=urandom)


def follow_link(device: Device, code: str) -> str:
    """Starts the deal in a link, or says why it cannot."""
    try:
        device.app.play_code(code)
    except ValueError as error:
        return str(error)
    return ""


def deal_code(device: Device) -> str:
    """That of the game in progress or just ended, if it has one."""
    match = getattr(device.app.router.flow or device.app.screen, "match", None)
    return match.code_to_show() if match else ""


def next_error(device: Device) -> str:
    return device.errors.pop(0) if device.errors else ""
