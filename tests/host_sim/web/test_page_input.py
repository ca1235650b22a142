"""Fingers, keys and gamepads on the page."""

import pytest

from games import start
from howl_sim.portable import script
from howl_tools.dev.gallery import until
from paths import FIXTURES
from web_kit import PHONE, TABLET, WHITEBOARD, Player, Toucher, twin


@pytest.mark.parametrize("size", [PHONE, TABLET, WHITEBOARD], ids=str)
def test_every_game_plays_to_its_end_by_touch_alone(visit, size):
    child = Toucher(visit(size=size))
    camp = {PHONE: "friend", TABLET: "pup", WHITEBOARD: "classic"}[size]
    for name in (camp, "clear-barns", "hawkeye", "brothers", "lone"):
        start(child, name)
        assert child.play().is_won() and child.agrees(), name
        assert child.tab.showing() == "ending"


@pytest.mark.parametrize("name", ["wendigo", "wolf"])
def test_replay_scripts_give_the_simulators_scenes(visit, name):
    commands = script.parse((FIXTURES / f"scripts/{name}.howl").read_text("utf-8"))
    device, tab, wanted, got = twin(), visit(), [], []
    tab.tap = tab.touch
    device.tap = lambda x, y: (
        device.finger("down", x, y),
        device.finger("up", x, y),
        device.wait(20),
    )
    script.run(commands, device, lambda _: wanted.append(tuple(device.app.router.scene())))
    script.run(commands, tab, lambda _: got.append(tuple(tab.scene())))
    assert got == wanted and len(set(wanted)) > 1


@pytest.mark.parametrize("radius", [1, 60], ids=["unmeasured", "measured"])
def test_a_resting_palm_neither_chooses_nor_blocks(visit, radius):
    tab = visit(size=TABLET)
    tab.finger("down", 60, 100, which=1, radius=radius)  # on Wendigo's cover
    tab.wait(100)
    assert tab.showing() == "menu"
    tab.touch(204, 176)
    assert tab.showing() == "settings"
    tab.wait(600)
    tab.finger("down", -26, 14)  # the page's own back button
    tab.finger("up", -26, 14)
    tab.wait(40)
    assert tab.showing() == "menu"
    tab.finger("up", 60, 100, which=1)
    tab.wait(100)
    assert tab.showing() == "menu"


def test_two_fingers_make_one_tap_and_a_thumb_on_the_scenery_none(visit):
    tab = visit(size=TABLET)
    tab.touch(204, 176)
    tab.wait(600)
    for phase in ("down", "up"):
        tab.finger(phase, 30, 68)
        tab.wait(20)
        tab.finger(phase, 52, 68, which=1)
        tab.wait(20)
    assert tab.ask("router.players.settings.sound") == 0
    tab.back()
    tab.wait(600)
    tab.touch(60, 100)
    tab.wait(1000)
    tab.touch(-30, 200)  # on the picture, a tap anywhere here would start the game
    assert tab.showing() == "setup"


def test_a_second_finger_does_not_take_the_animal_from_the_first(visit):
    child = Toucher(tab := visit())
    start(child, "basic")
    until(child, "placing")
    tab.wait(1500)
    for step in (("down", 120, 160), ("move", 100, 130)):
        tab.finger(*step)
    tab.touch(210, 70, which=1)
    for step in (("move", 30, 70), ("up", 30, 70)):
        tab.finger(*step)
    tab.wait(20)
    assert tab.run("[...howl.game.device.app.screen.match.values('put')]") == [0]


def test_a_hold_that_began_in_the_night_counts(visit):
    child = Toucher(tab := visit())
    start(child, "friend")
    until(child, "night")
    assert child.agrees()
    tab.finger("down", 62, 176)
    tab.wait(2300)
    assert tab.showing() == "look-away"
    tab.wait(1100)
    assert tab.showing() == "look-alike"


def test_a_touch_that_wakes_the_game_makes_no_move(visit):
    tab = visit()
    tab.run("for (let n = 0; n < 760; n++) howl.output.show(JSON.parse(howl.game.run(400)))")
    assert tab.page.locator(".sleeping").is_visible()
    tab.touch(60, 100)
    tab.wait(100)
    assert tab.page.locator(".sleeping").is_hidden() and tab.showing() == "menu"


def test_number_keys_type_a_code(visit):
    player = Player(tab := visit())
    player.pick("settings")
    assert not {"test", "left"} & set(player.icons())
    player.pick("code")
    tab.page.keyboard.type("0047110")
    tab.wait(20)
    assert tab.ask("screen.typed") == "0047110"


def test_gamepads_hasty_keys_and_the_mouse(visit):
    tab = visit(
        before="""window.pad = { index: 0, axes: [0, 0], buttons: [{}] };
        navigator.getGamepads = () => [null, pad];"""
    )
    for lean in (0.7, 0.55, 0.65, 0):  # one trembling push
        tab.run(f"pad.axes[0] = {lean}, advance(40)")
    assert tab.ask("screen.at") == 1
    for _ in range(3):  # all inside one frame
        tab.page.keyboard.press("ArrowRight")
    tab.wait(120)
    assert tab.ask("screen.at") == 4
    tab.page.mouse.click(*tab.place(178, 99))
    tab.wait(20)
    assert tab.ask("screen.heading") == "wolf"
    tab.run("pad.buttons[0].pressed = true, advance(40)")
    assert tab.showing() == "learn"


def test_the_drawn_gamepad_shows_only_on_request_and_is_remembered(visit):
    tab = visit(size=PHONE)
    right = tab.page.locator('[data-key="right"]')
    assert right.is_hidden()
    tab.page.tap("#open-about")
    tab.page.check("#show-keys")
    tab.reload()
    right.tap()
    tab.wait(60)
    assert tab.ask("screen.at") == 1
