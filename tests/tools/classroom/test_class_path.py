"""The classroom kit from end to end, with the real firmware played through its buttons."""

import csv
import json

import pytest

from classroom_kit import Teacher, data
from howl.rules.deals import to_code
from howl_sim.bot import Bot
from howl_tools.assets.pack import pack_path
from howl_tools.device.boards import load_board
from howl_tools.runtimes import class_demo as demo
from howl_tools.runtimes import unix_port
from howl_tools.simulator import simulate

NAMES = [f"Pupil{letter}" for letter in "ABCDEFGHIJKLMN"]
FIGURES = {
    "wendigo": ("nights", "days lost to the timer"),
    "wolf": ("flips", "wolves flipped again", "barn mistakes"),
}
PLAY_ON_MICROPYTHON = """
import json, sys
from howl.hw.files import Files
from howl_sim.bot import Bot
from howl_sim.portable.device import Device
profile, pack, folder, name = json.load(sys.stdin)
bot = Bot(Device(profile, pack, Files(folder), 1))
bot.start("wendigo", who=[name])
match = bot.play(0.4)
print(json.dumps([name, int(match.is_won())] + list(match.rules.figures())))
"""


def play_on_micropython(folder, name):
    arguments = json.dumps([load_board("picosystem"), str(pack_path()), str(folder), name])
    done = unix_port.run("8M", "-c", PLAY_ON_MICROPYTHON, given=arguments)
    assert done.returncode == 0, done.stdout + done.stderr
    return json.loads(done.stdout)


def test_from_a_class_list_to_a_report_of_what_was_played(tmp_path, micropython):
    from fake_pico import FakePico

    teacher, folders = Teacher(tmp_path / "class"), [tmp_path / str(n) for n in range(9)]
    rows = "".join(f"Rook,{name}\n" for name in NAMES)
    (tmp_path / "list.csv").write_text(f"Last Name,First Name\n{rows}", "utf-8")
    teacher("import", tmp_path / "list.csv")
    teacher("lesson", "--deal", to_code(0, 4711), "--no-guided")
    with FakePico(micropython, tmp_path / "pico") as pico:
        (pico.root / "howl.pack").touch()
        devices = [*data(*folders), "--port", pico.port]
        assert "to 10 devices" in teacher("push", *devices)

        played = [play_on_micropython(pico.root / "data", NAMES[-1])]
        for n, folder in enumerate(folders):
            bot = Bot(simulate(data=folder, seed=n), seed=n)
            game, who = "wolf" if n % 3 == 0 else "wendigo", NAMES[n : n + 1 + (n == 8)]
            bot.start(game, who=who)
            match = bot.play(0.9 if game == "wolf" else 0.3)
            played += [[name, int(match.is_won()), *match.rules.figures()] for name in who]

        pico.pull_at(b"os.remove")  # after the database has committed, before the device erases
        assert "Missing this time: device 10" in teacher("collect", *devices, fails=True)
        pico.plug_in()
        assert "0 new results, 1 collected before" in teacher("collect", *devices)
    assert not [*tmp_path.rglob("results-*")]

    assert "covers 10 games" in teacher("report")
    with (teacher.folder / "report.csv").open(encoding="utf-8-sig", newline="") as file:
        reported = [
            [row["pupil"], int(row["won"]), *(int(row[column]) for column in FIGURES[game])]
            for row in csv.DictReader(file)
            for game in FIGURES
            if game in row["game"].lower()
        ]
    assert sorted(reported) == sorted(played)
    assert {won for _, won, *_ in played} == {0, 1}
    first_deals = {result.seed for result in teacher.read("results") if result.game == "wendigo"}
    assert first_deals == {4711}


def test_a_pupil_carries_on_where_she_was_on_another_device(tmp_path):
    teacher, one, two = Teacher(tmp_path / "class"), tmp_path / "one", tmp_path / "two"
    teacher("add", "Nia")
    teacher("lesson", "--game", "wendigo", "--mode", "trail", "--lock", "--timer", "3", "--frost")
    teacher("push", *data(one, two))
    bot = Bot(simulate(data=one, seed=1))
    for guided in (True, False, False):
        bot.start("wendigo", who=["Nia"], guided=guided)
        assert bot.play().guided == guided

    teacher("push")
    bot = Bot(simulate(data=two, seed=2))
    bot.start("wendigo", who=["Nia"], guided=True)  # it would take the guided game, if offered
    match, settings = bot.match, bot.players.settings
    assert (match.guided, match.level, match.sand.length) == (False, 3, 135_000)
    assert (settings["frost"], settings["sound"]) == (1, 0)

    nia = teacher.ids()["Nia"].encode()
    teacher("forget", "Nia", "--yes"), teacher("push")
    assert not [p for p in tmp_path.glob("*/*") if nia in p.name.encode() + p.read_bytes()]


def test_her_own_timer_and_level_beat_every_devices_and_play_moves_on_from_there(tmp_path):
    teacher, one, two = Teacher(tmp_path / "class"), tmp_path / "one", tmp_path / "two"
    teacher("add", "Nia"), teacher("lesson", "--lock", "--no-guided", "--timer", "2")
    teacher("push", *data(one, two))

    def play(folder, seed):
        bot = Bot(simulate(data=folder, seed=seed))
        bot.start("wendigo", who=["Nia"])
        match = bot.play()
        assert match.is_won()
        return match.level, match.sand.length

    assert [play(one, seed) for seed in (1, 2)] == [(1, 90_000), (2, 90_000)]
    teacher("pupil", "Nia", "--timer", "off", "--level", "wendigo=6")  # before any collect
    teacher("push")
    assert play(one, 3) == (6, 0)
    teacher("pupil", "Nia", "--timer", "lesson"), teacher("push")
    assert play(two, 4) == (7, 90_000)
    teacher("collect"), teacher("pupil", "Nia", "--level", "wendigo=2"), teacher("push")
    assert play(two, 5) == (2, 90_000)


def test_the_first_deal_comes_once_whatever_settings_change(tmp_path):
    teacher, one, two = Teacher(tmp_path / "class"), tmp_path / "one", tmp_path / "two"
    teacher("add", "Nia"), teacher("lesson", "--deal", to_code(0, 4711), "--no-guided")

    def deal(folder, seed):
        teacher("push", *data(one, two))
        bot = Bot(simulate(data=folder, seed=seed))
        bot.start("wendigo", who=["Nia"])
        return bot.match.saved["seed"] == 4711

    assert deal(one, 1)
    teacher("lesson", "--timer", "3")
    assert not deal(one, 2)  # which leaves the first game, and so tells the laptop of it
    assert not deal(two, 3)
    assert [(r.left, r.lesson) for r in teacher.read("results")] == [
        (True, teacher.read("lesson").first)
    ]
    teacher("lesson", "--deal", to_code(0, 4711))
    assert deal(one, 4)


@pytest.mark.parametrize("lesson", ["--lock", "--clear"])
def test_a_class_inherits_no_setting_from_the_one_before(tmp_path, lesson):
    first, second, device = Teacher(tmp_path / "a"), Teacher(tmp_path / "b"), tmp_path / "device"
    first("lesson", "--sound", "--left", "--frost", "--calm")
    first("lesson", "--light", "dim", "--language", "de", "--timer", "3")
    second("lesson", lesson)
    seen, names = [], ("sound", "left", "frost", "calm", "light", "lang", "timer")
    for teacher in (first, second):
        teacher("add", "Nia"), teacher("push", *data(device), "--yes")
        settings = simulate(data=device).app.router.players.settings
        seen.append([settings[n] for n in names])
    assert seen == [[1, 1, 1, 1, 0, "de", 3], [0, 0, 0, 0, 2, "en", 1]]


@pytest.fixture
def short_demo(monkeypatch):
    monkeypatch.setattr(demo, "_NAMES", ("Ava", "Theo", "Zoë"))
    monkeypatch.setattr(demo, "_LESSONS", (("wendigo", "trail", 1, 1), ("wolf", "trail", 2, 1)))


def test_the_demonstration_is_labelled_and_never_mixes_with_a_real_class(tmp_path, short_demo):
    shown, real = Teacher(tmp_path / "shown"), Teacher(tmp_path / "real")
    assert "3 simulated games" in shown("demo")
    assert "simulated" in (shown.folder / "report.html").read_text("utf-8").lower()
    assert [len(result.places) for result in shown.read("results")] == [1, 1, 2]
    assert "demonstration" in shown("add", "Nia", fails=True)
    real("add", "Nia")
    assert "holds a real class" in real("demo", fails=True)
    assert list(real.ids()) == ["Nia"]
