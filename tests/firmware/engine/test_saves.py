import shutil

import pytest

from games import GAMES, start
from howl.engine import records
from howl.engine.catalog import BY_NAME
from howl.rules import deals
from howl_sim.bot import Bot
from howl_tools.dev.gallery import give_class, until
from howl_tools.simulator import simulate
from paths import FIXTURES


def stored(bot, name):
    return records.decode(bot.device.port.files.read(name))


@pytest.mark.parametrize("game", ["wendigo", "wolf"])
def test_a_power_cut_at_every_flash_write_leaves_the_old_or_the_new(on_micropython, game):
    report = on_micropython("power_cuts.py", game)
    print(f"{game}: {report['cuts']} cuts")
    assert report["errors"] == [] and report["won"] and report["cuts"] > 75


@pytest.mark.parametrize("name", GAMES)
def test_a_game_goes_on_after_a_cut_at_any_turn(bot, name):
    start(bot, name)
    for _ in range(4):
        for _ in range(2):
            bot.turn(0.3)
        match = bot.match
        if not match or match.rules.is_over():
            break
        bot.do("cut")
        bot.pick("continue")
        again = bot.match
        count = len(match.saved["moves"])
        assert again.saved["moves"][:count] == match.saved["moves"]
        assert again.saved["seed"] == match.saved["seed"]
    assert bot.play().rules.is_over()


def test_a_flip_is_saved_before_it_is_shown_and_the_cursor_never(bot):
    bot.start("wolf")
    files, panel, writes = bot.device.port.files, bot.device.panel, []
    write = files.write
    files.write = lambda name, data: (writes.append(panel.version), write(name, data))
    for key in ("right", "down", "left"):
        bot.press(key)
    shown = panel.version
    bot.press("a")
    assert writes == [shown] and panel.version > shown


def test_time_left_is_saved_every_ten_seconds_and_at_a_pause(bot):
    bot.start("wendigo")
    bot.do("wait", 27_000)
    bot.do("cut")
    bot.pick("continue")
    assert bot.match.sand.seconds() == 25
    bot.do("wait", 3000)
    bot.press("b")
    assert stored(bot, "game-guest")["left"] == pytest.approx(22_000, abs=100)


def test_settings_and_scores_outlast_the_power(bot):
    bot.start("wolf")
    bot.play()
    bot.home()
    bot.pick("settings")
    for setting in ("sound", "light", "timer"):
        bot.pick(setting)
    bot.do("cut")
    players = bot.players
    assert (players.settings["sound"], players.timer()) == (0, 2) and bot.device.brightness < 0.2
    assert players.record("guest")["scores"] == {"wolf": [1, 1]}


def test_full_storage_is_shown_once_and_the_games_still_play(bot):
    bot.device.port.files.room = 0
    bot.home()
    bot.pick("wolf")
    bot.pick("trail")
    assert bot.screen.heading == "full"
    bot.press("a")
    bot.start("wolf")
    assert bot.play().is_won() and bot.match.mode == "basic"
    assert bot.device.port.files.stored == {}


def test_a_class_device_warns_before_it_is_full(bot):
    give_class(bot.device)
    bot.device.port.files.room = 30_000
    bot.start("bonus", who=["Ava"])
    until(bot, "filling")
    assert bot.screen.heading == "filling" and stored(bot, "results-c1a55001")


SPOILED = {
    "empty": lambda good: b"",
    "torn": lambda good: good[:40],
    "one bit": lambda good: good[:30] + bytes([good[30] ^ 1]) + good[31:],
    "newer": lambda good: good.replace(b"HOWL1", b"HOWL2"),
    "not text": lambda good: b"\xff\xfe\x00 \x80 \x81",
    "another shape": lambda good: records.encode([1, 2]),
}


@pytest.mark.parametrize("name", ["settings", "game-guest", "player-guest"])
@pytest.mark.parametrize("spoil", SPOILED)
def test_a_save_that_cannot_be_read_is_set_aside_never_overwritten(bot, name, spoil):
    bot.start("wolf")
    bot.players.change({"calm": 1})
    files = bot.device.port.files.stored
    files[name + ".bad"] = b"an earlier one"
    files[name] = bad = SPOILED[spoil](files[name])
    bot.do("cut")
    if name == "player-guest":
        bot.home()
        bot.pick("wolf")
    assert bot.screen.heading == "damaged"
    bot.start("wolf")
    assert bot.showing == "field"
    assert (files[name + ".bad"], files[name + ".bad1"]) == (b"an earlier one", bad)


def test_a_save_whose_moves_break_the_rules_is_set_aside(bot):
    bot.start("wolf")
    saved = stored(bot, "game-guest") | {"moves": [32]}
    bot.device.port.files.write("game-guest", records.encode(saved))
    bot.do("cut")
    assert bot.screen.heading == "damaged" and stored(bot, "game-guest.bad") == saved


def test_an_exception_shows_a_friendly_screen_and_keeps_a_bounded_log():
    bot = Bot(simulate())
    for _ in range(30):
        bot.screen.tick = lambda ms: 1 // 0
        bot.press("right")
        assert bot.screen.heading == "oops" and bot.device.tone == 0
        bot.press("a")
        assert bot.showing == "menu"
    log = bot.device.port.files.read("log")
    assert len(log) == 2048 and log.endswith(b"by zero\n")


@pytest.mark.parametrize(
    "settings", [{"light": 9}, {"who": 5}, {"who": [[]]}, {"lang": 1, "frost": 7}]
)
def test_a_crash_at_boot_cannot_loop(settings):
    bot = Bot(simulate())
    bot.device.port.files.write("settings", records.encode(settings))
    bot.do("cut")
    bot.do("wait", 2000)
    assert len(bot.device.errors) <= 1 and bot.device.brightness > 0
    bot.home()
    bot.device.errors.clear()
    bot.start("wendigo")
    assert bot.showing == "day"


def test_version_1_saves_open_whole(tmp_path):
    shutil.copytree(FIXTURES / "saves-1", tmp_path / "data")
    bot = Bot(simulate(data=tmp_path / "data"))
    players = bot.players
    assert (players.settings["calm"], players.who, players.timer()) == (1, [["b1", 1]], 2)
    assert players.level(BY_NAME["wolf"]) == 2 and players.record("b1")["scores"] == {
        "wolf": [1, 1]
    }
    bot.pick("continue")
    until(bot, "day")
    game = bot.match.rules
    assert (game.night, game.path, game.clues, bot.match.sand.seconds()) == (
        3,
        [8, 16, 9, 31],
        [7, 3],
        83,
    )
    players.change({"who": []})
    bot.do("cut")
    bot.pick("continue")
    assert bot.match.rules.homes == [[2], [], [7], [3], [0, 5, 7, 7]]
    assert not list((tmp_path / "data").glob("*.bad")) and not bot.device.errors


def test_one_wrong_digit_in_a_deal_code_is_always_caught():
    code = deals.to_code(7, 4711)
    assert deals.from_code(f"{code[:3]} {code[3:]}") == (7, 4711)
    for place in range(7):
        for digit in set("0123456789") - {code[place]}:
            with pytest.raises(ValueError, match="wrong"):
                deals.from_code(code[:place] + digit + code[place + 1 :])


def test_released_deal_codes_keep_their_deals(bot):
    for line in (FIXTURES / "deals-1.txt").read_text().splitlines():
        code = line.split()[0]
        assert f"{code} {describe(bot, code)}" == line


def describe(bot, code):
    bot.device.port.files.remove("game-guest")
    bot.device.app.play_code(code)
    match = bot.match
    facts = ("camp", "place", "nights", "has_clues", "strength", "field", "signs", "stones")
    facts += ("clear_barns", "refuses", "shown", "solution")
    deal = [getattr(match.rules, fact) for fact in facts if hasattr(match.rules, fact)]
    return f"{match.mode} {match.level} " + str(deal).replace(" ", "")
