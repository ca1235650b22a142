"""Laptops and devices are updated at different times. Nothing is misread or lost meanwhile."""

import shutil
from datetime import date

import pytest

from classroom_kit import Teacher, data, result, stored
from howl.hw.packing import pack
from howl_sim.bot import Bot
from howl_tools.classroom.database import Database
from howl_tools.device.manifest import NAME, Manifest
from howl_tools.simulator import simulate
from paths import FIXTURES


@pytest.fixture
def teacher(tmp_path):
    return Teacher(shutil.copytree(FIXTURES / "release-1.0" / "class", tmp_path / "class"))


@pytest.fixture
def device(tmp_path):
    return shutil.copytree(FIXTURES / "release-1.0" / "device", tmp_path / "device")


def test_what_the_old_laptop_kept_aside_is_read_after_the_update(teacher):
    assert "covers 4 games" in teacher("report")
    alone, team, left, _ = teacher.read("results")
    assert (alone.places, team.places) == (([2, 1, 2, 2],), ([2, 2, 2, 2], [2, 1, 1, 2]))
    assert (left.left, left.won, left.lesson) == (True, False, teacher.read("lesson").first)
    assert teacher.read("unread") == []


def test_so_is_a_packed_line_that_it_kept_aside(teacher):
    ava = teacher.ids()["Ava"]
    with Database(teacher.folder) as database:
        database.add_unread(pack(result(ava, left=1)).strip(), date(2026, 3, 1), 1)
    last = teacher.read("results")[-1]
    assert (last.who, last.left, last.day, teacher.read("unread")) == (
        (ava,),
        True,
        date(2026, 3, 1),
        [],
    )


def test_an_old_device_is_collected_with_the_new_facts_unknown_and_is_named(teacher, device):
    said = teacher("push", *data(device))
    assert "4 new results" in said and "Needs an update from Howl 1.0: device 2." in said
    old = teacher.read("results")[4:]
    assert {(result.lesson, result.skipped, result.left) for result in old} == {(None, None, False)}
    assert [result.places for result in old] == [
        *(([n + 1, n, n + 1, n + 1],) for n in (1, 2, 3)),
        (),
    ]


def test_a_push_still_has_every_field_that_an_old_device_reads(teacher, device):
    before = stored(device, "class"), stored(device, "pupils-0")
    teacher("pupil", "Ben", "--level", "wolf=5", "--timer", "3"), teacher("push", *data(device))
    after = stored(device, "class")
    assert after["lesson"].pop("first") and after == before[0]
    for old, new, trail in zip(
        before[1], stored(device, "pupils-0"), ([4, 3], [5, 1000]), strict=True
    ):
        assert {field: new[field] for field in old} == old | {"trail": {"wolf": trail}}


def test_a_new_device_plays_on_from_the_old_laptops_push(teacher, device):
    bot = Bot(simulate(data=device, seed=1))
    bot.start("wolf", who=["Ava"])
    match = bot.play()
    assert match.level == 4 and match.saved["seed"] != teacher.read("lesson").seed
    said = teacher("push", *data(device))
    assert "5 new results" in said and "update" not in said
    assert teacher.read("results")[-1].lesson == teacher.read("lesson").first


@pytest.mark.parametrize(("version", "named"), [("1.0.0", True), ("1.1.0", False), ("1.10", False)])
def test_a_handheld_is_named_by_its_version(teacher, micropython, tmp_path, version, named):
    from fake_pico import FakePico

    with FakePico(micropython, tmp_path / "pico") as pico:
        (pico.root / "howl.pack").touch()
        (pico.root / NAME).write_bytes(Manifest(version, {}).encode())
        said = teacher("push", "--port", pico.port)
    assert ("device 1. Run `howl deploy`" in said) == named
