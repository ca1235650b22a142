"""Random presses, taps, waits and power cuts; and from wherever they lead, the way to the menu."""

import json
import sys

from howl.engine import records
from howl.rules.rng import Rng
from howl_sim.bot import Bot
from howl_sim.portable.device import Device

seed, count = int(sys.argv[1]), int(sys.argv[2])
profile, pack = json.loads(sys.stdin.read())
device, rng = Device(profile, pack, seed=seed, unloads=True), Rng(seed)
bot, files = Bot(device), device.port.files
keys = [key for key in device.keys if key not in ("b", "x")] + ["a", "a", "a"]
visits, traps = {}, []


def push_class(number):
    pupils = [
        {"id": "%08x" % n, "name": "Pupil %d" % n, "badge": n, "learned": [], "trail": {}}
        for n in range(number % 13)
    ]
    lesson = {"id": "%08x" % number, "game": "wolf", "mode": "trail", "level": 1, "role": "seek"}
    lesson.update({"seed": 1, "lock": number % 2 == 1, "guided": True, "settings": {}})
    files.write("pupils-0", records.encode(pupils))
    head = {"id": "c1a55001", "number": 1, "pupils": len(pupils), "lesson": lesson}
    files.write("class", records.encode(head))
    device.cut()


for step in range(count):
    dice = rng.below(1000)
    if step > 0.8 * count and step % 1500 == 0:
        push_class(step // 1500)
    elif dice < 760:
        device.press(keys[rng.below(len(keys))])
    elif dice < 780:
        device.press("b" if dice % 4 else device.keys[-2])
    elif dice < 880:
        device.tap(rng.below(device.panel.width), rng.below(device.panel.height))
    elif dice < 900:
        device.hold(keys[rng.below(len(keys))], rng.below(1500))
    elif dice < 998:
        device.wait(rng.below(1500))
    elif dice < 999:
        device.wait(rng.below(50_000) if rng.below(10) else 310_000)
    else:
        device.cut()
    name = bot.showing
    if step % 20 == 0 and device.brightness:  # drawn in patches, it must equal the whole
        patched = bytes(device.panel.pixels)
        device.app.canvas.forget()
        device.app.canvas.show(device.app.router.scene())
        assert patched == device.panel.pixels, name
    visits[name] = visits.get(name, 0) + 1
    if name != "menu" and (visits[name] == 10 or visits[name] % 400 == 0):
        try:
            bot.home()
        except RuntimeError:
            traps.append(name)
    if device.errors:
        break
print(json.dumps({"errors": device.errors, "traps": traps, "screens": visits}))
