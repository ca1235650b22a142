"""The art, type and words of the web page, from the same sources as the handheld's pack."""

import base64
import io
import re
import struct
from functools import cache
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from fontTools import subset
from fontTools.ttLib import TTFont

import howl_sim
from howl.render.pack import TINTS, Pack
from howl.ui.artist import FONTS
from howl_tools.assets import fonts, games, library, typeface, wording
from howl_tools.assets.flat import Flattener
from howl_tools.assets.pack import pack_path
from howl_tools.errors import HowlError
from howl_tools.letters import DEVICE_LETTERS
from howl_tools.text_files import read_toml

PARTS = Path(howl_sim.__file__).parent / "web"
_FONTS = (fonts.TINY, fonts.SMALL, fonts.BIG, fonts.HUGE)
_BITS = re.compile(r'(m[-\d. ]+)([cqlmz][^"]*)')  # a path's start, and the rest of its outline

# How a picture arrives within one screen. A scout never moves, since that is the secret.
_MOTIONS = {
    "glide": "ring-barn ring-camp ring-cover ring-hay pin wendigo barn-big",
    "walk": "animal",  # it glides if it was somewhere else, and otherwise flips over
    "carry": "animal-big",  # it goes straight where her finger does
    "creep": "wolf-small",
    "trot": "whole whole-small",
    "bounce": "whole-lifted whole-small-lifted camper camper-small heart",
    "beckon": "finger",
    "flip": "barn barn3 barn-shut clue",
    "turn": "card",  # from the width of its last frame
    "pop": "yes no mark sparkle firework paw crown",
}
_USUAL_GROUNDS = ("bg-plain", "bg-day", "bg-farm", "hearth", "bg-field", "bg-night")
# Pictures whose eyes blink and whose flames flicker. None is a piece that she must remember.
_LIVING = "cover wendigo wolf hiding party picnic scouts-home whole whole-small campfire-big fire"


@cache
def drawings() -> tuple[dict[str, str], dict[str, str]]:
    """The markup of each symbol, surround and thing that drifts; and the ids of their clips."""
    markup = re.sub(' xmlns=".*?"', "", (PARTS / "surrounds.svg").read_text("utf-8"))
    own = {part.attrib["id"]: part for part in ElementTree.fromstring(markup).iterfind(".//*[@id]")}
    flattener, flat = Flattener(library.elements() | own), {}
    living = {picture.symbol for name in _LIVING.split() for picture in library.pictures()[name]}
    symbols = [picture.symbol for frames in library.pictures().values() for picture in frames]
    seasonal = "|".join(set(re.findall(r"--(\w{6}): #", (PARTS / "styles/life.css").read_text())))
    for name in dict.fromkeys(symbols + [n for n in own if n.startswith(("around-", "life-"))]):
        flat[name] = flattener.markup(name, is_living=name in living)
        if name.startswith(("around-", "bg-")):
            flat[name] = re.sub(f'"#({seasonal})"', r'"var(--\1, #\1)"', flat[name])
    return flat, flattener.clips


def _shared(flat: dict[str, str]) -> dict[str, Any]:
    """Pictures have most of their outlines and their paints in common, so each is stored once."""
    numbers: dict[str, int] = {}
    symbols = {
        name: [numbers.setdefault(bit, len(numbers)) for bit in _BITS.split(markup)]
        for name, markup in flat.items()
    }
    return {"bits": [bit.replace('"', "'") for bit in numbers], "symbols": symbols}


def art() -> dict[str, Any]:
    """What each entry of the pack is. scripts/art.js describes the fields."""
    pack = Pack(str(pack_path()))
    motions = {name: motion for motion, names in _MOTIONS.items() for name in names.split()}
    pictures = {}
    for name, frames in library.pictures().items():
        for entry, picture in enumerate(frames, pack.find(name)):
            ink, how = pack.boxes[4 * entry + 2], (motions.get(name, ""), name in _LIVING.split())
            pictures[entry] = [picture.symbol, *picture.size, picture.scale, ink, *how]
    faces = [{"font-size": font.pixels, "font-weight": font.weight} for font in _FONTS]
    grounds = [pack.find(name) << 19 for name in _USUAL_GROUNDS]
    pack.close()
    tints = [*map(_colour, _pairs(TINTS))]
    listed = {"pictures": pictures, "fonts": faces, "tints": tints, "grounds": grounds}
    return listed | _shared(drawings()[0])


def _pairs(data: bytes) -> list[int]:
    return [value for (value,) in struct.iter_unpack(">H", data)]


def _colour(rgb565: int) -> str:
    channels = (rgb565 >> 11) * 33 >> 2, (rgb565 >> 5 & 63) * 65 >> 4, (rgb565 & 31) * 33 >> 2
    return "#" + bytes(channels).hex()


def pack_without_pixels() -> bytes:
    """All that the firmware needs to lay out a scene, in a tenth of the room."""
    whole, pack, drawn = pack_path().read_bytes(), Pack(str(pack_path())), art()
    unwanted = set(drawn["pictures"])
    for widths in map(pack.find, FONTS):  # then come its letters, and then their glyphs
        letters = pack.read(widths + 1).decode().rstrip(" ")
        unwanted.update(range(widths + 2, widths + 2 + len(letters)))
    pack.close()
    starts = [4 * (place >> 12) for place in pack.index]
    kept, moved = bytearray(whole[: min(starts)]), {}
    for start, entry in sorted((start, entry) for entry, start in enumerate(starts)):
        moved[entry] = len(kept) // 4 << 12
        if entry not in unwanted and entry + 1 < len(starts):
            kept += whole[start : starts[entry + 1]]
    index = struct.pack(f"<{len(starts)}I", *(moved[entry] for entry in range(len(starts))))
    return bytes(kept).replace(pack.index.tobytes(), index, 1)


def english_words() -> dict[str, Any]:
    """The page's own, and under "game" those of each game's folder too."""
    english = read_toml(PARTS / "words" / "en.toml")
    for path in games.files("big_screen.toml"):
        own = read_toml(path)
        if taken := sorted(own.keys() & english["game"].keys()):
            raise HowlError(f"{path}: '{taken[0]}' is in use elsewhere. Give it another name.")
        english["game"] |= own
    return english


def words() -> dict[str, dict[str, Any]]:
    """By language, what `howl_sim.web.wording` reads."""
    english, tables = english_words(), {}
    for language in wording.languages():
        path = PARTS / "words" / f"{language}.toml"
        own = read_toml(path) if path.exists() else {}
        names = read_toml(wording.FOLDER / path.name)["names"]
        game = {
            key: [frost.replace("\n", " ").replace(names[1], "{name}") for _, frost in frames]
            for key, frames in wording.load(language).items()
        }
        for key, text in (english["game"] | own.get("game", {})).items():
            game[key] = text if isinstance(text, list) else [text]
        page = english["page"] | own.get("page", {})
        tables[language] = {"language": language, "names": names, "game": game, "page": page}
    return tables


def font(texts: str) -> str:
    """Fredoka as an address, with just the letters of names and of `texts`."""
    face = TTFont(typeface.FILE, recalcTimestamp=False)
    subsetter = subset.Subsetter(subset.Options(layout_features=["kern"]))
    subsetter.populate(unicodes=[*map(ord, DEVICE_LETTERS + texts)])
    subsetter.subset(face)
    face.flavor = "woff"
    face.save(file := io.BytesIO())
    return f"data:font/woff;base64,{base64.b64encode(file.getvalue()).decode()}"
