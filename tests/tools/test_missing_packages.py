"""On a computer that some compiled package has no wheel for."""

import importlib.util
import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement

from paths import FIXTURES, ROOT

MODULES = ("littlefs", "mpy_cross", "rp2040py")


def howl(*words, without, cwd):
    hide = f"import sys; sys.modules.update(dict.fromkeys({without!r}))"
    command = [sys.executable, "-c", f"{hide}; from howl_tools.cli.main import main; main()"]
    return subprocess.run([*command, *map(str, words)], cwd=cwd, capture_output=True, text=True)


@pytest.mark.parametrize(
    "words",
    [
        ("replay", FIXTURES / "scripts/wolf.howl"),
        ("doctor", "--data", "."),
        ("class", "--class", "ours", "import", FIXTURES / "class-lists/typed.txt"),
    ],
    ids=lambda words: words[0],
)
def test_other_commands_do_without_them(tmp_path, words):
    done = howl(*words, without=MODULES, cwd=tmp_path)
    assert done.returncode == 0, done.stderr


def test_only_the_command_that_needs_one_says_what_to_do(tmp_path):
    build = ("build", "--board", "picopad", "--out", "device")
    assert howl(*build, without=["littlefs"], cwd=tmp_path).returncode == 0
    done = howl(*build, without=["mpy_cross"], cwd=tmp_path)
    assert done.returncode == 1 and "Traceback" not in done.stderr
    assert "-m pip install mpy-cross" in done.stderr


@pytest.mark.parametrize(
    ("python", "system", "machine", "left_out"),
    [
        ("3.15", "linux", "x86_64", {"littlefs-python"}),
        ("3.13", "win32", "ARM64", {"mpy-cross"}),
        ("3.14", "win32", "AMD64", set()),
        ("3.11", "darwin", "arm64", set()),
    ],
)
def test_pip_leaves_out_only_what_has_no_wheel(python, system, machine, left_out):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    computer = {"python_version": python, "sys_platform": system, "platform_machine": machine}
    needs = map(Requirement, project["dependencies"])
    assert {n.name for n in needs if n.marker and not n.marker.evaluate(computer)} == left_out


def test_start_goes_on_without_a_package_that_will_not_install(tmp_path, monkeypatch):
    spec = importlib.util.spec_from_file_location("start", ROOT / "tools/start.py")
    start = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(start)
    installed = []

    def pip_without_rp2040py(command, **_):
        words = " ".join(command)
        if "rp2040py" in words or ("-e" in command and "--no-deps" not in command):
            return 1
        installed.append(words)
        return 0

    monkeypatch.setattr(start, "VENV", str(tmp_path))
    monkeypatch.setattr(start.subprocess, "call", pip_without_rp2040py)
    start.set_up("")
    assert all(word in " ".join(installed) for word in ("pygame-ce", "mpy-cross", "--no-deps -e"))
