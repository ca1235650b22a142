import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from hypothesis import settings

from howl_sim.bot import Bot
from howl_tools.boards import load_board
from howl_tools.pack import pack_path
from howl_tools.replay import micropython_path
from howl_tools.simulator import simulate

PROGRAMS = Path(__file__).parent / "on_micropython"

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def micropython():
    """The path of a real MicroPython."""
    found = shutil.which(os.environ.get("HOWL_MICROPYTHON", "micropython"))
    if not found:
        advice = (
            "MicroPython is missing. Get it with `micromamba create -p DIR -c conda-forge "
            "micropython`, then put DIR/bin on PATH or set HOWL_MICROPYTHON."
        )
        (pytest.fail if os.environ.get("CI") else pytest.skip)(advice)
    return found


@pytest.fixture
def on_micropython(micropython):
    """Runs a program of tests/on_micropython, and returns the JSON that it prints.

    It finds a board's profile and the path of the pack on its standard input.
    """

    def run(program, *arguments, board="picosystem"):
        done = subprocess.run(
            [micropython, "-X", "heapsize=16M", PROGRAMS / program, *map(str, arguments)],
            input=json.dumps([load_board(board), str(pack_path())]),
            env=os.environ | {"MICROPYPATH": f"{PROGRAMS}:{micropython_path()}"},
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return json.loads(done.stdout)

    return run


@pytest.fixture
def bot():
    """A bot at the menu of a new simulated device."""
    player = Bot(simulate(seed=1))
    yield player
    assert not player.device.errors


def pytest_addoption(parser):
    parser.addoption("--accept", action="store_true", help="take today's screens as the right ones")
