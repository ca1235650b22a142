"""Builds the web page: the firmware, MicroPython and the page's own parts, as one HTML file."""

import base64
import io
from importlib import metadata
from pathlib import Path
from typing import Any
from urllib.parse import quote

import jinja2
from fontTools import subset
from fontTools.ttLib import TTFont
from mpremote.romfs import VfsRomWriter

import howl_sim
from howl.engine import records
from howl.render import paint_plain
from howl_tools import javascript
from howl_tools.assets import fonts, library
from howl_tools.assets.pack import pack_path
from howl_tools.classroom.database import Database
from howl_tools.classroom.sync.class_files import class_files
from howl_tools.device import bytecode
from howl_tools.device.boards import DEFAULT_BOARD, load_board

_RUNTIME = "@micropython/micropython-webassembly-pyscript"
# The loader checks a table that never changes, at every call. That is a third of a frame's time.
_SLOW_ASSERTION = 'assert(wasmTable.get(funcPtr)==func,"table mirror is out of date"),'
# The package names its licence, MIT, but has no copy of it.
_RUNTIME_COPYRIGHT = """Copyright (c) 2013-2026 Damien P. George
Its WebAssembly loader: Copyright (c) 2010-2014 Emscripten authors"""

_SIMULATOR = Path(howl_sim.__file__).parent
_PARTS = _SIMULATOR / "web"
_CHIP_ONLY = {"archive", "rp2", "dma", "paint_viper"}


def build_page(database: Database | None = None) -> str:
    """The page. With a class, it holds the lesson and the pupils' names."""
    runtime = javascript.packages() / _RUNTIME
    loader, wasm = ((runtime / f"micropython.{kind}").read_bytes() for kind in ("mjs", "wasm"))
    profile = load_board(DEFAULT_BOARD)
    templates = jinja2.Environment(
        autoescape=True, trim_blocks=True, lstrip_blocks=True, undefined=jinja2.StrictUndefined
    )
    return templates.from_string(_part("page.html")).render(
        setup={"profile": profile, "classroom": database and _classroom(database)},
        rom=_base64(_romfs(_files())),
        wasm=_base64(wasm),
        loader=loader.decode().replace(_SLOW_ASSERTION, ""),
        scripts=javascript.bundle(_PARTS / "main.js"),
        styles=_part("page.css") + _part("words.css"),
        scenery=_part("scenery.svg"),
        font=_font(),
        picture=_picture,
        licences=_licences(),
        version=metadata.version("howl"),
    )


def _part(name: str) -> str:
    return (_PARTS / name).read_text("utf-8")


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()


def _files() -> dict[str, bytes]:
    """A handheld's own pack and bytecode, and the simulated board to run them on."""
    sources = bytecode.sources()
    files = bytecode.modules({n: sources[n] for n in sources if Path(n).stem not in _CHIP_ONLY})
    files["howl.pack"] = pack_path().read_bytes()
    files["howl/render/paint_plain.py"] = Path(paint_plain.__file__).read_bytes()
    for path in sorted([*_SIMULATOR.glob("portable/[!_]*.py"), *_PARTS.glob("[!_]*.py")]):
        files[path.relative_to(_SIMULATOR.parent).as_posix()] = path.read_bytes()
    return files


def _romfs(files: dict[str, bytes]) -> bytes:
    """The files as one image, which MicroPython mounts at /rom and runs in place."""
    image = VfsRomWriter()

    def add(folder: str) -> None:
        inside = (name.removeprefix(folder) for name in files if name.startswith(folder))
        for name in sorted({path.split("/")[0] for path in inside}):
            if folder + name in files:
                image.mkfile(name, files[folder + name])
            else:
                image.opendir(name)
                add(f"{folder}{name}/")
                image.closedir()

    add("")
    return image.finalise()


def _classroom(database: Database) -> dict[str, Any]:
    return {
        "id": database.id,
        "files": {name: data.decode() for name, data in class_files(database).items()},
        "heading": records.encode({"class": database.id}).decode(),
    }


def _picture(name: str, frame: int = 0) -> str:
    return "data:image/svg+xml," + quote(library.pictures()[name][frame].svg(), safe=" =/:,")


def _font() -> str:
    """Just the letters that the page's own words need."""
    font = TTFont(fonts.FILE, recalcTimestamp=False)
    subsetter = subset.Subsetter(subset.Options(layout_features=[]))
    subsetter.populate(unicodes=[*range(32, 127), ord("é")])
    subsetter.subset(font)
    font.flavor = "woff"
    font.save(file := io.BytesIO())
    return f"data:font/woff;base64,{_base64(file.getvalue())}"


def _licences() -> dict[str, str]:
    ours = metadata.distribution("howl").read_text("licenses/LICENSE") or ""
    terms = ours[ours.index("Permission") :]
    return {
        "Howl": ours,
        "MicroPython": f"MIT License\n\n{_RUNTIME_COPYRIGHT}\n\n{terms}",
        "The Fredoka font": fonts.LICENCE.read_text("utf-8"),
    }
