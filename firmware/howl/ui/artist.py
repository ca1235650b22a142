"""Makes the items of a scene: pictures, scouts, badges and text. All are placed by their centre."""

from howl.render.pack import CREAM, INK
from howl.rules.scouts import FACE, HAIR, HAT, HEIGHT, SCARF, trait

TYPE_CHECKING = False
if TYPE_CHECKING:
    from howl.render.pack import Pack

BADGES = 36
TINY, SMALL, BIG, HUGE = 0, 1, 2, 3
_BASELINE = (4, 5, 7, 15)  # below a line's centre
_LEADING = 15
_LAYERS = ("body", "head", "scarf", "face", "hat")
_BIG_LAYERS = ("body-big", "head-big", "scarf-big", "face-big", "hat-big")


class Artist:
    def __init__(self, pack: "Pack") -> None:
        self._pack = pack
        self.languages = pack.read(pack.find("languages")).split(b"\0")[0].decode().split()
        self._version = 0
        self._kept: dict[tuple, list[int]] = {}

    def speak(self, language: str, frost: int) -> None:
        known = language in self.languages
        self._version = 2 * (self.languages.index(language) if known else 0) + frost
        self.forget()

    def forget(self) -> None:
        self._kept = {}

    def at(self, name: str, x: int, y: int, frame: int = 0) -> int:
        return self._pack.find(name) + frame << 19 | y << 8 | x

    def scout(self, scout: int, x: int, y: int, big: bool = False) -> "list[int]":
        """A scout at 60 pixels, or 90. Layers take a fifth of the flash of whole figures."""
        body, head, scarf, face, hat = _BIG_LAYERS if big else _LAYERS
        height, hair = trait(scout, HEIGHT), trait(scout, HAIR)
        low = y + ((21, 11, 0) if big else (14, 7, 0))[height]
        return [
            self.at(body, x, y, 4 * height + hair),
            self.at(head, x, low, hair),
            self.at(scarf, x, low, trait(scout, SCARF)),
            self.at(face, x, low, trait(scout, FACE)),
            self.at(hat, x, low, trait(scout, HAT)),
        ]

    def badge(self, badge: int, x: int, y: int) -> "list[int]":
        items = [self.at("badge", x, y, badge % BADGES)]
        return items + self.count(badge // BADGES + 1, x + 12, y + 12) if badge >= BADGES else items

    def count(self, number: "int | str", x: int, y: int) -> "list[int]":
        """A small number on a dark spot."""
        return [self.at("spot", x, y)] + self.text(str(number), x, y, TINY, CREAM)

    def title(self, key: str, tint: int = INK, frame: int = 0, y: int = 21) -> "list[int]":
        return self._wording("!" + key, frame, 120, y, BIG, tint)

    def caption(self, key: str, frame: int = 0) -> "list[int]":
        return [self.at("pill", 120, 221)] + self.label(key, frame, 120, 221, INK)

    def label(self, key: str, frame: int, x: int, y: int, tint: int) -> "list[int]":
        return self._wording(":" + key, frame, x, y, SMALL, tint)

    def text(self, text: str, x: int, y: int, size: int = SMALL, tint: int = INK) -> "list[int]":
        """One line, cut short if it would leave the screen. Nothing, if the font lacks a letter."""
        key = (text, x, y, size, tint)
        return self._kept.get(key) or self._keep(key, self._line(text, x, y, size, tint))

    def _wording(self, name: str, frame: int, x: int, y: int, size: int, tint: int) -> "list[int]":
        key = (name, frame, y, tint)
        if key in self._kept:
            return self._kept[key]
        versions = self._pack.read(self._pack.find(name) + frame).split(b"\0")
        lines = (versions[self._version] or versions[self._version & ~1]).decode().split("\n")
        y -= _LEADING * (len(lines) - 1) // 2
        items = []
        for number, line in enumerate(lines):
            items += self._line(line, x, y + _LEADING * number, size, tint)
        return self._keep(key, items)

    def _keep(self, key: tuple, items: "list[int]") -> "list[int]":
        if len(self._kept) >= 16:
            self.forget()
        self._kept[key] = items
        return items

    def _line(self, text: str, x: int, y: int, size: int, tint: int) -> "list[int]":
        # A font is an entry that lists its letters and their widths; their glyphs follow it.
        font = self._pack.find(("font0", "font1", "font2", "font3")[size])
        letters, widths = self._pack.read(font).split(b"\0")[:2]
        letters = letters.decode()
        room = 8 * min(x, 240 - x)  # widths are in quarter pixels
        pen, glyphs = 0, []
        for letter in text:
            index = letters.find(letter)
            if index < 0:
                return []  # a name with letters missing would be somebody else's
            if pen + widths[index] > room:
                break
            if letter != " ":
                glyphs.append(font + 1 + index << 19 | pen + 2 >> 2)
            pen += widths[index]
        origin = tint << 16 | y + _BASELINE[size] << 8 | x - (pen >> 3)
        return [glyph + origin for glyph in glyphs]
