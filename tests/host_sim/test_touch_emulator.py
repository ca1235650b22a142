"""The touch boards' builds on an emulated RP2040, touched through the modelled controllers."""

import os
from itertools import pairwise

import pytest
from littlefs import LittleFS, UserContext

from children import Toucher
from classroom_kit import Teacher, data
from howl_sim.emulator.handheld import BOOT_PY
from howl_tools.device.uf2 import BLOCK
from howl_tools.runtimes.emulate import emulate
from howl_tools.simulator import simulate

pytestmark = [
    pytest.mark.emulator,
    pytest.mark.skipif(not os.environ.get("HOWL_UF2"), reason="set HOWL_UF2 to a stock Pico image"),
]
# Every wait is this one leap. It is near no film's length, so both devices move on together.
LEAP_MS = 1730


class Twins(Toucher):
    """She looks at the simulator, and touches the emulated handheld in the same way."""

    def __init__(self, simulated, handheld):
        super().__init__(simulated)
        self.handheld, self.compared = handheld, []

    def send(self, command, *arguments):
        if command == "wait":
            command, arguments = "leap", (LEAP_MS,)
        else:
            assert self.handheld.panel.digest(True) == self.device.panel.digest(True), self.showing
            self.compared.append(self.showing)
        for device in (self.device, self.handheld):
            getattr(device, command)(*arguments)
        assert not self.handheld.errors


def copy_data_out(handheld, folder):
    image = handheld.chip.flash[0xA0000:]
    flash = LittleFS(UserContext(buffer=image), block_size=BLOCK, block_count=len(image) // BLOCK)
    folder.mkdir()
    for name in flash.listdir("data"):
        with flash.open(f"data/{name}", "rb") as file:
            (folder / name).write_bytes(file.read())


def pitches(speaker):
    """Of each wave that has sounded, in hertz."""
    left = speaker.samples[::2]
    rises = [n for n in range(1, len(left)) if left[n - 1] < 0 <= left[n]]
    return [speaker.rate / (after - before) for before, after in pairwise(rises)]


def test_a_child_of_a_class_of_30_signs_in_and_finishes_both_games_by_touch(tmp_path):
    teacher, pushed = Teacher(tmp_path / "class"), tmp_path / "pushed"
    teacher(
        "add", *(first + rest for first in "BDKLMN" for rest in ("ara", "eo", "ia", "ora", "uca"))
    )
    teacher("push", *data(pushed))
    pupils = teacher.ids()
    her = pupils["Mia"]  # on the second page
    files = {f"data/{path.name}": path.read_bytes() for path in pushed.iterdir()}
    handheld = emulate("restouch28", 1, files | {"boot.py": BOOT_PY})
    child = Twins(simulate("restouch28", pushed, seed=1), handheld)
    assert len(pupils) == 30 and handheld.glass.is_noisy

    for game, is_guided in (("wendigo", False), ("wolf", True)):
        child.start(game, who=[her], guided=is_guided)
        assert child.play().is_won()
    child.home()
    assert {"pupils", "day", "field", "placing"} <= set(child.compared)
    assert handheld.spi_hertz == 62_500_000

    copy_data_out(handheld, tmp_path / "played")
    assert "2 new results" in teacher("collect", *data(tmp_path / "played"))
    results = [(it.game, list(it.who), it.won) for it in teacher.read("results")]
    assert sorted(results) == [("wendigo", [her], True), ("wolf", [her], True)]


def test_the_rp2350_boards_drivers_run_on_an_rp2040():
    handheld = emulate("rp2350-touch28", 1)
    child, pins = Twins(simulate("rp2350-touch28", seed=1), handheld), handheld.chip.mcu.gpio
    assert pins[26].value.name == "HIGH"
    child.look()
    child.pick("settings")
    handheld.wait(150)
    notes = pitches(handheld.speaker)
    assert notes[0] == pytest.approx(784, rel=0.03) and notes[-1] == pytest.approx(1175, rel=0.03)
    assert max(map(abs, handheld.speaker.samples)) <= 6000
    handheld.controller.is_hung = True
    handheld.wait(300)  # it is missed, reset, and given time to start, which a leap would not give
    assert not handheld.controller.is_hung
    child.press("b")
    child.pick("settings")
    assert child.compared == ["menu", "settings", "menu"]
    pins[25].set_input_value(False)
    handheld.leap(1100)
    handheld.wait(30)
    assert (pins[26].value.name, handheld.brightness, handheld.errors) == ("LOW", 0, [])
