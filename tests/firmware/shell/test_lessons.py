"""A class and its lesson, on a device."""

import pytest

from games import results, type_in
from howl.engine import records
from howl_sim.bot import Bot
from howl_tools.dev.gallery import give_class, until
from howl_tools.simulator import simulate


def test_a_class_is_asked_who_plays_before_each_game(bot):
    give_class(bot.device)
    bot.start("wolf", who=["Kai", "明"])
    bot.play()
    bot.press("a")
    assert bot.showing == "pupils" and bot.icons()[bot.screen.at] == "same"
    bot.press("a")
    bot.play(0)
    bot.start("wolf")
    bot.play()
    team = ["0000000d", "00000005"]
    found = [(r["order"], r["who"], r["won"]) for r in results(bot)]
    assert found == [(1, team, 1), (2, team, 0), (3, [], 1)]
    assert len({r["id"] for r in results(bot)}) == 3


def test_a_lessons_first_deal_is_one_camp_with_each_devices_own_wendigo():
    games = []
    for seed in range(4):
        bot = Bot(simulate(seed=seed))
        give_class(bot.device, seed=4711)
        bot.start("wendigo", who=["Ava"])
        games.append(bot.match.rules)
    assert len({game.views[0] for game in games}) == 1 < len({game.looks for game in games})
    bot.start("wendigo", who=["Ava"])
    assert bot.match.rules.views[0] != games[0].views[0]
    bot.start("wendigo", who=["Sam"])
    assert bot.match.rules.views[0] == games[0].views[0]


def test_a_locked_lesson_holds_until_the_teacher_answers(bot):
    give_class(bot.device, game="wolf", mode="three", lock=True, settings={"sound": 0, "timer": 2})
    assert bot.icons() == ["wolf", "table", "lock"]
    bot.start("wolf", who=["Ava"])
    assert (bot.match.mode, bot.match.rules.stones) == ("three", 9)
    bot.press("b")
    assert "sound" not in bot.icons() and bot.device.tone == 0
    bot.home()
    bot.pick("lock")
    one, _, other, _ = bot.screen.prompt.split()
    type_in(bot, "000")
    assert bot.players.is_locked()
    for _ in range(3):
        bot.press("b")
    type_in(bot, str(int(one) * int(other)))
    bot.pick("settings")
    bot.pick("relock")
    assert bot.icons() == ["wolf", "table", "lock"]


def test_a_pushed_trail_holds_unless_this_device_knows_a_later_one(bot):
    give_class(bot.device, mode="trail")
    files = bot.device.port.files
    page = records.decode(files.read("pupils-0"))
    page[0]["trail"] = {"wendigo": [4, 9]}
    files.write("pupils-0", records.encode(page))
    for level in (4, 5):
        bot.start("wendigo", who=["Ava"])
        until(bot, "ending")
        assert bot.match.level == level
    assert [r["trail"] for r in results(bot)] == [[5, 10], [6, 11]]


def test_a_team_finds_its_game_in_whatever_order_it_signs_in(bot):
    give_class(bot.device)
    bot.start("wolf", who=["Ava", "Sam"])
    bot.home()
    bot.pick("wolf")
    bot.pick("play")
    for place in (8, 0):
        bot.go(place)
        bot.press("a")
    bot.pick("play")
    assert "continue" in bot.icons()


def test_a_pupil_alone_plays_alone_whatever_was_chosen_at_home(bot):
    bot.start("wolf", "trail", seats=2)
    give_class(bot.device)
    bot.start("wolf", who=["Ava"])
    assert bot.match.rules.players == 1 and bot.match.saved["ranked"]


def test_an_old_save_is_no_way_round_a_locked_lesson(bot):
    give_class(bot.device)
    bot.start("wendigo", who=["Ava"])
    give_class(bot.device, id="0000beef", game="wolf", mode="basic", lock=True)
    bot.press("a")
    bot.press("a")
    assert bot.showing == "field"


def test_an_unlocked_lesson_locks_again_at_power_on(bot):
    give_class(bot.device, lock=True)
    bot.players.change({"unlocked": True})
    bot.do("cut")
    assert "lock" in bot.icons()


@pytest.mark.parametrize("where", ["menu", "ending"])
def test_a_running_simulator_notices_a_push(bot, where, monkeypatch):
    if where == "ending":
        bot.start("bonus")
        bot.play()
    monkeypatch.setattr(bot.device, "cut", lambda: None)
    give_class(bot.device, lock=True)
    bot.do("wait", 2100)
    if where == "ending":
        bot.pick("again")
    assert "lock" in bot.icons()
