"""Finds the pictures in the SVG sheets, here and in the games' folders.

Each `<symbol id="NAME" viewBox="0 0 W H">` is a picture of W x H pixels, and `NAME.0`, `NAME.1`...
are the frames of one. Anything else with an id is a part, which any sheet may `<use>`. On a symbol:

- `data-also="OTHER:1.5"` makes a second picture of it, at that scale. Several may be listed.
- `data-colours="N"` sets the size of its palette.
- `data-tile="1"` marks a square of the camp's ground: opaque, and encoded for speed.

As with modules, a sheet named `touch*` is only for a device with a pointer, and one named
`big_screen*` only for the page and the simulator.
"""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

from howl_tools.assets import games, scouts

SHEETS = Path(__file__).parent / "svg"
_SVG = "http://www.w3.org/2000/svg"
_REFERENCE = re.compile(r'(?:href="|url\()#([\w.-]+)')


@dataclass(frozen=True)
class Picture:
    sheet: str
    body: str
    box: tuple[float, float]
    scale: float
    colours: int
    tile: bool

    @property
    def size(self) -> tuple[int, int]:
        return round(self.box[0] * self.scale), round(self.box[1] * self.scale)

    def is_left_out(self, unwanted: tuple[str, ...]) -> bool:
        return self.sheet.rpartition("/")[2].startswith(unwanted)

    @property
    def symbol(self) -> str:
        """Its id in `elements`."""
        return _REFERENCE.findall(self.body)[0]

    def svg(self) -> str:
        """A whole SVG document, with just the parts that this picture uses."""
        parts = _parts()
        used: dict[str, str] = {}
        wanted = _REFERENCE.findall(self.body)
        while wanted:
            name = wanted.pop()
            if name not in used:
                used[name] = parts[name]
                wanted += _REFERENCE.findall(parts[name])
        return (
            f'<svg xmlns="{_SVG}" viewBox="0 0 {self.box[0]} {self.box[1]}" '
            'stroke-linejoin="round" stroke-linecap="round">'
            f"<defs>{''.join(used.values())}</defs>{self.body}</svg>"
        )


def _markup(element: ElementTree.Element) -> str:
    return ElementTree.tostring(element, encoding="unicode").strip()


@cache
def _elements() -> dict[str, tuple[str, ElementTree.Element]]:
    sheets = sorted(SHEETS.glob("*.svg")) + games.files("*.svg")
    texts = {f"{path.parent.name}/{path.stem}": path.read_text("utf-8") for path in sheets}
    texts["scouts (assembled)"] = scouts.sheet()
    texts["big_screen-campers (assembled)"] = scouts.campers()
    found: dict[str, tuple[str, ElementTree.Element]] = {}
    for sheet, text in texts.items():
        root = ElementTree.fromstring(text.replace(f'xmlns="{_SVG}"', ""))
        for element in root.iterfind(".//*[@id]"):
            name = element.attrib["id"]
            if name in found:
                raise ValueError(f"'{name}' is in both {found[name][0]} and {sheet}")
            found[name] = sheet, element
    return found


@cache
def _parts() -> dict[str, str]:
    return {name: _markup(element) for name, (_, element) in _elements().items()}


def elements() -> dict[str, ElementTree.Element]:
    """Every picture and part, by its id."""
    return {name: element for name, (_, element) in _elements().items()}


@cache
def pictures() -> dict[str, list[Picture]]:
    """Every picture by name, as the list of its frames."""
    frames: dict[str, dict[int, Picture]] = {}
    for label, (sheet, symbol) in _elements().items():
        if symbol.tag != "symbol":
            continue
        name, _, frame = label.partition(".")
        _, _, width, height = map(float, symbol.attrib["viewBox"].split())
        body = f'<use href="#{label}" width="{width}" height="{height}"/>'
        colours, tile = int(symbol.get("data-colours", 32)), "data-tile" in symbol.attrib
        for entry in [f"{name}:1", *symbol.get("data-also", "").split()]:
            other, scale = entry.split(":")
            picture = Picture(sheet, body, (width, height), float(scale), colours, tile)
            first = frames.setdefault(other, {}).setdefault(int(frame or 0), picture)
            if first is not picture:
                raise ValueError(f"'{other}' is in both {first.sheet} and {sheet}")
    return {name: [found[n] for n in range(len(found))] for name, found in sorted(frames.items())}
