"""A class in a folder, which the commands and other tabs write too.

The page is served as a site here, since only then can a test have a real folder handle.
"""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from classroom_kit import Teacher, finish, result, stored
from teacher_kit import SMALL, PickedFolder, TeacherTab
from web_kit import chromium

# Holds the next write of a file back, between the page's reading the class and its storing it.
HOLD = """() => {
    const { prototype } = FileSystemWritableFileStream, { write } = prototype;
    window.held = new Promise((holding) => {
        prototype.write = async function (data) {
            prototype.write = write;
            await new Promise((release, fail) => holding(Object.assign(window, { release, fail })));
            return write.call(this, data);
        };
    }).then(() => {});
}"""


@pytest.fixture(scope="module")
def site(teacher_html):
    handler = partial(SimpleHTTPRequestHandler, directory=teacher_html.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/{teacher_html.name}"
        server.shutdown()


@pytest.fixture(scope="module")
def shared_tab(playwright, site, tmp_path_factory):
    profile = tmp_path_factory.mktemp("profile")  # a private window keeps no folder handles
    launch = playwright.chromium.launch_persistent_context
    return TeacherTab(launch(profile, executable_path=chromium(), viewport=SMALL), site)


@pytest.fixture
def folder(tab, tmp_path):
    folder = PickedFolder(tab.page, tmp_path.name)
    tab.start_class("Ava", "Ben", name=tmp_path.name, keep="Save it in a folder")
    return folder


@pytest.fixture
def command(folder, tmp_path):
    """Runs `howl class` on the folder's file."""

    def run(*words):
        (tmp_path / "class.sqlite").write_bytes(folder.read())
        said = Teacher(tmp_path)(*words)
        folder.write((tmp_path / "class.sqlite").read_bytes())
        return said

    return run


def rename_ava(tab):
    tab.step("Class")
    tab.click("Ava")
    tab.page.get_by_label("Name", exact=True).fill("Avi")
    tab.button("Save").click()


def played(tab, pico):
    tab.visit(pico)
    data = pico.root / "data"
    finish(data, result(stored(data, "pupils-0")[0]["id"]))
    return data


def test_a_command_run_in_the_middle_of_a_change_loses_nothing(tab, command):
    tab.page.evaluate(HOLD)
    rename_ava(tab)
    tab.page.evaluate("held")
    command("add", "Cy")
    tab.page.evaluate("release()")
    tab.settle()
    assert tab.names() == ["Avi", "Ben", "Cy"] and "Avi" in command("list")


def test_a_command_run_in_the_middle_of_a_visit_loses_nothing(tab, command, pico):
    data = played(tab, pico)
    tab.page.evaluate(HOLD)
    tab.page.evaluate("plugIn(), held")
    assert list(data.glob("results*"))
    command("add", "Cy")
    tab.page.evaluate("setTimeout(release, 200)")
    assert "1 new result" in tab.outcome()
    assert "covers 1 game" in command("report") and len(stored(data, "pupils-0")) == 3


def test_a_full_disk_leaves_the_results_on_the_handheld(tab, folder, command, pico):
    data, before = played(tab, pico), folder.read()
    tab.page.evaluate("""() => {
        const { prototype } = FileSystemWritableFileStream, { write } = prototype;
        window.mend = () => Object.assign(prototype, { write });
        prototype.write = () => Promise.reject(new DOMException("", "QuotaExceededError"));
    }""")
    said = tab.visit(pico)
    tab.page.evaluate("void mend()")
    assert "The disk is full" in said and folder.read() == before and list(data.glob("results*"))
    assert "1 new result" in tab.visit(pico)


def test_half_of_a_commands_change_is_neither_read_nor_overwritten(tab, folder):
    before = folder.read()
    folder.write(b"pages", "class.sqlite-journal")
    rename_ava(tab)
    tab.sees("A Howl command is changing this class")
    assert folder.read() == before


def test_a_second_tab_that_is_closed_in_mid_visit_loses_nothing(tab, site, command, pico, tmp_path):
    data, second = played(tab, pico), TeacherTab(tab.page.context, site)
    tab.unplug()
    second.click(f"Open {tmp_path.name}")
    second.step("Class")
    rename_ava(tab)
    tab.settle()
    second.click("Ben", "Forget this child", "Erase for good")
    assert second.names() == ["Avi"]

    second.step("Results")
    second.page.evaluate(HOLD)
    second.cable.pico = pico
    second.page.evaluate("plugIn()")
    second.button("Add a handheld").click()
    second.page.evaluate("held")
    second.page.close()
    second.cable.carry("close")
    assert list(data.glob("results*"))
    tab.step("Results")
    assert "1 new result" in tab.visit(pico) and "covers 1 game" in command("report")


def test_a_class_that_has_left_its_folder_is_not_made_afresh(tab, folder, tmp_path):
    tab.leave_class()
    folder.remove("class.sqlite")
    tab.click(f"Open {tmp_path.name}")
    tab.sees("no longer in its folder")
    assert folder.names() == [] and not tab.button(f"Open {tmp_path.name}").count()


def test_a_class_moves_from_the_browser_into_a_folder(tab, folder, command):
    tab.leave_class()
    tab.start_class("Zed", name="Moving")
    folder.remove("class.sqlite")
    tab.click("Moving", "Move to a folder")
    tab.sees("Saved in your folder")
    tab.leave_class()
    assert "Zed" in command("list") and tab.page.get_by_text("Open Moving").count() == 1


def test_forgetting_deletes_howls_report_and_a_new_class_gets_its_own_folder(tab, folder):
    folder.write(b'<meta name="generator" content="Howl report">Ava', "report.html")
    folder.write(b"her own notes", "report.csv")
    tab.step("Class")
    tab.click("Ava", "Forget this child", "Erase for good")
    tab.leave_class()
    tab.start_class("Zed", name="Elm/3", keep="Save it in a folder")
    assert folder.names() == ["Howl Elm 3", "class.sqlite", "report.csv"]
    tab.leave_class()
    tab.click("Open a saved class", "Choose its folder")
    tab.step("Class")
    assert tab.names() == ["Ben"]


def test_a_backup_goes_over_a_folder_that_must_be_allowed_again(tab, folder, command, tmp_path):
    (backup := tmp_path / "backup.sqlite").write_bytes(folder.read())
    command("add", "Cy")
    tab.leave_class()
    # As after a restart: the browser asks, and only straight after a click on the page.
    tab.page.evaluate("""() => {
        const { prototype } = FileSystemHandle, { queryPermission, requestPermission } = prototype;
        let isClicked = false;
        addEventListener("click", () => { isClicked = true; }, { capture: true, once: true });
        prototype.queryPermission = async () => "prompt";
        prototype.requestPermission = async () => {
            if (!isClicked) throw new DOMException("", "SecurityError");
            Object.assign(prototype, { queryPermission, requestPermission });
        };
    }""")
    tab.drop(backup)
    tab.click("Open the folder")
    tab.sees("Cy will go")
    tab.click("Replace the class")
    assert "Ben" in command("list") and "Cy" not in command("list")
