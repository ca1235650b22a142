"""The teacher's page as a file, offline, in Chromium, with real MicroPython on its cable."""

import json
import shutil
import zipfile

import pytest

from classroom_kit import Teacher, finish, result, stored
from howl.engine import records
from howl_sim.bot import Bot
from howl_tools.device import update_notice
from howl_tools.device.boards import load_board
from howl_tools.device.build import device_files
from howl_tools.device.manifest import Manifest
from howl_tools.simulator import simulate
from paths import FIXTURES, ROOT

LISTS, RELEASE = FIXTURES / "class-lists", FIXTURES / "release-1.0"
MARKUP = "<img src=x onerror=alert(1)>"


def pupil_ids(pico):
    return {pupil["name"]: pupil["id"] for pupil in stored(pico.root / "data", "pupils-0")}


def test_the_page_is_one_file_of_at_most_16_mb(teacher_html):
    assert teacher_html.stat().st_size <= 16_000_000


def test_the_five_steps(tab, pico, tmp_path):
    tab.look("0-welcome")
    tab.give("Choose your class list", LISTS / "typed-with-staff.txt")
    tab.sees("Left out")
    tab.look("1-list")
    first, second, *_ = tab.names()
    tab.page.get_by_label("The class’s name").fill("Oak")
    tab.click("Keep it in this browser")
    tab.choose("4 to 5")
    tab.look("2-lesson")
    tab.click("Start this lesson")
    named = tab.download("Save the class’s page", tmp_path)
    assert tab.clicks <= 6 and f'\\"name\\":\\"{first}\\"' in named.read_text("utf-8")
    nameless = tab.download("without names", tmp_path).read_text("utf-8")
    assert '\\"badge\\":0' in nameless and f'\\"{first}\\"' not in nameless

    assert "Handheld 1 is ready" in tab.visit(pico)
    tab.look("3-hand-out")
    tab.click("A blank handheld")
    tab.page.get_by_label("Pico 2").check()
    tab.sees("howl-restouch28-pico2.uf2")
    tab.look("3-blank")
    tab.page.get_by_label("PicoSystem").check()
    tab.sees("howl-picosystem.uf2")
    tab.click("Close")
    tab.unplug()
    data = pico.root / "data"
    lesson = stored(data, "class")["lesson"]
    assert (lesson["game"], lesson["mode"], lesson["lock"]) == ("wolf", "trail", True)
    bot = Bot(simulate(data=data, seed=1))
    for _ in ("guided", "her own"):
        bot.start("wolf", who=[first])
        bot.play()

    tab.leave_class()
    tab.clicks = 0
    tab.click("Open Oak")
    tab.sees("Still to come: number 1")
    said = tab.visit(pico)
    assert "2 new results" in said and "Still to come" not in said
    tab.unplug()
    missing = tab.page.locator(".missing bdi").all_inner_texts()
    assert second in missing and first not in missing
    tab.look("4-results")
    tab.click("Read the report")
    assert second in tab.page.frame_locator(".sheet iframe").locator("#not-played").inner_text()
    tab.look("5-report")
    tab.page.frame_locator(".sheet iframe").get_by_role("link", name=first).first.click()
    tab.page.wait_for_function("() => frames[0].scrollY > 0")
    tab.click("Choose the next lesson")
    tab.choose("My own")
    tab.choose("Wendigo")
    tab.click("Start this lesson")
    assert "Handheld 1 is ready" in tab.visit(pico) and tab.clicks <= 6
    assert stored(data, "class")["lesson"]["game"] == "wendigo"

    tab.step("Report")
    teacher = Teacher(tab.backup(tmp_path))
    assert "covers 2 games" in teacher("report")
    for button, name in (("Spreadsheet", "report.csv"), ("Save it", "report.html")):
        assert tab.download(button, tmp_path).read_bytes() == (tmp_path / name).read_bytes()
    assert first in tab.printed("Badge cards") and "A lesson with" in tab.printed("Lesson guide")


def test_the_game_opens_for_a_trial_and_for_the_whiteboard(tab):
    tab.click("See an example class")
    for step, button in (("Lesson", "Try it yourself"), ("Hand out", "Open the game")):
        tab.step(step)
        with tab.page.expect_popup() as opened:
            tab.click(button)
        with opened.value as game:
            game.wait_for_selector('body[data-state="playing"]', state="attached")
            classroom = json.loads(game.locator("#classroom").text_content())
            assert list(classroom["files"]) == ["class"] and game.locator("#notice").is_hidden()
            assert records.decode(classroom["files"]["class"].encode())["lesson"]["mode"] == "trail"
            assert game.url.endswith("#whiteboard") == (step == "Hand out")


def test_every_list_gives_the_pupils_that_the_command_gives(tab, tmp_path):
    for name, expected in json.loads((LISTS / "expected.json").read_text("utf-8")).items():
        teacher = Teacher(tmp_path / name)
        teacher("import", LISTS / name, "--yes")
        tab.drop(LISTS / name)
        tab.sees("Howl found")
        assert sorted(tab.names()) == sorted(teacher.ids()), name
        assert tab.button("Keep it in this browser").is_disabled() == ("asks" in expected), name
        tab.click("Cancel")


def test_a_list_is_corrected_with_clicks_and_a_doubt_must_be_settled(tab, tmp_path):
    rows = "First name,Surname,Pet,Role", "Ava,Tern,Rex,Student", "Zo?,Swift,Tom,Student"
    (path := tmp_path / "list.csv").write_text("\n".join([*rows, "Ruth,Crane,Bob,Teacher"]))
    tab.drop(path)
    tab.look("1-doubt")
    tab.page.get_by_text("Wrong names?").click()
    for column, names in (("3", ["Rex", "Tom"]), ("1", ["Ava", "Zo?"])):
        tab.page.get_by_label("First names, or whole names").select_option(column)
        tab.settle()
        assert tab.names() == names
    assert tab.button("Keep it in this browser").is_disabled()
    tab.click("Zo?")
    tab.page.get_by_label("First name, then").fill("Zoë Swift")
    tab.click("Use this name", "Add Ruth", "Ava", "Leave out", "Keep it in this browser")
    tab.step("Class")
    assert tab.names() == ["Ruth", "Zoë"]

    tab.click("Add children")
    tab.paste("Zoë\nBen")
    assert tab.button("Add 1 child").is_disabled()
    tab.look("1-question")
    tab.choose("The same child")
    tab.click("Add 1 child")
    assert tab.names() == ["Ben", "Ruth", "Zoë"]


def test_each_doubt_is_settled_in_one_click(tab, tmp_path):
    tab.drop(LISTS / "in-doubt" / "unknown-heading.txt")
    tab.look("1-doubts")
    for answer in ("Leave it out", "The surname comes first"):
        assert tab.button("Keep it in this browser").is_disabled()
        tab.click(answer)
    assert tab.names() == ["Wren", "Pia", "Otis"]
    assert tab.button("Keep it in this browser").is_enabled()
    tab.click("Cancel")

    rows = "Name;Born", "Siân Rook;3/5/2019", "Siân Rook;9/2/2020", "Otis Swift;1/1/2020"
    (path := tmp_path / "list.csv").write_bytes("\n".join(rows).encode("cp1252"))
    tab.drop(path)
    tab.sees("9/2/2020")
    tab.look("1-letters")
    tab.click("Read them as Siān")
    assert tab.names() == ["Siān", "Siān 2", "Otis"]
    tab.click("Cancel")

    path.write_bytes("Name\n山田 さくら\n佐藤 はると\n".encode("cp932"))
    tab.drop(path)
    tab.sees("Are these right: 山田 さくら")
    tab.click("Keep as it is")
    assert not tab.page.locator(".doubt").count()


def test_a_child_is_renamed_given_settings_and_forgotten_by_keyboard(tab, tmp_path):
    def press(words):
        while words not in tab.page.evaluate(
            "document.activeElement.closest('button')?.innerText ?? ''"
        ):
            tab.page.keyboard.press("Tab")
            tab.clicks += 1
            assert tab.clicks < 120, f"the keyboard does not reach {words}"
        tab.page.keyboard.press("Enter")
        tab.settle()

    tab.page.get_by_label("paste or type").fill("Ava\nBen")
    for words in ("Use these names", "Keep it in this browser", "Class", "Ava"):
        press(words)
    tab.look("1-child")
    tab.page.keyboard.press("ControlOrMeta+a")
    tab.page.keyboard.type(MARKUP)
    for key in ("Tab", "3", "Tab", "Tab", "ArrowDown", "ArrowDown", "ArrowDown"):
        tab.page.keyboard.press(key)
    for words in ("Save", "Ben", "Forget this child", "Erase for good"):
        press(words)
    assert tab.names() == [MARKUP]
    tab.look("1-class")
    said = Teacher(tab.backup(tmp_path))("pupil", MARKUP)
    assert "135 seconds" in said and "level 4" in said
    assert b"Ben" not in (tmp_path / "class.sqlite").read_bytes()
    tab.step("Report")
    assert MARKUP in tab.page.frame_locator(".sheet iframe").locator("body").inner_text()
    assert MARKUP in tab.printed("Badge cards")


def test_results_come_as_files_in_a_folder_or_in_a_zip_and_count_once(tab, tmp_path):
    tab.start_class("Ava", "Ben", "Cy")
    teacher = Teacher(tab.backup(tmp_path))
    heading = records.encode({"class": teacher.read("id")})
    (handed_in := tmp_path / "handed in" / "Ava").mkdir(parents=True)
    files = {}
    for name, pupil in teacher.ids().items():
        game = records.decode(result(pupil, variant=("wolf", "trail", 1)))
        game[10] = teacher.read("lesson").first
        files[name] = heading + records.encode(game)
    (handed_in / "my work.txt").write_bytes(files["Ava"])
    (handed_in / "photo.jpg").write_bytes(bytes(100))
    (tmp_path / "other.txt").write_bytes(records.encode({"class": "0" * 8}))
    with zipfile.ZipFile(tmp_path / "platform.zip", "w") as archive:
        for name in ("Ava", "Ben"):
            archive.writestr(f"{name}_assignsubmission_file/howl-results.txt", files[name])
    tab.step("Results")
    tab.drop(handed_in.parent)
    tab.sees("Read 1 file. 1 new result.")
    tab.give("Choose files", [tmp_path / "platform.zip", tmp_path / "other.txt"])
    tab.sees("Read 2 files. 1 new result. 1 was here already.")
    tab.sees("other.txt: It is from another class.")
    assert tab.page.locator(".missing bdi").all_inner_texts() == ["Cy"]
    tab.look("4-files")


def test_a_bad_file_is_refused_by_its_cause(tab, tmp_path):
    good = (FIXTURES / "class-3.sqlite").read_bytes()
    for name, data, cause in (
        ("newer.sqlite", good[:60] + (99).to_bytes(4) + good[64:], "written by a newer Howl"),
        ("cut.sqlite", good[:9000], "damaged"),
        ("empty.sqlite", b"", "empty"),
        ("big.csv", bytes(11_000_000), "too big for a class list"),
        ("photo.png", (ROOT / "docs/pictures/wolf.png").read_bytes(), "nor a spreadsheet"),
    ):
        (tmp_path / name).write_bytes(data)
        tab.drop(tmp_path / name)
        assert cause in tab.page.get_by_role("alert").inner_text(), name
    tab.look("0-problem")


def test_the_cable_is_pulled_at_each_stage_and_nothing_is_lost_or_doubled(tab, pico, tmp_path):
    tab.start_class("Ava", "Ben")
    tab.visit(pico)
    data, ava = pico.root / "data", pupil_ids(pico)["Ava"]
    stages = (
        b"def facts",  # connecting
        b"call(os.rename",  # setting the results aside
        b"call(get, *('data/results",
        b"call(os.remove, *('data/results",  # once they are stored
        b"call(put, *('data/pupils",
        b"call(put, *('data/class",
    )
    for count, stage in enumerate(stages, 1):
        finish(data, result(ava, variant=("wolf", "trail", 1), trail=[2, count]))
        pico.pull_at(stage)
        assert "The cable came out" in tab.visit(pico), stage
        pico.plug_in()
    tab.sees("Still to come: number 1")
    tab.look("3-pulled")
    said = tab.visit(pico)
    assert "Handheld 1 is ready" in said and "came out" not in said
    assert Teacher(tab.backup(tmp_path)).read("count_results") == len(stages)
    assert not list(data.glob("results*"))
    assert stored(data, "pupils-0")[0]["trail"]["wolf"][:2] == [2, len(stages)]


def test_results_stay_on_the_handheld_while_the_browser_cannot_store_them(tab, pico, tmp_path):
    tab.start_class("Ava")
    tab.visit(pico)
    finish(pico.root / "data", line := result(pupil_ids(pico)["Ava"]))
    tab.page.evaluate("""() => {
        const { put } = IDBObjectStore.prototype;
        window.mend = () => Object.assign(IDBObjectStore.prototype, { put });
        IDBObjectStore.prototype.put = function () { this.transaction.abort(); };
    }""")
    said = tab.visit(pico)
    tab.page.evaluate("void mend()")
    assert "will not store anything" in said
    assert [path.read_bytes() for path in (pico.root / "data").glob("results*")] == [line]
    assert "1 new result" in tab.visit(pico)


def test_another_class_is_replaced_only_if_she_says_so(tab, pico):
    Teacher(other := pico.root.with_name("other"))("add", "Zed")
    Teacher(other)("push", "--port", pico.port)
    tab.start_class("Ava")
    assert "Another class is on this handheld" in tab.visit(pico) and "Zed" in pupil_ids(pico)
    tab.button("Replace it with this class").click()
    assert "is ready" in tab.outcome() and list(pupil_ids(pico)) == ["Ava"]


def test_a_class_and_a_handheld_from_the_release_are_opened_and_updated(tab, pico, tmp_path):
    def put(path, data):
        (pico.root / path).parent.mkdir(parents=True, exist_ok=True)
        (pico.root / path).write_bytes(data)

    for path, size in map(str.split, (FIXTURES / "build-1.txt").read_text("utf-8").splitlines()):
        put(path, bytes(int(size)))
    for file in (RELEASE / "handheld").iterdir():
        put(file.name.removesuffix(".txt"), file.read_bytes())
    files = device_files(load_board("waveshare13"))
    put("howl.pack", files["howl.pack"])  # which would take most of the test's time to send
    data = shutil.copytree(RELEASE / "device", pico.root / "data")
    saves = {path: path.read_bytes() for path in data.glob("player-*")}

    tab.drop(RELEASE / "class" / "class.sqlite")
    for stage in (b"call(os.remove, *('howl/screens", b"call(put, *('howl/__init__.mpy', 'ab'"):
        pico.pull_at(stage)
        assert "The cable came out" in tab.visit(pico)
        assert update_notice.is_main_py((pico.root / "main.py").read_bytes())
        pico.plug_in()
    said = tab.visit(pico)
    assert "4 new results" in said and "updated" in said
    files["board.json"] = (RELEASE / "handheld" / "board.json").read_bytes()
    version = Manifest.parse(files.pop("howl.json")).version
    files["howl.json"] = Manifest.of(version, files).encode()
    found = [path for path in pico.root.rglob("*") if path.is_file() and path.parent != data]
    assert {str(path.relative_to(pico.root)): path.read_bytes() for path in found} == files
    assert {path: path.read_bytes() for path in saves} == saves
    assert "updated" not in tab.visit(pico)
    assert "covers 8 games" in Teacher(tab.backup(tmp_path))("report")


@pytest.mark.parametrize(
    ("blocked", "said"), [(True, "school has blocked"), (False, "another cable")]
)
def test_a_refused_port_is_explained(tab, blocked, said):
    tab.start_class("Ava")
    tab.page.evaluate("blocked => { window.serialIsBlocked = blocked }", blocked)
    tab.click("Add a handheld")
    tab.page.evaluate("window.serialIsBlocked = false")
    tab.sees(said)
