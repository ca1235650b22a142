"""The print kit, read back from the finished PDF."""

import re
import subprocess
import sys
import zlib
from collections import Counter
from xml.etree import ElementTree

import fontpkg
import pypdfium2
import pytest
import typer
from fontTools.ttLib import TTFont
from PIL import ImageStat
from typer.testing import CliRunner

from howl.rules.wolf import TILES
from howl_tools.classroom.database import Database
from howl_tools.classroom.model import Lesson, Pupil
from howl_tools.classroom.plans import WEEKS
from howl_tools.cli.printing import print_kit
from howl_tools.errors import HowlError
from howl_tools.printing import lettering
from howl_tools.printing.kit import lay_out, lay_out_card
from howl_tools.printing.parts import Part
from howl_tools.words import languages, words_in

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
        raised = 0 if front == TOKENS else 2.5  # to make room for the number
        assert (width - back_x, back_y - raised) == pytest.approx((x, y), abs=0.05)
    assert len(set(looks(kit[front + 1]))) == 1


def words_in_tile(page, x, y):
    return page.get_textpage().get_text_bounded(*(n / MM for n in (x - 17, y - 17, x + 17, y + 17)))


def test_a_scout_and_her_double_have_one_number_on_their_backs_alone(kit):
    width = kit[SCOUTS].get_width() * MM
    for front in (SCOUTS, DOUBLES):
        places = [(x, y) for x, y, _ in pictures(kit[front])]
        assert {words_in_tile(kit[front], x, y) for x, y in places} == {""}
        behind = [words_in_tile(kit[front + 1], width - x, y).strip() for x, y in places]
        assert behind == [str(n + 1) for n in range(32)]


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


def test_one_game_in_outline_takes_a_fraction_of_the_ink(kits, tmp_path):
    def ink(pages):
        return sum(255 - ImageStat.Stat(p.render(0.5).to_pil().convert("L")).mean[0] for p in pages)

    run("--out", tmp_path / "kit.pdf", "--only", "wendigo", "--low-ink", "--frost-sprite")
    with pypdfium2.PdfDocument(tmp_path / "kit.pdf") as pale:
        said = " ".join(map(text, pale))
        assert len(pale) == 8 and "Frost Sprite: 32 scouts" in said and "barn" not in said
        assert ink(list(pale)[SCOUTS:]) < ink(list(kits["a4"])[SCOUTS:TOKENS]) / 3
        assert len(set(looks(pale[SCOUTS]))) == 32


def test_badges_alone_have_no_blank_backs_and_children_read_the_lessons_language(tmp_path):
    with Database(tmp_path, create=True) as database:
        database.set_lesson(Lesson(settings={"lang": "de"}))
    out = tmp_path / "kit.pdf"
    assert "3 sheets" in run("--out", out, "--only", "badges", "--class", tmp_path)
    with pypdfium2.PdfDocument(out) as badges:
        assert [len(looks(page)) for page in badges] == [12, 12, 12]
    run("--out", out, "--only", "wolf", "--class", tmp_path)
    with pypdfium2.PdfDocument(out) as farm:
        said = " ".join(map(text, farm))
        assert "Der Hof" in said and "Farm yard" not in said
    assert "Locken" in lay_out([Part.WENDIGO], language="de").pages[6].svg
    with pytest.raises(HowlError, match="Choose from: de, en"):
        lay_out(language="xx")


@pytest.mark.parametrize("language", languages())
def test_every_sheet_and_card_holds_its_words_in_our_own_font(language):
    words = words_in(language)
    kits = [lay_out(size="letter", frost=True, low_ink=True, language=language, words=words)]
    kits += [lay_out_card(week, words, "letter", frost=True) for week in WEEKS.values()]
    assert {len(card.pages) for card in kits[1:]} == {1}
    for page in (page for kit in kits for page in kit.pages):
        for line in ElementTree.fromstring(page.svg).findall("{*}text"):
            said, x, y = "".join(line.itertext()), float(line.get("x")), float(line.get("y"))
            width = lettering.width(said, float(line.get("font-size")) / lettering.POINT)
            right = x + width / (2 if line.get("text-anchor") == "middle" else 1)
            assert right < 215.9 - 8 and y < 279.4 - 10, said
            assert line.get("font-family") == lettering.FONT, said


def test_the_guide_and_the_pieces_each_have_their_language(tmp_path):
    run("--out", tmp_path / "kit.pdf", "--only", "wolf", "--guide-language", "es")
    with pypdfium2.PdfDocument(tmp_path / "kit.pdf") as farm:
        said = " ".join(map(text, farm))
    assert "Empieza el más joven" in said and "Farm yard" in said and "youngest" not in said


def test_the_table_of_widths_is_the_fonts():
    font = TTFont(fontpkg.path("Fredoka"))
    names, em = font.getBestCmap(), font["head"].unitsPerEm
    faces = [font.getGlyphSet(location={"wght": weight, "wdth": 100}) for weight in (400, 600)]
    for letter, width in lettering.WIDTHS.items():
        true = max(face[names[ord(letter)]].width for face in faces) / em
        assert true <= width + 1e-9 < true + 0.041, letter


def test_the_sheets_and_class_lists_need_nothing_that_a_browser_lacks():
    program = """
import sys
sys.modules |= dict.fromkeys(["PIL", "resvg_py", "fpdf", "fontTools", "typer", "rich", "serial"])
from howl_tools.classroom.badges import badge_name
from howl_tools.classroom.roster.enrol import plan_import
from howl_tools.classroom.roster.reader import read_list
from howl_tools.printing.kit import lay_out, lay_out_card
pupils = plan_import(None, read_list("list", b"Wren\\n<b>Pia")).added
print(badge_name(0), lay_out(pupils=pupils, language="fr", low_ink=True).html(b""))
"""
    page = subprocess.check_output([sys.executable, "-X", "utf8", "-c", program]).decode()
    assert len(re.findall("<svg ", page)) == 20 and ">Wren<" in page and "&lt;b&gt;Pia" in page
