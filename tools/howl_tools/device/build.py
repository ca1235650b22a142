"""Everything that goes onto a handheld: compiled firmware, the pack, the board and main.py."""

import ast
import contextlib
import hashlib
import json
import re
import subprocess
import tempfile
from importlib import metadata
from pathlib import Path

import mpy_cross
import platformdirs

import howl
from howl_tools.device import manifest
from howl_tools.device.boards import Profile
from howl_tools.device.manifest import Manifest
from howl_tools.disk import write_whole
from howl_tools.errors import HowlError

_FIRMWARE = Path(howl.__file__).parent
_NOT_SHIPPED = {"paint_plain.py", "ports.py", "protocols.py"}  # the simulator's, and pyright's
_TARGET = "-march=armv6m"  # loads on the RP2350's Arm cores too


def device_files(profile: Profile) -> dict[str, bytes]:
    """The device's whole filesystem, by path."""
    from howl_tools.assets.pack import pack_path  # the art libraries are slow to import

    files = {
        "main.py": _main_source().read_bytes(),
        "board.json": json.dumps(profile, separators=(",", ":")).encode(),
        "howl.pack": pack_path().read_bytes(),
        "howl/LICENSES.txt": _licences().encode(),
    }
    compiler = metadata.version("mpy-cross")
    for path in sorted(_FIRMWARE.rglob("*.py")):
        name, source = path.relative_to(_FIRMWARE.parent).as_posix(), path.read_bytes()
        # MicroPython needs no __init__ in a package, and an empty one costs time at boot.
        if source.strip() and path.name not in _NOT_SHIPPED:
            files[name.removesuffix(".py") + ".mpy"] = _compiled(name, _folded(source), compiler)
    files[manifest.NAME] = Manifest.of(metadata.version("howl"), files).encode()
    return files


def write_folder(files: dict[str, bytes], folder: Path) -> None:
    """Writes a build. Replaces or removes only what an earlier one wrote and nobody has changed."""
    if folder.exists() and not folder.is_dir():
        raise HowlError(f"{folder} is a file. Give a folder to build into.")
    earlier = Manifest.parse(_content(folder / manifest.NAME))

    def is_ours(name: str) -> bool:
        data = _content(folder / name)
        if data is None or earlier is None:
            return False
        return name == manifest.NAME or earlier.vouches_for(name, manifest.digest(data))

    changed = [name for name, data in files.items() if _content(folder / name) != data]
    for name in changed:
        blockers = [folder / up for up in Path(name).parents if (folder / up).is_file()]
        if (folder / name).exists() and not is_ours(name):
            blockers.append(folder / name)
        if blockers:
            raise HowlError(
                f"{blockers[0]} is in the way, and is not as a Howl build left it. Nothing was "
                "written. Move it, or build into an empty folder."
            )
    for name in earlier.files if earlier else ():
        if name not in files and is_ours(name):
            (folder / name).unlink()
    for name in sorted(changed, key=lambda name: name == manifest.NAME):
        write_whole(folder / name, files[name])


def _content(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None


def _main_source() -> Path:
    in_wheel = Path(__file__).with_name("device_main.py")
    return in_wheel if in_wheel.exists() else _FIRMWARE.parent / "main.py"


def _licences() -> str:
    from howl_tools.assets import fonts

    ours = metadata.distribution("howl").read_text("licenses/LICENSE")
    font = fonts.LICENCE.read_text(encoding="utf-8")
    return f"Howl\n\n{ours or 'MIT License'}\n\nThe Fredoka letters in howl.pack\n\n{font}"


def _folded(source: bytes) -> bytes:
    """The source with its private numbers marked `const`, and its lines where they were.

    CPython has no `const`. Without it, each such name takes heap, and time at every use.
    """
    lines = source.decode().replace("TYPE_CHECKING", "_CHECKING").split("\n")
    with contextlib.suppress(SyntaxError):  # mpy-cross will say where
        for statement in ast.parse("\n".join(lines)).body:
            if isinstance(statement, ast.Assign) and statement.lineno == statement.end_lineno:
                names, values = (
                    [ast.unparse(part) for part in getattr(side, "elts", [side])]
                    for side in (statement.targets[0], statement.value)
                )
                if len(names) == len(values):
                    marked = [f"{n} = const({v})" for n, v in zip(names, values, strict=True)]
                    if all(re.fullmatch(r"_[A-Z_]+ = const\((\d+|False)\)", m) for m in marked):
                        lines[statement.lineno - 1] = "; ".join(marked)
    return "\n".join(lines).encode()


def _compiled(name: str, source: bytes, compiler: str) -> bytes:
    """The module's .mpy. A cached one starts with its own hash, so a damaged one is made again."""
    key = manifest.digest(f"{compiler} {_TARGET} {name} ".encode() + source)
    cache = platformdirs.user_cache_path("howl") / "mpy" / key
    with contextlib.suppress(OSError):
        kept = cache.read_bytes()
        if kept[:32] == hashlib.sha256(kept[32:]).digest():
            return kept[32:]
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "module.py").write_bytes(source)
        process = mpy_cross.run(
            _TARGET,
            "-s",
            name,
            "module.py",
            cwd=scratch,
            stderr=subprocess.PIPE,
            errors="replace",
            encoding="utf-8",
        )
        complaint = process.communicate()[1]
        if process.returncode:
            raise HowlError(f"MicroPython cannot compile {name}:\n{complaint.strip()}")
        code = Path(scratch, "module.mpy").read_bytes()
    with contextlib.suppress(OSError):  # without a cache it is only slower
        write_whole(cache, hashlib.sha256(code).digest() + code)
    return code
