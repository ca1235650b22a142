"""The recipe in docs/architecture.md: one rules file, one folder and one line in the catalog."""

import csv
import json
import os
import shutil
import subprocess
import sys

from paths import FIXTURES, ROOT


def test_a_new_game_is_on_the_menu_resumes_and_reaches_the_report(tmp_path):
    howl = tmp_path / "firmware" / "howl"
    shutil.copytree(ROOT / "firmware" / "howl", howl)
    shutil.copytree(FIXTURES / "new_game", howl, dirs_exist_ok=True)
    catalog = howl / "rules" / "deals.py"
    end = "]  # fmt: skip"
    catalog.write_text(catalog.read_text().replace(end, '    ("stars", "count", 1),\n' + end))

    path = os.pathsep.join(map(str, (howl.parent, ROOT / "host_sim", ROOT / "tools")))
    done = subprocess.run(
        [sys.executable, ROOT / "tests" / "support" / "play_new_game.py", tmp_path],
        env=os.environ | {"PYTHONPATH": path},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    seen = json.loads(done.stdout)
    assert seen["menu"][0] == "stars" and seen["other page"][:2] == ["wendigo", "wolf"]
    assert (seen["resumed"], seen["ending"]) == (1, ["ending", True, []])
    assert seen["gallery"] == ["stars", "stars-ending"]
    assert seen["french"] == "How many stars?"
    [row] = csv.DictReader(seen["sheet"].splitlines())
    assert (row["pupil"], row["game"], row["stars counted"]) == ("Ava", "Star count", "3")
    assert "Star count" in seen["page"] and "Counting" in seen["page"]
