"""What the page asks of Python, where no browser is needed to show it."""

import io
import json
import re
import zipfile

import pytest

from classroom_kit import Teacher, result
from howl.engine import records
from howl.rules import deals
from howl_sim.bot import Bot
from howl_tools.classroom.model import Lesson
from howl_tools.classroom.plans import WEEKS
from howl_tools.device.boards import load_board
from howl_tools.device.link import Link
from howl_tools.device.manifest import Manifest
from howl_tools.simulator import simulate
from howl_tools.teacher.calls import carried, lessons
from howl_tools.teacher.calls.dispatch import answer
from paths import FIXTURES

FORM = lessons.form_of(Lesson(seed=0))
TECHNICAL = re.compile(r"`|--\w|/tmp|\.sqlite|the cable failed|howl class")


class Class:
    """Keeps the class between calls, as the page does."""

    def __init__(self, *names):
        self.stored = None
        self("enrol", source={"text": "\n".join(names)}, corrections={})

    def __call__(self, call, **options):
        said = answer(call, options, self.stored, "")
        self.stored = said.get("stored", self.stored)
        assert not TECHNICAL.search(said.get("error", ""))
        return said.get("error") or said["value"]


def zipped(**files):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name.replace("_", "."), content)
    return data.getvalue()


def test_every_lesson_that_can_be_chosen_is_shown_as_it_was_chosen():
    oak = Class("Ava")
    for game, mode, level in deals.VARIANTS:
        if mode != "trail" or level == 1:
            form = FORM | {"game": game, "mode": mode, "level": str(level), "timer": "off"}
            assert oak("set_lesson", form=form) is None
            assert oak("overview")["lesson"]["form"] == form


@pytest.mark.parametrize("week", WEEKS.values(), ids=WEEKS)
def test_a_pair_plays_each_planned_week_and_the_report_counts_both(week, tmp_path):
    oak, teacher, device = Class("Ava", "Ben", "Cy"), Teacher(tmp_path), tmp_path / "device"
    form = FORM | week.lesson | {"guided": False}
    oak("set_lesson", form=form, week=week.id)
    assert oak("overview")["lesson"]["form"] == form
    (tmp_path / "class.sqlite").write_bytes(oak.stored)
    teacher("push", "--data", device)
    bot = Bot(simulate(data=device, seed=1))
    bot.start(form["game"], who=["Ava", "Ben"])
    bot.play()
    teacher("collect")
    [played] = teacher.read("results")
    assert (played.mode, played.role, played.players) == (form["mode"], form["role"], 2)
    oak.stored = (tmp_path / "class.sqlite").read_bytes()
    assert oak("not_played") == {teacher.ids()["Cy"]: ""}


def test_free_play_brings_a_device_each_change_of_settings(tmp_path):
    oak, device = Class("Ava"), tmp_path / "device"
    for language in ("es", "fr"):
        oak("free_play", form=FORM | {"language": language, "frost": True, "lock": True})
        (tmp_path / "class.sqlite").write_bytes(oak.stored)
        Teacher(tmp_path)("push", "--data", device)
        players = Bot(simulate(data=device, seed=1)).players
        assert (players.settings["lang"], players.settings["frost"]) == (language, 1)
        assert not players.lesson["lock"]


def test_changing_only_settings_keeps_the_deal_and_a_code_chooses_the_game():
    oak, code = Class("Ava"), deals.to_code(deals.VARIANTS.index(("wolf", "three", 3)), 7)
    assert "seven digits" in oak("set_lesson", form=FORM | {"code": "12"})
    oak("set_lesson", form=FORM | {"code": code})
    oak("set_lesson", form=oak("overview")["lesson"]["form"] | {"sound": True}, is_new=False)
    lesson = oak("overview")["lesson"]
    assert (lesson["code"], lesson["form"]["mode"], lesson["form"]["sound"]) == (
        code,
        "three",
        True,
    )


def test_a_list_in_doubt_is_stored_only_once_she_has_agreed():
    oak = Class("Ava")
    source = {"name": "list", "data": (FIXTURES / "class-lists" / "lost-letters.csv").read_bytes()}
    assert "Check the list" in oak("enrol", source=source, corrections={})
    assert len(oak("overview")["pupils"]) == 1
    kept = [doubt["key"] for doubt in oak("review", source=source)["doubts"]]
    assert oak("enrol", source=source, corrections={"kept": kept}) is None
    assert len(oak("overview")["pupils"]) > 1


@pytest.mark.parametrize(
    ("text", "marks"),
    [
        (
            "Id,Name,Born\n71,Pia Tern,3/5/2019\n72,Al Kite,\n73,Pia Tern,9/2/2020",
            "3/5/2019||9/2/2020",
        ),
        ("Pia Tern\nAl Kite\nPia Tern", "line 1||line 3"),
    ],
)
def test_the_preview_tells_children_of_one_full_name_apart(text, marks):
    lines = Class("Ava")("review", source={"text": text})["lines"]
    assert [line["evidence"] for line in lines] == marks.split("|")


def test_a_first_name_added_again_is_asked_about_unless_the_class_comes_with_it():
    oak, source = Class("Ava", "Ben", "Mia"), {"text": "Mia"}
    assert oak("review", source={"text": "Ava\nBen\nMia\nZed"})["questions"] == []
    [question] = oak("review", source=source)["questions"]
    oak("enrol", source=source, corrections={"answers": {question["key"]: False}})
    assert [pupil["name"] for pupil in oak("overview")["pupils"]] == ["Ava", "Ben", "Mia", "Mia 2"]


def test_a_workbook_of_several_classes_asks_which():
    source = {"name": "all.zip", "data": zipped(oak_csv="Name\nAva", elm_csv="Name\nZed")}
    sheets = Class("Ben")("review", source=source)["sheets"]
    review = Class("Ben")("review", source=source, corrections={"sheet": max(sheets)})
    assert len(sheets) == 2 and [line["name"] for line in review["lines"]] == ["Ava"]


def test_zips_inside_zips_are_read_and_bad_files_are_named_with_their_cause():
    oak = Class("Ava")
    overview = oak("overview")
    good = records.encode({"class": overview["id"]}) + result(overview["pupils"][0]["id"])
    files = {
        "platform.zip": zipped(ava_zip=zipped(work_txt=good), essay_docx=zipped(a_txt="words")),
        "cut.zip": zipped(work_txt=good)[:50],
        "photos.zip": zipped(a_jpg="pixels"),
        "huge.zip": zipped(a_zip=zipped(work_txt=good + bytes(3_000_000))),
        "notes.txt": b"words",
        "classless.txt": records.encode({"class": None}),
    }
    given = [{"name": name, "data": data, "inFolder": False} for name, data in files.items()]
    taken = oak("take_files", files=given)
    assert (taken["files"], taken["tally"]["new"]) == (1, 1)
    causes = "damaged", "no results", "too big", "not a results file", "names no class"
    for problem, name, cause in zip(taken["problems"], [*files][1:], causes, strict=True):
        assert problem["name"] == name.replace("huge.zip", "huge.zip/a.zip")
        assert cause in problem["why"]
        assert not TECHNICAL.search(problem["why"])


@pytest.mark.parametrize("version", [1, 2, 3, 4, 5])
def test_each_version_of_the_class_file_opens(version):
    stored = (FIXTURES / f"class-{version}.sqlite").read_bytes()
    assert answer("check", {}, stored, "2B")["value"]["pupils"]


def test_a_file_that_is_damaged_past_its_start_or_is_no_class_is_refused():
    stored = (FIXTURES / "class-3.sqlite").read_bytes()
    for bad in (stored[:-4096] + b"\xff" * 4096, b"First name,Surname\n" * 99):
        error = answer("check", {}, bad, "")["error"]
        assert "damaged" in error and not TECHNICAL.search(error)


@pytest.fixture
def visit(pico, tmp_path, monkeypatch):
    """Visits a handheld that has these files, with a Howl 2.0 of one file to offer it."""
    import serial

    def lay(folder, version, files):
        folder.mkdir(exist_ok=True)
        for name, data in (files | {"howl.json": Manifest.of(version, files).encode()}).items():
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_bytes(data)

    lay(tmp_path / "carried", "2.0", {"main.py": b"new", "howl.pack": b"new", "howl/a.mpy": b""})
    lay(tmp_path / "touch", "2.0", {"main.py": b"touch", "howl.pack": b"new", "howl/a.mpy": b""})
    monkeypatch.setattr(carried, "FIRMWARE", tmp_path / "carried")
    monkeypatch.setattr(carried, "TOUCH_FIRMWARE", tmp_path / "touch")

    def visit(version, **changed):
        wiring = (FIXTURES / "release-1.0" / "handheld" / "board.json").read_bytes()
        lay(pico.root, version, {"main.py": b"old", "board.json": wiring})
        for name, data in changed.items():
            path = pico.root / name.replace("_", ".")
            path.unlink() if data is None else path.write_bytes(data)
        with serial.Serial(pico.port, timeout=1) as port:
            services = {
                "read": lambda: port.read(port.in_waiting or 1),
                "write": port.write,
                "keep": lambda stored: True,
                "progress": lambda doing, done: None,
            }
            return Class("Ava")("visit", page=lambda name, *values: services[name](*values))

    return visit


@pytest.mark.parametrize(
    ("version", "changed", "main", "why_not"),
    [
        ("1.0", {}, b"new", None),
        ("2.0", {}, b"old", None),
        ("10.0", {}, b"old", None),
        ("1.0", {"main_py": b"a maker's"}, b"a maker's", "changed its program"),
        ("1.0", {"board_json": b"{}"}, b"old", "damaged"),
    ],
)
def test_only_an_older_howl_is_updated_and_any_gets_the_lesson(
    visit, pico, version, changed, main, why_not
):
    went = visit(version, **changed)
    assert (went["number"], went["error"], (pico.root / "main.py").read_bytes()) == (1, None, main)
    assert why_not in went["notUpdated"] if why_not else "notUpdated" not in went


def test_a_touch_board_gets_its_own_firmware_and_keeps_its_calibration(visit, pico):
    (pico.root / "data").mkdir(exist_ok=True)
    (pico.root / "data" / "calibration").write_bytes(b"mine")
    went = visit("1.0", board_json=json.dumps(load_board("restouch28")).encode())
    assert went["updated"] and "languages" not in went
    assert (pico.root / "main.py").read_bytes() == b"touch"
    assert (pico.root / "data" / "calibration").read_bytes() == b"mine"


def test_an_update_says_when_it_changes_the_languages(visit):
    chosen = Manifest.of("1.0", {"main.py": b"old", "board.json": b""}, ("en", "it"))
    wiring = json.dumps(load_board("picopad")).encode()
    went = visit("1.0", howl_json=chosen.encode(), board_json=wiring)
    assert went["languages"] == {"had": ("en", "it"), "has": ("en", "de", "es", "fr")}


def test_an_update_with_no_room_asks_to_collect_and_changes_nothing(visit, pico, monkeypatch):
    monkeypatch.setattr(Link, "free", lambda _: 0)
    why_not = visit("1.0")["notUpdated"]
    assert "collect them first" in why_not and not TECHNICAL.search(why_not)
    assert (pico.root / "main.py").read_bytes() == b"old"


def test_an_update_is_tried_again_once_collecting_has_made_room(visit, pico, monkeypatch):
    room = iter([0])
    monkeypatch.setattr(Link, "free", lambda _: next(room, 1 << 20))
    assert visit("1.0")["updated"]
    assert (pico.root / "main.py").read_bytes() == b"new"


def test_a_board_with_no_howl_is_sent_to_the_pictures(visit):
    assert "A blank handheld" in visit("1.0", howl_json=None, howl_pack=None)["error"]
