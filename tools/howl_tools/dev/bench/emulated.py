"""The measurements that are made on the emulated RP2040. Times are in milliseconds."""

import json
from typing import NamedTuple

from howl.engine import records
from howl_sim.bot import Bot
from howl_sim.emulator.handheld import BOOT_PY, EmulatorError
from howl_tools.dev import gallery
from howl_tools.dev.bench.rig import BOARD, Progress, next_note, switch_on
from howl_tools.simulator import simulate

# Added to boot.py: says when each frame is complete.
_MARK_FRAMES = b"""
from howl.render.canvas import Canvas
show = Canvas.show
Canvas.show = lambda canvas, scene: (show(canvas, scene), tell(""))
"""

# These stand in for main.py. Going by the buttons would take the emulator an hour.
_START = b"""
import gc, json, time
from howl.app import App
from howl.hw.board import Board
app = App(Board(Port()))
app.step()
time.sleep_ms(2)
"""
_DRAW_SCENES = b"""
for count, line in enumerate(open("/job")):
    scene = json.loads(line)
    if count % 8 == 0:  # as App.run does
        gc.collect()
    app.canvas.forget()
    app.canvas.show(scene)
    tell("")
    time.sleep_ms(1)
"""


class Screen(NamedTuple):
    name: str
    is_camp: bool  # of 32 places
    first_to_last: float


class Press(NamedTuple):
    kind: str  # what it did: "cursor" or "screen"
    where: str
    edge_to_last: float  # without the flash's time
    flash: float  # spent writing and erasing


def screens(progress: Progress) -> list[Screen]:
    """Repaints the scene of every stop on the tour, and checks its pixels."""
    stops = []
    for part in gallery.PARTS:
        for name, device in gallery.shots(part):
            scene = device.app.screen.scene()
            is_camp = device.port.painter.pack.is_tile(scene[0] >> 19)
            stops.append((name, is_camp, json.dumps(scene), device.panel.digest()))
    job = "\n".join(stop[2] for stop in stops).encode()
    handheld = switch_on({"boot.py": BOOT_PY, "main.py": _START + _DRAW_SCENES, "job": job})
    found = []
    for name, is_camp, _, digest in stops:
        progress(f"Drawing {name}")
        handheld.transfers.clear()
        next_note(handheld)
        if handheld.panel.digest() != digest:
            raise EmulatorError(f"'{name}' differs from the simulator's")
        sent = handheld.transfers
        found.append(Screen(name, is_camp, sent[-1].end - sent[0].start))
    return found


class _Twins(Bot):
    """Plays on the simulator, where it can see the game, and does the same on the emulator."""

    def __init__(self, progress: Progress) -> None:
        super().__init__(simulate(BOARD, seed=1))
        self.presses: list[Press] = []
        fullest = records.encode({"trail": {"wendigo": [2, 1]}})  # of the small camps
        self.device.port.files.write("player-guest", fullest)
        files = {"boot.py": BOOT_PY + _MARK_FRAMES, "data/player-guest": fullest}
        self._handheld = switch_on(files, seed=1)
        self._progress = progress

    def do(self, command: str, *arguments: str | int) -> None:
        before, handheld = self.screen, self._handheld
        self._progress(f"Playing {self.showing}")
        super().do(command, *arguments)
        edge = handheld.chip.now
        handheld.notes.clear()
        getattr(handheld, command)(*arguments)
        if handheld.panel.digest(True) != self.device.panel.digest(True):
            raise EmulatorError(f"{self.showing} differs from the simulator's")
        if command == "press" and (self.screen is not before or arguments[0] != "a"):
            drawn = next_note(handheld)[0]
            last = max(sent.end for sent in handheld.transfers if sent.start < drawn)
            where = self.showing + " (small)" * getattr(self.screen, "small", False)
            kind = "cursor" if self.screen is before else "screen"
            flash = handheld.chip.flash_ms(edge, last)
            self.presses.append(Press(kind, where, last - edge - flash, flash))


def presses(progress: Progress) -> list[Press]:
    """Starts three games from the menu, and takes the cursor round each."""
    bot = _Twins(progress)
    for game, mode in (("wendigo", "classic"), ("wendigo", "trail"), ("wolf", "basic")):
        bot.start(game, mode)
        for key in ("right", "right", "down", "down", "left", "down", "right", "up", "left", "up"):
            bot.press(key)
    return bot.presses
