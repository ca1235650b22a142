"""Weeks of lessons on the teacher's page, in her language, where no click loses an answer."""

import re

import pytest

from classroom_kit import Teacher, result
from howl.engine import records
from howl_tools.words import words_in
from teacher_kit import SMALL, TeacherTab

_NAMES = """Ada Bruno Carla Darío Elena Fermín Gala Hugo Inés Jon Karim Lola Marc Nora Óscar Paula
Quim Rocío Saúl Tania Unai Vera Wenceslao Ximena Yago Zoe Maximiliane-Josephine Konstantinos
Wolfgangamadeusmozart Ana"""
NAMES = _NAMES.split()


def results_file(folder, games):
    """A tablet's file. `games` has, by name, how a result differs from one of this lesson."""
    teacher = Teacher(folder)
    ids, lesson = teacher.ids(), teacher.read("lesson")
    usual = {"variant": (lesson.game, lesson.mode, lesson.level), "lesson": lesson.first}
    lines = [result(ids[name], **usual | terms) for name, terms in games.items()]
    path = folder / "howl-results.txt"
    path.write_bytes(records.encode({"class": teacher.read("id")}) + b"".join(lines))
    return path


def hand_in(tab, folder, games):
    tab.step("Results")
    tab.drop(results_file(tab.backup(folder), games))


def missing(tab):
    return [" ".join(text.split()) for text in tab.page.locator(".missing li").all_inner_texts()]


def green(tab):
    tab.page.locator("main .main").last.click()
    tab.settle()


def report(tab):
    return tab.page.frame_locator(".sheet iframe")


def words_of(text):
    return {*re.findall(r"[^\W\d]{3,}", text.lower())}


def vocabulary(language):
    texts = words_in(language).texts.values()
    forms = (" ".join(text.values()) if isinstance(text, dict) else text for text in texts)
    return words_of(re.sub(r"\{\w+\}", "", " ".join(forms)))


class Speaker:
    """Uses a tab in one language, and checks all that it is shown."""

    def __init__(self, tab, language):
        self.tab, self.language, self.say = tab, language, words_in(language).say
        self.english = vocabulary("en") - vocabulary(language) - {"english"}
        assert len(self.english) > 500

    def reads(self, text):
        assert not self.english & words_of(re.sub(r"The\s+Legend\s+of\s+the", "", text))

    def looks(self, name):
        self.tab.look(f"{self.language}-{name}")
        self.reads(self.tab.page.inner_text("body") + self.tab.page.title())

    def clicks(self, *codes):
        self.tab.click(*map(self.say, codes))

    def fits(self):
        scrolls = "(body) => body.scrollHeight - body.clientHeight"
        assert self.tab.page.locator("header").bounding_box()["height"] < 70
        assert self.tab.page.locator(".body").evaluate(scrolls) <= 0


@pytest.mark.parametrize("locale", ["es-MX", "de-AT"])
def test_from_pasted_names_through_three_weeks_to_a_printed_report(
    browser, teacher_html, tmp_path, locale
):
    context = browser.new_context(offline=True, viewport=SMALL, locale=locale)
    tab = TeacherTab(context, teacher_html.as_uri())
    she = Speaker(tab, locale[:2])
    she.looks("0-welcome")
    tab.page.locator("textarea").fill("\n".join(NAMES))
    she.clicks("list.use")
    she.looks("1-list")
    she.clicks("review.in-browser")
    tab.choose(she.say("ages.6"))
    for week in (1, 2, 3):
        title = she.say(f"weeks.6.{week}.title")
        assert title in tab.page.locator(".weeks .choice:has(:checked)").inner_text()
        she.looks(f"2-week-{week}")
        she.fits()
        she.reads(card := tab.printed(she.say("lesson.print")))
        assert title in card
        green(tab)
        she.looks("3-hand-out")
        green(tab)
        tab.download(she.say("class.back-up"), tmp_path).replace(tmp_path / "class.sqlite")
        assert Teacher(tmp_path).read("lesson").settings["lang"] == she.language
        games = {name: {} for name in NAMES[week : 30 - week]} | {"Ada": {"role": "guided"}}
        tab.drop(results_file(tmp_path, games))
        she.looks("4-results")
        green(tab)
        she.reads(report(tab).locator("body").inner_text())
        she.looks("5-report")
        if week < 3:
            green(tab)
    she.clicks("report.half-term")
    she.looks("5-half-term")
    for code in ("reading.print", "papers.guide", "papers.badges"):
        tab.click(she.say(code))
        she.reads(tab.page.frame_locator("#printed").locator("body").inner_text())
    tab.step(she.say("steps.lesson"))
    tab.choose(she.say("lesson.own"))
    she.looks("2-own")
    tab.step(she.say("steps.hand-out"))
    she.looks("3-which")
    tab.step(she.say("steps.class"))
    she.looks("1-class")
    lines = "(names) => names.map((name) => name.getClientRects().length)"
    assert max(tab.page.locator(".pupils bdi").evaluate_all(lines)) <= 2
    assert (
        tab.page.get_by_text("Wolfgangamadeusmozart").evaluate("(n) => n.getClientRects().length")
        == 1
    )
    (tmp_path / "letter.docx").write_bytes(b"%PDF")
    tab.drop(tmp_path / "letter.docx")
    tab.sees(she.say("bad-list.because", cause=she.say("bad-list.format")))

    tab.page.locator(".language").select_option("fr")
    tab.sees("Votre classe compte 30 enfants")
    tab.page.reload()
    tab.sees("Rebonjour")
    assert not tab.complaints
    context.close()


def test_adding_a_child_and_following_the_green_buttons_keeps_the_lesson(tab, tmp_path):
    tab.start_class("Ava", "Ben")
    hand_in(tab, tmp_path, {"Ava": {}})
    tab.step("Class")
    tab.click("Add children")
    tab.paste("Cy")
    for _ in ("add her", "hand out", "results"):
        green(tab)
    assert missing(tab) == ["Ben", "Cy"]
    tab.step("Lesson")
    green(tab)
    green(tab)
    assert missing(tab) == ["Ben", "Cy"]
    tab.step("Lesson")
    tab.page.get_by_label("Sound on").check()
    green(tab)
    green(tab)
    assert missing(tab) == ["Ben", "Cy"]
    assert Teacher(tab.backup(tmp_path)).read("lesson").settings["sound"]


def test_a_lesson_that_was_picked_and_not_started_is_asked_about(tab):
    tab.paste("Ava")
    tab.click("Keep it in this browser")
    for answer, goes_out in (("Start this", "Week 3"), ("Leave it as it was", "Week 3")):
        tab.step("Lesson")
        tab.choose("My barns" if answer == "Start this" else "Barn stories")
        tab.step("Class")
        tab.step("Hand out")
        assert not tab.page.locator(".handhelds, .class-code").count()
        tab.click(answer)
        assert goes_out in tab.page.locator(".heading").inner_text()


def test_a_class_that_was_never_given_a_lesson_is_asked_about_once(tab):
    tab.paste("Ava")
    tab.page.get_by_label("The class’s name").fill("Fir")
    tab.click("Keep it in this browser")
    for is_first in (True, False):
        tab.leave_class()
        tab.click("Open Fir")
        tab.step("Hand out")
        if is_first:
            tab.click("Have no lesson")
        tab.sees("Free play · 1 child")


def test_looking_at_another_week_or_clicking_twice_starts_nothing(tab, tmp_path):
    tab.paste("Ava")
    tab.click("Keep it in this browser")
    tab.choose("My barns")
    tab.page.get_by_label("Level").select_option("3")
    green(tab)
    hand_in(tab, tmp_path, {"Ava": {}})
    tab.click("Read the report")
    tab.button("Choose the next lesson").dblclick(delay=100)
    tab.settle()
    tab.sees("Now: Week 3")
    tab.choose("My barns")
    tab.click("Carry on")
    green(tab)
    tab.sees("Everyone has played")


def test_a_week_with_no_results_is_not_passed_over(tab):
    tab.start_class("Ava")
    for _ in ("results", "report", "lesson"):
        green(tab)
    assert "Week 1" in tab.page.locator(".weeks .choice:has(:checked)").inner_text()
    tab.sees("Week 2 · next")


def test_what_a_child_did_instead_is_said_and_last_weeks_report_is_one_click(tab, tmp_path):
    tab.start_class("Ava", "Ben", "Cy", "Di")
    hand_in(tab, tmp_path, {"Ava": {}})
    first = Teacher(tmp_path).read("lesson").first
    tab.click("Read the report", "Choose the next lesson", "Start this lesson")
    hand_in(tab, tmp_path, {"Ben": {"lesson": first}, "Cy": {"role": "guided"}, "Di": {}})
    assert missing(tab) == ["Ava", "Ben played an earlier lesson", "Cy only the guided game"]
    tab.click("Read the report")
    tab.choose("Week 1: Meet the animals")
    assert report(tab).locator("#not-played bdi").all_inner_texts() == ["Cy", "Di"]


def test_the_card_opens_its_game_on_the_whiteboard(tab):
    tab.start_class("Ava")
    tab.step("Lesson")
    tab.choose("8 or more")
    with tab.page.expect_popup() as opened:
        tab.click("Open the whiteboard")
    with opened.value as game:
        game.wait_for_selector("body.whiteboard", state="attached")
        game.wait_for_function("() => location.hash === '#whiteboard'")  # the deal is taken


def test_a_backup_says_what_it_would_change_and_replaces_only_if_she_agrees(tab, tmp_path):
    tab.start_class("Ava", "Ben")
    hand_in(tab, tmp_path, {"Ben": {}})
    backup = tab.download("Save a backup", tmp_path / "kept")
    hand_in(tab, tmp_path, {"Ava": {}})
    tab.step("Class")
    tab.click("Ben", "Forget this child", "Erase for good", "Add children")
    tab.paste("Cy")
    tab.click("Add 1 child")
    for answer, names in (("Cancel", ["Ava", "Cy"]), ("Replace the class", ["Ava", "Ben"])):
        tab.drop(backup)
        for words in (
            "Cy will go",
            "Ben will be back",
            "1 result will be lost",
            "1 result will be back",
        ):
            tab.sees(words)
        tab.look("0-restore")
        tab.click(answer)
        tab.step("Class")
        assert tab.names() == names


def test_a_forgotten_class_is_restored_in_its_place_and_namesakes_are_told_apart(tab, tmp_path):
    def buttons():
        tab.leave_class()
        return tab.page.get_by_role("button", name="Open 2B").all_inner_texts()

    tab.start_class("Ava", "Ben", name="2B")
    backup = tab.download("Save a backup", tmp_path)
    tab.click("2B", "Forget the class", "Erase for good")
    assert buttons() == ["Open 2B 0 children"]
    tab.drop(backup)
    tab.click("Replace the class")
    assert buttons() == ["Open 2B 2 children"]
    tab.start_class("Cy", "Di", name="2B")
    assert len({*buttons()}) == 2
    tab.look("0-namesakes")


def test_results_dropped_on_the_first_screen_go_to_their_class(tab, tmp_path):
    tab.start_class("Ava", "Ben", name="Elm")
    path = results_file(tab.backup(tmp_path), {"Ava": {}})
    tab.leave_class()
    tab.drop(path)
    tab.sees("1 new result")
    assert missing(tab) == ["Ben"]
    tab.leave_class()
    path.write_bytes(records.encode({"class": "0" * 8}))
    tab.drop(path)
    tab.sees("a class that this page does not know")
    tab.click("Open Elm")
    path = results_file(tab.backup(tmp_path), {"Ben": {}})
    tab.click("Elm", "Forget the class", "Erase for good")
    tab.leave_class()
    tab.drop(path)
    tab.sees("a class that was forgotten")


def test_a_page_that_is_a_file_warns_that_others_may_read_the_browsers_storage(tab):
    tab.paste("Ava")
    tab.sees("may be able to read the children’s names")
    tab.click("Keep it in this browser")
    tab.sees("other downloaded pages may read it")
