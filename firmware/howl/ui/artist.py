"""Makes the items of a scene: pictures, scouts, badges and text. All are placed by their centre."""

from howl.render.pack import CREAM, INK, NEW_LINE
from howl.rules.scouts import FACE, HAIR, HAT, HEIGHT, SCARF, trait

const = int  # for CPython. MicroPython compiles out the block below
TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from howl.render.pack import Pack

BADGES = 36
TINY, SMALL, BIG, HUGE = 0, 1, 2, 3
BASELINES = (4, 5, 7, 15)  # below a line's centre
_LEADING = 15
# A font is an entry of widths in quarter pixels, one of letters, and then a glyph for each letter.
FONTS = ("font0", "font1", "font2", "font3")
_LAYERS = ("body", "head", "scarf", "face", "hat")
_BIG_LAYERS = ("body-big", "head-big", "scarf-big", "face-big", "hat-big")


class Artist:
    def __init__(self, pack: "Pack") -> None:
        self._pack, self._found, self.boxes = pack, pack.found, pack.boxes
        self.languages = pack.read(pack.find("languages")).decode().split()
        self._version = 0
        self._kept: dict[tuple, list[int]] = {}

    def set_language(self, language: str, frost: int) -> None:
        known = language in self.languages
        self._version = 2 * (self.languages.index(language) if known else 0) + frost
        self.forget()

    def forget(self) -> None:
        self._kept = {}

    def forget_pictures(self) -> None:
        """Frees the list of those that have been used. Each must be looked up in the pack again."""
        self._found.clear()

    def has(self, name: str) -> bool:
        try:
            return self._pack.find(name) >= 0
        except KeyError:
            return False

    def at(self, name: str, x: int, y: int, frame: int = 0) -> int:
        # Scenes call this most of all, so it looks for itself before it asks.
        return (self._found.get(name) or self._pack.find(name)) + frame << 19 | y << 8 | x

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
        """-1 is a guest's, here and in `small_badge`."""
        items = [self.at("guest", x, y) if badge < 0 else self.at("badge", x, y, badge % BADGES)]
        return items + self.count(badge // BADGES + 1, x + 12, y + 12) if badge >= BADGES else items

    def small_badge(self, badge: int, x: int, y: int) -> int:
        if badge < 0:
            return self.at("guest-small", x, y)
        return self.at("badge-small", x, y, badge % BADGES)

    def count(self, number: "int | str", x: int, y: int) -> "list[int]":
        """A small number on a dark spot."""
        steps = (-3, 0, 3) if isinstance(number, int) and number > 9 else (0,)
        spots = [self.at("spot", x + step, y) for step in steps]
        return spots + self.text(str(number), x, y, TINY, CREAM)

    def title(self, key: str, tint: int = INK, frame: int = 0, y: int = 21) -> "list[int]":
        return self._wording("!", key, frame, 120, y, BIG, tint)

    def caption(self, key: str, frame: int = 0) -> "list[int]":
        return [self.at("pill", 120, 221)] + self.label(key, frame, 120, 221, INK)

    def label(self, key: str, frame: int, x: int, y: int, tint: int) -> "list[int]":
        return self._wording(":", key, frame, x, y, SMALL, tint)

    def text(self, text: str, x: int, y: int, size: int = SMALL, tint: int = INK) -> "list[int]":
        """One line, cut short if it would leave the screen. Nothing, if the font lacks a letter."""
        key = (text, x, y, size, tint)
        items = self._kept.get(key)
        if items is None:
            letters = self._pack.read(self._pack.find(FONTS[size]) + 1).decode()
            numbers = [letters.find(letter) for letter in text]
            # A name with letters missing would be somebody else's.
            items = self._keep(key, [] if -1 in numbers else self.line(numbers, x, y, size, tint))
        return items

    def _wording(
        self, mark: str, name: str, frame: int, x: int, y: int, size: int, tint: int
    ) -> "list[int]":
        key = (name, frame, x, y, size, tint)
        items = self._kept.get(key)
        if items is None:
            # An entry has the lengths of its versions, and then those. An empty one is as the last.
            data, version = self._pack.read(self._pack.find(mark + name) + frame), self._version
            version -= not data[version]
            start = 2 * len(self.languages) + sum(data[:version])
            lines = data[start : start + data[version]].split(NEW_LINE)
            y -= _LEADING * (len(lines) - 1) // 2
            items = []
            for line in lines:
                items += self.line(line, x, y, size, tint)
                y += _LEADING
            self._keep(key, items)
        return items

    def _keep(self, key: tuple, items: "list[int]") -> "list[int]":
        if len(self._kept) >= 16:
            self.forget()
        self._kept[key] = items
        return items

    def widths(self, size: int) -> bytes:
        """Of each letter of a font, in quarter pixels."""
        return self._pack.read(self._pack.find(FONTS[size]))

    def room(self, x: int) -> int:
        """The widest line that can be centred there, in quarter pixels."""
        return 8 * min(x, 240 - x)

    def line(
        self, numbers: "bytes | list[int]", x: int, y: int, size: int, tint: int
    ) -> "list[int]":
        """Lays out letters, given by their numbers in the font. The space is number 0."""
        font = self._pack.find(FONTS[size])
        widths, room = self.widths(size), self.room(x)
        pen, glyphs = 0, []
        for number in numbers:
            after = pen + widths[number]
            if after > room:
                break
            if number:
                glyphs.append(number << 19 | pen + 2 >> 2)
            pen = after
        origin = font + 2 << 19 | tint << 16 | y + BASELINES[size] << 8 | x - (pen >> 3)
        return [glyph + origin for glyph in glyphs]
