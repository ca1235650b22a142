"""Every screen's hash. Pictures go to build/screens; `--accept` takes them as the right ones."""

import importlib
import pkgutil

import pytest
from PIL import Image, ImageDraw

from howl import games, shell
from howl.engine.catalog import GAMES
from howl.shell import menu
from howl.ui.screen import Chooser, Screen
from howl_sim.screenshot import to_image
from howl_tools.dev import gallery
from paths import FIXTURES, ROOT

PARTS = gallery.PARTS + gallery.BIG_PARTS
HASHES = FIXTURES / "screens"
PICTURES = ROOT / "build" / "screens"


def contact_sheet(shots, changed):
    sheet = Image.new("RGB", (4 * 490, (len(shots) + 3) // 4 * 510), "#222")
    for n, (name, image) in enumerate(shots.items()):
        x, y = n % 4 * 490, n // 4 * 510
        sheet.paste(image.resize((480, 480), Image.Resampling.NEAREST), (x, y + 24))
        label, colour = (f"{name}: CHANGED", "#ff5") if name in changed else (name, "#aaa")
        ImageDraw.Draw(sheet).text((x + 4, y + 2), label, colour, font_size=18)
    return sheet


@pytest.mark.parametrize("part", PARTS, ids=lambda part: part.__name__)
def test_screens_are_as_accepted(part, request, monkeypatch):
    # A new game changes the menu, so it joins the other parts' menus once it has been accepted.
    accepting = request.config.getoption("accept")
    new = [game.name for game in GAMES if not (HASHES / f"{game.name}.txt").exists()]
    if not accepting and part.__name__ not in new:
        monkeypatch.setattr(menu, "GAMES", [game for game in GAMES if game.name not in new])
    hashes, images = {}, {}
    for name, device in gallery.shots(part):
        digest, images[name] = device.panel.digest(), to_image(device.panel)
        hashes[name] = f"{digest} {device.app.screen.name}"
        # Redrawing only what changed must give the same pixels as drawing it all afresh.
        device.panel.pixels[:] = bytes(len(device.panel.pixels))
        device.app.canvas.forget()
        device.app.canvas.show(device.app.router.scene())
        assert device.panel.digest() == digest, name
    file = HASHES / f"{part.__name__}.txt"
    lines = file.read_text().splitlines() if file.exists() else []
    known = dict(line.split(" ", 1) for line in lines)
    changed = [name for name in hashes | known if hashes.get(name) != known.get(name)]
    PICTURES.mkdir(parents=True, exist_ok=True)
    contact_sheet(images, changed).save(PICTURES / f"{part.__name__}.png", compress_level=1)
    if accepting:
        file.write_text("".join(f"{name} {digest}\n" for name, digest in hashes.items()))
    elif part.__name__ in new:
        pytest.skip(f"a new game: look at build/screens/{part.__name__}.png, and then --accept")
    else:
        assert not changed, f"look at build/screens/{part.__name__}.png; --accept if it is right"


@pytest.mark.parametrize("part", PARTS, ids=lambda part: part.__name__)
def test_wherever_the_cursor_is_a_screen_asks_only_for_frames_that_exist(part):
    for name, device in gallery.shots(part):
        screen = device.app.screen
        if isinstance(screen, Chooser):
            was = screen.at
            for index in range(len(screen.spots)):
                screen.at = index
                assert device.app.router.scene(), name
            screen.at = was


def test_a_frame_that_does_not_exist_fails_a_test(bot):
    for ask in (lambda art: art.caption("badge", 1), lambda art: art.at("chip", 0, 0, 2)):
        with pytest.raises(AssertionError, match="has no frame"):
            ask(bot.device.app.router.art)


def test_the_gallery_has_every_kind_of_screen():
    kinds = {
        kind
        for package in (games, shell)
        for module in pkgutil.walk_packages(package.__path__, package.__name__ + ".")
        if ".touch_" not in module.name  # the gallery's board has buttons: see test_touch_boards.py
        for kind in vars(importlib.import_module(module.name)).values()
        if isinstance(kind, type) and issubclass(kind, Screen) and not kind.__subclasses__()
    }
    shown = {type(device.app.screen) for part in PARTS for _, device in gallery.shots(part)}
    assert len(kinds) > 20 and kinds <= shown
