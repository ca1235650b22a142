"""Builds the web page: the firmware, MicroPython and the page's own parts, as one HTML file."""

import base64
import contextlib
import hashlib
import io
import shutil
import subprocess
import tarfile
import tempfile
from importlib import metadata
from pathlib import Path
from typing import Any
from urllib.parse import quote

import jinja2
import platformdirs
from fontTools import subset
from fontTools.ttLib import TTFont
from mpremote.romfs import VfsRomWriter

import howl_sim
from howl.engine import records
from howl.render import paint_plain
from howl_tools.assets import fonts, library
from howl_tools.assets.pack import pack_path
from howl_tools.classroom.database import Database
from howl_tools.classroom.sync.class_files import class_files
from howl_tools.device import bytecode
from howl_tools.device.boards import DEFAULT_BOARD, load_board
from howl_tools.disk import write_whole
from howl_tools.errors import HowlError

_PACKAGE = "@micropython/micropython-webassembly-pyscript@1.29.0-6"
_SHA512 = "kLwGPJFsLY/2aUPmzZxpvauFSmKc0SlJWVvvEttULR0poVQ6W9HV//1fUJyxrGWAxCVDw9aYqJ0LAog0ZLjYVA=="
_NPM_SECONDS = 180
# The loader checks a table that never changes, at every call. That is a third of a frame's time.
_SLOW_ASSERTION = 'assert(wasmTable.get(funcPtr)==func,"table mirror is out of date"),'
# The package names its licence, MIT, but has no copy of it.
_RUNTIME_COPYRIGHT = """Copyright (c) 2013-2026 Damien P. George
Its WebAssembly loader: Copyright (c) 2010-2014 Emscripten authors"""

_SIMULATOR = Path(howl_sim.__file__).parent
_PARTS = _SIMULATOR / "web"
_CHIP_ONLY = {"archive", "rp2", "dma", "paint_viper"}
_SCRIPTS = ("saves", "handheld", "display", "buzzer", "controls", "results", "main")


def build_page(database: Database | None = None) -> str:
    """The page. With a class, it holds the lesson and the pupils' names."""
    with tarfile.open(fileobj=io.BytesIO(_runtime())) as package:
        loader, wasm = (_member(package, f"package/micropython.{kind}") for kind in ("mjs", "wasm"))
    profile = load_board(DEFAULT_BOARD)
    templates = jinja2.Environment(
        autoescape=True, trim_blocks=True, lstrip_blocks=True, undefined=jinja2.StrictUndefined
    )
    return templates.from_string(_part("page.html")).render(
        setup={"profile": profile, "classroom": database and _classroom(database)},
        rom=_base64(_romfs(_files())),
        wasm=_base64(wasm),
        loader=loader.decode().replace(_SLOW_ASSERTION, ""),
        scripts="\n".join(_part(f"{name}.js") for name in _SCRIPTS),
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


def _member(package: tarfile.TarFile, name: str) -> bytes:
    file = package.extractfile(name)
    assert file, "the package's hash vouches for what is in it"
    return file.read()


def _is_genuine(package: bytes) -> bool:
    return _base64(hashlib.sha512(package).digest()) == _SHA512


def _runtime() -> bytes:
    """MicroPython's npm package, fetched once and checked every time."""
    cache = platformdirs.user_cache_path("howl") / f"{_PACKAGE.split('/')[1]}.tgz"
    with contextlib.suppress(OSError):
        if _is_genuine(kept := cache.read_bytes()):
            return kept
    package = _fetch()
    if not _is_genuine(package):
        raise HowlError(
            f"what npm fetched is not {_PACKAGE}: its hash differs. Nothing was built. "
            "Check `npm config get registry`, run `npm cache verify`, and try again."
        )
    with contextlib.suppress(OSError):  # without a cache it is only slower
        write_whole(cache, package)
    return package


def _fetch() -> bytes:
    npm = shutil.which("npm")
    if not npm:
        raise HowlError(
            "the web page needs npm once, to fetch MicroPython's WebAssembly build, and npm is "
            "not installed. It comes with Node.js: https://nodejs.org"
        )
    with tempfile.TemporaryDirectory() as scratch:
        try:
            ran = subprocess.run(
                [npm, "pack", "--ignore-scripts", "--loglevel=error", _PACKAGE],
                cwd=scratch,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                encoding="utf-8",
                errors="replace",
                timeout=_NPM_SECONDS,
            )
            cause = ran.stderr.strip()
        except subprocess.TimeoutExpired:
            cause = f"It gave no answer in {_NPM_SECONDS} seconds."
        else:
            if not ran.returncode and (package := next(Path(scratch).glob("*.tgz"), None)):
                return package.read_bytes()
    raise HowlError(f"npm could not fetch {_PACKAGE}. That needs the internet, once.\n{cause}")
