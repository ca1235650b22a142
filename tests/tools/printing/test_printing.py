"""The print kit, read back from the finished PDF."""

import zlib
from collections import Counter

import pypdfium2
import pytest
import typer
from typer.testing import CliRunner

from howl.rules.wolf import TILES
from howl_tools.classroom.database import Database
from howl_tools.classroom.model import Lesson, Pupil
from howl_tools.cli.printing import print_kit
from howl_tools.errors import HowlError

MM = 25.4 / 72
NAMES = ["Zoë", "**Jo** <b>&", "Maximiliana-Josephine " * 2, "שרה", "محمد", "李明", "ש\x07<&"]
NAMES += ["\u200b", "\U00030000"]  # the last is a letter too rare for the usual fonts
SCOUTS, DOUBLES, TOKENS, SIGNS, BADGES = 2, 4, 8, 10, 18  # the pages of their fronts


def run(*arguments):
    app = typer.Typer()
    app.command()(print_kit)
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).output


@pytest.fixture(scope="module")
def kits(tmp_path_factory):
    """An A4 kit with no class, and a Letter one for a class that says Frost Sprite."""
    folder = tmp_path_factory.mktemp("print")
    with Database(folder, create=True) as database:
        database.set_lesson(Lesson(settings={"frost": 1}))
        for n, name in enumerate(NAMES):
            database.save_pupil(Pupil(f"{n:08x}", name, 30 + n), "")
    run("--out", folder / "a4.pdf")
    said = run("--out", folder / "letter.pdf", "--paper", "letter", "--class", folder)
    with (
        pypdfium2.PdfDocument(folder / "a4.pdf") as a4,
        pypdfium2.PdfDocument(folder / "letter.pdf") as letter,
    ):
        yield {"a4": a4, "letter": letter, "said": said}


@pytest.fixture(params=["a4", "letter"])
def kit(request, kits):
    return kits[request.param]


def text(page):
    return " ".join(page.get_textpage().get_text_bounded().split())


def pictures(page):
    """Each picture's centre in millimetres, and a checksum of its pixels."""
    found = []
    for image in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]):
        left, bottom, right, top = image.get_bounds()
        assert image.get_px_size()[0] / (right - left) * 72 >= 300
        found.append(
            ((left + right) / 2 * MM, (bottom + top) / 2 * MM, zlib.crc32(image.get_data()))
        )
    return found


def looks(page):
    return [look for _, _, look in pictures(page)]


@pytest.mark.parametrize(("front", "count"), [(SCOUTS, 32), (DOUBLES, 32), (TOKENS, 28)])
def test_every_back_is_behind_its_front_and_all_are_alike(kit, front, count):
    width = kit[front].get_width() * MM
    fronts, backs = pictures(kit[front]), pictures(kit[front + 1])
    assert len(fronts) == count
    for (x, y, _), (back_x, back_y, _) in zip(fronts, backs, strict=True):
        assert (width - back_x, back_y) == pytest.approx((x, y), abs=0.05)
    assert len(set(looks(kit[front + 1]))) == 1


def test_the_roofs_are_behind_the_barn_tiles(kit):
    def block(page):
        return next(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH])).get_bounds()

    left, bottom, right, top = block(kit[SIGNS])
    width = kit[SIGNS].get_width()
    assert (right - left) * MM > 4 * 43
    assert block(kit[SIGNS + 1]) == pytest.approx(
        (width - right, bottom, width - left, top), abs=0.1
    )


def test_a_double_is_told_from_its_scout_only_by_its_back(kit):
    assert len(set(looks(kit[SCOUTS]))) == 32
    assert pictures(kit[SCOUTS]) == pictures(kit[DOUBLES])
    assert looks(kit[SCOUTS + 1]) != looks(kit[DOUBLES + 1])


def test_the_farm_has_the_pieces_of_the_rules(kit):
    assert sorted(Counter(looks(kit[TOKENS])).values()) == [3] * 8 + [4]
    assert len(looks(kit[SIGNS])) == sum(map(len, TILES)) == 40
    assert sum(text(page).count("barn tile ") for page in list(kit)[SIGNS + 2 :]) == 4


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
def test_sheets_are_whole_and_keep_clear_of_a_printers_margins(kits, paper, size):
    assert len(kits[paper]) % 2 == 0
    for page in kits[paper]:
        assert [side * MM for side in page.get_size()] == pytest.approx(size, abs=0.1)
        for thing in page.get_objects():
            left, bottom, right, top = (side * MM for side in thing.get_bounds())
            assert min(left, bottom, size[0] - right, size[1] - top) > 6.4


def test_the_guide_is_one_page_and_names_the_table_timer(kit):
    assert "Table timer" in text(kit[0]) and text(kit[0]).endswith("who won most.")


def test_a_lesson_that_says_frost_sprite_renames_it_everywhere(kits):
    a4, letter = (" ".join(map(text, kits[paper])) for paper in ("a4", "letter"))
    assert "Wendigo" in a4 and "Frost Sprite" not in a4
    assert "Frost Sprite" in letter and "Wendigo" not in letter


def test_with_no_class_every_badge_has_a_blank_card(kits):
    assert len({look for page in list(kits["a4"])[BADGES:] for look in looks(page)}) == 36


def test_names_in_any_script_are_written_or_reported(kits):
    cards = kits["letter"][BADGES]
    assert "Zoë" in text(cards) and "**Jo** <b>&" in text(cards)
    assert len(looks(cards)) >= len(NAMES) + 2  # the badges, and Hebrew, which our own font has
    assert f"can write {NAMES[-1]}:" in kits["said"] and "שרה" not in kits["said"]


def test_mistakes_are_explained_and_write_nothing(tmp_path):
    with pytest.raises(HowlError, match=r"must end in \.pdf"):
        run("--out", tmp_path / "class.sqlite")
    with pytest.raises(HowlError, match="no class in"):
        run("--out", tmp_path / "kit.pdf", "--class", tmp_path)
    assert not list(tmp_path.iterdir())


def test_the_flag_asks_for_the_frost_sprite_with_no_class(monkeypatch):
    asked = []
    monkeypatch.setattr("howl_tools.printing.kit.write_kit", lambda *a: asked.append(a) or (1, []))
    run("--out", "kit.pdf", "--frost-sprite")
    assert asked[0][1:] == ("a4", None, True)
