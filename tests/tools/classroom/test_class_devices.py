"""Push, collect and forget: nothing lost, nothing doubled, nobody brought back."""

import shutil
from contextlib import suppress
from itertools import count

import pytest

from classroom_kit import Teacher, data, finish, result, stored
from howl.engine import records, trail
from howl.rules import deals
from howl_tools.classroom.database import Database
from howl_tools.classroom.sync import intake, storage
from howl_tools.classroom.sync.all_devices import Sync
from howl_tools.cli.classroom import sync_progress
from howl_tools.device import link
from howl_tools.errors import HowlError


@pytest.fixture(autouse=True)
def no_usb(monkeypatch):
    monkeypatch.setattr(link, "find_ports", list)


@pytest.fixture
def one(tmp_path):
    return tmp_path / "one"


@pytest.fixture
def two(tmp_path):
    return tmp_path / "two"


@pytest.fixture
def teacher(tmp_path, one, two):
    teacher = Teacher(tmp_path / "class")
    teacher("add", "Niamh", "Theodor")
    teacher("push", *data(one, two))
    return teacher


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def fail_at(monkeypatch, step):
    """Makes every operation on a folder fail from that one on, as if its cable were pulled."""
    steps = count()

    def breakable(operation):
        def attempt(*arguments):
            if next(steps) >= step:
                raise OSError(5, "pulled")
            return operation(*arguments)

        return attempt

    for name in ("names", "read", "write", "rename", "remove"):
        monkeypatch.setattr(storage._Folder, name, breakable(getattr(storage._Folder, name)))
    return steps


def test_push_numbers_devices_and_lists_the_missing(teacher, one, two):
    teacher("add", *(f"Pupil{n}" for n in range(23)))
    teacher("lesson", "--game", "wolf", "--lock")
    assert "Missing this time: device 1 (last seen" in teacher("push", *data(two))
    held = stored(two, "class")
    assert (held["number"], held["pupils"], held["lesson"]["lock"]) == (2, 25, True)
    pages = [stored(two, f"pupils-{n}") for n in range(3)]
    assert [len(page) for page in pages] == [12, 12, 1]
    assert [pupil["name"] for page in pages for pupil in page] == list(teacher.ids())
    teacher("forget", "--device", "1")
    assert "Missing" not in teacher("push")


def test_with_no_device_it_says_what_to_do(tmp_path):
    teacher = Teacher(tmp_path)
    teacher("add", "Niamh")
    said = teacher("push", fails=True)
    assert "--swap" in said and "--data DIR" in said and "howl web" in said


def test_one_failing_device_does_not_stop_the_others(teacher, one, tmp_path):
    (tmp_path / "a file").touch()
    teacher("lesson")
    said = teacher("push", *data(tmp_path / "a file", one), fails=True)
    assert "failed" in said and "to 1 device." in said
    assert stored(one, "class")["lesson"]


def test_a_clone_doubles_nothing_and_gets_its_own_number(teacher, one, tmp_path):
    nia = teacher.ids()["Niamh"]
    finish(one, result(nia))
    clone = shutil.copytree(one, tmp_path / "clone")
    finish(one, result(nia)), finish(clone, result(nia))
    assert "Collected 3 new results" in teacher("collect", *data(one, clone))
    assert "Collected 0 new results" in teacher("collect", *data(one, clone))
    teacher("push", *data(clone))
    teacher("push", *data(one))
    assert [stored(device, "class")["number"] for device in (one, clone)] == [1, 3]


def test_sticks_mounted_in_turn_at_one_path_each_keep_their_own_number(teacher, one, tmp_path):
    sticks, other = [one.rename(tmp_path / "a"), tmp_path / "b"], Teacher(tmp_path / "other")
    sticks[1].mkdir()
    other("add", "Wren")
    with pytest.MonkeyPatch.context() as patch:
        fail_at(patch, 3)
        assert "Missing this time: device 1, 2 (" in teacher("push", *data(one), fails=True)
    one.rmdir()
    for pushing in (teacher, teacher, other, teacher):
        for stick in sticks:
            pushing("push", *data(stick.rename(one)), "--yes")
            one.rename(stick)
        assert [stored(stick, "class")["number"] for stick in sticks] == [1, 3]


def test_a_collect_broken_off_at_any_step_loses_and_doubles_nothing(teacher, one):
    nia = teacher.ids()["Niamh"]
    for step in count():
        finish(one, result(nia), result(nia))
        with pytest.MonkeyPatch.context() as patch, suppress(AssertionError):
            steps = fail_at(patch, step)
            teacher("collect", *data(one))
        finish(one, result(nia))
        teacher("collect", *data(one))
        assert len(teacher.read("results")) == 3 * (step + 1)
        assert sorted(contents(one)) == ["class", "pupils-0"]
        if next(steps) <= step:
            break
    assert step >= 5


def test_a_device_keeps_its_results_if_the_database_cannot(teacher, one, monkeypatch):
    finish(one, result(), result())

    def refuse(*_):
        raise HowlError("the disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(Database, "add_result", refuse)
        assert "the disk is full" in teacher("collect", fails=True)
    assert "Collected 2 new results" in teacher("collect")


def test_a_disk_that_fills_at_the_commit_is_told_the_true_count(teacher, one, monkeypatch):
    finish(one, *(result() for _ in range(5)))
    run = Database._run

    def full(database, statement, *values):
        if statement == "COMMIT":
            raise HowlError("the disk is full")
        return run(database, statement, *values)

    with monkeypatch.context() as patch:
        patch.setattr(Database, "_run", full)
        assert "Collected 0 new results" in teacher("collect", fails=True)
    assert "Collected 5 new results" in teacher("collect")


def test_a_first_push_killed_at_any_step_leaves_no_device_missing(tmp_path, monkeypatch):
    class Killed(BaseException):
        pass

    write = storage._Folder.write
    monkeypatch.setattr(Sync, "_finish", lambda *_: None)  # a killed process tidies nothing up
    for step in range(13):  # three writes to each folder
        teacher = Teacher(tmp_path / f"class{step}")
        teacher("add", "Niamh")
        folders, writes = [tmp_path / f"{step}-{n}" for n in range(4)], count(-step)

        def write_until_killed(*arguments, writes=writes):
            if next(writes) >= 0:
                raise Killed
            write(*arguments)

        with pytest.MonkeyPatch.context() as patch, suppress(Killed):
            patch.setattr(storage._Folder, "write", write_until_killed)
            with Database(teacher.folder) as database:
                Sync(database).push(folders, lambda _: False)
        teacher("push", *data(*folders))
        assert sorted(stored(folder, "class")["number"] for folder in folders) == [1, 2, 3, 4]
        assert list(teacher.read("devices")) == [1, 2, 3, 4]


def test_games_that_end_during_a_collect_are_kept(teacher, one, monkeypatch):
    finish(one, result())
    take = intake.take
    with next(one.glob("results-*")).open("ab", buffering=0) as already_open:

        def take_while_playing(*arguments):
            monkeypatch.setattr(intake, "take", take)
            already_open.write(result())
            finish(one, result())
            return take(*arguments)

        monkeypatch.setattr(intake, "take", take_while_playing)
        teacher("collect", *data(one))
    teacher("collect", *data(one))
    assert len(teacher.read("results")) == 3


def test_damaged_lines_block_nothing_and_are_kept(teacher, one, monkeypatch):
    torn, flipped = result()[:30], result().replace(b"4711", b"4712")
    odd = [records.encode(value) for value in ({}, [1] * 10, "0123456789", None)]
    with monkeypatch.context() as newer:
        newer.setattr(deals, "VARIANTS", [*deals.VARIANTS, ("wolf", "new", 1)])
        future = result(variant=("wolf", "new", 1))
    finish(one, result(), torn, result(), flipped, b"\xff\xfe\n", *odd, future, result())
    assert "3 new results; 8 lines damaged" in teacher("collect")
    assert {torn, flipped.strip()} < {line for line, _, _ in teacher.read("unread")}
    monkeypatch.setattr(deals, "VARIANTS", [*deals.VARIANTS, ("wolf", "new", 1)])
    assert teacher.read("results")[-1].mode == "new"


def test_another_class_is_replaced_only_if_asked_and_keeps_its_results(teacher, two, tmp_path):
    finish(two, result(teacher.ids()["Niamh"]))
    other, before = Teacher(tmp_path / "other"), contents(two)
    other("add", "Wren")
    assert "another class" in other("collect", *data(two))
    other("push", *data(two), fails=True)
    other("push", *data(two), answers="n\n", fails=True)
    assert contents(two) == before
    other("push", *data(two), answers="y\n")
    assert (stored(two, "class")["id"], stored(two, "class")["number"]) == (other.read("id"), 2)
    finish(two, result(other.ids()["Wren"]))
    assert "Collected 1 new result" in teacher("collect", *data(two))
    assert "Collected 1 new result" in other("collect", *data(two))


def test_a_class_file_that_cannot_be_read_is_not_replaced_unasked(teacher, one):
    (one / "class").write_bytes(b"HOWL2 something newer")
    teacher("push", *data(one), fails=True)
    assert (one / "class").read_bytes() == b"HOWL2 something newer"


def test_a_push_broken_off_at_any_step_never_mixes_two_classes(teacher, one, tmp_path):
    other = Teacher(tmp_path / "other")
    other("add", *(f"Wren{n}" for n in range(13)))
    members = {who.read("id"): {*who.ids().values()} for who in (teacher, other)}
    for step in count():
        with pytest.MonkeyPatch.context() as patch, suppress(AssertionError):
            steps = fail_at(patch, step)
            other("push", *data(one), "--yes")
        held = stored(one, "class")
        pages = [stored(one, f"pupils-{n}") for n in range(-(-held["pupils"] // 12))]
        assert {pupil["id"] for page in pages for pupil in page} in (set(), members[held["id"]])
        teacher("push", *data(one), "--yes")
        assert sorted(contents(one)) == ["class", "pupils-0"]
        if next(steps) <= step:
            break
    assert step >= 10


def test_trails_and_guided_games_follow_a_pupil(teacher, one, two):
    nia, farm = teacher.ids()["Niamh"], ("wolf", "trail", 1)
    finish(one, result(nia, variant=farm, trail=[2, 5]), result(nia, role="guided"))
    teacher("collect")
    finish(two, result(nia, variant=farm, trail=[4, 3]))  # higher and later, but fewer steps
    finish(two, result(nia, variant=("bonus", "lone", 1), role="guided"))
    teacher("push")
    for device in (one, two):
        niamh, theodor = stored(device, "pupils-0")
        assert (niamh["trail"], niamh["learned"]) == ({"wolf": [2, 5]}, ["wendigo", "lone"])
        assert (theodor["trail"], theodor["learned"]) == ({}, [])


@pytest.mark.parametrize("levels", [(2, 4), (4, 2)])
def test_as_many_steps_in_two_places_settle_as_on_a_device(teacher, one, levels):
    nia = teacher.ids()["Niamh"]
    finish(one, *(result(nia, variant=("wolf", "trail", 3), trail=[n, 3]) for n in levels))
    teacher("push"), teacher("report")
    assert stored(one, "pupils-0")[0]["trail"] == {"wolf": [4, 3]}
    assert "Mr. Wolf levels: 4" in (teacher.folder / "report.html").read_text("utf-8")


def test_a_team_moves_each_members_trail_and_forgetting_one_keeps_the_others(teacher, one):
    nia, theo = teacher.ids().values()
    places = [[3, 7, 1, 5], [6, 2, 6, 6]]
    finish(one, result(nia, theo, variant=("wolf", "trail", 4), trails=places))
    finish(one, result(theo, role="guided"), result(theo), result(theo, left=1))
    teacher("push")
    niamh, theodor = stored(one, "pupils-0")
    assert [trail.place_of(pupil, "wolf") for pupil in (niamh, theodor)] == places
    assert (niamh["home"], theodor["home"]) == ({"farm": 1}, {"farm": 1, "campfire": 2})
    teacher("forget", "Niamh", "--yes"), teacher("push")
    assert stored(one, "pupils-0") == [theodor]


def test_a_forgotten_pupil_leaves_no_trace_and_does_not_come_back(teacher, one, two):
    nia, theo = teacher.ids().values()
    finish(one, result(nia), result(nia, theo), result(theo), result(nia)[:-9] + b"\n")
    teacher("collect"), teacher("report")
    hashed = teacher.read("hashes")[nia].strip(":")
    for device in (one, two):
        finish(device, result(nia), result(theo, nia))
        for name in (f"player-{nia}", f"game-{nia}", f"game-{nia}.bad", f"player-{theo}"):
            (device / name).write_bytes(records.encode({}))
        for name in ("settings", "game-team", "game-team8", "game-team2.bad"):
            (device / name).write_bytes(records.encode({"who": [[nia, 0], [theo, 1]], "calm": 1}))
    shutil.copy(one / "pupils-0", one / "pupils-0.bad")

    assert "push" in teacher("forget", "Niamh", "--yes")
    assert "1 of forgotten pupils dropped" in teacher("collect", *data(two))
    teacher("push")
    for trace in (nia, "Niamh", hashed):
        assert trace.encode() not in teacher.stored_bytes()
    for device in (one, two):
        assert sorted(contents(device)) == ["class", f"player-{theo}", "pupils-0", "settings"]
        assert nia.encode() not in b"".join(contents(device).values())
        assert stored(device, "settings")["calm"] == 1
    assert [r.team for r in teacher.read("results")] == [True, False, True, True]
    assert {r.who for r in teacher.read("results")} == {(theo,)}


def test_a_forgotten_class_is_cleared_from_devices_at_the_next_push(teacher, one, two):
    nia = teacher.ids()["Niamh"]
    finish(one, result(nia))
    teacher("collect")
    finish(one, result(nia), result()), finish(two, result())
    (one / f"player-{nia}").touch(), (one / "player-b3").touch()
    teacher("forget", "--all", "--yes")
    teacher("collect")
    assert teacher.read("results") == []
    assert b"Niamh" not in teacher.stored_bytes() and nia.encode() not in teacher.stored_bytes()
    assert "Cleared" in teacher("push", *data(one), answers="y\n")
    assert list(contents(one)) == ["player-b3"]
    teacher("add", "Wren"), teacher("push", *data(two), "--yes")
    assert sorted(contents(two)) == ["class", "pupils-0"]


def test_forgetting_a_copy_of_a_class_erases_nothing_unasked(teacher, one, tmp_path):
    finish(one, result(teacher.ids()["Niamh"]))
    copy, third = Teacher(shutil.copytree(teacher.folder, tmp_path / "copy")), Teacher(tmp_path)
    copy("forget", "--all", "--yes"), copy("add", "Wren"), third("add", "Idris")
    assert "uncollected results?" in copy("push", *data(one), fails=True)
    third("push", *data(one), "--yes")
    assert "uncollected results?" in copy("push", *data(one), answers="y\nn\n", fails=True)
    assert "Collected 1 new result" in teacher("collect", *data(one))


def test_a_backup_leaves_the_results_of_pupils_it_never_knew(teacher, one, tmp_path):
    backup = Teacher(shutil.copytree(teacher.folder, tmp_path / "backup"))
    teacher("add", "Wren"), teacher("push")
    nia, theo, wren = teacher.ids().values()
    finish(one, result(nia), result(theo), result(wren), result(nia, wren))
    backup("forget", "Theodor", "--yes")
    said = backup("collect", *data(one))
    assert "2 new results, 1 of forgotten pupils dropped. 2 results of pupils unknown" in said
    assert "2 results of pupils unknown" in backup("push", *data(one))
    teacher("collect", *data(one))
    assert [r.who for r in teacher.read("results")] == [(wren,), (nia, wren)]
    assert not [*one.glob("results-*")]


def test_a_folder_of_web_files_is_collected(teacher, one, tmp_path):
    inbox, heading = tmp_path / "inbox", records.encode({"class": teacher.read("id")})
    inbox.mkdir()
    for path in (inbox / "howl-results-1.txt", inbox / "Niamh.txt", one / "saved here.txt"):
        path.write_bytes(heading + result())
    (inbox / "notes.txt").write_bytes(b"Coats")
    finish(one, result())
    assert "Collected 2 new results" in teacher("collect", inbox)
    assert "Collected 2 new results" in teacher("collect", *data(one))
    assert len(contents(inbox)) == 3


def test_files_from_the_web_page_are_taken_like_devices(teacher, tmp_path):
    heading, game = records.encode({"class": teacher.read("id")}), result(teacher.ids()["Niamh"])
    files = {
        "1 new result.": heading + game,
        "1 new result, 1 collected before": b"\xef\xbb\xbf" + heading + b"\r\n" + game + result(),
        "1 new result; 1 line damaged": heading + result() + result()[:40],
        "from another class": records.encode({"class": "00000000"}) + result(),
        "names no class": result(),
        "first line is damaged": heading.replace(b"class", b"glass") + result(),
        "newer Howl. Update": heading.replace(b"HOWL1", b"HOWL2"),
        "not a results file": b"Name\nNiamh\n",
        "This is not a results file": b"",
    }
    paths = [tmp_path / f"{n}.howl" for n in range(len(files))]
    for path, content in zip(paths, files.values(), strict=True):
        path.write_bytes(content)
    said = teacher("collect", *paths, tmp_path / "absent", fails=True).splitlines()
    for line, news in zip(said, [*files, "No such file"], strict=False):
        assert news in line
    assert len(teacher.read("results")) == 3
    assert paths[0].read_bytes() == heading + game


def test_one_cable_serves_handhelds_in_turn(teacher, micropython, tmp_path, monkeypatch):
    from fake_pico import FakePico

    with FakePico(micropython, tmp_path / "a") as a, FakePico(micropython, tmp_path / "b") as b:
        (a.root / "howl.pack").touch()
        sightings = [[], [a.port], [a.port], [], [b.port], [], [a.port]]

        def find_ports():
            if not sightings:
                raise KeyboardInterrupt
            return sightings.pop(0)

        monkeypatch.setattr(link, "find_ports", find_ports)
        monkeypatch.setattr(sync_progress, "_POLL", 0)
        said = teacher("push", "--swap", fails=True)
    assert said.count(f"Device 3 ({a.port}): Ready") == 2
    assert "Howl is not on this board yet" in said
    assert (stored(a.root / "data", "class")["number"], a.restarts, b.restarts) == (3, 2, 1)
