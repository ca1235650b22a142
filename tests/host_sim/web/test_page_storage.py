"""What the page stores, and how links, tabs and classes share it."""

import csv
import json
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from classroom_kit import Teacher, result
from howl.engine import records
from howl_tools.classroom.database import Database
from howl_tools.classroom.report.page import write_report
from howl_tools.classroom.sync.class_files import class_files
from howl_tools.runtimes.web import build_page
from paths import FIXTURES
from web_kit import CAMP, FARM, MARKUP, Player, twin


def pupil(tab, folder):
    """A player on a class's page."""
    device = twin()
    with Database(folder) as database:
        device.port.files.stored.update(class_files(database))
    device.cut()
    return Player(tab, device)


def finish_a_game(player, name):
    player.start("wendigo", who=[name])
    match = player.play()
    assert player.agrees()
    return match


def test_a_link_deals_a_hidden_tab_pauses_and_a_reload_carries_on(visit):
    tab = visit(f"howl.html#deal={CAMP[:3]}%20{CAMP[3:]}")
    player = Player(tab)
    player.device.app.play_code(CAMP)
    player.device.wait(20)
    assert player.agrees()
    while not (player.showing == "day" and player.match.rules.night):
        player.turn()
    player.do("wait", 3000)
    left = player.match.sand.left
    tab.set_hidden(True)
    tab.wait(5000)
    tab.set_hidden(False)
    assert tab.showing() == "pause"
    tab.reload()
    player.device.cut()
    assert tab.showing() == "continue" and player.agrees()
    tab.press("a")
    assert tab.showing() == "day" and tab.ask("router.flow.match.rules.night") == 1
    assert left - 100 < tab.ask("router.flow.match.sand.left") <= left < 43_000
    tab.page.click("#open-about")
    assert tab.page.input_value("#link").endswith(f"howl.html#deal={CAMP}")


def test_a_bad_link_is_explained_and_a_good_one_works_in_the_same_tab(visit):
    tab = visit("howl.html?deal=%3Cb%3E")
    assert "seven digits" in tab.notice() and tab.showing() == "menu"

    def follow(code):
        tab.page.evaluate("code => new Promise(done => { onhashchange = () => done(); "
                          "location.hash = `deal=${code}`; })", code)  # fmt: skip

    follow(FARM[:6] + str(9 - int(FARM[6])))
    assert "digits is wrong" in tab.notice() and tab.showing() == "menu"
    follow(FARM)
    assert tab.run("howl.output.view.status.code") == FARM and not tab.notice()


def test_two_tabs_results_all_reach_the_report(visit, site, tmp_path):
    one, two = visit("oak.html"), visit("oak.html")
    player = pupil(one, site / "oak")
    sessions = [finish_a_game(player, "Mia")]
    player.start("wendigo", who=["Mia"])
    assert (one.state(), two.state()) == ("playing", "elsewhere")

    # The second tab takes over from what the first stored, and not from what it remembers.
    two.press("a")
    player.device.cut()
    player.tab = two
    player.do("seed", 2)
    assert player.agrees() and two.showing() == "continue"
    sessions.append(finish_a_game(player, "Omar"))
    stored = two.stored()
    one.wait(11_000)  # a running timer is saved every ten seconds
    one.set_hidden(True)
    assert one.state() == "elsewhere" and two.stored() == stored
    assert not any(name in str(stored) for name in ("Mia", "Omar"))

    teacher = Teacher(shutil.copytree(site / "oak", tmp_path / "oak"))
    file = one.save_results(tmp_path / "results.txt")
    teacher("collect", file, file)
    assert "another class" in Teacher(site / "elm")("collect", file, fails=True)
    with Database(teacher.folder) as database:
        _, sheet = write_report(database)
    rows = csv.DictReader(sheet.read_text("utf-8-sig").splitlines())
    assert [(row["pupil"], int(row["won"]), int(row["nights"])) for row in rows] == [
        (name, match.is_won(), match.rules.figures()[0])
        for name, match in zip(("Mia", "Omar"), sessions, strict=True)
    ]

    # Erasing spares a result that came after the file was saved.
    finish_a_game(player, "Omar")
    one.page.on("dialog", lambda question: question.accept())
    one.page.click("#open-about")
    one.page.click("#erase")
    assert one.page.inner_text("#count") == "1"


def test_a_new_page_erases_the_forgotten_and_an_old_one_erases_nobody(visit, site, tmp_path):
    teacher = Teacher(tmp_path / "class")

    def page(name):
        with Database(teacher.folder) as database:
            (site / name).write_text(build_page(database), "utf-8")
        return visit(name)

    teacher("add", "Mia", "Omar")
    mia, omar = teacher.ids().values()
    class_id, tab = teacher.read("id"), page("first.html")
    team = records.encode({"who": [[omar, 1], [mia, 0]], "class": class_id})
    left = {
        f"{kind}-{who}": records.encode({}) for kind in ("player", "game") for who in (mia, omar)
    }
    left |= {"settings": team, "game-team3": team, f"game-{mia}.bad": b"torn"}
    for n, who in enumerate(([mia], [omar], [mia, omar])):
        left[f"results-{class_id}/{n}"] = result(*who)
    stored = {f"howl1/{class_id}/{name}": data.decode() for name, data in left.items()}
    tab.page.evaluate("stored => Object.assign(localStorage, stored)", stored)

    teacher("forget", "Mia", "--yes"), teacher("add", "Wren")
    tab = page("second.html")
    assert mia not in str(tab.stored()) and f"howl1/{class_id}/player-{omar}" in tab.stored()
    settings = records.decode(tab.stored()[f"howl1/{class_id}/settings"].encode())
    assert settings["who"] == [] and settings["class"] == class_id
    assert "2 new results." in teacher("collect", tab.save_results(tmp_path / "results.txt"))
    assert [(r.who, r.players) for r in teacher.read("results")] == [((omar,), 1), ((omar,), 2)]

    newcomer = f"howl1/{class_id}/player-{teacher.ids()['Wren']}"
    tab.page.evaluate("key => localStorage[key] = ''", newcomer)
    assert newcomer in visit("first.html").stored()
    teacher("forget", "--all", "--yes"), teacher("add", "Idris")
    assert class_id not in str(page("third.html").stored())


REFUSALS = {
    "forbidden": "Object.defineProperty(window, 'localStorage', { get() { throw Error('no'); } });",
    "full": """localStorage.setItem('other', 'x'.repeat(5 * 2 ** 20 - 100));""",
}


@pytest.mark.parametrize("refusal", REFUSALS)
def test_without_storage_it_says_so_and_results_can_still_be_saved(visit, site, tmp_path, refusal):
    tab = visit("elm.html", before=REFUSALS[refusal])
    player = pupil(tab, site / "elm")
    player.device.port.files.room = 30_000 if refusal == "full" else 1 << 20
    player.start("wendigo", who=["Mia"])
    assert "not keeping" in tab.notice()
    while player.showing != "ending" and player.icons() != ["yes"]:
        player.turn()
    assert tab.showing() == player.showing
    assert player.agrees()
    closing = "!dispatchEvent(new Event('beforeunload', { cancelable: true }))"
    assert tab.page.evaluate(closing), "closing the tab would lose the result unasked"
    teacher = Teacher(shutil.copytree(site / "elm", tmp_path / "elm"))
    before = len(teacher.read("results"))
    teacher("collect", tab.save_results(tmp_path / "results.txt"))
    assert len(teacher.read("results")) == before + 1
    assert not tab.page.evaluate(closing)


def test_classes_on_one_host_stay_apart_and_names_stay_text(visit, site):
    class Quiet(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=site)) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        root = f"http://127.0.0.1:{server.server_port}"
        oak = visit("oak.html", root=root)
        player = pupil(oak, site / "oak")
        player.start("wendigo", who=[MARKUP[0]])
        assert player.agrees()
        elm = visit(f"elm.html#deal={FARM}", root=root)
        server.shutdown()
    assert elm.showing() == "menu" and "locked to another game" in elm.notice()
    assert (oak.state(), elm.state()) == ("playing", "playing")
    names = {oak.ask(f"router.players.pupils(0).pop({n}).name") for n in range(5)}
    assert names == {"Mia", "Omar", *MARKUP}


def test_storage_of_version_1_opens_and_a_damaged_save_is_put_aside(visit):
    stored = (FIXTURES / "browser-1.json").read_text("utf-8")
    tab = visit(before=f"if (!localStorage.length) Object.assign(localStorage, {stored});")
    assert tab.showing() == "continue"
    tab.press("a")
    assert tab.ask("router.flow.match.code()") == FARM
    tab.page.evaluate("localStorage['howl1/home/game-guest'] = 'torn \\ud800'")
    tab.cut()
    assert tab.showing() == "damaged"
    assert tab.stored()["howl1/home/game-guest.bad"].startswith("torn")
    assert json.loads(stored).keys() - tab.stored().keys() == {"howl1/home/game-guest"}


def test_a_page_without_names_has_none_and_pupils_play_by_badge(visit, site):
    with Database(site / "oak") as database:
        (site / "badges.html").write_text(page := build_page(database, names=False), "utf-8")
    assert "Omar" not in page[page.index('id="classroom"') : page.index("<style>")]
    tab = visit("badges.html")
    for _ in range(2):
        tab.press("a")
    assert tab.showing() == "pupils" and tab.page.inner_text("#focus") == "Badge 1"
