"""The class report shows what was played, keeps unlike games apart, and keeps names as text."""

import csv
import re
from datetime import date
from html import unescape
from itertools import count

import pytest
from playwright.sync_api import sync_playwright
from pypdfium2 import PdfDocument

from howl.rules.deals import ROLES, VARIANTS
from howl_tools.classroom.database import Database
from howl_tools.classroom.lesson import LessonChanges, revise
from howl_tools.classroom.model import Lesson, Pupil, parse_result
from howl_tools.classroom.report.page import report_page, write_report
from howl_tools.errors import HowlError
from howl_tools.words import languages, words_in
from web_kit import chromium

ADA, BEN, CY = "0000000a", "0000000b", "0000000c"
PUP, BASIC, TRAIL = ("wendigo", "pup", 1), ("wolf", "basic", 2), ("wolf", "trail", 2)
CAMP = ("wendigo", "trail", 1)


class Class:
    def __init__(self, database):
        self.database, self.numbers = database, count(1)
        for badge, (pupil, name) in enumerate({ADA: "Ada", BEN: "Ben", CY: "Cy"}.items()):
            database.save_pupil(Pupil(pupil, name, badge), pupil)

    def play(self, who, deal, figures, seed=None, role="seek", won=1, timer=1, trail=0, **more):
        """`old` makes it a result of Howl 1.0."""
        n = next(self.numbers)
        record = [f"{n:016x}", n, who, VARIANTS.index(deal), n + 100 if seed is None else seed]
        record += [ROLES.index(role), won, figures, timer, trail]
        if not more.get("old"):
            lesson = self.database.lesson()
            record += [more.get("lesson", lesson.first if lesson else ""), more.get("left", 0)]
            record += [more.get("skipped", []), more.get("trails", [])]
        self.database.add_result(parse_result(record, date(2026, 3, more.get("day", 1)), 1))

    def report(self):
        page, sheet = write_report(self.database)
        self.page = re.sub(r"data:[\w/+]+;base64,[\w+/=]+", "data:", page.read_text("utf-8"))
        with sheet.open(encoding="utf-8-sig", newline="") as file:
            self.rows = list(csv.DictReader(file))

    def answer(self, question):
        """The list under one of the first page's questions."""
        section = self.page.split(f'id="{question}">')[1].split('<p class="how">')[0]
        items = re.findall("<li>(.*?)</li>", section, re.S)
        return [" ".join(unescape(re.sub("<[^>]*>", " ", item)).split()) for item in items]

    def part(self, name):
        """The words in the card with this id, with each plot as its description."""
        card = self.page.split(f'id="{name}">')[1].split('class="card')[0].rpartition("<")[0]
        card = re.sub(r'<svg[^>]*aria-label="([^"]*)".*?</svg>', r"[\1]", card)
        return " ".join(unescape(re.sub("<[^>]*>", " ", card)).split())


@pytest.fixture
def room(tmp_path):
    with Database(tmp_path, create=True) as database:
        yield Class(database)


def test_plots_and_totals_are_the_games_played(room):
    room.play([ADA], PUP, [4, 1])
    room.play([ADA], PUP, [5, 0], won=0, timer=3)
    room.play([ADA], PUP, [2, 0])
    room.play([ADA], BASIC, [20, 3, 7], won=0)
    room.play([BEN], BASIC, [18, 1, 0])
    room.report()
    ada = room.part(f"pupil-{ADA}")
    assert "Wendigo: won 2 of 3 [Nights needed: 4, lost, 2]" in ada
    assert "[Wolves flipped again: 3]" in ada and "[Barn mistakes: 7]" in ada
    assert "Timer ×3 1 game" in ada and "Time ran out once" in ada
    assert "[Nights needed. 1: 0, 2: 1, 3: 0, 4: 1, 5: 0, lost: 1]" in room.part("alone")
    assert "[Barn mistakes. 0: 1, 1: 0, 2: 0, 3: 0, 4: 0, 5+: 1]" in room.part("alone")
    assert "<b>2 of 3</b> pupils" in room.page and "<b>5</b> games" in room.page
    assert room.answer("not-played") == ["Cy"]
    assert [row["nights"] for row in room.rows] == ["4", "5", "2", "", ""]
    assert [row["timer multiplier"] for row in room.rows] == ["1", "3", "1", "", ""]
    assert [row["barn mistakes"] for row in room.rows] == ["", "", "", "7", "0"]


def test_unlike_games_are_counted_but_never_plotted_as_hers(room):
    room.play([ADA], PUP, [3, 0], seed=7)
    room.play([ADA], PUP, [1, 0], seed=7)
    room.play([ADA, BEN], PUP, [2, 0], seed=8)
    room.play([ADA], PUP, [1, 0], role="guided")
    room.play([ADA], PUP, [5, 0], role="hide", won=0)
    room.play([ADA], PUP, [4, 0], role="friend")
    room.play([ADA], ("bonus", "hawkeye", 1), [7, 9])
    room.play([], PUP, [1, 0])
    room.report()
    ada = room.part(f"pupil-{ADA}")
    assert "won 2 of 2 [Nights needed: 3, 1]" in ada and 'class="mark round again"' in room.page
    assert (
        "Hawkeye 1 game, 7/9 right Alone, on a deal seen before 1 game, 1 won In a team 1 game, "
        "1 won Against a friend 1 game, 1 won As the Wendigo 1 game, 0 won Guided 1 game"
    ) in ada
    assert [bool(row["deal code"]) for row in room.rows[3:6]] == [True, False, True]  # guided
    assert "[Nights needed. 1: 0, 2: 1, 3: 0, 4: 0, 5: 0, lost: 0]" in room.part("team")
    assert "<b>8</b> games" in room.page
    assert [(row["pupil"], row["game number"], row["kind"]) for row in room.rows[2:4]] == [
        ("Ada", "3", "team"),
        ("Ben", "3", "team"),
    ]
    assert (room.rows[-1]["pupil"], room.rows[-1]["kind"]) == ("", "guest")


def test_a_deal_is_repeated_only_for_someone_who_has_seen_it(room):
    room.play([ADA, CY], PUP, [1, 0], seed=7)
    room.play([BEN], PUP, [1, 0], seed=7)
    room.play([ADA], ("wendigo", "pup", 3), [1, 0], seed=7)
    room.play([ADA], BASIC, [9, 0, 0], seed=7)
    for _ in range(2):
        room.play([BEN], ("wolf", "folly", 2), [9, 0, 0], seed=-1)
    room.report()
    assert [row["kind"] for row in room.rows[2:]] == ["alone", "repeat", "alone", "alone", "alone"]


def test_a_trail_follows_its_steps_whichever_device_was_collected_first(room):
    for trail in ([4, 3], [2, 1], [3, 2]):
        room.play([ADA], TRAIL, [9, 0, 0], trail=trail)
    room.report()
    assert "Mr. Wolf 4 [Mr. Wolf levels: 2, 3, 4]" in room.part(f"pupil-{ADA}")
    assert "1: 0, 2: 0, 3: 0, 4: 1, 5: 0" in room.part("trails")


def test_page_one_names_the_absent_the_stuck_and_the_bored(room):
    room.play([CY], CAMP, [1, 0])
    room.database.set_lesson(Lesson())
    for level in (5, 4, 3):
        room.play(
            [ADA],
            ("wendigo", "trail", level),
            [5, 2],
            won=0,
            skipped=[1],
            trail=[level - 1, 9 - level],
        )
    room.database.set_lesson(revise(room.database.lesson(), LessonChanges(timer="2")))
    for level in (4, 5, 6):
        room.play([BEN], ("wendigo", "trail", level), [1, 0], trail=[level + 1, level])
    room.report()
    assert [room.answer(question) for question in ("not-played", "stuck", "ready")] == [
        ["Cy"],
        [
            "Ada lost 3 in a row; time ran out 3 times "
            "Try more time, a lower level (now 2) or a partner."
        ],
        ["Ben won 3 in a row, up to level 6 Try level 8, or helping a partner."],
    ]
    assert "no test or assessment" in room.page.partition('id="class"')[0]


@pytest.mark.parametrize("language", languages())
def test_the_answers_for_thirty_pupils_fit_one_sheet(room, language):
    room.database.set_lesson(Lesson())
    names = [f"Maximilian {n}" for n in range(27)]
    for n, name in enumerate(names):
        room.database.save_pupil(Pupil(f"{n + 16:08x}", name, n + 3), name)
        for step in range(3):
            room.play([f"{n + 16:08x}"], CAMP, [5, 2], won=0, trail=[4, step])
    for _ in range(3):
        room.play([ADA], PUP, [1, 0])
    room.play([BEN], PUP, [1, 0])
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium()).new_page()
        page.goto(write_report(room.database, language=language)[0].as_uri())
        first = PdfDocument(page.pdf(format="Letter"))[0].get_textpage().get_text_range()
    for words in (*names, "Ada", "Ben", "Cy"):
        assert words in first
    warning = words_in(language).say("report.warning").replace("**", "")
    assert "".join(warning.split()) in "".join(first.split())


def test_what_is_not_playing_the_lesson_is_said(room):
    room.database.set_lesson(Lesson())
    room.play([ADA], CAMP, [1, 0], role="guided")
    room.play([BEN], CAMP, [1, 0], won=0, left=1)
    room.play([CY], BASIC, [9, 0, 0])
    room.report()
    assert room.answer("not-played") == [
        "Ada only the guided game",
        "Ben left 1 unfinished",
        "Cy played other games",
    ]
    assert "Left unfinished 1 game" in room.part(f"pupil-{BEN}")
    assert [room.rows[1][column] for column in ("kind", "left", "won")] == ["left", "1", ""]
    assert "<b>2</b> games finished" in room.page


def test_an_earlier_lessons_report_stays_as_it_was_and_takes_late_results(room):
    room.database.set_lesson(first := Lesson())
    for _ in range(3):
        room.play([ADA], CAMP, [5, 0], won=0)
    room.database.set_lesson(Lesson(game="wolf"))  # she thinks again, and nobody plays it
    room.database.set_lesson(Lesson(), "8.2")
    room.play([ADA], CAMP, [1, 0])
    room.play([BEN], CAMP, [1, 0], lesson=first.id)
    room.report()
    assert room.answer("not-played") == ["Ben played an earlier lesson", "Cy"]
    assert room.answer("stuck") == []
    glance = room.part("half-term-lessons")
    assert "Wendigo, Trail" in glance and "Week 2: Little groups" in glance and "Wolf" not in glance
    assert "2 of 3 played" in glance and "Ada 3 1 Ben 1 – Cy – –" in glance
    room.page = report_page(room.database, words_in("en"), first.id)
    assert room.answer("not-played") == ["Cy"] and room.answer("stuck")[0].startswith("Ada lost 3")


@pytest.mark.parametrize(
    ("language", "said"),
    [
        ("es", ("1 de marzo de 2026", "1 partida ·", "2 partidas ·", "Señor Lobo")),
        ("fr", ("1 mars 2026", "1 partie ·", "2 parties ·", "0 gagnée<")),
        ("de", ("1. März 2026", "1 Spiel ·", "2 Spiele ·", "Herr Wolf")),
    ],
)
def test_the_page_is_in_her_language_and_the_spreadsheet_in_english(room, language, said):
    room.play([ADA, BEN], BASIC, [9, 0, 0], won=0)
    room.play([BEN], PUP, [1, 0])
    english = write_report(room.database)[1].read_bytes()
    page, sheet = write_report(room.database, language=language)
    assert sheet.read_bytes() == english
    for words in (*said, f'<html lang="{language}">'):
        assert words in page.read_text("utf-8")


def test_nobody_is_listed_on_thin_grounds(room):
    room.database.set_lesson(Lesson())
    for level in (1, 2, 3):
        room.play([ADA], ("wendigo", "trail", level), [1, 0])  # these are meant to be won
        room.play([BEN], PUP, [1, 0], seed=7)
        room.play([CY], PUP, [5, 0], won=int(level == 1))
    room.report()
    assert room.answer("others") == ["Ada", "Ben", "Cy"]


def test_skipped_guesses_are_no_reason_for_more_time_and_old_ones_are_unknown(room):
    for left in (0, 1, 1):
        room.play([ADA], PUP, [5, 2], won=0, left=left, skipped=[1, 4])
    room.play([BEN], PUP, [5, 2], old=True)
    room.report()
    [ada] = room.answer("stuck")
    assert "Wendigo: lost 1 and left 2 in a row Try" in ada and "time" not in ada
    assert room.part(f"pupil-{ADA}").endswith("Guess skipped 6 times")
    assert "No guess, cause unknown 2 times" in room.part(f"pupil-{BEN}")
    assert [(row["guesses skipped"], row["guesses timed out"]) for row in room.rows[2:]] == [
        ("2", "0"),
        ("", ""),
    ]


def test_an_old_devices_game_is_the_lessons_only_if_it_fits_and_came_since(room):
    room.play([ADA], CAMP, [1, 0], old=True)
    room.database.set_lesson(Lesson())
    room.play([BEN], CAMP, [1, 0], old=True)
    room.play([CY], PUP, [1, 0], old=True)
    room.report()
    assert room.answer("not-played") == ["Ada", "Cy"]
    assert "does not record the lesson: 1 game" in room.page
    first = room.database.lesson().first
    room.database.set_lesson(Lesson())
    room.play([CY], CAMP, [1, 0], old=True)
    room.page = report_page(room.database, words_in("en"), first)
    assert room.answer("not-played") == ["Ada", "Cy"]


def test_closing_the_barns_at_once_is_no_perfect_score(room):
    room.play([ADA], BASIC, [0, 0, 0], won=0)
    room.play([ADA], BASIC, [12, 0, 0])
    room.play([ADA], BASIC, [20, 0, 3], won=0)
    room.report()
    ada = room.part(f"pupil-{ADA}")
    assert "[Wolves flipped again: early, 0, 0]" in ada and "[Barn mistakes: early, 0, 3]" in ada
    assert "[Barn mistakes. 0: 1, 1: 0, 2: 0, 3: 1, 4: 0, 5+: 0, early: 1]" in room.part("alone")
    assert "Nights needed" not in ada + room.part("alone")
    assert 'id="team"' not in room.page and 'id="trails"' not in room.page


def test_the_spreadsheet_keeps_its_columns_and_gives_each_of_a_team_her_level(room):
    room.play([ADA, BEN], TRAIL, [9, 0, 0], trails=[[2, 1, 1, 3], [5, 9, 5, 5]])
    room.report()
    assert ",".join(list(room.rows[0])[:28]) == (  # as Howl 1.1 wrote them
        "pupil,game number,collected,device,game,mode,level,difficulty,deal code,kind,role,players,"
        "won,timer multiplier,trail level after,nights,days lost to the timer,flips,"
        "wolves flipped again,barn mistakes,right answers,rounds,simulated,lesson,left,"
        "guesses skipped,guesses timed out,team level after"
    )
    levels = [(row["trail level after"], row["team level after"]) for row in room.rows]
    assert levels == [("2", "3"), ("5", "5")]


def test_a_class_with_no_results_is_told_the_next_step(room):
    room.report()
    assert "bring them back" in room.page and "howl class" not in room.page
    assert room.answer("not-played") == ["Ada", "Ben", "Cy"]
    assert room.rows == []


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *((name, f"'{name}") for name in ("=1+1", "+1", "-1", "@A1", "007", "True", "May 2")),
        ("<i>{{ 7 }}</i>", "'<i>{{ 7 }}</i>"),
        *((name, name) for name in ('Jo "J", O\'N;=1', "May", "Mia 2", "محمد")),
    ],
)
def test_names_stay_text(room, name, cell):
    room.database.save_pupil(Pupil(ADA, name, 40), ADA)
    room.play([ADA], PUP, [1, 0])
    room.report()
    assert room.part(f"pupil-{ADA}").startswith(f"2 {name} 1 game")
    assert room.rows[0]["pupil"] == cell


def test_the_frost_sprite_setting_renames_it_everywhere(room):
    room.database.set_lesson(Lesson(mode="pup", role="hide", settings={"frost": 1, "timer": 0}))
    room.play([ADA], ("wendigo", "trail", 1), [1, 0], trail=[2, 1])
    room.play([ADA], PUP, [5, 0], role="hide")
    room.report()
    assert (
        "Lesson: Frost Sprite, Pup · a gentle device · As the Frost Sprite · Timer off" in room.page
    )
    assert "wendigo" not in f"{room.page}{room.rows}".lower()


@pytest.mark.parametrize("simulated", [False, True])
def test_the_page_is_self_contained_and_says_whether_it_is_simulated(tmp_path, simulated):
    with Database(tmp_path, create=True, simulated=simulated) as database:
        room = Class(database)
        room.play([ADA], PUP, [1, 0])
        room.report()
    assert ("Simulated" in room.page) == simulated
    assert room.rows[0]["simulated"] == str(int(simulated))
    assert set(re.findall(r'(?:src="|href="|url\()(#|[^")]*)', room.page)) == {"#", "data:"}


def test_it_shows_how_hard_the_games_were_and_the_lessons_settings(room):
    room.database.set_lesson(Lesson(mode="pup", level=3, settings={"lang": "de", "calm": 1}))
    room.play([ADA], ("wendigo", "pup", 3), [1, 0])
    room.play([ADA], PUP, [5, 0], won=0)
    room.play([ADA], BASIC, [9, 0, 0])
    room.play([ADA], ("bonus", "lone", 1), [7, 9], timer=3)
    room.report()
    for words in ("Pup · a strong device", "Language: German", "Less motion"):
        assert words in room.page
    assert "Left-handed" not in room.page
    assert "a gentle device 1 (0 won) Wendigo Pup a strong device 1 (1 won)" in room.part("played")
    assert "2 in a barn, the usual path 1 game" in room.part(f"pupil-{ADA}")
    assert [(row["difficulty"], row["timer multiplier"]) for row in room.rows[1:]] == [
        ("a gentle device", "1"),
        ("the usual path", ""),
        ("", "3"),
    ]


@pytest.mark.parametrize("name", ["2b.csv", "2b.html"])
def test_it_replaces_its_own_files_and_no_others(room, tmp_path, name):
    for _ in range(2):
        write_report(room.database, tmp_path / "2b.html")
    (tmp_path / name).write_bytes(b"pupil\nAda\n")
    with pytest.raises(HowlError, match=f"would replace .*{name}"):
        write_report(room.database, tmp_path / "2b.html")
    assert (tmp_path / name).read_bytes() == b"pupil\nAda\n"


def test_it_will_not_write_over_a_file_of_another_kind(room):
    with pytest.raises(HowlError, match=r"must end in \.html"):
        write_report(room.database, room.database.folder / "class.sqlite")
    assert len(room.database.pupils()) == 3
