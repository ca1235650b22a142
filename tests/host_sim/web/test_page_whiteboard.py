"""A whole class at the whiteboard."""

import pytest

import children
from howl.engine.catalog import BY_NAME
from howl.games.wendigo.big_screen_sections import split
from howl.rules.camp import grid
from howl_tools.dev.gallery import until
from web_kit import CAMP, TABLET, WHITEBOARD, Toucher, twin


@pytest.mark.parametrize("count", range(2, 7))
@pytest.mark.parametrize(("places", "half"), [(32, 20), (12, 30)])
def test_sections_share_out_the_whole_camp_and_each_is_one_piece(places, half, count):
    sections = split(half, count)
    squares = [(half * (2 * x + 1), half * (2 * y + 1)) for x, y in grid(places)]
    assert sorted(at for section in sections for at in section) == sorted(squares)
    assert len(sections) == count and max(map(len, sections)) <= 1.5 * min(map(len, sections))
    for section in sections:
        reached = section[:1]
        for x, y in reached:
            beside = [at for at in section if abs(at[0] - x) + abs(at[1] - y) == 2 * half]
            reached += [at for at in beside if at not in reached]
        assert len(reached) == len(section)


@pytest.mark.parametrize("size", [TABLET, WHITEBOARD], ids=str)
def test_a_class_calls_squares_holds_the_clock_and_reads_the_clues(visit, size):
    tab = visit(f"howl.html#whiteboard&deal={CAMP}", size=size)
    teacher, page = Toucher(tab), tab.page
    teacher.device.app.play_code(CAMP)
    teacher.device.wait(20)
    teacher.read_pages()
    assert teacher.agrees()
    assert page.url.endswith("#whiteboard")
    assert "".join(page.locator("#marks text").all_text_contents()) == "ABCDEF123456"
    page.tap('#split [value="5"]')
    until(teacher, lambda: teacher.showing == "day" and len(teacher.match.rules.clues) == 4, 0)
    assert teacher.agrees() and page.locator("#marks [data-art]").count() == 5
    assert page.inner_text("#board-heading") == "Day 4"
    assert page.locator("#board-clues li").count() == 4
    assert page.locator("#board-clues path").first.is_visible()

    page.tap("#hold")
    tab.wait(20)
    seconds = page.inner_text("#clock-seconds")
    tab.run("for (let n = 0; n < 800; n++) howl.output.show(JSON.parse(howl.game.run(400)))")
    spot = teacher.screen.spots[-1]
    tab.touch(spot.x, spot.y)
    assert page.inner_text("#square") == f"{'ABCDEF'[spot.x // 40]}{spot.y // 40 + 1}"
    assert page.inner_text("#clock-seconds") == seconds and tab.run("howl.output.view.light") == 1
    page.tap("#hold")
    tab.wait(2000)
    assert int(page.inner_text("#clock-seconds")) == int(seconds) - 2

    # From the back of a room: all of it fits, and the clock is an eighth of the screen's height.
    spill = "(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight)(board.children[0])"
    assert tab.run(spill) <= 1
    assert page.locator("#clock-seconds").bounding_box()["height"] >= size[1] / 8


def test_it_follows_the_lessons_settings_and_touches_nothing_of_the_class(visit):
    tab = visit("oak.html", size=TABLET)
    before = tab.stored()
    tab.page.tap("#to-board")
    tab.wait(20)
    assert tab.ask("router.calm")
    teacher = Toucher(tab)
    teacher.players.change({"calm": 1})
    teacher.device.cut()
    teacher.players.choose(BY_NAME["wendigo"], {"mode": "pup"})
    teacher.start("wendigo", "trail")
    teacher.play()
    assert tab.showing() == "ending"
    after = {key: text for key, text in tab.stored().items() if "/whiteboard/" not in key}
    assert after == before
    tab.page.tap("#to-board")
    tab.wait(20)
    assert tab.showing() == "menu" and tab.ask("router.players.classroom.pupils") == 5
    assert visit("elm.html").page.get_attribute("#to-board", "hidden") is not None  # it is locked


@pytest.mark.parametrize("mode", ["pup", "trail"])
def test_no_sections_border_crosses_the_check_mark_of_a_guess(mode):
    teacher = children.Toucher(twin(1))
    teacher.start("wendigo", mode)
    until(teacher, lambda: teacher.showing == "day" and teacher.match.rules.night == 1, 0)
    teacher.pick("scout")
    mark, half = teacher.target("confirm"), teacher.screen.half
    squares = [at for section in split(half, 4) for at in section]  # a border is inside these
    assert all(max(abs(x - mark.x), abs(y - mark.y)) >= half + mark.half_width for x, y in squares)
