"""One file to drag onto a Pico: stock MicroPython, and a littlefs image of Howl after it."""

import contextlib
import http.client
import re
import struct
import urllib.request
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs

from howl_tools.device.manifest import digest
from howl_tools.disk import write_whole
from howl_tools.errors import HowlError

if TYPE_CHECKING:  # otherwise only when an image is made, as some computers cannot install it
    from littlefs import LittleFS

BLOCK = 4096  # a littlefs block, and a flash sector
OLDEST_MICROPYTHON = (1, 24)

NOTICES = Path(__file__).with_name("micropython-notices.txt")
NEWLIB_NOTICES = NOTICES.with_name("newlib-notices.txt")  # at 78 kB, too large for a handheld

_NOTICES_ON_DEVICE = "howl/MICROPYTHON.txt"
_SITE = "https://micropython.org/resources/firmware/"
_STOCK = {  # by chip: an image's name, and its SHA-256
    "rp2040": (
        "RPI_PICO-20250415-v1.25.0.uf2",
        "e0c40eacf1afc550a6add74888c48bb981b28788a6d75a62a0e2444e997b9864",
    ),
    "rp2350": (
        "RPI_PICO2-20260406-v1.28.0.uf2",
        "e65ad62ae886a4f56da8ef2c07904fe504b92de69e5ae6489acf881bcf30b6ae",
    ),
}
_LARGEST_STOCK = 8 << 20

_HEADER = struct.Struct("<8s6I")  # magic, flags, address, size, number, total, family
_START, _END = b"UF2\nWQ]\x9e", b"0o\xb1\n"
_HAS_FAMILY, _PAGE, _FLASH = 0x2000, 256, 0x10000000
_RP2040, _ABSOLUTE, _RP2350_ARM = 0xE48BFF56, 0xE48BFF57, 0xE48BFF59
_PICO_BLOCKS = 352
_FILESYSTEMS = {  # the board's name in its image: chip, offset in flash, blocks
    "Raspberry Pi Pico with RP2040": (_RP2040, 0x0A0000, _PICO_BLOCKS),
    "Raspberry Pi Pico W with RP2040": (_RP2040, 0x12C000, 212),
    "Raspberry Pi Pico2 with RP2350": (_RP2350_ARM, 0x100000, 768),
    "Raspberry Pi Pico 2 W with RP2350": (_RP2350_ARM, 0x180000, 640),
}


def littlefs_image(
    files: dict[str, bytes], blocks: int = _PICO_BLOCKS, folders: tuple[str, ...] = ()
) -> bytes:
    """A filesystem of this many blocks holding the files, as MicroPython would have made it."""
    from littlefs import LittleFSError

    flash = bytearray(b"\xff" * blocks * BLOCK)
    filesystem = _littlefs(flash)
    try:
        filesystem.format()
        filesystem.mount()
        for folder in folders:
            filesystem.mkdir(folder)
        for path, data in sorted(files.items()):
            if folder := path.rpartition("/")[0]:
                filesystem.makedirs(folder, exist_ok=True)
            with filesystem.open(path, "wb") as file:
                file.write(data)
        filesystem.unmount()
    except LittleFSError as error:
        if error.code != LittleFSError.Error.LFS_ERR_NOSPC:
            raise
        raise HowlError(f"Howl does not fit in {blocks * BLOCK // 1024} KiB of storage.") from None
    return bytes(flash)


def used_blocks(image: bytes) -> int:
    """How many of a littlefs image's blocks (of BLOCK bytes) are in use."""
    filesystem = _littlefs(bytearray(image))
    filesystem.mount()
    return filesystem.used_block_count


def _littlefs(flash: bytearray) -> "LittleFS":
    from littlefs import LittleFS, UserContext

    return LittleFS(
        UserContext(buffer=flash),
        mount=False,
        block_size=BLOCK,
        block_count=len(flash) // BLOCK,
        read_size=32,
        prog_size=_PAGE,
        cache_size=1024,
        lookahead_size=32,
        disk_version=0x0002_0001,  # a newer one would be formatted away at boot
    )


@dataclass(frozen=True)
class Stock:
    """A MicroPython image that has been checked."""

    machine: str
    version: str
    code: bytes  # from the start of flash
    preamble: bytes  # RP2350 images open with a block for the boot ROM, which is passed on as it is

    @property
    def chip(self) -> str:
        return self.machine.split()[-1].lower()


def read_stock(uf2: bytes) -> Stock:
    blocks = [uf2[at : at + 512] for at in range(0, len(uf2), 512)]
    if not blocks or not all(b.startswith(_START) and b[508:] == _END for b in blocks):
        raise HowlError("The MicroPython image is not a whole UF2 file. Download it again.")
    preamble = blocks.pop(0) if _HEADER.unpack_from(blocks[0])[6] == _ABSOLUTE else b""
    pages, families = {}, set()
    for block in blocks:
        _, _, address, size, _, total, family = _HEADER.unpack_from(block)
        if total != len(blocks):
            raise HowlError("The MicroPython image is cut short or mixed up. Download it again.")
        if size != _PAGE or address % _PAGE or not _FLASH <= address < _FLASH + (16 << 20):
            raise HowlError("The MicroPython image is not for a Raspberry Pi Pico.")
        pages[address] = block[32 : 32 + _PAGE]
        families.add(family)
    addresses = range(_FLASH, max(pages, default=0) + 1, _PAGE)
    code = b"".join(pages.get(address, b"\xff" * _PAGE) for address in addresses)

    version = re.search(rb"MicroPython v((\d{1,3})\.(\d{1,3})[.\d]*)", code)
    machine = next((name for name in _FILESYSTEMS if name.encode() + b"\0" in code), None)
    if not version or not machine or families != {_FILESYSTEMS[machine][0]}:
        raise HowlError(
            "The image is not stock MicroPython for a Pico, Pico W, Pico 2 or Pico 2 W (Arm), so "
            "there is no telling where its files belong. Install it, then use `howl deploy`."
        )
    if (int(version[2]), int(version[3])) < OLDEST_MICROPYTHON:
        raise HowlError(
            f"The image is MicroPython {version[1].decode()}. Howl needs 1.24 or later."
        )
    _, offset, count = _FILESYSTEMS[machine]
    # A custom build can keep the board's name and move the filesystem. The record that picotool
    # reads (type 7, tag "MP", a name, then address and size) gives it away.
    records = re.findall(rb"\x07\0MP...\x10(...\x10...\0)", code, re.DOTALL)
    moved = records and struct.pack("<2I", _FLASH + offset, count * BLOCK) not in records
    if moved or len(code) > offset:
        raise HowlError(
            "The image is not laid out like stock MicroPython: it is a custom build, or holds "
            "files already. Give the stock image from micropython.org."
        )
    return Stock(machine, version[1].decode(), code, preamble)


def combined(stock: bytes, files: dict[str, bytes]) -> bytes:
    """The stock image and a filesystem with these files and MicroPython's notices, as one UF2."""
    image = read_stock(stock)
    family, offset, count = _FILESYSTEMS[image.machine]
    files = files | {_NOTICES_ON_DEVICE: NOTICES.read_text("utf-8").encode()}
    # The boot ROM needs whole sectors. Every block of the filesystem is written, the unused ones
    # too: littlefs keeps each folder in a pair, and would prefer a leftover in the unused half.
    parts = {0: image.code + b"\xff" * (-len(image.code) % BLOCK)}
    parts[offset] = littlefs_image(files, count, ("data",))  # or the first boot erases a sector
    pages = [
        (_FLASH + start + at, data[at : at + _PAGE])
        for start, data in parts.items()
        for at in range(0, len(data), _PAGE)
    ]
    return image.preamble + b"".join(
        _HEADER.pack(_START, _HAS_FAMILY, address, _PAGE, number, len(pages), family)
        + page.ljust(476, b"\0")
        + _END
        for number, (address, page) in enumerate(pages)
    )


def stock_image(given: Path | None, chip: str = "rp2040") -> bytes:
    """The given file, or else that chip's pinned image from the cache or from micropython.org."""
    if given:
        if not given.is_file():
            raise HowlError(f"There is no MicroPython image at {given}.")
        with given.open("rb") as file:
            return file.read(_LARGEST_STOCK)
    name, sha256 = _STOCK[chip]
    cache = platformdirs.user_cache_path("howl") / name
    with contextlib.suppress(OSError):
        if digest(data := cache.read_bytes()) == sha256:
            return data
    cure = f"Get {_SITE}{name} another way, and give it with --micropython FILE."
    try:
        with urllib.request.urlopen(_SITE + name, timeout=30) as response:
            data = response.read(_LARGEST_STOCK)
    except (OSError, http.client.HTTPException) as error:
        cause = getattr(error, "reason", error)
        raise HowlError(f"MicroPython could not be downloaded ({cause}). {cure}") from None
    if digest(data) != sha256:
        raise HowlError(f"The download is not the expected MicroPython image. {cure}")
    with contextlib.suppress(OSError):
        write_whole(cache, data)
    return data
