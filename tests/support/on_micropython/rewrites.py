"""Saving in place on littlefs: the erases that it spares, and a Ctrl-C at every moment of it."""

import json
import sys

import vfs
from flash import BLOCK, Flash

from howl.hw.files import Files
from howl_sim.bot import Bot
from howl_sim.portable.device import Device

GAMES = 5
profile, pack = json.loads(sys.stdin.read())


class Interrupted(Flash):
    """The RP2 port looks for Ctrl-C after each read and write of the flash."""

    countdown = 0

    def readblocks(self, *terms):
        super().readblocks(*terms)
        self._count()

    def writeblocks(self, *terms):
        super().writeblocks(*terms)
        self._count()

    def _count(self):
        self.countdown -= 1
        if self.countdown == 0:
            raise KeyboardInterrupt


def blank():
    flash = Interrupted(bytearray(b"\xff" * BLOCK * 16))
    vfs.VfsLfs2.mkfs(flash, progsize=256)
    return flash


def erases_a_game(in_place):
    flash = blank()
    bot = Bot(Device(profile, pack, Files(flash.mount("/flash"), in_place), seed=3))
    before = flash.erases
    for _ in range(GAMES):
        bot.start("wolf", "basic")
        bot.play(0.8)
    vfs.umount("/flash")
    return (flash.erases - before) / GAMES


def interruptions():
    old, new, count = b"old" * 60, b"newer" * 60, 0
    while True:
        flash, count = blank(), count + 1
        files = Files(flash.mount("/flash"), on_littlefs=True)
        files.write("save", old)
        flash.countdown = count
        try:
            files.write("save", new)
            return count - 1
        except KeyboardInterrupt:
            vfs.umount("/flash")  # as the soft reset that follows does
            assert Files(flash.mount("/flash")).read("save") in (old, new)
        finally:
            vfs.umount("/flash")


report = {"renaming": erases_a_game(False), "in place": erases_a_game(True)}
report["interruptions"] = interruptions()
print(json.dumps(report))
