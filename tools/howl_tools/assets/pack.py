"""Builds howl.pack from the art, the font and the wording, and caches it."""

import hashlib
import struct
import tempfile
from functools import cache
from importlib.metadata import version
from pathlib import Path

import platformdirs

from howl.render.pack import NEW_LINE, SHELVES
from howl.rules import scouts
from howl_tools.assets import encode, fonts, games, library, wording
from howl_tools.assets.encode import Sprite
from howl_tools.assets.raster import render
from howl_tools.disk import write_whole
from howl_tools.errors import HowlError

_HERE = Path(__file__).parent
_DIGITS = "0123456789"
_ROOM = 19_000  # bytes of wording that leave a Pico W its space for results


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
        room -= sum(len(text) + 1 for frame in frames for text in _versions(*frame))
        if room >= 0 or not carried:
            carried.append(language)
    return carried


def _versions(usual: str, frost: str) -> tuple[str, str]:
    return usual, "" if frost == usual else frost


def _letters(*texts: str) -> str:
    """A font's letters: the space, and then those of each text in turn."""
    return "".join(
        dict.fromkeys(" " + "".join("".join(sorted(set(text))) for text in texts))
    ).replace("\n", "")


def _font(font: fonts.Font, letters: str) -> list[Sprite]:
    widths = bytes(map(font.advance, letters))
    return [Sprite(widths), Sprite(letters.encode()), *map(font.glyph, letters)]


def _wording(versions: list[str], letters: str) -> Sprite:
    """Holds letters' numbers, which the device would be slow to look up."""
    encoded = [
        NEW_LINE.join(bytes(map(letters.index, line)) for line in text.split("\n"))
        for text in versions
    ]
    return Sprite(bytes(map(len, encoded)) + b"".join(encoded))


def _entries() -> dict[str, list[Sprite]]:
    languages = carried_languages()
    entries = {"languages": [Sprite(" ".join(languages).encode())]}
    for name, frames in library.pictures().items():
        try:
            entries[name] = [
                encode.tile(render(p)) if p.tile else encode.run_length(render(p), p.colours)
                for p in frames
            ]
        except ValueError as error:
            raise HowlError(f"the picture '{name}' cannot be packed: {error}") from None
    tables = [wording.load(language) for language in languages]
    texts, used = dict[str, list[list[str]]](), {"!": "", ":": ""}
    for key, frames in tables[0].items():
        texts[key] = [
            [text for table in tables for text in _versions(*table[key][frame])]
            for frame in range(len(frames))
        ]
        used[key[0]] += "".join(map("".join, texts[key]))
    # The wording's letters come first, so that their numbers fit in a byte.
    letters = {
        ":": _letters(used[":"], fonts.NAME_LETTERS),
        "!": _letters(used["!"], _DIGITS + "_×="),
    }
    entries["font0"] = _font(fonts.TINY, _letters(_DIGITS + "×+UPDOWNLEFTRIGHT"))
    entries["font1"] = _font(fonts.SMALL, letters[":"])
    entries["font2"] = _font(fonts.BIG, letters["!"])
    entries["font3"] = _font(fonts.HUGE, _letters(_DIGITS))
    # Wording comes last, where it needs no boxes in the device's memory.
    for key, frames in texts.items():
        entries[key] = [_wording(versions, letters[key[0]]) for versions in frames]
    return entries


def build() -> bytes:
    shelves, entries = [b""] * SHELVES, list[Sprite]()
    for name, frames in _entries().items():
        key = f",{name}=".encode()
        shelves[sum(key) % SHELVES] += key + b"%03x" % len(entries)
        entries += frames
    shelf = max(map(len, shelves))
    names = b"".join(filled.ljust(shelf) for filled in shelves)
    pictures = 1 + max(number for number, sprite in enumerate(entries) if sprite.width)
    boxes = b"".join(
        bytes((sprite.left + 128, sprite.top + 128, sprite.width, sprite.height))
        for sprite in entries[:pictures]
    )
    head = struct.pack("<4sHHI", b"HPK2", len(entries), pictures, shelf) + names
    start = len(head) + 4 * (len(entries) + 1) + len(boxes)
    index, body = [], bytearray()
    for sprite in [*entries, Sprite(b"")]:
        index.append((start + len(body)) // 4 << 12 | sprite.shape << 8)
        # Reading from a four-byte boundary is twice as quick on the device.
        body += sprite.data + b" " * (-len(sprite.data) % 4)
    return head + struct.pack(f"<{len(index)}I", *index) + boxes + body
