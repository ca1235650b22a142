"""Brings a handheld's files up to date, so that a cable pulled at any moment does no harm."""

import itertools
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import PurePosixPath

from howl_tools.device import manifest, update_notice
from howl_tools.device.boards import Profile, check_radio
from howl_tools.device.link import FULL, Facts, Link, LinkError
from howl_tools.device.manifest import Manifest
from howl_tools.device.uf2 import BLOCK, OLDEST_MICROPYTHON
from howl_tools.errors import HowlError
from howl_tools.words import message

_MAIN = "main.py"
_STAGED_MAIN = "howl/main.new"
_COMMON_NAMES = (_MAIN, "board.json")  # another program may have files of these names
_MPY_FORMAT = 3 << 8 | 6  # 6.3
_ARM = range(4, 9)  # the architectures that run armv6m code
_SPARE_BLOCKS = 8  # for folders that outgrow a block, and the first saves
_INLINE = 512  # a file this small lives in its folder's block


class NoRoom(HowlError):
    pass


@dataclass(frozen=True)
class Plan:
    copy: dict[str, bytes]
    remove: list[str]
    keep_as: dict[str, str]  # files that are not ours, and the names that they will get
    present: dict[str, int | None]  # what the device has now: sizes, and None for folders


def unsuitable(facts: Facts) -> str | None:
    """Why this device cannot run our compiled code, if it cannot."""
    version = ".".join(map(str, facts.version))
    cure = "`howl build --board NAME --uf2 FILE` makes a file that brings a suitable one."
    if facts.platform != "rp2":
        return f"This is not a Pico-family board: its MicroPython is for {facts.platform!a}."
    if facts.version[:2] < OLDEST_MICROPYTHON:
        return f"The board has MicroPython {version}, and Howl needs 1.24 or later. {cure}"
    if facts.mpy & 0x3FF != _MPY_FORMAT:
        return (
            f"The board's MicroPython {version} does not load .mpy 6.3, as 1.24 to 1.29 do. {cure}"
        )
    if facts.mpy >> 10 & 0x3F not in _ARM:
        return "The board's MicroPython does not run Arm code. Install its stock Arm build."
    return None


def plan(link: Link, profile: Profile, files: dict[str, bytes]) -> Plan:
    """Checks the device and works out what to do. Changes nothing."""
    facts = link.facts()
    if cause := unsuitable(facts):
        raise HowlError(f"{cause} Nothing was changed.")
    check_radio(profile, facts.machine)
    present = link.sizes()
    if present.get("howl", 0) is None:
        present |= _walk(link, "howl")
    for path in [*files, *_folders(files)]:
        if path in present and (present[path] is None) == (path in files):
            raise HowlError(f"The device's {path!r} is in Howl's way. Rename or remove it first.")

    digests = {path: link.digest(path) for path in files if path in present}
    copy = {
        path: data for path, data in files.items() if digests.get(path) != manifest.digest(data)
    }
    earlier = Manifest.parse(link.read(manifest.NAME)) or Manifest("", {})
    remove = [
        path
        for path, size in present.items()
        if size is not None and path not in files and _is_ours(path, earlier, files)
    ]
    keep_as = {
        path: _unused_name(path, present)
        for path in _COMMON_NAMES
        if path in copy
        and path in present
        and not earlier.vouches_for(path, digests[path])
        and not update_notice.is_main_py(link.read(path))
    }
    result = Plan(copy, remove, keep_as, present)
    _check_room(result, link.free())
    return result


def carry_out(
    link: Link, profile: Profile, files: dict[str, bytes], todo: Plan, sent: Callable[[int], object]
) -> None:
    """main.py goes first and comes back last, once every other file is known to be right."""
    if not todo.copy and not todo.remove:
        return
    for path, name in todo.keep_as.items():
        link.rename(path, name)
    try:
        link.write(_MAIN, update_notice.main_py(profile))
    except LinkError as error:
        if error.code != FULL:
            raise
        link.remove(_MAIN)  # too full even for that: a dark screen is still no mixed build

    # Removing first means that the device never needs room for two packs.
    for path in [*todo.remove, *todo.copy]:
        if path in todo.present and path not in (_MAIN, manifest.NAME):
            link.remove(path)
    needed = _folders(files)
    for folder in sorted(todo.present, reverse=True):
        is_spare = folder.startswith("howl/") and folder not in needed
        if is_spare and todo.present[folder] is None and not link.listdir(folder):
            link.rmdir(folder)
    for folder in needed:
        link.mkdir(folder)

    # The manifest leads, so that whatever arrives after it is known to be ours.
    for path in sorted(todo.copy.keys() - {_MAIN}, key=lambda path: (path != manifest.NAME, path)):
        _copy(link, path, files[path], sent)
    _copy(link, _STAGED_MAIN, files[_MAIN], sent if _MAIN in todo.copy else None)
    link.rename(_STAGED_MAIN, _MAIN)


def _copy(link: Link, path: str, data: bytes, sent: Callable[[int], object] | None) -> None:
    link.write(path, data, sent)
    if link.digest(path) != manifest.digest(data):
        raise HowlError(message("bad-handheld.garbled", path=path))


def _walk(link: Link, folder: str) -> dict[str, int | None]:
    found = {f"{folder}/{name}": size for name, size in link.sizes(folder).items()}
    for path in [path for path, size in found.items() if size is None]:
        found |= _walk(link, path)
    return found


def _folders(files: dict[str, bytes]) -> list[str]:
    """Each before those inside it."""
    return sorted({str(up) for path in files for up in PurePosixPath(path).parents} - {"."})


def _is_ours(path: str, earlier: Manifest, files: dict[str, bytes]) -> bool:
    # Any code inside our package counts, since a stray .py would be imported before our .mpy.
    if path.startswith("howl/") and path.endswith((".py", ".mpy", ".new")):
        return True
    whole = path.removesuffix(".new")
    return whole in earlier.files or whole in files


def _unused_name(path: str, present: dict[str, int | None]) -> str:
    names = (f"{path}.old{number or ''}" for number in itertools.count())
    return next(name for name in names if name not in present)


def _blocks(size: int | None) -> int:
    """Each block of a file gives about 8 bytes to links."""
    return 0 if size is None or size <= _INLINE else 1 + max(0, size - 9) // (BLOCK - 8)


def _check_room(todo: Plan, free: int) -> None:
    if not todo.copy:
        return
    going = [path for path in [*todo.remove, *todo.copy] if path not in todo.keep_as]
    available = free // BLOCK + sum(_blocks(todo.present.get(path)) for path in going)
    needed = _SPARE_BLOCKS + sum(_blocks(len(data)) for data in todo.copy.values())
    needed += 2 * sum(folder not in todo.present for folder in _folders(todo.copy))
    if needed > available:
        size = (needed - available) * BLOCK // 1024
        raise NoRoom(message("bad-handheld.no-room", size=size))
