"""Books 2,000 games of 30 pupils on an image of the build, and counts the flash's work."""

import json
import os
import sys

from flash import Flash

from howl.engine import records
from howl.engine.match import open_match
from howl.hw.files import Files
from howl_sim.portable.device import Device

profile, pack = json.loads(sys.stdin.read())


with open(sys.argv[1], "rb") as file:
    flash = Flash(bytearray(os.stat(sys.argv[1])[6]))
    file.readinto(flash.data)
files = Files(flash.mount("/flash"), on_littlefs=True)
files.write("class", records.encode({"id": "c1a55001", "number": 1, "pupils": 0, "lesson": None}))
app = Device(profile, pack, files).app
costs, troubles = [], {}
for game in range(2000):
    who = app.router.players.settings["who"] = [["%08x" % (game % 30), game % 30]]
    deal = {"variant": 26, "seed": 9000 + game % 999, "secret": 1, "role": "seek", "seats": 1}
    deal.update({"tiles": None, "ranked": True, "moves": [], "who": who, "timer": 1})
    before = flash.erases, flash.written
    open_match(app.router.players, deal, os.urandom).play("lift")
    costs.append((flash.erases - before[0], flash.written - before[1]))
    troubles.setdefault(app.store.trouble or "none", game)
with open("/flash/data/results-c1a55001", "rb") as file:
    stored = sum(bool(records.decode(line)) for line in file if line.strip())
first, last = ([sum(c[n] for c in part) for n in (0, 1)] for part in (costs[:300], costs[-300:]))
print(json.dumps({"stored": stored, "first": first, "last": last, "troubles": troubles}))
