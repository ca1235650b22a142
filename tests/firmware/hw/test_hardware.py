"""The drivers, on the simulated pins and panel."""

import os

import pytest

from howl_sim.bot import Bot
from howl_sim.portable.panel import PanelError
from howl_sim.screenshot import to_image
from howl_tools.device.boards import load_board
from howl_tools.simulator import simulate
from wirings import WITH_BUTTONS

ASLEEP_MS = 301_000


def pin(device, key):
    return device.port.pins[device.port.profile["buttons"][key]]


def chatter(device, key, level):
    for step in (level, 1 - level, level, 1 - level, level):
        pin(device, key).value(step)
        device.wait(2)


@pytest.mark.parametrize("board", WITH_BUTTONS, ids=os.path.basename)
@pytest.mark.parametrize("left_handed", [False, True])
def test_corners_and_colour_bars_decoded_from_spi(board, left_handed):
    bot = Bot(simulate(board))
    bot.players.change({"left": int(left_handed)})
    bot.do("cut")
    bot.pick("settings")
    bot.pick("test")
    panel = bot.device.panel
    assert panel.turned == (left_handed and load_board(board)["turns"])
    image, x, y = to_image(panel), (panel.width - 240) // 2, (panel.height - 240) // 2
    assert image.getbbox() == (x, y, x + 240, y + 240)  # the white frame, with black around it
    bars = [image.getpixel((x + 36 + 56 * n, y + 60)) for n in range(4)]
    assert bars == [(255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)]
    assert image.getpixel((x + 8, y + 8)) == (255, 255, 255) != image.getpixel((x + 231, y + 8))


@pytest.mark.parametrize(
    ("board", "upright", "turned"),
    [
        ("waveshare13", (0, 0), (80, 0)),
        ("picosystem", (0, 0), (0, 80)),
        ("picopad", (0, 0), (0, 0)),
        ("picoboy-color", (0, 20), (0, 20)),
    ],
)
def test_windows_start_where_the_glass_does(board, upright, turned):
    device = simulate(board)
    display = device.app.board.display
    for upside_down, corner in ((False, upright), (True, turned)):
        display.turn(upside_down)
        display.blit(bytearray(2), -display.margin[0], -display.margin[1], 1, 1)
        assert (device.panel._columns[0], device.panel._rows[0]) == corner


@pytest.mark.parametrize(
    ("fault", "cause"), [({"offset": [0, 80]}, "off the panel"), ({"madctl": 8}, "recolours")]
)
def test_the_panel_model_refuses_a_wrong_driver(bot, fault, cause):
    display = bot.device.app.board.display
    display._profile = display._profile | fault
    with pytest.raises(PanelError, match=cause):
        display.turn(False)
        display.blit(bytearray(2), 0, 0, 1, 1)


def test_a_left_hander_presses_the_opposite_pins(bot):
    bot.pick("settings")
    bot.pick("left")
    at = bot.screen.at
    pin(bot.device, "left").value(0)
    bot.do("wait", 40)
    assert bot.screen.at == at + 1


def test_chatter_on_both_edges_is_one_press(bot):
    for count in (1, 2):
        for level in (0, 1):
            chatter(bot.device, "right", level)
            bot.do("wait", 60)
        assert bot.screen.at == count


def test_a_40_ms_tap_during_a_draw_counts(bot):
    device = bot.device
    for level in (0, 1):  # the firmware takes no step meanwhile
        pin(device, "right").value(level)
        device.port.now += 40
    device.wait(40)
    assert bot.screen.at == 1


def test_a_tap_during_a_flash_erase_arrives_as_one_callback_and_counts(bot):
    button = pin(bot.device, "right")
    button.on_edge(button)  # already released
    bot.do("wait", 100)
    assert bot.screen.at == 1
    bot.press("right")
    assert bot.screen.at == 2


def test_a_press_whose_interrupt_was_dropped_counts(bot):
    pin(bot.device, "right").level = 0
    bot.do("wait", 100)
    assert bot.screen.at == 1


def test_arrows_repeat_and_a_does_not(bot):
    bot.do("hold", "right", 380)
    assert bot.screen.at == 1
    bot.do("hold", "right", 740)
    assert bot.screen.at == 5
    bot.go(0)
    bot.do("hold", "a", 3000)
    assert bot.showing == "setup"


def test_a_held_button_does_not_run_into_the_next_screen(bot):
    bot.start("wendigo")
    bot.do("wait", 44_000)
    bot.do("hold", "right", 9000)  # through the end of the day, and the night
    assert (bot.showing, bot.match.rules.night, bot.screen.at) == ("day", 1, 0)


def test_a_button_held_at_power_on_does_nothing(bot):
    bot.device.down("a")
    bot.do("cut")
    bot.do("wait", 1000)
    chatter(bot.device, "a", 1)
    bot.do("wait", 100)
    assert bot.showing == "menu"
    bot.press("a")
    assert bot.showing == "setup"


@pytest.mark.parametrize("frame_ms", [7, 20, 333])
def test_the_timer_is_right_to_50_ms_across_a_wrap_a_pause_and_slow_frames(bot, frame_ms):
    bot.start("wendigo")
    device, port, sand = bot.device, bot.device.port, bot.match.sand
    ran, wrapped = 45_000 - sand.left, False
    assert ran <= 50
    for stretch in range(2):
        for _ in range(22_000 // frame_ms):
            before = port.ticks_ms()
            port.now += frame_ms
            device.app.step()
            ran += frame_ms
            wrapped |= port.ticks_ms() < before
        if stretch == 0:
            device.app.pause()
            device.wait(9000)
            bot.press("a")
            ran += 40  # of that press, after the camp was back
    while bot.showing == "day":
        device.wait(1)
        ran += 1
    assert wrapped and ran == pytest.approx(45_000, abs=50)


def test_it_dims_sleeps_and_wakes_without_making_a_move(bot):
    device = bot.device
    device.wait(91_000)
    assert 0 < device.brightness < 0.5
    device.wait(ASLEEP_MS)
    assert (device.brightness, device.tone, device.panel.awake) == (0, 0, False)
    bot.press("a")
    assert (device.brightness, bot.showing) == (1, "menu")


def test_it_never_sleeps_during_a_running_timer(bot):
    bot.players.set_timer(10)
    bot.start("wendigo")
    bot.do("wait", 440_000)
    assert (bot.device.brightness, bot.showing) == (1, "day")


def test_it_wakes_to_a_pause_not_to_a_secret(bot):
    bot.start("wendigo", role="friend")
    bot.turn()
    bot.do("wait", ASLEEP_MS)
    bot.press("a")
    assert bot.showing == "pause" and bot.device.brightness == 1


@pytest.mark.parametrize("usb", [False, True])
def test_it_light_sleeps_only_off_usb(bot, usb):
    port = bot.device.port
    port.usb = usb
    port.profile["usb"] = 24
    bot.do("wait", ASLEEP_MS)
    before = port.now
    bot.device.app.board.idle()
    assert (port.now - before > 1000) != usb


@pytest.mark.parametrize("state", ["menu", "tune", "crashed", "asleep"])
def test_one_ctrl_c_leaves_every_state_with_the_buzzer_silent(state):
    bot = Bot(simulate())
    device = bot.device
    if state == "tune":
        bot.start("wendigo")
        bot.press("a")
        bot.press("a")
        assert device.tone
    elif state == "crashed":
        bot.screen.tick = lambda ms: 1 // 0
    device.wait(ASLEEP_MS if state == "asleep" else 20)

    def ctrl_c():
        raise KeyboardInterrupt

    device.port.ticks_ms = ctrl_c
    with pytest.raises(KeyboardInterrupt):
        device.app.run()
    assert device.tone == 0


def test_a_tune_never_blocks_and_ends_in_silence(bot):
    before = bot.device.port.now
    bot.device.app.play_tune(bytes((69, 10, 81, 10)))
    assert (bot.device.tone, bot.device.port.now) == (440, before)
    bot.press("y")
    bot.do("wait", 200)
    assert bot.device.tone == 880
    bot.do("wait", 200)
    assert bot.device.tone == 0


def test_a_low_battery_is_shown_once(bot):
    bot.device.port.battery_volts = 3.0
    bot.do("wait", 31_000)
    assert bot.screen.heading == "battery"
    bot.press("a")
    bot.do("wait", 61_000)
    assert bot.showing == "menu"


def test_a_board_with_no_cell_gets_no_warning(bot):
    bot.device.port.battery_volts = 0
    bot.do("wait", 31_000)
    assert bot.showing == "menu"


def test_boots_differ():
    codes = set()
    for _ in range(4):
        bot = Bot(simulate())
        bot.start("wolf")
        codes.add(bot.match.code())
    assert len(codes) > 1


@pytest.mark.parametrize("game", ["wendigo", "wolf", "bonus"])
def test_four_buttons_play_a_whole_game(game):
    bot = Bot(simulate("display-pack", seed=1))
    assert bot.device.keys == ("a", "b", "down", "right")
    bot.start(game)
    assert bot.play().is_won()


def test_a_tap_selects_and_a_second_confirms_on_a_wide_panel():
    bot = Bot(simulate("picopad"))
    bot.do("tap", 40 + 178, 100)
    assert (bot.showing, bot.screen.at) == ("menu", 1)
    bot.do("tap", 40 + 178, 100)
    assert bot.screen.heading == "wolf"


def test_deploy_can_ask_for_the_test_card_once(bot):
    bot.device.port.files.write("test-card", b"")
    for screen in ("test-card", "menu"):
        bot.do("cut")
        assert bot.showing == screen
