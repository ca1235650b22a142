"""Plays a class's game on littlefs, cutting the power inside every write and erase of the flash.

Each cut is tried on a copy of the flash: before the write, and with the write torn at two points.
"""

import json
import sys

import vfs
from flash import BLOCK, Flash

from howl.engine import records
from howl.hw.files import Files
from howl_sim.bot import Bot
from howl_sim.portable.device import Device

BLOCKS = 24
NAMES = ("settings", "game-00000001", "player-00000001", "results-c1a55001")
profile, pack = json.loads(sys.stdin.read())
game = sys.argv[1]


def state(files):
    return [files.read(name) or b"" for name in NAMES]


def check(data, old, new):
    """The old or the new state is there, the device boots from it, and no result is lost."""
    files = Files(Flash(data).mount("/cut"), on_littlefs=True)
    found = state(files)
    assert found in (old, new), (found, old, new)
    finished = b'"id"' in found[1] or bool(found[3])
    other.port.files = files
    other.cut()
    assert not other.errors, other.errors
    assert other.app.store.trouble is None and not files.exists(NAMES[1] + ".bad")
    assert ("continue" in Bot(other).icons()) == (bool(found[1]) and not finished)
    lines = (files.read(NAMES[3]) or b"").split(b"\n")  # packed, on so small a flash
    assert len({line for line in lines if line}) == finished
    if finished:
        assert records.decode(files.read(NAMES[2]))["trail"][game] == [2, 1]
    vfs.umount("/cut")


class Watched(Files):
    def watch(self, action, *arguments):
        global tried
        old, flash.cuts = state(self), []
        action(*arguments)
        cuts, flash.cuts = flash.cuts, None
        for data in cuts:
            check(data, old, state(self))
        tried += len(cuts)

    def write(self, name, data):
        self.watch(plain.write, name, data)

    def append(self, name, data):
        self.watch(plain.append, name, data)

    def remove(self, name):
        self.watch(plain.remove, name)


flash, tried = Flash(bytearray(b"\xff" * BLOCK * BLOCKS)), 0
vfs.VfsLfs2.mkfs(flash, progsize=256)
plain = Files(flash.mount("/flash"), on_littlefs=True)
pupil = {"id": "00000001", "name": "Ava", "badge": 5, "learned": [game], "trail": {}}
plain.write("pupils-0", records.encode([pupil]))
plain.write("class", records.encode({"id": "c1a55001", "number": 1, "pupils": 1, "lesson": None}))
other = Device(profile, pack)
bot = Bot(Device(profile, pack, Watched("/flash/data"), seed=3))
bot.start(game, "trail", who=["Ava"])
bot.do("wait", 21_000)
for _ in range(12):
    bot.turn(0 if game == "wendigo" else 1)
won = bot.play().is_won()
print(json.dumps({"cuts": tried, "won": won, "errors": bot.device.errors}))
