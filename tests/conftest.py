import os
import shutil
from pathlib import Path

import pytest
from hypothesis import settings

ROOT = Path(__file__).parent.parent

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
