"""Builds howl.pack from the art, the font and the wording, and caches it."""

import hashlib
import struct
import tempfile
from functools import cache
from importlib.metadata import version
from pathlib import Path

import platformdirs

from howl.render.pack import SHELVES, TILE
from howl.rules import scouts
from howl_tools.assets import encode, fonts, games, library, wording
from howl_tools.disk import write_whole

_HERE = Path(__file__).parent
_DIGITS = "0123456789"
_ROOM = 19_000  # bytes of wording that leave a Pico W its space for results

Entry = tuple[encode.Sprite, bool]  # and whether it is a tile


def can_draw(text: str) -> bool:
    return all(letter in fonts.NAME_LETTERS for letter in text)


@cache
def pack_path() -> Path:
    """The pack, built on first use and whenever one of its sources changes."""
    sources = [Path(scouts.__file__), *games.files("*.svg"), *games.files("*.toml")]
    for pattern in ("*.py", "svg/*.svg", "languages/*.toml"):
        sources += sorted(_HERE.glob(pattern))
    digest = hashlib.sha256(f"{version('pillow')} {version('resvg-py')}".encode())
    for source in sources:
        digest.update(source.name.encode() + source.read_bytes())
    name = f"{digest.hexdigest()[:16]}.pack"
    try:
        return _cached(platformdirs.user_cache_path("howl", ensure_exists=True) / name)
    except OSError:  # a read-only home, as school computers have
        return _cached(Path(tempfile.mkdtemp(prefix="howl-")) / name)


def _cached(path: Path) -> Path:
    if not path.exists():
        write_whole(path, build())
    return path


def carried_languages(room: int = _ROOM) -> list[str]:
    """English, and as many more as fit."""
    carried = []
    for language in wording.languages():
        frames = [frame for frames in wording.load(language).values() for frame in frames]
        room -= sum(len(_versions(*frame)) + 1 for frame in frames)
        if room >= 0 or not carried:
            carried.append(language)
    return carried


def _versions(usual: str, frost: str) -> bytes:
    return f"{usual}\0{'' if frost == usual else frost}".encode()


def _data(data: bytes) -> Entry:
    return encode.Sprite(data), False


def _font(font: fonts.Font, text: str) -> list[Entry]:
    letters = "".join(sorted(set(text) - {"\n"}))
    table = letters.encode() + b"\0" + bytes(map(font.advance, letters)) + b"\0"
    return [_data(table), *((font.glyph(letter), False) for letter in letters)]


def _entries() -> dict[str, list[Entry]]:
    entries: dict[str, list[Entry]] = {}
    for name, frames in library.pictures().items():
        entries[name] = [
            (
                encode.tile(p.render()) if p.tile else encode.run_length(p.render(), p.colours),
                p.tile,
            )
            for p in frames
        ]
    languages = carried_languages()
    tables = [wording.load(language) for language in languages]
    used = {"!": "", ":": ""}
    for key, frames in tables[0].items():
        texts = [[table[key][frame] for table in tables] for frame in range(len(frames))]
        used[key[0]] += "".join("".join(pair) for pairs in texts for pair in pairs)
        joined = [b"".join(_versions(*pair) + b"\0" for pair in pairs) for pairs in texts]
        entries[key] = list(map(_data, joined))
    entries["languages"] = [_data(" ".join(languages).encode() + b"\0")]
    entries["font0"] = _font(fonts.TINY, _DIGITS + "×+UPDOWNLEFTRIGHT")
    entries["font1"] = _font(fonts.SMALL, fonts.NAME_LETTERS + used[":"])
    entries["font2"] = _font(fonts.BIG, _DIGITS + " _×=" + used["!"])
    entries["font3"] = _font(fonts.HUGE, _DIGITS)
    return entries


def build() -> bytes:
    shelves, entries = [b""] * SHELVES, list[Entry]()
    for name, frames in _entries().items():
        key = f",{name}=".encode()
        shelves[sum(key) % SHELVES] += key + b"%03x" % len(entries)
        entries += frames
    shelf = max(map(len, shelves))
    names = b"".join(filled.ljust(shelf) for filled in shelves)
    start = 8 + len(names) + 8 * len(entries) + 4
    offsets, boxes, body = [], bytearray(), bytearray()
    for sprite, is_tile in entries:
        offsets.append(start + len(body) | sprite.rim << 24 | TILE * is_tile)
        boxes += bytes((sprite.left + 128, sprite.top + 128, sprite.width, sprite.height))
        # Reading from a four-byte boundary is twice as quick on the device.
        body += sprite.data + bytes(-len(sprite.data) % 4)
    offsets.append(start + len(body))
    head = struct.pack("<4sHH", b"HPK1", len(entries), shelf)
    return head + names + struct.pack(f"<{len(offsets)}I", *offsets) + boxes + body
