"""Players, trails, guided games, lessons and settings, through the buttons."""

import pytest
from PIL import ImageChops

from games import GAMES, results, start
from howl.engine import records
from howl.engine.catalog import BY_NAME
from howl_sim.bot import Bot
from howl_sim.screenshot import to_image
from howl_tools.dev.gallery import give_class, until
from howl_tools.simulator import simulate


def join(bot):
    bot.home()
    bot.pick("players")
    if "join" in bot.icons():
        bot.pick("join")
    bot.press("a")


def be(bot, *places):
    bot.home()
    bot.pick("players")
    for place in places:
        bot.go(place)
        bot.press("a")
    bot.pick("play")


def type_in(bot, digits):
    for digit in digits:
        bot.go((int(digit) - 1) % 10)
        bot.press("a")
    bot.pick("yes")


def test_a_trail_goes_up_with_a_win_and_down_with_a_loss(bot):
    join(bot)
    levels = []
    for skill in (0, 1, 1, 0, 1):
        bot.start("wendigo")
        levels.append(bot.play(skill).level)
    assert levels == [1, 1, 2, 3, 2] and bot.players.level(BY_NAME["wolf"]) == 1


def test_each_player_has_her_own_trail_timer_and_saved_game(bot):
    join(bot)
    bot.start("wendigo")
    bot.play()
    bot.players.set_timer(3)
    bot.start("wolf")
    hers = bot.match.code()
    join(bot)
    bot.start("wendigo")
    assert (bot.match.level, bot.match.sand.length) == (1, 45_000)
    be(bot, 0)
    players = bot.players
    assert (players.level(BY_NAME["wendigo"]), players.timer()) == (2, 3)
    bot.do("cut")
    bot.pick("continue")
    assert bot.match.code() == hers


def test_pointing_at_a_badge_and_choosing_play_is_not_playing_as_a_sibling(bot):
    join(bot)
    join(bot)
    bot.pick("players")
    bot.pick("play")
    assert (bot.showing, bot.icons()[bot.screen.at]) == ("family", "badge")
    bot.press("a")
    bot.press("a")
    bot.start("wendigo")
    assert bot.players.who == [["b0", 0]]
    assert bot.screen.art.small_badge(0, *bot.screen.badges_at[:2]) in bot.device.app.router.scene()


def test_giving_a_badge_back_asks_first_and_erases_only_hers(bot):
    for _ in range(2):
        join(bot)
        bot.start("wolf")
    for answer, left in (("no", [0, 1]), ("leave", [1])):
        bot.home()
        bot.pick("players")
        bot.press("a")
        bot.pick("leave")
        bot.pick(answer)
        assert bot.players.settings["badges"] == left
    assert sorted(bot.device.port.files.stored) == ["game-b1", "player-b1", "settings"]


@pytest.mark.parametrize(
    ("game", "mode"),
    [("wendigo", "pup"), ("wolf", "basic"), ("bonus", "lone"), ("bonus", "brothers")],
)
def test_the_first_game_is_guided_once_and_can_be_played_again(bot, game, mode):
    bot.pick(game)
    if game == "bonus":
        bot.pick(mode)
    bot.pick("play")
    bot.press("a")
    assert bot.play().guided
    bot.press("a")
    assert not bot.match.guided
    bot.start(game, guided=True)
    bot.press("b")
    bot.pick("skip")
    assert not bot.match.guided


@pytest.mark.parametrize("board", ["picosystem", "display-pack"])
@pytest.mark.parametrize("name", ["pup", "basic", "hawkeye", "brothers", "lone"])
def test_pressing_only_the_button_on_show_wins_every_guided_game(board, name):
    """With no arrow on show, A is pressed now and then, as a child would."""
    bot = Bot(simulate(board, seed=2))
    bot.start(*GAMES[name][:2], guided=True)
    first = bot.device.app.router.art.at("key", 0, 0) >> 19
    for _ in range(60):
        bot.do("wait", 2100)
        if bot.showing == "ending":
            break
        shown = [n for item in bot.screen.scene() if 0 <= (n := (item >> 19) - first) < 5]
        bot.press(("a", "right", "down", "left", "up")[shown[0] if shown else 0])
    assert bot.match.is_won()
    assert name != "pup" or bot.match.rules.night == 1


def test_the_guided_camp_cannot_be_lost(bot):
    bot.start("wendigo", guided=True)
    assert bot.play(skill=0).is_won()


def test_a_deal_code_gives_a_friend_the_same_deal(bot):
    bot.start("wendigo", "classic", level=3)
    friend = Bot(simulate(seed=99))
    friend.pick("settings")
    friend.pick("code")
    type_in(friend, "1111111")
    assert friend.screen.message == "wrong-number"
    for _ in range(7):
        friend.press("b")
    type_in(friend, bot.match.code())
    friend.read_pages()
    assert vars(friend.match.rules) == vars(bot.match.rules)


def test_a_code_carries_on_its_own_deal_and_replaces_another(bot):
    for code, usual in (("0000007", None), ("0000007", "continue"), ("0100004", "new")):
        bot.device.app.play_code(code)
        assert usual is None or bot.icons()[bot.screen.at] == usual


@pytest.mark.parametrize(("presses", "seconds"), [(1, 90), (4, 450), (5, 0)])
def test_the_timer_can_be_longer_or_off(bot, presses, seconds):
    bot.pick("settings")
    for _ in range(presses):
        bot.pick("timer")
    bot.start("wendigo")
    assert bot.match.sand.seconds() == seconds
    bot.do("wait", 80_000)
    assert bot.showing == "day"


def test_mute_is_silent_and_calm_pictures_keep_still(bot):
    bot.pick("settings")
    bot.pick("sound")
    bot.pick("calm")
    device, tones, pictures = bot.device, set(), {}

    def watch():
        tones.add(device.tone)
        if bot.showing in ("night", "reveal", "lifting"):
            pictures.setdefault(bot.screen, set()).add(device.panel.version)

    device.on_step = watch
    for name in ("pup", "basic"):
        start(bot, name)
        bot.play()
    assert tones == {0}
    assert [len(versions) for versions in pictures.values()] == [
        2,
        1,
        1,
        1,
        1,
        1,
    ]  # night has a dawn


@pytest.mark.parametrize("name", GAMES)
def test_no_more_than_three_flashes_a_second(bot, name):
    """A flash is a tenth of the screen turning lighter by a tenth, and darker again."""
    device, turns = bot.device, []
    last = {"version": 0, "way": 0, "image": to_image(device.panel).convert("L")}

    def watch():
        if device.panel.version != last["version"]:
            image = to_image(device.panel).convert("L")
            lighter = sum(ImageChops.subtract(image, last["image"]).histogram()[25:])
            darker = sum(ImageChops.subtract(last["image"], image).histogram()[25:])
            way = 1 if lighter > darker else -1
            if max(lighter, darker) > 5760 and way != last["way"]:
                turns.append(device.port.now)
                last["way"] = way
            last.update(version=device.panel.version, image=image)

    start(bot, name)
    device.on_step = watch
    bot.play(0.7)
    assert turns and all(
        late - early >= 1000 for early, late in zip(turns, turns[6:], strict=False)
    )


def test_the_table_timer_keeps_its_count_and_has_an_end(bot):
    bot.pick("table")
    for _ in range(3):
        bot.pick("sleep")
    bot.pick("play")
    bot.do("wait", 17_000)
    bot.do("cut")
    assert (bot.screen.night, bot.screen.running, bot.screen.sand.seconds()) == (3, False, 30)
    bot.pick("play")
    bot.press("b")
    assert (bot.showing, bot.screen.running) == ("table", False)
    bot.press("b")
    bot.do("cut")
    bot.pick("table")
    assert bot.screen.night == 3
    for _ in range(2):
        bot.pick("sleep")
    bot.pick("play")
    bot.do("wait", 46_000)
    assert bot.showing == "table-end"
    bot.pick("again")
    assert (bot.screen.night, bot.screen.sand.seconds()) == (0, 45)


def test_the_table_timer_counts_45_seconds_and_the_nights(bot):
    bot.pick("table")
    table = bot.screen
    for night in range(2):
        bot.press("a")
        bot.do("wait", 44_800)
        assert (table.night, table.running) == (night, True)
        bot.do("wait", 300)
        assert not table.running and bot.device.tone
        bot.press("a")
    assert (table.night, table.sand.seconds()) == (2, 45)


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
