import json
import os
from pathlib import Path

import pytest
from hypothesis import settings

from howl_sim.bot import Bot
from howl_tools.assets.pack import pack_path
from howl_tools.device.boards import load_board
from howl_tools.errors import HowlError
from howl_tools.runtimes import unix_port
from howl_tools.simulator import simulate
from strict_frames import refuse_missing_frames

PROGRAMS = Path(__file__).parent / "support" / "on_micropython"

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def _strict_frames(monkeypatch):
    refuse_missing_frames(monkeypatch)


@pytest.fixture(scope="session")
def micropython():
    """The path of a real MicroPython."""
    try:
        return unix_port.program()
    except HowlError as advice:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(str(advice))


@pytest.fixture
def on_micropython(micropython):
    """Runs a program of tests/on_micropython, and returns the JSON that it prints.

    It finds a board's profile and the path of the pack on its standard input.
    """

    def run(program, *arguments, board="picosystem"):
        given = json.dumps([load_board(board), str(pack_path())])
        done = unix_port.run("16M", PROGRAMS / program, *map(str, arguments), given=given)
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
