import os
import subprocess
import sys
import tracemalloc

import pytest
from PIL import Image

from howl.shell.menu import Menu
from howl_sim.portable import script
from howl_tools.errors import HowlError
from howl_tools.runtimes import replay
from howl_tools.simulator import simulate
from paths import FIXTURES


def howl(*words, cwd, env=None):
    run = "from howl_tools.cli.main import main; main()"
    command = [sys.executable, "-c", run, *map(str, words)]
    return subprocess.run(command, cwd=cwd, env=env, capture_output=True, encoding="utf-8")


def play(tmp_path, text, runtime="cpython", data=None, encoding="utf-8"):
    (tmp_path / "s.howl").write_text(text, encoding)
    said = []
    replay.run(
        tmp_path / "s.howl", "picosystem", data, tmp_path / "out", runtime, False, said.append
    )
    return dict(map(str.split, said))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("jump", "unknown command 'jump'"),
        ("press", "expected 'press KEY'"),
        ("press q", "unknown key 'q'"),
        ("press up", "this board has no key 'up'"),
        ("hold a -5", "MS is a whole number"),
        ("wait 1.5", "MS is a whole number"),
        ("wait ²", "MS is a whole number"),
        ("tap 1 999", "Y is a whole number from 0 to 319"),
        ("cut now", "expected 'cut'"),
        ("shot ../up", "a shot's name"),
    ],
)
def test_a_bad_line_gets_its_number_and_the_cause(line, cause):
    with pytest.raises(script.ScriptError, match="line 3: ") as caught:
        script.parse(f"# fine\n\n{line}", ("a", "b"))
    assert cause in str(caught.value)


def test_the_command_writes_pictures_and_prints_hashes(tmp_path):
    (tmp_path / "s").write_text("shot one # the menu\npress right\nshot two\ncut\nshot three\n")
    done = howl("replay", "s", "--board", "picopad", "--out", "pics", cwd=tmp_path)
    hashes = dict(map(str.split, done.stdout.splitlines()))
    assert done.returncode == 0 and hashes["one"] == hashes["three"] != hashes["two"]
    assert Image.open(tmp_path / "pics" / "two.png").size == (320, 240)


@pytest.mark.parametrize(
    ("words", "cause"),
    [(["missing"], "missing: No such file"), (["s"], "line 1"), (["s", "--board", "x"], "picopad")],
)
def test_bad_input_gets_a_message_and_no_traceback(tmp_path, words, cause):
    (tmp_path / "s").write_text("jump")
    done = howl("replay", *words, cwd=tmp_path)
    assert done.returncode == 1 and cause in done.stderr and "Traceback" not in done.stderr


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_scripts_saved_on_windows(tmp_path, encoding):
    text = "press right\r\nshot a\r\n"
    assert play(tmp_path, text, encoding=encoding) == play(tmp_path, text)


def test_a_wrong_large_file_is_refused_unread(tmp_path):
    with (tmp_path / "film").open("wb") as file:
        file.truncate(200_000_000)
    tracemalloc.start()
    with pytest.raises(HowlError, match=r"film: .* larger than the limit of 10 MB"):
        replay.run(tmp_path / "film", "picosystem", None, tmp_path, "cpython", False, print)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 20_000_000


def test_a_wrong_files_line_is_not_quoted_whole(tmp_path):
    with pytest.raises(HowlError, match="line 1: unknown command") as caught:
        play(tmp_path, "x" * 100_000)
    assert len(str(caught.value)) < 500


def test_a_firmware_exception_fails_the_replay(tmp_path, monkeypatch):
    monkeypatch.setattr(Menu, "choose", lambda self: 1 // 0)
    with pytest.raises(HowlError, match="ZeroDivisionError"):
        play(tmp_path, "press a")


def test_a_data_folder_passes_between_the_runtimes(tmp_path, micropython):
    data = tmp_path / "données"
    first = play(tmp_path, "seed 3\npress a\npress a\npress a\ncut\nshot x", "micropython", data)
    assert play(tmp_path, "shot x", "cpython", data) == first != play(tmp_path, "shot x")


@pytest.mark.parametrize("name", ["wendigo", "wolf"])
def test_the_sample_scripts_play_to_a_win(name):
    device = simulate()
    text = (FIXTURES / "scripts" / f"{name}.howl").read_text()
    script.run(script.parse(text), device, lambda name: None)
    assert device.app.screen.heading in ("found", "party")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")
def test_with_no_display_howl_says_so_and_films_the_demo(tmp_path):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    done = howl(cwd=tmp_path, env={k: v for k, v in os.environ.items() if k not in hidden})
    assert done.returncode == 0 and "no display" in done.stdout
    assert Image.open(tmp_path / "howl-demo.gif").n_frames > 100
