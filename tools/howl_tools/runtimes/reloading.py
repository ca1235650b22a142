"""Loads the firmware and the art afresh from their sources, in a simulator that is running."""

import importlib
import pkgutil
import sys
from types import ModuleType

from howl_sim.portable.device import Device
from howl_sim.window.big_screen import Art

# The firmware, the simulated board, and what makes the pack and reads a board file.
_RELOADED = ("howl.", "howl_sim.portable.", "howl_tools.simulator.", "howl_tools.assets.")
_RELOADED += ("howl_tools.device.boards.",)


def reloaded(old: Device, board: str) -> tuple[Device, Art]:
    """A new device with the old one's storage, back in its game. If it fails, the old one lives."""
    was_playing = old.app.router.flow is not None
    old.app.pause()  # which saves the clock too
    stale = _forget_modules()
    try:
        importlib.invalidate_caches()
        _import_screens()
        simulator = importlib.import_module("howl_tools.simulator")
        device = simulator.switch_on(board, old.port.storage)
        art = importlib.import_module("howl_tools.assets.sharp").SharpArt(device.port.painter.pack)
    except Exception:
        _forget_modules()
        sys.modules.update(stale)
        for name, module in stale.items():
            package, _, last = name.rpartition(".")
            if package:
                setattr(sys.modules[package], last, module)
        raise
    device.port.rng = old.port.rng
    if was_playing and device.app.screen.name == "continue":
        device.pointer.act(lambda adapter: adapter.press("a"))
    return device, art


def _import_screens() -> None:
    """The firmware loads these only as it shows them, when it is too late to keep the old one."""
    for name in ("howl.shell", "howl.games"):
        for module in pkgutil.walk_packages(importlib.import_module(name).__path__, f"{name}."):
            importlib.import_module(module.name)


def _forget_modules() -> dict[str, ModuleType]:
    names = [name for name in sys.modules if f"{name}.".startswith(_RELOADED)]
    modules = {name: sys.modules.pop(name) for name in names}
    for name in names:  # or `from package import module` would still find it
        package, _, last = name.rpartition(".")
        if package in sys.modules:
            vars(sys.modules[package]).pop(last, None)
    return modules
