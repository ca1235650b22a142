"""The page in Chromium. Every test also fails on a console error, or on any request."""

import csv
import json
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import sync_playwright

from classroom_kit import Teacher, result
from howl.engine import records
from howl.rules.deals import VARIANTS, to_code
from howl_sim.portable import script
from howl_tools.classroom.database import Database
from howl_tools.classroom.model import Pupil
from howl_tools.classroom.report.page import write_report
from howl_tools.classroom.sync.class_files import class_files
from howl_tools.runtimes.web import build_page
from howl_tools.simulator import simulate
from paths import FIXTURES
from web_kit import CLOCK, Player, Tab, Tapper, TouchTab, chromium, need_npm

PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
SMALL = {"viewport": {"width": 480, "height": 260}}  # quick to paint
CAMP = to_code(VARIANTS.index(("wendigo", "pup", 1)), 4711)
FARM = to_code(VARIANTS.index(("wolf", "basic", 2)), 4711)
MARKUP = ["</script><script>console.error(1)</script>", "<!--<script>", "Zoë {{ 1 }} \"'\\ 明"]
MENU, OFFER, IN_PLAY = "", "continue", None


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A plain page and two classes' pages, beside the classes' folders."""
    need_npm()
    folder = tmp_path_factory.mktemp("site")
    (folder / "howl.html").write_text(build_page(), "utf-8")
    for name, lock in (("oak", "--no-lock"), ("elm", "--lock")):
        teacher = Teacher(folder / name)
        teacher("add", "Mia", "Omar")
        teacher("lesson", "--deal", CAMP, "--no-guided", "--calm", lock)
        with Database(folder / name) as database:
            for n, text in enumerate(MARKUP):
                database.save_pupil(Pupil(f"0000000{n}", text, 20 + n), str(n))
            (folder / f"{name}.html").write_text(build_page(database), "utf-8")
    return folder


@pytest.fixture(scope="module")
def browser():
    path = chromium()
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def visit(browser, site):
    """Opens tabs in one new browser profile."""
    contexts, complaints = [], []

    def visit(address="howl.html", *, kind=Tab, before="", root=None, options=SMALL):
        if not contexts:
            contexts.append(browser.new_context(offline=not root, **options))
        url = f"{root or site.as_uri()}/{address}"
        page = contexts[0].new_page()
        page.add_init_script(CLOCK + before)
        page.on("console", lambda line: complaints.append(line.text))
        page.on("pageerror", complaints.append)
        itself = url.split("#")[0]
        page.on("request", lambda asked: asked.url != itself and complaints.append(asked.url))
        return kind(page, url)

    yield visit
    for context in contexts:
        context.close()
    assert not complaints


def pupil(tab, folder):
    """A player on a class's page."""
    twin = simulate()
    with Database(folder) as database:
        twin.port.files.stored.update(class_files(database))
    twin.cut()
    return Player(tab, twin)


def finish_a_game(player, name):
    player.start("wendigo", who=[name])
    match = player.play()
    assert player.agrees()
    return match


@pytest.mark.parametrize(
    ("kind", "bot", "options", "role"),
    [(Tab, Player, SMALL, "seek"), (TouchTab, Tapper, PHONE, "friend")],
    ids=["keyboard", "touch"],
)
def test_both_games_play_to_the_end(visit, kind, bot, options, role):
    player = bot(visit(kind=kind, options=options), simulate())
    for game, choices in (("wendigo", {"role": role}), ("wolf", {"mode": "basic"})):
        player.start(game, **choices)
        assert player.agrees()
        player.play()
        assert player.agrees() and player.showing == "ending"


@pytest.mark.parametrize(
    "path", sorted(FIXTURES.glob("scripts/*.howl")), ids=lambda path: path.stem
)
def test_replay_scripts_give_the_simulators_hashes(visit, path):
    commands = script.parse(path.read_text("utf-8"))
    device, tab, wanted, got = simulate(), visit(), [], []
    script.run(commands, device, lambda name: wanted.append((name, device.panel.digest())))
    script.run(commands, tab, lambda name: got.append((name, tab.digest())))
    assert got == wanted and len(set(wanted)) > 1


def test_a_link_deals_a_hidden_tab_pauses_and_a_reload_carries_on(visit):
    tab = visit(f"howl.html#deal={CAMP[:3]}%20{CAMP[3:]}")
    player = Player(tab, simulate())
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
    assert tab.title() == "pause"
    tab.reload()
    player.device.cut()
    assert tab.title() == OFFER and player.agrees()
    tab.press("a")
    assert tab.title() == IN_PLAY and tab.ask("device.app.router.flow.match.rules.night") == 1
    assert left - 100 < tab.ask("device.app.router.flow.match.sand.left") <= left < 43_000
    tab.page.click("#open-about")
    assert tab.page.input_value("#link").endswith(f"howl.html#deal={CAMP}")


def test_a_bad_link_is_explained_and_a_good_one_works_in_the_same_tab(visit):
    tab = visit("howl.html?deal=%3Cb%3E")
    assert "seven digits" in tab.notice() and tab.title() == MENU

    def follow(code):
        tab.page.evaluate("code => new Promise(done => { onhashchange = () => done(); "
                          "location.hash = `deal=${code}`; })", code)  # fmt: skip

    follow(FARM[:6] + str(9 - int(FARM[6])))
    assert "digits is wrong" in tab.notice() and tab.title() == MENU
    follow(FARM)
    assert tab.ask("dealCode") == FARM and not tab.notice()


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
    assert player.agrees() and two.title() == OFFER
    sessions.append(finish_a_game(player, "Omar"))
    stored = two.stored()
    one.wait(11_000)  # a running timer is saved every ten seconds
    one.set_hidden(True)
    assert one.state() == "elsewhere" and two.stored() == stored
    assert not any(name in str(stored) for name in ("Mia", "Omar"))

    teacher, file = Teacher(site / "oak"), one.save_results(tmp_path / "results.txt")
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
    assert one.page.inner_text("#count") == "1 result"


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
    assert player.agrees()
    closing = "!dispatchEvent(new Event('beforeunload', { cancelable: true }))"
    assert tab.page.evaluate(closing), "closing the tab would lose the result unasked"
    teacher = Teacher(site / "elm")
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
    assert elm.title() == MENU and "locked to another game" in elm.notice()
    assert (oak.state(), elm.state()) == ("playing", "playing")
    names = {oak.ask(f"device.app.router.players.pupils(0).pop({n}).name") for n in range(5)}
    assert names == {"Mia", "Omar", *MARKUP}


def test_storage_of_version_1_opens_and_a_damaged_save_is_put_aside(visit):
    stored = (FIXTURES / "browser-1.json").read_text("utf-8")
    tab = visit(before=f"if (!localStorage.length) Object.assign(localStorage, {stored});")
    assert tab.title() == OFFER
    tab.press("a")
    assert tab.ask("device.app.router.flow.match.code()") == FARM
    tab.page.evaluate("localStorage['howl1/home/game-guest'] = 'torn \\ud800'")
    tab.page.evaluate("howl.restart()")
    assert tab.title() == "damaged"
    assert tab.stored()["howl1/home/game-guest.bad"].startswith("torn")
    assert json.loads(stored).keys() - tab.stored().keys() == {"howl1/home/game-guest"}


def test_gamepad_mouse_hasty_keys_and_sound(visit):
    tab = visit(
        before="""
        window.pad = { index: 0, axes: [0, 0], buttons: [{}] };
        navigator.getGamepads = () => [null, pad];
        window.notes = [];
        AudioParam.prototype.setValueAtTime = (hertz) => notes.push(hertz);"""
    )
    for lean in (0.7, 0.55, 0.65, 0):  # one trembling push
        tab.page.evaluate(f"pad.axes[0] = {lean}, advance(40)")
    assert tab.ask("device.app.screen.at") == 1
    for _ in range(3):  # all inside one frame
        tab.page.keyboard.press("ArrowRight")
    tab.wait(120)
    assert tab.ask("device.app.screen.at") == 4
    assert tab.page.evaluate("notes.length") and tab.page.evaluate("notes[0]") > 100
    tab.tap(178, 99)
    tab.page.evaluate("pad.buttons[0].pressed = true, advance(40)")
    assert tab.title() == "wolf"


def test_everything_fits_from_a_small_phone_to_a_whiteboard(visit):
    tab = visit("oak.html#deal=0")  # with a notice, which takes room too
    sizes = {(320, 480): 170, (390, 844): 340, (667, 320): 230, (800, 800): 460, (1024, 768): 570}
    for (width, height), least in (sizes | {(1920, 1080): 900}).items():
        tab.page.set_viewport_size({"width": width, "height": height})
        boxes = tab.page.evaluate(
            """() => {
              dispatchEvent(new Event("resize"));
              const parts = document.querySelectorAll("#panel, #game button, #notice");
              return [...parts].map((part) => part.getBoundingClientRect().toJSON());
            }"""
        )
        _, *buttons = boxes
        panel = max(buttons, key=lambda box: box["width"])
        assert round(panel["width"]) == round(panel["height"]) >= least, (width, height)
        for box in boxes:
            assert 0 <= box["left"] < box["right"] <= width, (width, height)
            assert 0 <= box["top"] < box["bottom"] <= height, (width, height)
            assert box is panel or any(
                box[far] <= panel[near] or panel[far] <= box[near]
                for near, far in (("left", "right"), ("top", "bottom"))
            ), (width, height)
    tab.page.click("#dismiss")
    whole = "dispatchEvent(new Event('resize')), [panel.width, panel.getBoundingClientRect().width]"
    assert tab.page.evaluate(whole) == [960, 960]  # four pixels for each of the panel's
