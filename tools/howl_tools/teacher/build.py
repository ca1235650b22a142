"""Builds the teacher's page: Pyodide, the classroom code, the game and the firmware in one."""

import base64
import gzip
import re
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import Any
from urllib.parse import quote

import jinja2

import howl_tools
from howl.rules import deals
from howl_tools import javascript
from howl_tools.assets import library, typeface, wording
from howl_tools.classroom import lesson as lessons
from howl_tools.classroom.database import FILE, Database
from howl_tools.classroom.roster.sheets import MAX_BYTES
from howl_tools.device.boards import DEFAULT_BOARD, board_names, load_board, release_files
from howl_tools.device.build import device_files
from howl_tools.device.languages import USUAL
from howl_tools.runtimes import class_demo, web, web_assets
from howl_tools.teacher import game_choices, python_bundle
from howl_tools.teacher.calls import carried
from howl_tools.teacher.licences import licences
from howl_tools.text_files import read_toml
from howl_tools.words import languages, words_in

_PARTS = Path(__file__).parent
_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
_PICTURES = """badge bonus clues damaged home learn leave left logo mark next oops players role
summit wendigo wendigo-small wolf wolf-small yes"""
_OWN_PICTURE = re.compile(r'<symbol id="([\w-]+)" viewBox="0 0 (\d+) (\d+)">(.*?)</symbol>', re.S)
_TOUCH = "restouch28"  # any board with a touch panel: they differ only in board.json
_STYLES = ("page", "controls", "steps")


@cache
def _large_parts() -> dict[str, str]:
    packages = javascript.packages()
    files = _carried()
    with ThreadPoolExecutor() as pool:
        python = pool.submit(python_bundle.bundle, files)  # mostly waits for Node.js
        parts = {name: (packages / "pyodide" / name).read_bytes() for name in _PYODIDE}
        parts["worker.js"] = javascript.bundle(_PARTS / "scripts" / "worker.js").encode()
        parts["example.sqlite"] = _example_class()
        parts |= python.result()
        return dict(zip(parts, pool.map(_packed, parts.values()), strict=True))


def build_teacher_page(address: str = "") -> bytes:
    """`address` is the game's, and may be relative to the page's own."""
    templates = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined)
    setup = _setup(address)
    page = templates.from_string((_PARTS / "page.html").read_text("utf-8")).render(
        setup=setup,
        parts=_large_parts(),
        scripts=javascript.bundle(_PARTS / "scripts" / "main.jsx"),
        styles="".join((_PARTS / "styles" / f"{n}.css").read_text("utf-8") for n in _STYLES),
        font=base64.b64encode(typeface.FILE.read_bytes()).decode(),
        icon=setup["pictures"]["wendigo-small"][0],
    )
    return page.encode()


def _packed(data: bytes) -> str:
    return base64.b64encode(gzip.compress(data, 6, mtime=0)).decode()


def _carried() -> dict[str, bytes]:
    files = {
        folder / path: data
        for folder, board in ((carried.FIRMWARE, DEFAULT_BOARD), (carried.TOUCH_FIRMWARE, _TOUCH))
        for path, data in device_files(load_board(board)).items()
    }
    files[carried.GAME] = web.game_page()
    root = Path(howl_tools.__file__).parents[1]
    return {path.relative_to(root).as_posix(): data for path, data in files.items()}


def _example_class() -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        with Database(Path(scratch), create=True, simulated=True) as database:
            class_demo.prepare(database)
            for _ in class_demo.play(database):
                pass
            database.set_name("")  # the page names it, in her language
        return Path(scratch, FILE).read_bytes()


def _setup(address: str) -> dict[str, Any]:
    """`Setup` in scripts/types.d.ts: what the interface needs before Python is ready."""
    return {
        "version": metadata.version("howl"),
        "address": address,
        "pictures": _pictures(),
        "words": _words(),
        **game_choices.choices(),
        "timers": list(lessons.TIMERS),
        "lights": lessons.LIGHTS,
        "trail": deals.TRAIL,
        "languages": {code: _language(code) for code in wording.languages()},
        "boards": [
            {"name": name, "title": load_board(name)["title"], "files": release_files(name)}
            for name in sorted(board_names(), key=lambda name: "touch" not in load_board(name))
        ],
        "listBytes": MAX_BYTES,
        "licences": licences(),
    }


def _pictures() -> dict[str, list[str]]:
    """By name, the address of each frame."""
    wanted = {*_PICTURES.split(), *game_choices.picture_names()}
    pictures = {name: frames for name, frames in library.pictures().items() if name in wanted}
    for name, width, height, body in _OWN_PICTURE.findall((_PARTS / "pictures.svg").read_text()):
        pictures[name] = [library.Picture("", body, (int(width), int(height)), 1, 0, False)]
    return {
        name: ["data:image/svg+xml," + quote(frame.svg(), safe=" =/:,") for frame in frames]
        for name, frames in pictures.items()
    }


def _words() -> dict[str, dict[str, Any]]:
    """With the badges' names, as the game speaks them."""
    spoken, found = web_assets.words(), {}
    for code in languages():
        badges = spoken.get(code, spoken["en"])["game"]["badges"]
        found[code] = words_in(code).texts | {f"badges.{n}": name for n, name in enumerate(badges)}
    return found


def _language(code: str) -> dict[str, Any]:
    captions = read_toml(wording.FOLDER / f"{code}.toml").get("captions", {})
    return {"name": captions.get("language", code), "isOnHandhelds": code in USUAL}
