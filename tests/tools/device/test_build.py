import json
import subprocess

import pytest

from howl_tools.device import build, uf2
from howl_tools.device.boards import load_board
from howl_tools.device.build import device_files, write_folder
from howl_tools.device.manifest import Manifest
from howl_tools.errors import HowlError


@pytest.fixture(scope="module")
def files():
    return device_files(load_board("waveshare13"))


def listed(files):
    return files | {"howl.json": Manifest.of("1", files).encode()}


def contents(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def test_a_build_is_compiled_code_the_pack_the_board_and_the_licences(files):
    others = {path for path in files if not path.endswith(".mpy")}
    assert others == {"main.py", "board.json", "howl.pack", "howl.json", "howl/LICENSES.txt"}
    assert json.loads(files["board.json"]) == load_board("waveshare13")
    assert b"SIL OPEN FONT LICENSE" in files["howl/LICENSES.txt"]
    assert b"MIT License" in files["howl/LICENSES.txt"]
    assert files["howl/render/paint_viper.mpy"][:3] == b"M\x06" + bytes([4 << 2 | 3])  # armv6m, 6.3
    assert not [path for path in files if "paint_plain" in path or "__init__" in path]


def test_a_build_takes_at_most_650_kb_of_flash(files):
    assert uf2.used_blocks(uf2.littlefs_image(files)) * uf2.BLOCK <= 650_000


def test_micropython_imports_a_build_without_init_files(files, micropython, tmp_path):
    write_folder(files, tmp_path)
    code = "from howl.rules import deals; print(deals.__file__)"
    output = subprocess.check_output([micropython, "-c", code], cwd=tmp_path, encoding="utf-8")
    assert output.strip() == "howl/rules/deals.mpy"


def test_the_cache_follows_the_source_and_survives_damage(monkeypatch, tmp_path):
    monkeypatch.setattr(build.platformdirs, "user_cache_path", lambda _: tmp_path)
    one = build._compiled("a.py", b"x = 1", "1.29")
    (kept,) = (tmp_path / "mpy").iterdir()
    kept.write_bytes(kept.read_bytes()[:-1])
    assert build._compiled("a.py", b"x = 1", "1.29") == one
    assert build._compiled("a.py", b"x = 2", "1.29") != one
    with pytest.raises(HowlError, match=r"(?s)cannot compile a\.py.*SyntaxError"):
        build._compiled("a.py", b"x = = 1", "1.29")
    monkeypatch.delattr(build.mpy_cross, "run")
    assert build._compiled("a.py", b"x = 1", "1.29") == one


def test_building_again_removes_only_unchanged_files_of_ours(tmp_path):
    write_folder(listed({"main.py": b"1", "howl/old.mpy": b"1", "howl/edit.mpy": b"1"}), tmp_path)
    theirs = {"howl/edit.mpy": b"edited", "howl/mine.py": b"mine", "main.py.new": b"draft"}
    for name, data in theirs.items():
        (tmp_path / name).write_bytes(data)
    new = listed({"main.py": b"2", "howl/ui/new.mpy": b"2"})
    write_folder(new, tmp_path)
    assert contents(tmp_path) == new | theirs


@pytest.mark.parametrize("name", ["main.py", "howl.json", "howl", "howl/app.mpy/inside"])
def test_a_users_file_in_the_way_stops_the_build_before_it_writes(tmp_path, name):
    (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / name).write_bytes(b"mine")
    with pytest.raises(HowlError, match="is in the way"):
        write_folder(listed({"board.json": b"1", "main.py": b"1", "howl/app.mpy": b"1"}), tmp_path)
    assert contents(tmp_path) == {name: b"mine"}


def test_a_manifest_cannot_reach_outside_the_folder(tmp_path):
    (tmp_path / "diary").write_bytes(b"mine")
    (tmp_path / "out/howl").mkdir(parents=True)
    names = ["../diary", "howl/../../diary", str(tmp_path / "diary")]
    (tmp_path / "out/howl.json").write_bytes(listed(dict.fromkeys(names, b"mine"))["howl.json"])
    write_folder(listed({"main.py": b"1"}), tmp_path / "out")
    assert (tmp_path / "diary").read_bytes() == b"mine"


def test_only_private_whole_numbers_become_constants_and_lines_stay_put():
    source = b"_A, _B = 1, 0x10\n_C, _D = 2, 'x'\nE = 3\n_F = 1.5\n_G = (4, 5)\n"
    assert build._folded(source).decode().split("\n") == [
        "_A = const(1); _B = const(16)",
        *source.decode().split("\n")[1:],
    ]
