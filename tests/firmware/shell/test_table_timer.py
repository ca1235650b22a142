"""The Table timer leads a game on a real table."""

import pytest

from howl.engine import records
from howl.shell.table import ASK, CLUE, DAY, FOUND, HIDDEN, NIGHT, STUDY, SUNRISE, SWAP


def where(bot):
    return bot.screen.night, bot.screen.step


def to_the_day(bot):
    bot.pick("table")
    for _ in range(4):
        bot.press("a")


def test_the_big_button_alone_leads_through_five_nights(bot):
    bot.pick("table")
    steps = []
    while bot.screen.step < FOUND:
        steps.append(where(bot))
        bot.press("a")
    each = NIGHT, SUNRISE, DAY, ASK, CLUE, STUDY
    nights = [(night, step) for night in range(1, 6) for step in each]
    assert steps == [(0, SWAP), (0, STUDY), *nights[:-2]] and bot.screen.step == HIDDEN
    bot.pick("again")
    assert where(bot) == (0, SWAP) and not bot.device.port.files.exists("table")


def test_the_study_and_the_day_last_45_seconds_and_the_night_is_dark_and_never_silent(bot):
    bot.pick("table")
    bot.press("a")
    bot.do("wait", 44_800)
    assert where(bot) == (0, STUDY)
    bot.do("wait", 300)
    assert (where(bot), bot.screen.backdrop) == ((1, NIGHT), "bg-night")
    for _ in range(12):  # in every second
        tones = [bot.do("wait", 100) or bot.device.tone for _ in range(10)]
        assert any(tones)
    bot.press("a")
    bot.do("wait", 2500 + 44_700)
    assert where(bot) == (1, DAY)
    bot.do("wait", 400)
    assert bot.screen.heading == "time-up"
    bot.pick("yes")
    assert where(bot) == (1, FOUND)
    bot.press("b")  # a slip can be taken back
    assert where(bot) == (1, ASK)


def test_the_count_outlasts_a_power_cut_and_a_visit_to_the_menu_and_one_press(bot):
    to_the_day(bot)
    bot.do("wait", 17_000)
    bot.do("cut")
    bot.pick("new")
    bot.press("a")
    bot.pick("home")
    bot.do("cut")
    bot.pick("table")
    bot.pick("continue")
    assert (where(bot), bot.screen.sand.seconds()) == ((1, DAY), 30)
    for name in ("pause", "new", "yes"):
        bot.pick(name)
    assert where(bot) == (0, SWAP)


@pytest.mark.parametrize(("night", "step"), [(0, STUDY), (3, DAY)])
def test_a_count_that_a_release_stored_still_opens(bot, night, step):
    stored = records.encode({"night": night, "left": 30_000, "open": True})
    bot.device.port.files.write("table", stored)
    bot.do("cut")
    bot.pick("continue")
    assert (where(bot), bot.screen.sand.seconds()) == ((night, step), 30)
