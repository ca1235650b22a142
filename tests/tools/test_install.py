"""Howl as a user installs it. An editable install hides files that the wheel leaves out.

These need the package index and take a while: run them with `pytest -m install`.
"""

import os
import subprocess
import sys
import venv

import pytest
from PIL import Image

from paths import ROOT

pytestmark = pytest.mark.install


@pytest.fixture(scope="module")
def scripts(tmp_path_factory):
    """The programs of an environment that shares nothing with this one."""
    folder = tmp_path_factory.mktemp("environment")
    venv.create(folder, with_pip=True)
    return folder / ("Scripts" if sys.platform == "win32" else "bin")


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_demo_and_build_work_outside_the_checkout(scripts, tmp_path, source):
    def run(program, *arguments, **variables):
        environment = os.environ | {"PYTHONPATH": ""} | variables
        subprocess.run([scripts / program, *arguments], cwd=tmp_path, env=environment, check=True)

    if source == "wheel":
        run("pip", "wheel", "--quiet", "--no-deps", ROOT)
        (package,) = tmp_path.glob("howl-*.whl")
    else:
        package = f"git+{ROOT.as_uri()}"  # what is committed, so ignored files are missed here
    run("pip", "uninstall", "--quiet", "--yes", "howl")
    run("pip", "install", "--quiet", package)

    # With an empty cache, so that the pack is made from the installed art.
    cache = str(tmp_path / "cache")
    run("howl", "build", "--board", "waveshare13", "--out", "device", XDG_CACHE_HOME=cache)
    run("howl", "demo", "--out", "demo.gif", XDG_CACHE_HOME=cache)

    device = tmp_path / "device"
    assert b"from howl.hw.rp2 import" in (device / "main.py").read_bytes()
    assert (device / "howl/__init__.mpy").read_bytes().startswith(b"M\x06")
    assert (device / "howl.pack").stat().st_size > 100_000
    assert b"Permission is hereby granted" in (device / "howl/LICENSES.txt").read_bytes()[:500]
    with Image.open(tmp_path / "demo.gif") as demo:
        assert demo.n_frames > 20
