"""People round one device, and what must stay fair between them."""

import pytest

from howl.engine.catalog import BY_NAME
from howl.shell.pictures import trail
from howl_tools.dev.gallery import give_class, until


def be(bot, *badges):
    bot.home()
    bot.players.change({"badges": [0, 1, 2, 3], "who": [[f"b{n}", n] for n in badges]})
    bot.device.app.router.home()
    bot.do("wait", 20)


def shows(bot, picture, frame=0):
    entry = bot.screen.art.at(picture, 0, 0, frame) >> 19
    return entry in [item >> 19 for item in bot.device.app.router.scene()]


def test_friends_pick_the_wendigo_who_wins_alone_and_then_swap(bot):
    be(bot, 0, 1, 2)
    bot.start("wendigo", "pup", role="friend", reads=False)
    bot.pick("badge", 1)
    bot.do("cut")
    bot.pick("continue")
    assert bot.showing == "look-away" and not bot.screen.secret and shows(bot, "badge", 1)
    bot.play(0)
    assert [shows(bot, "badge", n) for n in range(3)] == [False, True, False]
    assert [bot.players.at_home("campfire", [f"b{n}"]) for n in range(3)] == [0, 1, 0]
    bot.pick("swap")
    assert (bot.match.hider(), bot.match.watchers()) == (2, [0, 1])


def test_a_team_shares_the_camp_and_agrees_before_it_guesses(bot):
    be(bot, 0, 3)
    bot.start("wendigo", "pup", reads=False)
    assert bot.showing == "watch" and shows(bot, "badge", 0) and shows(bot, "badge", 3)
    until(bot, "agree")
    bot.pick("look-on")
    assert bot.showing == "day" and not bot.match.rules.guesses
    until(bot, "agree")
    bot.pick("agree")
    assert bot.match.rules.is_won()


def test_mr_wolf_calls_each_player_of_several(bot):
    bot.start("wolf", "basic", seats=2)
    assert shows(bot, "rosette")
    bot.do("wait", 1600)
    assert not shows(bot, "rosette")
    bot.start("wolf", "basic", seats=1)
    assert not shows(bot, "rosette")


def test_restarting_on_the_last_day_gives_no_time(bot):
    bot.start("wendigo", "classic")
    until(bot, lambda: bot.showing == "day" and bot.match.rules.night == 5, 0)
    bot.do("wait", 43_100)
    bot.do("cut")
    bot.pick("continue")
    bot.do("wait", 2100)
    assert bot.showing == "time-up" and bot.match.rules.is_over()


def test_a_team_has_a_timer_and_choices_of_its_own(bot):
    be(bot, 0)
    bot.players.set_timer(3)
    be(bot, 0, 1)
    bot.pick("settings")
    assert shows(bot, "timer") and bot.screen.spots[bot.screen.find("timer")].value == 2
    bot.pick("timer")
    bot.start("wendigo", "classic")
    assert bot.match.sand.length == 5 * 45_000
    for team, timer in (([0], 3), ([1], 1), ([2], 1), ([1, 2], 1)):
        be(bot, *team)
        assert (bot.players.timer(), bot.players.choices(BY_NAME["wendigo"])["mode"]) == (
            timer,
            "trail",
        )


def test_a_game_that_waited_while_her_team_climbed_shows_no_hop(bot):
    be(bot, 0)
    bot.start("wendigo")
    be(bot, 0, 1)
    for _ in range(2):
        bot.start("wendigo")
        bot.play()
    be(bot, 0)
    bot.do("cut")
    bot.pick("continue")
    assert bot.play(0).level == 1
    for _ in range(5):
        assert set(trail(bot.screen.art, bot.players.who, 3)) <= set(bot.screen.scene())
        bot.do("wait", 300)


def test_the_first_badge_and_no_other_takes_the_guests_trail_friends_and_game(bot):
    bot.start("wendigo")
    bot.play()
    bot.start("wolf")
    code = bot.match.code()
    bot.home()
    for name in ("players", "badge"):
        bot.pick(name)
    assert (bot.players.level(BY_NAME["wendigo"]), bot.players.at_home("campfire")) == (2, 1)
    bot.do("cut")
    bot.pick("continue")
    assert bot.match.code() == code and not bot.device.port.files.exists("player-guest")
    be(bot)
    bot.start("wendigo")
    bot.play()
    bot.home()
    for name in ("players", "join", "badge"):
        bot.pick(name)
    assert bot.players.at_home("campfire") == 0


def test_a_bonus_game_shows_that_its_time_ran_out(bot):
    bot.start("bonus", "lone")
    bot.do("wait", 90_200)
    assert bot.showing == "time-up"


@pytest.mark.parametrize(("game", "why"), [("wendigo", "trace"), ("wolf", "lifting")])
def test_a_restart_after_the_last_move_skips_neither_the_reason_nor_the_friend(bot, game, why):
    bot.start(game)
    until(bot, bot.match.rules.is_over)
    bot.do("cut")
    assert bot.showing == why
    until(bot, "friends")
    bot.play()
    bot.do("cut")
    assert bot.showing == "ending" and bot.players.at_home(BY_NAME[game].home) == 1


def test_a_locked_lesson_holds_its_role_against_a_save_and_a_code(bot):
    give_class(bot.device)
    bot.start("wendigo", "pup", role="seek")
    code = bot.match.code()
    give_class(bot.device, id="0000beef", role="hide", lock=True)
    assert bot.showing == "menu"
    bot.device.app.play_code(code)
    bot.do("wait", 20)
    bot.pick("guest")
    assert bot.match.role == "hide"


def test_advice_that_was_not_seen_comes_again(bot):
    bot.start("wendigo", "classic", reads=False)
    bot.do("cut")
    bot.pick("continue")
    assert bot.showing == "watch"


def test_back_from_picking_barns_is_the_games_own_menu(bot):
    bot.start("wolf", "folly", pick=1)
    bot.press("b")
    assert bot.showing == "setup"


@pytest.mark.parametrize(("game", "everybody"), [("wendigo", 32), ("wolf", 24)])
def test_every_friend_can_be_reached_and_has_a_tune_of_her_own(bot, game, everybody):
    home, tunes = BY_NAME[game].home, {}
    bot.players.keep("guest", dict(bot.players.record("guest"), home={home: 40}))
    bot.pick(game)
    bot.pick(home)
    bot.device.app.play_tune = lambda tune: tunes.setdefault(bot.screen.greeted, tune)
    for _ in range(4):
        for index, spot in enumerate(bot.screen.spots):
            if spot.name == "friend":
                bot.screen.at = index
                bot.press("a")
        bot.screen.spots[bot.screen.find("others")].action()
        bot.do("wait", 20)
    assert len(set(tunes.values())) == everybody and bot.showing == "friends"


def test_the_sum_that_erases_a_player_shows_her_badge_and_no_other(bot):
    be(bot, 0)
    bot.pick("players")
    bot.pick("badge", 3)
    bot.pick("leave")
    bot.pick("leave")
    assert "digit" in bot.icons() and shows(bot, "badge", 3) and not shows(bot, "badge-small", 0)


def test_a_secret_screen_shows_no_seekers_badge(bot):
    be(bot, 0, 1)
    bot.start("wendigo", "pup", role="friend", reads=False)
    bot.pick("badge", 1)
    until(bot, "you-are")
    assert not shows(bot, "seat-small")


@pytest.mark.parametrize("skill", [0, 1])
def test_of_two_guests_whoever_wins_brings_a_friend_home(bot, skill):
    bot.start("wendigo", "pup", role="friend")
    assert bot.play(skill).is_won() == bool(skill) and bot.players.at_home("campfire") == 1


def test_two_guests_game_keeps_its_wendigo_when_the_first_badge_is_picked(bot):
    bot.start("wendigo", "pup", role="friend")
    until(bot, "day")
    bot.home()
    bot.pick("players")
    bot.pick("badge", 3)
    bot.do("cut")
    bot.pick("continue")
    assert (bot.match.hider(), bot.match.watchers()) == (-1, [3])
