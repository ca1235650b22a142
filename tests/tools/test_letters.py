"""Names with any Latin letter show on a device, and sort by their base letters."""

import pytest

from howl.engine import records
from howl.render.pack import Pack
from howl.ui.artist import Artist
from howl_tools.assets.pack import pack_path
from howl_tools.classroom.database import Database
from howl_tools.classroom.model import Pupil
from howl_tools.classroom.sync.class_files import class_files
from howl_tools.letters import DEVICE_LETTERS, base_letters, can_show, for_device


@pytest.fixture
def pack():
    pack = Pack(str(pack_path()))
    yield pack
    pack.close()


@pytest.mark.parametrize(
    ("name", "shown", "base"),
    [
        ("Ayşe Ștefan Řehoř", "Ayşe Ștefan Řehoř", "Ayse Stefan Rehor"),
        ("Łukasz Đorđe Işıl Søren", "Łukasz Đorđe Işıl Søren", "Lukasz Dorde Isil Soren"),
        ("Þór Æsa Weiß", "Þór Æsa Weiß", "THor AEsa Weiss"),
        ("Nguyễn Hà Əli Kɔfi", "Nguyen Hà Eli Kofi", "Nguyen Ha Eli Kofi"),
        ("Zoe\u0308 Ọ\u0300la\u0301", "Zoë Olá", "Zoe Ola"),
        ("Ĳsbrand Marceŀla", "IJsbrand Marcel·la", "IJsbrand Marcel·la"),
        ("Kaʻiulani", "Ka’iulani", "Kaʻiulani"),
    ],
)
def test_a_latin_name_is_shown_as_nearly_as_the_font_allows(pack, name, shown, base):
    assert (for_device(name), base_letters(name), can_show(name)) == (shown, base, True)
    assert len(Artist(pack).text(shown, 120, 120)) == len(shown.replace(" ", ""))


@pytest.mark.parametrize("name", ["明", "Йосиф", "Ava 明", "अर्जुन", "שָׂרָה"])
def test_other_scripts_are_left_alone_and_go_by_their_badge(pack, name):
    assert (for_device(name), base_letters(name), can_show(name)) == (name, name, False)
    assert Artist(pack).text(name, 120, 120) == []


def test_all_of_latin_extended_can_be_shown():
    assert all(can_show(chr(code)) for code in [*range(0x100, 0x180), *range(0x1EA0, 0x1F00)])


def test_every_accent_changes_its_letter_and_fits_the_caption(pack):
    artist, drawn = Artist(pack), {}
    for letter in filter(str.isalpha, DEVICE_LETTERS):
        entry = artist.text(letter, 120, 221)[0] >> 19
        _, top, _, height = pack.boxes[4 * entry : 4 * entry + 4]
        assert -16 <= top - 128 < top - 128 + height <= 6, letter
        drawn.setdefault((top, pack.read(entry)), []).append(letter)
    assert [same for same in drawn.values() if same[1:]] == []


def test_a_device_gets_its_own_spelling_and_the_teacher_keeps_hers(tmp_path):
    with Database(tmp_path, create=True) as database:
        with database.transaction():
            for badge, name in enumerate(["Nguyễn", "Łukasz", "Ayşe"]):
                database.save_pupil(Pupil(f"{badge:08x}", name, badge), name)
        sent = records.decode(class_files(database)["pupils-0"])
        assert [pupil["name"] for pupil in sent] == ["Ayşe", "Łukasz", "Nguyen"]
        assert [pupil.name for pupil in database.pupils()] == ["Ayşe", "Łukasz", "Nguyễn"]
