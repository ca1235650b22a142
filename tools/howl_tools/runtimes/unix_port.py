"""Runs our portable code on MicroPython's unix port."""

import os
import shutil
import subprocess
from pathlib import Path

import howl
import howl_sim
from howl_tools.errors import HowlError


def program() -> str:
    found = shutil.which(os.environ.get("HOWL_MICROPYTHON", "micropython"))
    if not found:
        raise HowlError(
            "MicroPython is missing. Get it with `micromamba create -p DIR -c conda-forge "
            "micropython`, then put DIR/bin on PATH or name the program in HOWL_MICROPYTHON."
        )
    return found


def run(
    heap: str, *words: str | Path, given: str | None = None
) -> subprocess.CompletedProcess[str]:
    """The firmware and the simulated hardware can be imported. `given` is its standard input."""
    folders = [str(Path(package.__path__[0]).parent) for package in (howl, howl_sim)]
    return subprocess.run(
        [program(), "-X", f"heapsize={heap}", *words],
        input=given,
        # It puts a script's own folder in place of the first entry.
        env=os.environ | {"MICROPYPATH": os.pathsep.join(["", ".frozen", *folders])},
        capture_output=True,
        encoding="utf-8",
    )
