"""The recipe in docs/architecture.md: one rules file, one folder and one line in the catalog."""

import csv
import json
import os
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import sync_playwright

from paths import FIXTURES, ROOT
from teacher_kit import SMALL, TeacherTab
from web_kit import chromium, need_npm

WORDS, ART = (f"firmware/howl/games/stars/{name}" for name in ("words.toml", "art.svg"))


def add_game(root):
    howl = root / "firmware" / "howl"
    shutil.copytree(ROOT / "firmware", howl.parent)
    shutil.copytree(FIXTURES / "new_game", howl, dirs_exist_ok=True)
    catalog, end = howl / "rules" / "deals.py", "]  # fmt: skip"
    line = '    ("stars", "basic", 1), ("stars", "three", 1),\n'
    if line not in catalog.read_text():  # somebody may be trying the recipe with this very game
        catalog.write_text(catalog.read_text().replace(end, line + end))


def python(root, *arguments, status=0):
    """What Python prints, with the firmware in `root`."""
    path = os.pathsep.join(map(str, (root / "firmware", ROOT / "host_sim", ROOT / "tools")))
    environment = os.environ | {"PYTHONPATH": path}
    done = subprocess.run(
        [sys.executable, *arguments], env=environment, capture_output=True, text=True
    )
    assert done.returncode == status, done.stderr
    return done.stderr if status else done.stdout


def test_a_new_game_is_played_by_touch_is_spoken_resumes_and_reaches_the_report(tmp_path):
    add_game(tmp_path)
    seen = json.loads(python(tmp_path, ROOT / "tests" / "support" / "play_new_game.py", tmp_path))
    assert "stars" in seen["menu"] and seen["other page"][:2] == ["wendigo", "wolf"]
    assert (seen["resumed"], seen["ending"]) == (1, ["ending", True, []])
    assert seen["gallery"] == ["stars", "stars-ending"]
    assert seen["french"] == "How many stars?"
    assert "fr" in seen["languages"] and seen["setup"] == ["play", "stars-basic", "learn"]
    assert {"Choisis un jeu.", "Star count. How many stars?"} <= set(seen["said"])
    assert "One star" in seen["read"]
    assert seen["lessons"] == ["3 in a barn", "Three skies: one after another", "3 in a barn"]
    [row] = csv.DictReader(seen["sheet"].splitlines())
    assert (row["pupil"], row["game"], row["mode"]) == ("Ava", "Star count", "Few stars")
    assert (row["flips"], row["barn mistakes"], row["level"]) == ("", "", "1")
    own = [("stars: flips", "3"), ("stars: barn mistakes", "0"), ("stars: level", "7")]
    assert list(row)[27] == "team level after" and list(row.items())[-3:] == own
    for words in ("Star count, Few stars", "Miscounts", "are wrong answers in Star count."):
        assert words in seen["page"]
    assert "in a barn" not in seen["page"] and "Barn mistakes" not in seen["page"]


def mode_pictures(tab):
    return {image.get_attribute("src") for image in tab.page.locator(".modes img").all()}


def test_a_new_game_is_on_the_lesson_step_and_the_others_keep_their_words(tmp_path):
    need_npm()
    program, page = chromium(), tmp_path / "teacher.html"
    add_game(tmp_path)
    build = "from howl_tools.cli.main import app; app()"
    python(tmp_path, "-c", build, "web", "--teacher", "--out", page)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program)
        tab = TeacherTab(browser.new_context(offline=True, viewport=SMALL), page.as_uri())
        tab.paste("Ava")
        tab.click("Keep it in this browser")
        tab.choose("My own")
        games, modes = (tab.page.locator(f".{row} b") for row in ("games", "modes"))
        assert games.all_inner_texts()[:2] == ["Mr. Wolf", "Wendigo"]
        assert modes.all_inner_texts()[:3] == ["Trail", "2 in a barn", "3 in a barn"]
        barns = mode_pictures(tab)
        tab.choose("Star count Count the stars in the night sky")
        assert modes.all_inner_texts() == ["Few stars", "Three skies"]
        assert len(mode_pictures(tab) - barns) == 2
        assert tab.page.evaluate("[...document.images].every((image) => image.naturalWidth)")
        tab.choose("Three skies")
        tab.click("Start this lesson")
        tab.step("Lesson")
        assert "Now: Star count, Three skies" in tab.page.inner_text("main")
        assert not tab.complaints


@pytest.mark.parametrize(
    ("file", "old", "new", "complaint"),
    [
        (WORDS, "count-them =", "basic =", "captions.basic is taken"),
        (WORDS, "[titles]", '[titles]\npause = "Stop"', "titles.pause is taken"),
        (WORDS, "\nthree =", "\ntree =", "`modes` lacks three"),
        (WORDS, 'figure = "barn', 'figure = "bran', "`figures` lacks bran mistakes"),
        (ART, 'id="stars-basic"', 'id="basic"', "'basic' is in both"),
        (ART, 'id="stars-basic"', 'id="basic.0"', "'basic' is in both"),
        (ART, 'id="stars-basic"', 'id="dot" data-also="logo:2"', "'logo' is in both"),
    ],
)
def test_a_clash_or_a_slip_in_its_folder_is_named(tmp_path, file, old, new, complaint):
    add_game(tmp_path)
    (tmp_path / file).write_text((tmp_path / file).read_text().replace(old, new))
    load = "from howl_tools.assets import library, wording\n"
    load += "wording.load('en'), library.pictures()"
    assert complaint in python(tmp_path, "-c", load, status=1)
