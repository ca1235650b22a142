"""The sharp picture: what it shows, how large, and how it moves."""

import io

from PIL import Image, ImageChops, ImageFilter

from games import start
from howl_sim.bot import Bot
from howl_sim.screenshot import to_image
from howl_tools.dev import gallery
from web_kit import PHONE, TABLET, WHITEBOARD, Player, scene_of, twin

ACROSS = 6
# Copies of the picture side by side, since a screenshot takes long. A handheld does not kern.
LAY_OUT = f"""(scenes) => {{
  document.querySelector("#copies")?.remove();
  const copies = Object.assign(document.createElement("div"), {{ id: "copies" }});
  for (const items of scenes) {{
    howl.output.picture.show({{ items, screen: 0, still: true, level: 0, mood: "" }});
    copies.append(document.querySelector("#scene").cloneNode(true));
    const backdrop = document.querySelector("#scenery > .shown > [data-art^=bg-]");
    copies.lastChild.prepend(backdrop?.cloneNode(true) ?? "");
    copies.lastChild.style = "width: 240px; height: 240px; zoom: 2";
  }}
  copies.style = "position: fixed; inset: 0; display: grid; font-kerning: none";
  copies.style.grid = "auto-flow 480px / repeat({ACROSS}, 480px)";
  document.body.append(copies);
}}"""
# A piece at rest has only its place in its transform.
WATCH = """window.moved = new Set();
const set = Element.prototype.setAttribute;
Element.prototype.setAttribute = function (name, value) {
  const isMoving = name === "transform" && value.includes(") ") && !this.dataset.art;
  if (isMoving) moved.add(this.firstChild.dataset.art.split(".")[0]);
  set.call(this, name, value);
};"""


def worst_patch(one, other):
    """The largest difference, of 255, between the two in any patch of about 8 x 8 pixels."""
    one, other = (image.filter(ImageFilter.BoxBlur(4)) for image in (one, other))
    return max(high for _, high in ImageChops.difference(one, other).getextrema())


def test_every_screen_shrunk_to_240_pixels_is_close_to_the_handhelds(visit):
    shots = []
    for part in gallery.PARTS:
        page = twin(11)  # played by the buttons, as the gallery's own device is
        page.app.is_big = page._is_big = page.app.router.by_touch = False
        for (name, device), _ in zip(gallery.shots(part), part(Bot(page)), strict=True):
            shots.append((name, scene_of(page), to_image(device.panel)))
    tab, distances = visit(size=(480 * ACROSS, 480 * ACROSS)), {}
    for first in range(0, len(shots), ACROSS**2):
        batch = shots[first : first + ACROSS**2]
        tab.page.evaluate(LAY_OUT, [scene for _, scene, _ in batch])
        sheet = Image.open(io.BytesIO(tab.page.screenshot())).convert("RGB").reduce(2)
        for n, (name, _, true) in enumerate(batch):
            x, y = 240 * (n % ACROSS), 240 * (n // ACROSS)
            distances[name] = worst_patch(sheet.crop((x, y, x + 240, y + 240)), true)
    assert len(distances) > 90 and {name: d for name, d in distances.items() if d > 40} == {}
    images = {name: image for name, _, image in shots}
    assert worst_patch(images["pupils"], images["pupil-picked"]) > 40, "it would notice a change"


def test_the_picture_fills_the_short_side_and_nothing_covers_it(visit):
    tab = visit("oak.html")
    fills = [PHONE, TABLET, WHITEBOARD, (390, 844), (667, 320), (768, 1024)]
    for keys in (False, True):
        tab.run(f"document.body.classList.toggle('with-keys', {int(keys)})")
        for width, height in [*fills, (800, 800), (320, 480)]:
            tab.page.set_viewport_size({"width": width, "height": height})
            picture, *buttons = tab.run(
                """howl.output.picture.fit(),
                [...document.querySelectorAll("#screen, #game button")]
                  .filter((part) => part.checkVisibility())
                  .map((part) => part.getBoundingClientRect().toJSON())"""
            )
            case, short = (width, height, keys), min(width, height)
            least = short / 2 if keys else short if (width, height) in fills else 0.8 * short
            assert picture["width"] == picture["height"] >= least, case
            for box in buttons:
                assert keys or min(box["width"], box["height"]) >= 44, case
                assert 0 <= box["left"] < box["right"] <= width, case
                assert 0 <= box["top"] < box["bottom"] <= height, case
                assert any(
                    box[far] <= picture[near] or picture[far] <= box[near]
                    for near, far in (("left", "right"), ("top", "bottom"))
                ), case


def test_pieces_move_but_no_scout_and_nothing_secret_or_calm(visit):
    player = Player(tab := visit(before=WATCH))

    def moved():
        return set(tab.run("((all) => (moved.clear(), all))([...moved])"))

    start(player, "friend")
    gallery.until(player, "prowl")
    moved()
    player.press("right")
    assert not moved()
    gallery.until(player, "day")
    player.press("right")
    assert moved() == {"ring-camp"}
    player.play()
    assert {"card"} <= (seen := moved()) and "scout" not in seen
    player.home()
    player.pick("settings")
    player.pick("calm")
    moved()
    start(player, "basic")
    gallery.until(player, "placing")
    assert not moved()


def test_a_hidden_tab_keeps_no_secret_even_with_no_more_frames(visit):
    player = Player(tab := visit())
    start(player, "friend")
    gallery.until(player, "prowl")
    secret = tab.page.locator('#scene [data-art="wendigo-tiny"], #scene [data-art^="scout."]')
    assert secret.count()
    tab.set_hidden(True)
    assert not secret.count() and tab.page.inner_text("#prompt") == "Pause."
