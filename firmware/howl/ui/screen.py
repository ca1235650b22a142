"""What every screen is made from: the base, and a cursor among spots."""

const = int  # for CPython. MicroPython compiles out the block below
TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import NamedTuple, Protocol

    from howl.ui.artist import Artist
    from howl.ui.cues import Cue

    Action = Callable[[], object]

    class Spot(NamedTuple):
        """Somewhere that the cursor can stand. `value` tells spots of one name apart."""

        x: int
        y: int
        half_width: int
        half_height: int
        name: str
        value: int
        action: Action | None

    class Stage(Protocol):
        """All that a screen may ask of the device."""

        art: Artist
        keys: tuple[str, ...]  # the buttons that it has
        calm: bool  # reduced motion
        by_touch: bool  # the latest input came from a finger, and not from a button
        shown_ms: int

        @property
        def is_big(self) -> bool: ...  # a page or a window, which has the big screens' pictures
        def show(self, screen: "Screen") -> None: ...
        def go(self, place: str, *details: object) -> None: ...
        def pause(self) -> None: ...
        def cue(self, cue: Cue) -> None: ...
        def is_held(self) -> bool: ...
        def chance(self) -> int: ...

else:
    from collections import namedtuple

    Spot = namedtuple("Spot", "x y half_width half_height name value action")

_KEYS = ("a", "right", "down", "left", "up")  # as the frames of their picture
GUARD_MS = 1000  # a small child needs this long to see that the screen has changed


class Screen:
    name = ""  # for the bot, the gallery and the tests. No firmware depends on it
    secret = False  # for one player's eyes only, and so silent
    upcoming = ""  # a game whose modules may as well load while this waits
    # Whether choosing here ends a game, or leaves what must be seen; or the spots that do so.
    final: "bool | tuple[str, ...]" = False
    badges_at: "tuple[int, int, int] | None" = (12, 12, 4)  # who is playing: x, y, and room for

    def __init__(self, stage: "Stage") -> None:
        self.stage, self.art = stage, stage.art
        self.age = 0  # ms on show
        self._kept: tuple[object, list[int]] = (None, [])

    def scene(self) -> "list[int]":
        """Everything on the screen, back to front. The canvas works out what has changed."""
        raise NotImplementedError

    def key_hints(self) -> "list[int]":
        """Pictures of the buttons to press, which lie over the scene. A finger gets others."""
        return []

    def kept(self, state: object, draw: "Callable[[], list[int]]") -> "list[int]":
        """The part of the scene that the cursor leaves alone, made again when `state` changes."""
        if state != self._kept[0]:
            self._kept = state, draw()
        return self._kept[1]

    def frame(self) -> object:
        """A value that changes whenever time alone changes the scene."""
        return None

    def prepare(self) -> None:
        """It has been drawn, and may do now what would slow the next press."""

    def tick(self, ms: int) -> None:
        """Time has passed."""

    def press(self, key: str) -> None:
        """A button went down, or repeats."""
        if self.is_too_soon(key):
            return
        if key == "a":
            self.choose()
        elif key == "b":
            self.back()
        elif key == "x":
            self.pause()

    def is_too_soon(self, key: str) -> bool:
        """The one guard against a press that was meant for the screen before."""
        return self.stage.shown_ms < GUARD_MS and self.is_final(key)

    def is_final(self, key: str) -> bool:
        return self.final is True and key == "a"

    def choose(self) -> None:
        """A was pressed. Every gesture of a finger ends here too."""

    def back(self) -> None:
        self.pause()

    def pause(self) -> None:
        self.stage.pause()

    def is_timed(self) -> bool:
        return False

    def beat(self, ms: int, last: int) -> int:
        """Counts from 0 up to `last`, every `ms`. With reduced motion it is `last` at once."""
        return last if self.stage.calm else min(self.age // ms, last)


class Chooser(Screen):
    """Right and left visit every spot in order; up and down go to the nearest in the next row."""

    def __init__(self, stage: "Stage") -> None:
        super().__init__(stage)
        self.spots: list[Spot] = []
        self.at = 0
        self._has_pointed = False

    @property
    def spot(self) -> Spot:
        """The one under the cursor."""
        return self.spots[self.at]

    def find(self, name: str, value: "int | None" = None) -> int:
        for index, spot in enumerate(self.spots):
            if spot.name == name and value in (None, spot.value):
                return index
        raise LookupError((name, value))

    def press(self, key: str) -> None:
        if key in _KEYS and key != "a":
            self.move(self._after(key))
        else:
            super().press(key)

    def is_final(self, key: str) -> bool:
        final = self.final
        return key == "a" and (self.spot.name in final if isinstance(final, tuple) else final)

    def is_too_soon_for(self, index: int) -> bool:
        """Whether the guard would refuse A, were the cursor on that spot."""
        was, self.at = self.at, index
        too_soon, self.at = self.is_too_soon("a"), was
        return too_soon

    def move(self, index: int) -> None:
        self.at, self._has_pointed = index, True
        self.stage.cue("move")

    def point_at(self, index: int) -> bool:
        """Says whether the cursor is there. It stays put while a piece is moving."""
        if index != self.at:
            self.move(index)
        self._has_pointed = True
        return index == self.at

    def shows_cursor(self) -> bool:
        """Until a finger has pointed somewhere, the cursor would look like a hint."""
        return self._has_pointed or not self.stage.by_touch

    def key_towards(self, index: int) -> str:
        """The button to press next, in order to choose a spot."""
        at, keys, spots = self.at, self.stage.keys, self.spots
        if index == at:
            return "a"
        if "left" not in keys:
            ways = [key for key in _KEYS[1:] if key in keys]
            return min(((index - self._after(key)) % len(spots), key) for key in ways)[1]
        down = spots[index].y - spots[at].y
        across = "down" if down > 0 else "up"
        if down and across in keys:
            to = self._after(across)
            onward = (spots[to].y - spots[at].y) * down > 0  # and not round the edge
            if onward and abs(index - to) < abs(index - at):
                return across
        return "right" if index > at else "left"

    def guide(self) -> "tuple[int, int, int] | None":
        """The index of a spot that a pointing finger shows her, and where that finger is drawn."""
        return None

    def hint(self, index: int, x: int, y: int) -> int:
        """A picture of the button to press next, on the way to a spot."""
        return self.art.at("key", x, y, _KEYS.index(self.key_towards(index)))

    def _after(self, key: str) -> int:
        """Where an arrow leads."""
        way = 1 if key in ("right", "down") else -1
        if key in ("right", "left"):
            return (self.at + way) % len(self.spots)
        spots, x, y = self.spots, self.spot.x, self.spot.y
        best, least = self.at, 1 << 20
        for index in range(len(spots)):
            distance = (spots[index].y - y) * way % 240
            if 0 < distance < least:
                distance += 2 * abs(spots[index].x - x)
                if distance < least:
                    best, least = index, distance
        return best
