"""The four rules for fingers, at the very places where a finger once did what she did not mean."""

import pytest

from howl.rules.wendigo import DAY
from howl.rules.wolf import GONE, YARD
from howl_tools.dev.gallery import give_class, until


def taps(child, at, *pauses):
    """One tap, and another after each pause."""
    child.do("wait", 1100)
    for pause in (0, *pauses):
        child.do("wait", max(0, pause - 60))
        child.tap(*at)


def moves(child):
    return list(child.match.saved["moves"])


def first_day(child, mode="pup", **choices):
    child.start("wendigo", mode, **choices)
    until(child, lambda: child.showing == "day" and child.match.rules.phase == DAY)
    return child.match.rules


def placing(child):
    child.start("wolf", "basic")
    until(child, "placing")
    child.do("wait", 1100)
    return child.match.rules


def keypad(child):
    child.pick("settings")
    child.pick("code")
    child.do("wait", 1100)
    return child.screen


# 1. What she touches is what acts.


@pytest.mark.parametrize(
    "at",
    [(17, 17), (85, 31), (120, 225), (72, 213), (220, 126), (16, 119)],
    ids=["wolf", "stone", "yard", "letter", "seat", "emptied"],
)
def test_the_farms_scenery_does_nothing(child, at):
    child.device.app.play_code("1598189")
    child.do("wait", 20)
    child.pick("hay", 0)
    until(child, "placing")
    until(child, "field")
    before = moves(child)
    taps(child, at)
    assert moves(child) == before and len(before) == 2


def test_the_finger_that_says_to_close_a_barn_closes_it(child):
    child.start("wolf", "trail")
    until(child, lambda: child.showing == "field" and child.screen.full_barns())
    rules, barn = child.match.rules, child.screen.full_barns()[0]
    flips = rules.flips
    taps(child, (30 + 60 * barn, 116))
    assert rules.closed[barn] and rules.flips == flips


@pytest.mark.parametrize(("mode", "at"), [("brothers", (32, 140)), ("lone", (120, 70))])
def test_pointing_at_the_question_is_no_answer(child, mode, at):
    child.start("bonus", mode)
    taps(child, at)
    assert moves(child) == []


def test_a_storys_picture_and_a_caption_do_nothing(child):
    child.start("wendigo", guided=True, reads=False)
    page = child.screen
    for at in ((120, 120), (120, 221)):
        taps(child, at)
    assert child.screen is page


def test_a_games_cover_stands_for_its_play_button(child):
    child.pick("wolf")
    taps(child, (76, 80))
    assert child.showing == "learn"


def test_is_this_you_does_not_untick_her(child):
    child.players.change({"badges": [3, 5]})
    child.pick("players")
    child.pick("badge", 1)
    taps(child, (120, 221))
    assert child.screen.who == [["b5", 5]] and child.screen.at == 1


def test_an_earlier_clue_is_shown_again_and_the_clues_stay_open(child):
    child.start("wendigo", "pup")
    until(child, lambda: child.showing == "clue" and len(child.match.rules.clues) == 2, 0)
    for _ in range(2):
        child.pick("clue-small", child.match.rules.clues[0])
    assert (child.showing, child.screen.at) == ("clue", 0)


# 2. A contact belongs to where it began.


@pytest.mark.parametrize(
    ("start", "end", "home"),
    [
        ((120, 160), (150, 60), 2),
        ((120, 160), (40, 230), YARD),
        ((120, 160), (118, 124), None),
        ((120, 196), (150, 60), None),
        ((30, 71), (90, 71), None),
    ],
)
def test_an_animal_goes_only_where_it_is_dragged(child, start, end, home):
    rules = placing(child)
    child.do("drag", *start, *end)
    assert [n for n, animals in enumerate(rules.homes) if animals] == [home] * (home is not None)


def test_the_animal_follows_the_finger_and_a_button_puts_it_back(child):
    rules = placing(child)
    art, router = child.screen.art, child.device.app.router
    for step in (("down", 120, 160), ("move", 30, 70)):
        child.do("finger", *step)
    child.do("wait", 20)
    assert art.at("animal-big", 30, 70, rules.hand) in router.scene()
    child.device.press("y")
    child.do("finger", "up", 30, 70)
    child.do("wait", 20)
    assert art.at("animal-big", 120, 160, rules.hand) in router.scene()


@pytest.mark.parametrize("at", [(120, 96), (62, 176)], ids=["picture", "button"])
def test_a_finger_at_rest_since_the_night_opens_no_secret(child, at):
    child.start("wendigo", "pup", role="friend")
    until(child, "night")
    child.do("finger", "down", *at)
    child.do("wait", 6000)
    assert child.showing == "look-away"


def test_only_its_button_opens_a_secret(child):
    child.start("wendigo", "pup", role="friend")
    for at, then in (((120, 96), "look-away"), ((62, 176), "you-are")):
        child.do("finger", "down", *at)
        child.do("wait", 1500)
        child.do("finger", "up", *at)
        assert child.showing == then


def test_a_button_held_since_the_night_still_counts(bot):
    bot.start("wendigo", "pup", role="friend")
    until(bot, "night")
    bot.do("hold", "a", 3500)
    assert bot.showing == "look-alike"


@pytest.mark.parametrize("second", ["finger", "key", "digit", "back"])
@pytest.mark.parametrize("first", ["finger", "key"])
def test_two_inputs_in_one_frame_on_the_badge_picker(child, first, second):
    give_class(child.device)
    child.pick("wolf")
    child.pick("play")
    child.pick("badge", 1)
    device, play = child.device, child.screen.spots[-1]
    child.screen.move(child.screen.find("play"))
    child.do("wait", 1100)
    for kind, at in ((first, play[:2]), (second, (36, 49))):
        if kind == "finger":
            device.finger("down", *at)
            device.finger("up", *at)
        else:
            {
                "key": lambda: device.down("a"),
                "digit": lambda: device.digit(1),
                "back": device.back,
            }[kind]()
    child.do("wait", 20)
    assert child.showing == "field" and child.players.ids() == ["00000001"]


def test_a_mode_that_is_chosen_in_the_same_frame_as_play_is_the_one_dealt(child):
    child.pick("wolf")
    child.do("wait", 1100)
    setup = child.screen
    for spot in (setup.spots[1], setup.spots[0]):
        child.device.finger("down", *spot[:2])
        child.device.finger("up", *spot[:2])
    child.do("wait", 20)
    child.turn()
    assert child.match.mode == setup.choices["mode"] != "trail"


# 3. Drumming is one tap.


def test_drumming_on_a_haystack_and_its_animal_sends_it_nowhere(child):
    child.device.app.play_code("1598189")
    taps(child, (16, 119), 200, 600, 200)
    assert child.showing == "placing" and child.match.rules.hand != GONE


def test_drumming_on_a_barn_does_not_close_it(child):
    rules = placing(child)
    taps(child, (30, 71), 900, 900, 900)
    assert child.showing == "field" and rules.homes[0] and not rules.closed[0]


def test_she_may_take_the_animal_at_once_from_under_her_drumming_finger(child):
    child.start("wolf", "basic")
    rules = child.match.rules
    place = next(n for n in (10, 11, 17, 18) if rules.field[n] < 8)
    at = child.screen.spots[child.screen.find("hay", place)][:2]
    taps(child, at, 400)
    child.do("wait", 300)
    child.do("drag", *at, 90, 70)
    assert rules.homes[1]


@pytest.mark.parametrize("at", [(64, 176), (176, 176)])
def test_two_taps_that_wake_it_press_nothing(child, at):
    for name in ("table", "go-on", "go-on"):
        child.pick(name)
    child.do("wait", 301_000)
    assert not child.device.brightness
    taps(child, at, 400)
    assert child.device.brightness and child.showing == "pause"


def test_the_keypad_holds_what_it_shows_and_takes_a_quick_repeat(child):
    pad, seen = keypad(child), []
    for digit, pause in ((0, 190), (0, 1100), (0, 1100), (4, 0)):
        child.tap(*pad.spots[pad.find("digit", digit)][:2])
        seen.append(pad.typed)
        child.do("wait", pause)
    assert seen == ["0", "00", "000", "0004"]


def test_number_keys_type_and_typing_clears_the_complaint(child):
    pad = keypad(child)
    child.pick("yes")
    assert pad.message == "wrong-number"
    for digit in (0, 0, 4):
        child.do("digit", digit)
    child.do("wait", 20)
    assert (pad.typed, pad.message) == ("004", "ask-code")
    child.go_back()
    assert child.showing == "menu"


# 4. A confirmation is somewhere else.


@pytest.mark.parametrize("mode", ["pup", "trail"])
@pytest.mark.parametrize("pauses", [(550,), (200, 200), (1500, 1500)])
def test_no_tapping_on_a_scout_the_moon_or_her_picture_confirms(child, mode, pauses):
    rules = first_day(child, mode)
    moon = child.target("sleep")
    for at in (child.screen.spots[0][:2], (122, 110), (moon.x, moon.y)):
        taps(child, at, *pauses)
        assert rules.guesses == [] and child.shows("confirm")


def test_she_can_change_her_mind_to_any_part_of_any_scout(child):
    rules = first_day(child, level=1)
    child.match.set_timer(0)
    for spot in [spot for spot in child.screen.spots if spot.name == "scout"]:
        for across, down in ((-13, -13), (13, 13), (-13, 13), (13, -13)):
            taps(child, (spot.x + across, spot.y + down))
            assert (child.screen.place(), rules.guesses) == (spot.value, [])
    child.pick("scout", rules.place)
    child.press("a")
    assert rules.is_won()


def test_pause_stops_the_clock_while_a_scout_is_picked(child):
    child.pick("scout", first_day(child).place)
    child.go_back()
    left = child.match.sand.left
    child.do("wait", 3000)
    assert (child.showing, child.match.sand.left) == ("pause", left)


# A class's badges.


@pytest.mark.parametrize("size", [13, 22, 30, 48])
def test_the_last_pupil_of_a_class_signs_in(child, size):
    give_class(child.device, size)
    child.start("wolf", who=[f"{size - 1:08x}"])
    assert child.players.ids() == [f"{size - 1:08x}"]


def test_a_badge_that_is_ticked_on_another_page_stays_in_sight(child):
    give_class(child.device)
    for name in ("wolf", "play", "badge", "next", "badge"):
        child.pick(name)
    art, scene = child.screen.art, child.device.app.router.scene()
    pictures = [item >> 19 for item in scene]
    assert art.badge(4, 0, 0)[0] >> 19 in pictures
    assert pictures.count(art.at("mark", 0, 0) >> 19) == len(child.screen.who) == 2
