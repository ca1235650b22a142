"""Builds the web page: the firmware, MicroPython and the page's own parts, as one HTML file."""

import base64
import json
from functools import cache
from importlib import metadata
from pathlib import Path
from urllib.parse import quote

import jinja2
from mpremote.romfs import VfsRomWriter

from howl.render import paint_plain
from howl_tools import javascript
from howl_tools.assets import library, typeface
from howl_tools.classroom.database import Database
from howl_tools.classroom.sync.class_files import class_files
from howl_tools.device import bytecode
from howl_tools.device.boards import DEFAULT_BOARD, load_board
from howl_tools.runtimes import web_assets
from howl_tools.runtimes.class_page import NO_CLASS, class_page
from howl_tools.runtimes.web_assets import PARTS

_RUNTIME = "@micropython/micropython-webassembly-pyscript"
# The loader checks a table that never changes, at every call. That is a third of a frame's time.
_SLOW_ASSERTION = 'assert(wasmTable.get(funcPtr)==func,"table mirror is out of date"),'
# It also refuses Chrome on an iPad, whose desktop view says that it is Safari 11.
_BROWSER_NAME = 'var userAgent="undefined"!=typeof navigator&&navigator.userAgent;'
# The package names its licence, MIT, but has no copy of it.
_RUNTIME_COPYRIGHT = """Copyright (c) 2013-2026 Damien P. George
Its WebAssembly loader: Copyright (c) 2010-2014 Emscripten authors"""

_STYLES = ("page", "keys", "board", "words", "class", "life")
_CHIP_ONLY = {"archive", "rp2", "dma", "paint_viper"}
_TOUCH_BOARDS_ONLY = "/touch_"  # in a path
_SIMULATOR_ONLY = {"run_script", "soak"}


def build_page(database: Database | None = None, *, names: bool = True) -> str:
    """The page. With a class, it holds the lesson, and the pupils' badges and names."""
    page = game_page()
    return (class_page(page, class_files(database), names=names) if database else page).decode()


@cache
def game_page(*, is_site: bool = False) -> bytes:
    """The page with no class, which `class_page` can put one into."""
    runtime = javascript.packages() / _RUNTIME
    loader, wasm = ((runtime / f"micropython.{kind}").read_bytes() for kind in ("mjs", "wasm"))
    words = {
        language: json.dumps(table, ensure_ascii=False, separators=(",", ":"))
        for language, table in web_assets.words().items()
    }
    files = _modules() | {f"words/{name}.json": text.encode() for name, text in words.items()}
    files["howl.pack"] = web_assets.pack_without_pixels()
    drawings, clips = web_assets.drawings()
    templates = jinja2.Environment(
        autoescape=True, trim_blocks=True, lstrip_blocks=True, undefined=jinja2.StrictUndefined
    )
    page = templates.from_string(_part("page.html")).render(
        setup={"profile": load_board(DEFAULT_BOARD), "languages": [*words]},
        art=json.dumps(web_assets.art(), separators=(",", ":")),
        is_site=is_site,
        no_class=NO_CLASS,
        words=json.loads(words["en"])["page"],
        rom=_base64(_romfs(files)),
        wasm=_base64(wasm),
        loader=loader.decode()
        .replace(_SLOW_ASSERTION, "")
        .replace(_BROWSER_NAME, "var userAgent;"),
        scripts=javascript.bundle(PARTS / "scripts" / "main.js"),
        styles="".join(_part(f"styles/{name}.css") for name in _STYLES),
        drawings=drawings,
        clips=clips,
        pictures=library.pictures(),
        font=web_assets.font("".join(words.values())),
        icon="data:image/svg+xml," + quote(library.pictures()["wolf-small"][0].svg(), safe=" =/:,"),
        licences=_licences(),
        version=metadata.version("howl"),
    )
    return page.encode("ascii", "xmlcharrefreplace")  # which a browser decodes much faster


def _part(name: str) -> str:
    return (PARTS / name).read_text("utf-8")


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()


def _modules() -> dict[str, bytes]:
    """A handheld's own bytecode, the simulated board to run it on, and the page's modules."""
    sources = bytecode.sources(pointer=True, big_screen=True)
    sources["howl/render/paint_plain.py"] = Path(paint_plain.__file__).read_text("utf-8")
    for path in [*PARTS.parent.glob("portable/[!_]*.py"), *PARTS.glob("[!_]*.py")]:
        sources[path.relative_to(PARTS.parents[1]).as_posix()] = path.read_text("utf-8")
    unwanted = _CHIP_ONLY | _SIMULATOR_ONLY
    wanted = [n for n in sources if Path(n).stem not in unwanted and _TOUCH_BOARDS_ONLY not in n]
    return bytecode.modules({name: sources[name] for name in wanted})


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


def _licences() -> dict[str, str]:
    ours = metadata.distribution("howl").read_text("licenses/LICENSE") or ""
    terms = ours[ours.index("Permission") :]
    return {
        "Howl": ours,
        "MicroPython": f"MIT License\n\n{_RUNTIME_COPYRIGHT}\n\n{terms}",
        "qr": javascript.licence("qr"),
        "fflate": javascript.licence("fflate"),
        "The Fredoka font": typeface.LICENCE.read_text("utf-8"),
    }
