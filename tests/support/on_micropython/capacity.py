"""Books a term's games on an image of the build, or as many as it holds.

Its arguments: the image, a JSON file of finished games' saves, and where the results are to go.
"""

import json
import os
import sys

from flash import Flash

from howl.engine import formats
from howl.engine.match import open_match
from howl.engine.players import Players
from howl.engine.signing_in import look_up
from howl.engine.store import Store
from howl.hw.files import Files

PUPILS, UNFINISHED, MOST = 40, 4, 2100

with open(sys.argv[1], "rb") as file:
    flash = Flash(bytearray(os.stat(sys.argv[1])[6]))
    file.readinto(flash.data)
with open(sys.argv[2]) as file:
    SAVES = json.load(file)
store = Store(Files(flash.mount("/flash"), on_littlefs=True))
players = Players(store)


def deal(first, size, number):
    """A finished game, as these pupils would have saved it."""
    saves = [save for save in SAVES if (save["seats"] > 1) == (size > 1)]
    who = [["%08x" % (n % PUPILS), n % PUPILS] for n in range(first, first + size)]
    players.change({"who": who})
    return dict(saves[number % len(saves)], who=who, lesson="0000cafe")


# Everybody has signed in. Some have a game waiting, as has every team that there is room for.
for first in range(PUPILS + len(formats.TEAM_SAVES)):
    saved = deal(first, 1 if first < PUPILS else formats.TEAM, first)
    look_up(players, saved["who"])
    if not UNFINISHED <= first < PUPILS:
        open_match(players, dict(saved, moves=saved["moves"][:-1]), os.urandom).save()

costs, troubles = [], {}
while len(costs) < MOST and store.trouble in (None, "filling"):
    game, before = len(costs), (flash.erases, flash.written)
    saved = deal(game % 39, formats.TEAM if game % 10 == 9 else 1, game // 3)
    waiting = store.load(players.save_name(), formats.SAVE)
    open_match(players, saved, os.urandom).discard()
    store.save(players.save_name(), waiting)
    costs.append((flash.erases - before[0], flash.written - before[1]))
    troubles.setdefault(store.trouble or "none", game)
with open("/flash/data/results-c1a55001", "rb") as file, open(sys.argv[3], "wb") as copy:
    while block := file.read(1024):
        copy.write(block)
first, last = ([sum(c[n] for c in part) for n in (0, 1)] for part in (costs[:300], costs[-300:]))
print(json.dumps({"first": first, "last": last, "troubles": troubles}))
