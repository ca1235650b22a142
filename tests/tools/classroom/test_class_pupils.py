"""Importing, importing again, lessons, the guided menu, and the database itself."""

import json
import shutil
import sqlite3
import sys
from contextlib import closing
from datetime import date

import pytest

from classroom_kit import Teacher
from howl.rules import deals
from howl_tools.classroom.database import FILE, Database
from howl_tools.classroom.model import Pupil
from howl_tools.cli.main import app
from howl_tools.device.doctor import examine_folder
from howl_tools.errors import HowlError
from paths import FIXTURES


@pytest.fixture
def teacher(tmp_path):
    return Teacher(tmp_path / "class")


@pytest.fixture
def take(teacher, tmp_path):
    def take(text, **how):
        (tmp_path / "list.csv").write_text(text, "utf-8")
        return teacher("import", tmp_path / "list.csv", **how)

    return take


def test_only_display_names_are_stored(teacher):
    said = teacher("import", FIXTURES / "class-lists" / "google-classroom.csv")
    assert "howl class lesson --class" in said
    assert list(teacher.ids()) == ["Inès", "Theo Q", "Theo R"]
    for dropped in (b"quill", b"marsh", b"rook", b"school.example"):
        assert dropped not in teacher.stored_bytes().lower()


def test_the_same_name_hashes_differently_in_each_class(teacher, tmp_path):
    other = Teacher(tmp_path / "other")
    teacher("add", "Nia Rook"), other("add", "Nia Rook")
    assert {*teacher.read("hashes").values()}.isdisjoint(other.read("hashes").values())


def test_importing_again_adds_newcomers_and_keeps_the_rest(teacher, take):
    take("First,Last\nTheo,Quill\nMary Jo,Heron\nWren,Gull\n")
    mary, theo, wren = teacher.read("pupils")
    said = take("THEO ROOK\nMary Jo Heron\nQuill, Theo\n")
    newcomer = Pupil(teacher.ids()["Theo R"], "Theo R", 3)
    assert teacher.read("pupils") == [mary, Pupil(theo.id, "Theo Q", theo.badge), newcomer, wren]
    assert '"Theo" is now shown as "Theo Q"' in said
    assert "Not in this list, but kept until you use `howl class forget`: Wren" in said


@pytest.mark.parametrize(
    ("first", "second", "if_same", "if_not"),
    [
        ("Theo Quill", "Theo Rook", ["Theo"], ["Theo", "Theo R"]),
        ("Sofia", "Sophia", ["Sophia"], ["Sofia", "Sophia"]),
        ("Peggy Elm", "Margaret Elm", ["Margaret"], ["Margaret", "Peggy"]),
        ("Zoe Tern", "Zoë Tern", ["Zoë"], ["Zoe", "Zoë"]),
        ("Name,Email\nNia Rook,a@x", "Name,Email\nNia Rook,b@x", ["Nia"], ["Nia", "Nia R"]),
        ("Name,Email\nRobert Gull,a@x", "Name,Email\nBob Gull,a@x", ["Bob"], ["Bob", "Robert"]),
    ],
)
@pytest.mark.parametrize("answer", ["y", "n"])
def test_a_doubtful_match_is_asked_about(teacher, take, first, second, if_same, if_not, answer):
    take(first)
    before = teacher.ids()
    assert "nothing was changed" in take(second, fails=True)
    assert teacher.ids() == before
    assert "the same child as" in take(second, answers=f"\n{answer}\n")
    assert list(teacher.ids()) == (if_same if answer == "y" else if_not)
    assert {*before.values()} <= {*teacher.ids().values()}
    assert "Added 0 pupils" in take(second)


def test_a_like_name_is_asked_about_only_if_the_old_one_left_the_list(teacher, take):
    take("Kate Elm\nTom Elm\nJon Fir\n")
    teacher("add", "Ben Elm")
    take("Kate Elm\nTom Elm\nBen Elm\nJon Fir\nJohn Fir\n")
    before = teacher.ids()
    take("Katie Elm\nWren Gull\n", answers="y\n")
    assert teacher.ids()["Katie"] == before["Kate"]


def test_a_dry_run_tells_all_and_stores_nothing(teacher):
    said = teacher("import", FIXTURES / "class-lists" / "coded-headings.csv", "--dry-run")
    assert 'Found 2 pupils in "Full name (FULL_NAME)"' in said and "Idris" in said
    assert 'not a pupil: "Hilary Crane" (line 3; User type (USER_TYPE): FACILITY_COACH)' in said
    assert not teacher.folder.exists()


def test_a_list_in_doubt_is_imported_only_on_the_teachers_word(teacher, take):
    assert "--name-column" in take("Nia,Rook\nJo,Tern\n", fails=True)
    assert "Letters were lost" in take("Pawe?\nWren\n", fails=True)
    assert not teacher.folder.exists()
    take("Pawe?\nWren\n", answers="y\n")
    before = teacher.ids()
    take("Paweł\nWren\n", answers="y\n")
    assert teacher.ids() == {"Paweł": before["Pawe?"], "Wren": before["Wren"]}


@pytest.mark.parametrize(
    ("answers", "names"), [("y\ny\n", ["Zoë"]), ("n\n\n", ["Alumnado", "ZoÃ«"])]
)
def test_mending_and_erasing_what_was_misread_are_offers(teacher, take, answers, names):
    teacher("add", "Alumnado", "ZoÃ«")
    before = teacher.ids()
    assert 'Mend "ZoÃ«" to "Zoë"?' in take("Alumnado\nZoÃ«\n", answers=answers)
    assert list(teacher.ids()) == names and teacher.ids()[names[-1]] == before["ZoÃ«"]


def test_a_closed_input_is_like_nobody_answering(teacher, monkeypatch):
    def run(*words):
        monkeypatch.setattr(sys, "stdin", None)
        app(["class", *words, "--class", str(teacher.folder)], standalone_mode=False)

    run("lesson"), run()
    with pytest.raises(HowlError, match="nothing was erased"):
        run("forget", "--all")


def test_after_a_failure_the_next_step_names_the_same_targets(teacher, tmp_path, monkeypatch):
    teacher("add", "Nia")
    monkeypatch.chdir(tmp_path)
    (tmp_path / "dd").touch()
    said = teacher("push", "--data", "dd", fails=True)
    assert "howl class push --data dd --class" in said and "To play there" not in said
    assert "howl class collect dd --data one --class" in teacher(
        "collect", "dd", "--data", "one", fails=True
    )


def test_a_mistyped_folder_is_pointed_out(teacher):
    assert "starts a new one" in teacher("lesson")
    assert "starts a new one" not in teacher("add", "Nia")
    with pytest.raises(HowlError, match="no simulator's data folder"):
        examine_folder(teacher.folder)


def test_a_lesson_says_when_handhelds_lack_its_language(teacher, monkeypatch):
    monkeypatch.setattr("howl_tools.cli.classroom.lesson.USUAL", ("en", "es"))
    assert "--languages de" in teacher("lesson", "--language", "de")
    assert "--languages" not in teacher("lesson", "--language", "es")
    assert "Choose from: de, en," in teacher("lesson", "--language", "zz", fails=True)


def test_namesakes_stay_two_pupils(teacher, take):
    take("Name,Student ID\nNia Rook,1\nNia Rook,2\n")
    before = teacher.ids()
    assert list(before) == ["Nia", "Nia 2"]
    assert "forget`: Nia." in take("Name,Student ID\nNia Rook,2\n")
    take("Nia Rook\nNia Rook\n")
    assert teacher.ids() == before


def test_a_full_class_has_5000_names_and_badges_and_takes_no_more(teacher, take):
    take("First,Last\n" + "".join(f"Sam,Tern{n}\n" for n in range(5000)))
    pupils = json.loads(teacher("list", "--json"))
    assert len({p["name"] for p in pupils}) == len({p["badge"] for p in pupils}) == 5000
    assert "at most 5,000" in teacher("add", "Nia", fails=True)


def test_names_stay_text_and_one_the_font_lacks_is_pointed_out(teacher):
    said = teacher("add", "[bold]Nia[/]", "Theo');--", "美咲")
    assert "[bold]Nia[/]" in said
    assert "go by their badges: " in said and "美咲 (raindrop)." in said
    assert {*teacher.ids()} == {"[bold]Nia[/]", "Theo');--", "美咲"}


def test_forgetting_needs_an_exact_name_and_a_yes(teacher):
    teacher("add", "Theo Quill", "Theo Rook")
    assert 'Did you mean "Theo Q", "Theo R"?' in teacher("forget", "Theo", "--yes", fails=True)
    teacher("forget", "theo q", fails=True)
    teacher("forget", "--all", answers="n\n", fails=True)
    teacher("forget", fails=True)
    teacher("forget", "theo q", answers="y\n")
    assert list(teacher.ids()) == ["Theo R"]


def test_forgetting_deletes_the_report_but_no_other_file_of_its_name(teacher):
    teacher("add", "Nia"), teacher("report")
    (teacher.folder / "report.csv").write_bytes(b"My marks")
    teacher("forget", "Nia", "--yes")
    assert [path.name for path in teacher.folder.glob("report.*")] == ["report.csv"]


def test_a_lesson_is_silent_and_has_one_deal_unless_told_otherwise(teacher):
    said = teacher("lesson", "--mode", "three")
    lesson = teacher.read("lesson")
    assert (lesson.game, lesson.level, lesson.lock, lesson.settings["sound"]) == (
        "wolf",
        2,
        False,
        0,
    )
    assert lesson.code in said
    teacher("lesson", "--lock", "--timer", "off", "--calm", "--left", "--frost", "--sound")
    teacher("lesson", "--light", "dim", "--language", "de", "--no-guided")
    changed = teacher.read("lesson")
    assert (changed.code, changed.lock, changed.guided) == (lesson.code, True, False)
    assert changed.id != lesson.id
    assert changed.settings == {
        "sound": 1, "timer": 0, "calm": 1, "left": 1, "frost": 1, "light": 0, "lang": "de",
    }  # fmt: skip
    teacher("lesson", "--deal", deals.to_code(deals.VARIANTS.index(("wendigo", "classic", 3)), 12))
    coded = teacher.read("lesson")
    assert (coded.game, coded.mode, coded.level, coded.seed) == ("wendigo", "classic", 3, 12)
    teacher("lesson", "--deal", "none")
    assert teacher.read("lesson").seed is None
    teacher("lesson", "--clear")
    assert teacher.read("lesson") is None


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--game chess", "wendigo, wolf, bonus"),
        ("--game wolf --mode pup", "no mode of Mr. Wolf"),
        ("--level 4", "1, 2, 3"),
        ("--mode trail --level 2", "own level"),
        ("--game wolf --role hide", "is for Wendigo"),
        ("--timer 45", "1, 2, 3, 5, 10, off"),
        ("--language xx", "no language"),
        (f"--deal {deals.to_code(7, 0)}", "from a trail"),
        ("--deal 0000001", "one of its digits is wrong"),
        ("--deal 0000007 --game wolf", "a deal of Wendigo"),
    ],
)
def test_a_bad_lesson_is_explained_and_changes_nothing(teacher, options, cause):
    teacher("lesson")
    before = teacher.read("lesson")
    assert cause in teacher("lesson", *options.split(), fails=True)
    assert teacher.read("lesson") == before


def test_the_menu_leads_from_a_list_to_a_ready_device(teacher, tmp_path):
    (tmp_path / "my list.csv").write_text("Nia Rook,Otters\nTheo Tern,Owls\n", "utf-8")
    importing = ["", "no such file", "", f'"{tmp_path / "my list.csv"}"', "1", ""]
    lesson, push = ["", "2", "2", "", "y"], ["", "3", str(tmp_path / "laptop")]
    said = teacher(answers="\n".join([*importing, *lesson, *push, "", ""]))
    assert "That did not work: no such file" in said
    assert (teacher.read("lesson").mode, teacher.read("lesson").lock) == ("three", True)
    assert b'"Nia"' in (tmp_path / "laptop" / "pupils-0").read_bytes()


@pytest.mark.parametrize("version", [1, 2, 3, 4, 5])
def test_a_database_of_each_version_opens(teacher, version):
    teacher.folder.mkdir()
    shutil.copy(FIXTURES / f"class-{version}.sqlite", teacher.folder / FILE)
    with Database(teacher.folder) as database:
        assert database.is_forgotten("0c7e55d2") == (version > 1)
    assert [(p.name, p.badge) for p in teacher.read("pupils")] == [("Inès", 0), ("Theo", 1)]
    assert teacher.read("lesson").code == "1447111"
    assert list(teacher.read("devices")) == [1]
    alone, team, *later = teacher.read("results")
    assert (alone.mode, alone.figures, alone.places) == ("trail", (20, 1, 0), ([3, 2, 3, 3],))
    assert (alone.lesson, alone.skipped, alone.left, team.places) == (None, None, False, ())
    if version == 3:
        assert [(r.left, r.skipped, len(r.places)) for r in later] == [(0, (2,), 2), (1, (), 0)]
        assert (teacher.read("name"), [*teacher.read("timers").values()]) == ("2B", [3])
        assert "Mr. Wolf trail      level 5" in teacher("pupil", "Theo")
    weeks = [(taught.lesson.mode, taught.week) for taught in teacher.read("taught")]
    assert weeks == ([("trail", "4.1"), ("basic", "4.3")] if version == 5 else [("basic", None)])
    assert (team.who, team.day) == (tuple(teacher.ids().values()), date(2026, 12, 25))
    assert "Added 0 pupils" in teacher("add", "Inès Marsh")


@pytest.mark.parametrize(
    ("change", "cause"),
    [("PRAGMA user_version = 99", "newer Howl"), ("PRAGMA application_id = 0", "not a Howl class")],
)
def test_a_database_that_is_not_ours_to_change_is_left_alone(teacher, change, cause):
    teacher("add", "Nia")
    with closing(sqlite3.connect(teacher.folder / FILE)) as connection:
        connection.execute(change)
    before = teacher.stored_bytes()
    assert cause in teacher("add", "Theo", fails=True)
    assert teacher.stored_bytes() == before


def test_a_missing_or_damaged_class_is_explained(teacher):
    assert "no class in" in teacher("report", fails=True)
    assert not teacher.folder.exists()
    teacher.folder.mkdir()
    (teacher.folder / FILE).write_bytes(b"scribble" * 100)
    assert "not a database" in teacher("list", fails=True)
