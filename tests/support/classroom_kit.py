"""Runs `howl class` as a teacher would, and stands in for devices that have been played on."""

import json
import secrets

from typer.testing import CliRunner

from howl.engine import records
from howl.rules import deals
from howl_tools.classroom.database import Database
from howl_tools.cli.classroom.app import app
from howl_tools.errors import HowlError


class Teacher:
    def __init__(self, folder):
        self.folder = folder

    def __call__(self, *words, answers=None, fails=False):
        """Everything that the command said."""
        line = ["--class", str(self.folder), *map(str, words)]
        ran = CliRunner().invoke(app, line, input=answers)
        if ran.exception and not isinstance(ran.exception, HowlError | SystemExit):
            raise ran.exception
        said = ran.output + (str(ran.exception) if isinstance(ran.exception, HowlError) else "")
        assert bool(ran.exit_code) == fails, said
        return said

    def ids(self):
        return {pupil["name"]: pupil["id"] for pupil in json.loads(self("list", "--json"))}

    def read(self, what):
        with Database(self.folder) as database:
            value = getattr(database, what)
            return value() if callable(value) else value

    def stored_bytes(self):
        return b"".join(path.read_bytes() for path in self.folder.iterdir() if path.is_file())


def data(*folders):
    return [word for folder in folders for word in ("--data", folder)]


def result(*who, variant=("wendigo", "pup", 1), role="seek", trail=0, left=0, trails=(), lesson=""):
    figures = {"wolf": [20, 1, 0], "bonus": [7, 8]}.get(variant[0], [3, 0])
    deal = deals.VARIANTS.index(variant), 4711, deals.ROLES.index(role)
    released = [secrets.token_hex(8), 1, who, *deal, 1 - left, figures, 1, trail]
    return records.encode([*released, lesson, left, [], trails])


def stored(folder, name):
    return records.decode((folder / name).read_bytes())


def finish(folder, *lines):
    """Leaves results on a device, as games that have ended do."""
    with (folder / f"results-{stored(folder, 'class')['id']}").open("ab") as file:
        file.write(b"".join(lines))
