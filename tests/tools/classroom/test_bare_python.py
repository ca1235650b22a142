"""The classroom code needs no terminal, threads or native libraries, so it can run in a browser."""

import errno
import subprocess
import sys
from pathlib import Path

from classroom_kit import Teacher, data, finish, result, stored
from howl_tools.classroom.database import Database
from howl_tools.classroom.sync.all_devices import Sync
from howl_tools.device.link import Link
from paths import ROOT


def test_a_week_needs_only_what_a_browser_has(tmp_path):
    teacher, device = Teacher(tmp_path / "class"), tmp_path / "device"
    teacher("add", "Nia"), teacher("push", *data(device))
    finish(device, result(teacher.ids()["Nia"]))
    (tmp_path / "list.csv").write_text("First name,Last name\nŘehoř,Rook\n", "utf-8")
    script = ROOT / "tests" / "support" / "bare_classroom.py"
    done = subprocess.run([sys.executable, script, tmp_path], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "Řehoř" in Path(done.stdout.strip()).read_text("utf-8")
    assert stored(device, "pupils-0")[0]["trail"] == {"wolf": [3, 1000]}


def test_a_visit_reads_the_devices_errors_by_its_own_numbers(tmp_path, micropython, monkeypatch):
    from fake_pico import FakePico

    for name, number in {"ENOENT": 44, "EEXIST": 20}.items():  # as under Emscripten
        monkeypatch.setattr(errno, name, number)
    teacher = Teacher(tmp_path / "class")
    teacher("add", "Nia")
    with FakePico(micropython, tmp_path / "pico") as pico, Database(teacher.folder) as database:
        (pico.root / "howl.pack").touch()
        for _ in range(2):
            outcome = Sync(database, connect=Link).visit(pico.port, lambda _: False)
            assert (outcome.error, outcome.number) == (None, 1)
