"""The touch boards' drivers, on the modelled controllers. Every touch here goes through them."""

import pytest

from children import Toucher
from howl.engine import records
from howl.shell.touch_calibration import CROSSES
from howl_sim.portable.touch_chips import TouchError
from howl_sim.screenshot import to_image
from howl_tools.simulator import simulate
from wirings import OWN_TOUCH

RESISTIVE, CAPACITIVE = BOTH = ("restouch28", "rp2350-touch28")
ASLEEP_MS = 301_000


@pytest.fixture
def child(request):
    player = Toucher(simulate(getattr(request, "param", RESISTIVE), seed=1))
    player.device.port.usb = False
    yield player
    assert not player.device.errors


def on(*boards):
    return pytest.mark.parametrize("child", boards, indirect=True, ids=lambda name: name[-12:])


def events(device, *script):
    """What the glass makes of a script, with the app standing still."""
    for phase, x, y, ms in script:
        device.finger(phase, x, y)
        device.pass_time(ms)
    told, device.app.board.glass.events = device.app.board.glass.events, []
    return told


def answer_the_sum(child):
    one, other = map(int, child.screen.prompt.rstrip("= ").split(" × "))
    for digit in str(one * other):
        child.pick("digit", int(digit))
    child.pick("yes")


def touch_crosses(child, crosses=CROSSES):
    for cross in crosses:
        child.look()
        child.tap(*cross)
    child.look()


def start_placing(child):
    child.start("wolf")
    while child.showing != "placing":
        child.turn()
    child.look()
    return child.target("hand")


@on(*BOTH)
@pytest.mark.parametrize("game", ["wendigo", "wolf"])
def test_a_game_is_won_by_finger_alone(child, game):
    child.start(game)
    assert child.play().is_won() and not child.device.keys


@on(*BOTH)
def test_a_friend_holds_to_see_the_secret(child):
    child.start("wendigo", role="friend")
    child.play()
    assert any(line.startswith("finger down") for line in child.script)


@on(*BOTH, OWN_TOUCH)
def test_a_jittery_bouncing_contact_is_one_touch_where_it_fell(child):
    child.device.wait(300)
    for n in range(200):
        x, y = n * 7 % 240, n * 13 % 240
        told = events(child.device, ("down", x, y, 30 + n), ("up", x, y, 30))
        assert [phase for phase, _, _ in told] == ["down", "up"]
        assert all(abs(at_x - x) <= 2 and abs(at_y - y) <= 2 for _, at_x, at_y in told)


def test_the_models_noise_would_fool_a_plain_driver(child):
    chip, finger = child.device.port.chip, child.device.port.finger
    finger.put(True, 120, 120, False)
    levels = []
    for _ in range(5):
        levels.append(chip.irq())
        child.device.port.now += 1
    answers = chip.exchange(b"\xd0\0" * 200 + b"\0", 2e6, 0, False)
    readings = [answers[at] << 5 | answers[at + 1] >> 3 for at in range(3, 400, 2)]
    assert levels == [0, 1, 0, 1, 0] and max(readings) - min(readings) > 400


@pytest.mark.parametrize(
    ("terms", "cause"),
    [
        ((b"\xd0\0\0", 62.5e6, 0, False), "up to 2.5 MHz"),
        ((b"\xd0\0\0", 2e6, 3, False), "mode 0"),
        ((b"\xd0\0\0", 2e6, 0, True), "both selected"),
        ((b"\xd0\xd0\0", 2e6, 0, False), "before the last reading was over"),
        ((b"\xd8\0\0", 2e6, 0, False), "12-bit differential"),
    ],
)
def test_the_xpt2046_model_refuses_a_wrong_driver(child, terms, cause):
    with pytest.raises(TouchError, match=cause):
        child.device.port.chip.exchange(*terms)


@on(CAPACITIVE)
def test_the_cst328_model_refuses_a_wrong_driver(child):
    port, chip = child.device.port, child.device.port.chip
    chip.set_reset(0)
    with pytest.raises(TouchError, match="10 ms"):
        chip.set_reset(1)
    assert not chip.acknowledges(0x1A)
    port.now += 200
    assert chip.acknowledges(0x1A) and not chip.acknowledges(0x15)
    with pytest.raises(TouchError, match="16-bit"):
        chip.write(b"\0")


def test_a_finger_that_eases_off_in_a_drag_drops_nothing(child):
    hand, device = start_placing(child), child.device
    barn = child.target("barn")
    for phase, at, ms in (("down", hand, 40), ("move", barn, 60), ("up", barn, 40)):
        device.finger(phase, at.x, at.y)
        device.wait(ms)
    device.finger("down", barn.x, barn.y)
    device.wait(200)
    assert device.pointer.is_carrying()


@on(*BOTH, OWN_TOUCH)
def test_the_button_beside_the_picture_pauses_and_goes_back(child):
    device, faces = child.device, []

    def face():
        faces.append(to_image(device.panel).crop((0, 0, 40, 40)))

    face()
    child.start("wendigo")
    face()
    child.press("b")
    face()
    assert child.showing == "pause"
    child.press("b")
    assert child.showing == "day"
    assert faces[0].getbbox() is None and faces[1].tobytes() != faces[2].tobytes()
    child.look()
    x, y = (at + 20 for at in device.app.back_at)
    device.drag(x, y, 120, 120)
    device.wait(1000)
    device.touch(x + 100 * (y < 0), y + 100 * (x < 0))  # the rest of that margin
    assert child.showing == "day"


@on(OWN_TOUCH)
def test_a_left_hander_touches_the_turned_picture(child):
    child.pick("settings")
    child.pick("left")
    assert child.device.panel.turned
    assert to_image(child.device.panel).crop((0, 280, 240, 320)).getbbox() is None
    child.press("b")
    assert child.showing == "menu"


@on(*BOTH)
def test_the_padlock_opens_by_finger(child):
    lesson = {"id": "1", "game": "wolf", "mode": "trail", "lock": True}
    child.device.port.files.write("class", records.encode({"id": "c1", "lesson": lesson}))
    child.do("cut")
    child.pick("lock")
    answer_the_sum(child)
    assert "settings" in child.icons()


@on(*BOTH)
def test_the_touch_that_wakes_it_makes_no_move(child):
    device, cover = child.device, child.target("wolf")
    device.port.usb = True
    device.leap(ASLEEP_MS)
    assert device.brightness == 0
    child.touch(cover)
    assert (device.brightness, child.showing) == (1, "menu")
    child.pick("wolf")
    assert child.showing == "setup"


@on(*BOTH)
def test_the_test_cards_cross_follows_and_only_a_resistive_panel_calibrates(child):
    child.pick("settings")
    child.pick("test")
    child.look()
    child.tap(60, 150)
    assert to_image(child.device.panel).getpixel((40 + 60 + 8, 150))[2] < 99
    assert child.shows("crosshair")
    assert bool(child.target("calibrate")) == (child.device.port.touch["controller"] == "xpt2046")


def test_calibration_needs_the_sum_and_outlasts_a_restart(child):
    device, finger = child.device, child.device.port.finger
    child.pick("settings")
    child.pick("test")
    child.look()
    child.touch(child.target("calibrate"))
    child.pick("digit", 1)
    child.pick("yes")
    assert "digit" in child.icons()
    child.pick("erase")
    answer_the_sum(child)
    finger.truth = {"swap": False, "x": [500, 3600], "y": [3700, 400]}  # mirrored and tipped
    touch_crosses(child)
    assert child.showing == "test-card"
    child.do("cut")
    for x, y in ((-38, 2), (277, 237), (90, 200)):
        _, at_x, at_y = events(device, ("down", x, y, 30), ("up", x, y, 30))[0]
        assert abs(at_x - x) <= 3 and abs(at_y - y) <= 3


@pytest.mark.parametrize("crosses", [[(120, 120)] * 5, [*CROSSES[:4], (150, 120)], CROSSES[:2]])
def test_a_careless_calibration_changes_nothing_and_gives_up(child, crosses):
    files = child.device.port.files
    files.write("calibrate", b"1")
    child.do("cut")
    touch_crosses(child, crosses)
    assert child.showing == "calibration"
    child.do("wait", 20_000)
    child.pick("settings")
    assert child.showing == "settings" and not {"calibrate", "calibration"} & set(files.stored)


@pytest.mark.parametrize("stored", [{"swap": True, "x": [5, 5], "y": [1, 9]}, {"x": "far"}, 7])
def test_a_damaged_calibration_is_set_aside(child, stored):
    child.device.port.files.write("calibration", records.encode(stored))
    child.do("cut")
    child.pick("yes")
    assert child.showing == "menu" and child.device.port.files.exists("calibration.bad")


@on(CAPACITIVE)
def test_a_missed_read_is_no_lift(child):
    hand, device = start_placing(child), child.device
    device.finger("down", hand.x, hand.y)
    device.wait(40)
    device.port.chip.failures = 4
    assert events(device, ("move", hand.x, hand.y, 100)) == []


@on(CAPACITIVE)
def test_a_controller_that_stops_answering_costs_no_game(child):
    device = child.device
    child.start("wendigo")
    scout, match = child.target("scout"), child.match
    device.finger("down", scout.x, scout.y)
    device.wait(40)
    device.port.chip.failures = 1 << 20
    device.wait(100)
    left = match.sand.left
    device.finger("up", scout.x, scout.y)
    device.wait(60_000)
    assert (child.showing, match.sand.left, match.rules.night) == ("pause", left, 0)
    assert device.port.files.read("log").count(b"stopped answering") == 1
    device.port.chip.failures = 0
    assert child.play().is_won()


@on(CAPACITIVE)
def test_a_hung_controller_is_reset(child):
    child.look()
    child.device.port.chip.is_hung = True
    child.pick("settings")
    assert child.showing == "settings"


@on(CAPACITIVE)
def test_the_power_button_switches_off_after_a_second_and_the_game_is_kept(child):
    device = child.device
    child.start("wolf")
    child.turn()
    flips = child.match.rules.flips
    for ms, stays_on in ((600, True), (1200, False)):
        device.power_button(True)
        device.wait(ms)
        device.power_button(False)
        device.wait(40)
        assert device.has_power == bool(device.brightness) == stays_on
    device.power_button(True)
    device.wait(3000)  # the press that switches it on may be a long one
    device.power_button(False)
    child.pick("continue")
    assert device.has_power and child.match.rules.flips == flips > 0


@on(CAPACITIVE)
def test_on_usb_the_power_button_puts_it_to_sleep_and_wakes_it(child):
    device = child.device
    device.port.usb = True
    child.look()
    for ms, brightness in ((1200, 0), (100, 1)):
        device.power_button(True)
        device.wait(ms)
        device.power_button(False)
        device.wait(40)
        assert device.brightness == brightness
    device.port.usb = False
    assert device.has_power


@on(CAPACITIVE)
@pytest.mark.parametrize("is_full", [False, True])
def test_left_alone_it_switches_off_unless_a_result_would_be_lost(child, is_full):
    device = child.device
    if is_full:
        device.port.storage.room = 0
        device.app.store.append("results-c1", [1])
    child.look()
    device.leap(ASLEEP_MS)
    assert (device.has_power, device.brightness) == (is_full, 0)


@on(CAPACITIVE)
def test_a_low_battery_is_shown(child):
    child.device.port.battery_volts = 3.3
    child.do("cut")
    child.look()
    assert child.screen.heading == "battery"


@on(CAPACITIVE)
def test_the_speaker_plays_in_tune_and_stops_while_flash_is_written(child):
    device = child.device
    for note, hertz in ((64, 329.6), (69, 440), (88, 1318.5)):
        device.app.play_tune(bytes((note, 10)))
        device.wait(100)
        assert device.tone == pytest.approx(hertz, rel=0.005)
        device.app.store.save("table", {})
        assert not device.port.i2s.is_open
        device.wait(20)
        assert device.tone
        device.wait(200)
        assert not device.tone
