"""A class goes out to tablets by link and by camera, and its results come back by camera."""

import csv
from collections import Counter

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from howl_tools.dev.bench.camera import camera_flags, codes_on, film, served
from howl_tools.disk import write_whole
from teacher_kit import SMALL, TeacherTab
from web_kit import CLOCK, QuickTab, chromium, mirror, viewport

NAMES = ["Ava", "Ben", "Chloé", "Dev", "Elif"]


@pytest.fixture(scope="module")
def lens(tmp_path_factory):
    """The film that every camera sees."""
    path = tmp_path_factory.mktemp("camera") / "film.mjpeg"
    path.write_bytes(film([Image.new("L", (9, 9))], 99, 0.1))
    return path


@pytest.fixture(scope="module")
def browser(playwright, lens):
    return playwright.chromium.launch(executable_path=chromium(), args=camera_flags(lens))


@pytest.fixture(scope="module")
def address(built_site):
    with served(built_site) as address:
        yield address


@pytest.fixture(scope="module")
def shared_tab(browser, address):
    return TeacherTab(browser.new_context(viewport=SMALL), address + "teacher.html")


def new_tablet(browser, address):
    profile = browser.new_context(
        has_touch=True, viewport=viewport((480, 360)), permissions=["camera"]
    )
    page = profile.new_page()
    page.add_init_script(CLOCK)
    return QuickTab(page, address)


def zxing(code):
    """A reader that has nothing in common with the pages' own."""
    large = code.resize((4 * code.width,) * 2, Image.Resampling.NEAREST)
    [found] = zxingcpp.read_barcodes(large, formats=zxingcpp.BarcodeFormat.QRCode)
    return found.text


def scan(tablet):
    tablet.page.click("#open-about")
    tablet.page.click("#scan")
    expect(tablet.page.locator("#scanner")).to_be_hidden()


def shown_by(tablet):
    tablet.page.click("#show")
    codes = codes_on(tablet.page, "#code")
    tablet.page.click("#codes .big")
    assert all(zxing(code).startswith("results=1.") for code in codes)
    return codes


def test_three_lessons_go_out_and_come_back_with_no_file(tab, browser, address, lens, tmp_path):
    tab.start_class(*NAMES)
    ava, ben, shared = tablets = [new_tablet(browser, address) for _ in range(3)]
    played = Counter()
    for week, game in enumerate(("wolf", "wendigo", "wolf"), 1):
        link = tab.page.get_by_label("The class’s link").input_value()
        [code] = codes_on(tab.page, ".code")
        assert zxing(code) == link and link.startswith(address + "#class=1.1.1.")
        write_whole(lens, film([code], 520))
        ava.follow(link), ben.follow(link), scan(shared)
        if week == 1:
            ava.give_to(0), ben.give_to(1), shared.give_to(2, 3)
        # The code has told each that last week's results have arrived.
        assert not any(tablet.page.is_visible("#show") for tablet in tablets)
        assert not any(name in str(tablet.stored()) for name in NAMES for tablet in tablets)

        for tablet, badges in ((ava, [0]), (ben, [1]), (shared, [2, 3])):
            player = mirror(tablet, seed=10 * week + badges[0])
            assert player.players.lesson["game"] == game
            pupils = player.players.pupils(0)
            assert [pupil["badge"] for pupil in pupils] == badges
            for pupil in pupils:
                player.start(game, who=[pupil["id"]])
                match = player.play()
                played[NAMES[pupil["badge"]], str(week), str(int(match.is_won()))] += 1
            assert player.agrees() and tablet.page.inner_text("#waiting") == str(len(badges))

        codes = [code for tablet in tablets for code in shown_by(tablet)]
        write_whole(lens, film(codes, 380))
        tab.click("After they play")
        if week == 1:
            tab.click("Start the camera")
            tab.sees("The camera was refused")
            tab.page.context.grant_permissions(["camera"])
            tab.click("Start the camera")
        expect(tab.page.locator(".missing bdi")).to_have_text(["Elif"])
        if week == 1:
            tab.look("4-camera")
        tab.clicks = 2  # opening the class, and showing the code large
        tab.click("Read the report", "Choose the next lesson")
        tab.choose("4 to 5" if game == "wendigo" else "8 or more")
        tab.click("Start this lesson")
        assert tab.clicks <= 6

    for tablet in tablets:
        tablet.page.close()
    tab.step("Report")
    sheet = tab.download("Spreadsheet", tmp_path).read_text("utf-8-sig").splitlines()
    rows = Counter((row["pupil"], row["lesson"], row["won"]) for row in csv.DictReader(sheet))
    assert rows == played and len(played) == 12

    # Another class names the owner of these results, and takes none.
    tab.leave_class()
    tab.start_class("Zed", name="Owls")
    tab.click("After they play")
    tab.sees("These results belong to “My class”")
    tab.sees("Still to finish a game of this lesson: 1 of 1")
    write_whole(lens, film([code], 520))
    tab.click("Stop the camera", "Start the camera")
    tab.sees("That is a class’s code")
    tab.page.context.clear_permissions()


def test_a_large_class_takes_several_codes_and_the_scanner_gathers_them(
    tab, browser, address, lens
):
    tab.start_class(*(f"Zoë{a}{b}" for a in "abcdefghijkl" for b in "mnopqrstuv"))
    codes = codes_on(tab.page, ".code")
    tab.look("3-class-code")
    assert len(codes) > 1 and all(code.width <= 125 for code in codes)
    write_whole(lens, film(codes[:0:-1], 560))
    tablet = new_tablet(browser, zxing(codes[0]))  # as the camera app would open one of them
    expect(tablet.page.locator("#badges input")).to_have_count(120)
