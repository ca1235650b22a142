"""The build's short names change nothing but the memory that names take."""

import json
import os
import subprocess

from howl_tools.assets.pack import pack_path
from howl_tools.device import bytecode
from howl_tools.device.boards import load_board
from howl_tools.device.short_names import shortened
from paths import ROOT

BASE = """
from collections import namedtuple
Pair = namedtuple("Pair", "low high")
_LIMIT = 3
class Base:
    _kind = "plain"
    def __init__(self, start, step=1):
        self._count, self._step = start, step
    def total(self):
        return min(self._count + self._step, _LIMIT), self._kind
"""
CHILD = """
class Child(Base):
    def __init__(self, low, spare):
        super().__init__(low, step=2)
        self._apple, self._berry, self._cherry = spare, 8, 9
    def _hidden(self):
        return self._apple + self._count
    def _named(self):
        return Pair(1, 2).high
    def run(self):
        return self.total(), self._hidden(), getattr(self, "_named")()
result = Child(0, 7).run()
"""


def test_only_names_that_one_module_owns_are_shortened():
    short = shortened({"base.py": BASE, "child.py": CHILD})
    names = {}
    exec(short["base.py"], names)
    exec(short["child.py"], names)
    assert names["result"] == ((2, "plain"), 7, 2)
    text = "".join(short.values())
    assert not [name for name in ("_LIMIT", "start", "spare", "_apple", "_hidden") if name in text]
    assert short["child.py"].count("\n") == CHILD.count("\n")


def test_every_mode_plays_with_the_short_names(micropython, tmp_path):
    for name, text in shortened(bytecode.sources()).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    (tmp_path / "board.json").write_text(json.dumps(load_board("waveshare13")))
    soak = ["-m", "howl_sim.portable.soak", "board.json", pack_path(), "data", "3"]
    paths = os.pathsep.join(["", ".frozen", str(ROOT / "host_sim")])
    done = subprocess.run(
        [micropython, *soak], cwd=tmp_path, env={"MICROPYPATH": paths}, capture_output=True
    )
    assert done.returncode == 0 and len(done.stdout.splitlines()) == 3, done.stdout
