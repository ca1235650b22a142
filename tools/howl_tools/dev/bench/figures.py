"""Runs the measurements, and sets each figure beside its target."""

import json
import tempfile
from pathlib import Path
from typing import NamedTuple

from howl_tools.assets.pack import pack_path
from howl_tools.dev.bench import emulated
from howl_tools.dev.bench.emulated import BOARD, Progress
from howl_tools.device import uf2
from howl_tools.device.boards import load_board
from howl_tools.device.build import device_files
from howl_tools.errors import HowlError
from howl_tools.runtimes import unix_port

_ROUNDS = 47  # of 11 games: one to load every module, then 506 games more


class Figure(NamedTuple):
    what: str
    value: float
    unit: str
    target: float | None = None
    note: str = ""

    @property
    def missed(self) -> bool:
        return self.target is not None and self.value > self.target


def _worst(what: str, values: list[tuple[str, float]], unit: str, target: float | None) -> Figure:
    name, value = max(values, key=lambda pair: pair[1])
    median = sorted(pair[1] for pair in values)[len(values) // 2]
    return Figure(what, value, unit, target, f"{name}; median of {len(values)}: {median:.1f}")


def screens(progress: Progress) -> list[Figure]:
    found = emulated.screens(progress)
    camps = [(screen.name, screen.first_to_last) for screen in found if screen.is_camp]
    others = [(screen.name, screen.first_to_last) for screen in found if not screen.is_camp]
    return [
        _worst("The 32-scout camp, first to last pixel", camps, "ms", 26),
        _worst("Any other whole screen", others, "ms", 45),
    ]


def presses(progress: Progress) -> list[Figure]:
    found = emulated.presses(progress)
    moves = [(press.where, press.edge_to_last) for press in found if press.kind == "cursor"]
    screens = [(press.where, press.edge_to_last) for press in found if press.kind == "screen"]
    play = {"Day": ("camp", 14), "Field": ("field", 14), "Day (small)": ("small camp", None)}
    figures = []
    for screen, (name, target) in play.items():
        there = [(name, ms) for where, ms in moves if where == screen]
        figures.append(_worst(f"Cursor in the {name}, edge to last pixel", there, "ms", target))
    return [
        *figures,
        _worst("Cursor in a menu", [move for move in moves if move[0] not in play], "ms", None),
        _worst("Press to a new screen's last pixel", screens, "ms", None),
    ]


def boot(progress: Progress) -> list[Figure]:
    progress("Switching on")
    ms, hertz = emulated.power_on()
    return [Figure("Power-on to menu", ms, "ms", 700, f"SPI at {hertz / 1e6:g} MHz")]


def heap(progress: Progress) -> list[Figure]:
    live = [(name, size / 1000) for name, size in emulated.heap(progress).items()]
    return [_worst("Live heap, visiting every mode", live, "kB", 130)]


def growth(progress: Progress, rounds: int = _ROUNDS) -> list[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        profile = Path(folder, "board.json")
        profile.write_text(json.dumps(load_board(BOARD)), "utf-8")
        terms = [profile, pack_path(), folder, str(rounds)]
        progress("Playing 500 games")
        done = unix_port.run("1M", "-m", "howl_sim.portable.soak", *terms)
    if done.returncode:
        raise HowlError(f"The games stopped:\n{done.stdout[-2000:]}{done.stderr}")
    weights = [tuple(map(int, line.split())) for line in done.stdout.splitlines()]
    (first, before), (last, after) = weights[0], weights[-1]
    return [Figure(f"Heap growth over {last - first} games", after - before, "B", 0, "unix port")]


def size(_progress: Progress) -> list[Figure]:
    blocks = uf2.used_blocks(uf2.littlefs_image(device_files(load_board(BOARD))))
    return [Figure("Installed size", blocks * uf2.BLOCK / 1000, "kB", 650, f"{blocks} blocks")]


PARTS = {part.__name__: part for part in (screens, presses, boot, heap, growth, size)}
