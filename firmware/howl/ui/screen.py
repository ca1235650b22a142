"""What screens are made from: the base, a cursor among spots, and a dialog of picture buttons."""

from howl.render.pack import CREAM, INK
from howl.ui import tunes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from howl.app import App

_DARK = ("bg-night", "bg-menu")
# Buttons with a caption of their own and another's picture.
_ICONS = {"continue": "play", "new": "again", "lift": "yes", "look-on": "no", "relock": "lock"}
_KEYS = ("a", "right", "down", "left", "up")  # as the frames of their picture
CHIP = 22  # from a picture button's centre to its edge


class Screen:
    secret = False  # for the Wendigo's eyes only, and so silent

    def __init__(self, app: "App") -> None:
        self.app, self.art = app, app.art
        self.age = 0  # ms on show

    def scene(self) -> "list[int]":
        """Everything on the screen, back to front. The canvas works out what has changed."""
        raise NotImplementedError

    def frame(self) -> object:
        """A value that changes whenever time alone changes the scene."""
        return None

    def tick(self, ms: int) -> None:
        """Time has passed."""

    def press(self, key: str) -> None:
        """A button went down, or repeats."""
        if key in ("b", "x"):
            self.pause()

    def tap(self, x: int, y: int) -> None:
        self.press("a")

    def pause(self) -> None:
        self.app.pause_game()

    def is_timed(self) -> bool:
        return False

    def beat(self, ms: int, last: int) -> int:
        """Counts from 0 up to `last`, every `ms`. With reduced motion it is `last` at once."""
        return last if self.app.players.settings["calm"] else min(self.age // ms, last)


class Chooser(Screen):
    """Right and left visit every spot in order; up and down go to the nearest in the next row."""

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.spots: list[tuple[Any, ...]] = []  # x, y, half width, half height, then anything
        self.at = 0

    def choose(self) -> None:
        """A, or a second tap, on the spot under the cursor."""

    def back(self) -> None:
        self.pause()

    def press(self, key: str) -> None:
        if key == "a":
            self.choose()
        elif key == "b":
            self.back()
        elif key == "x":
            self.pause()
        elif key != "y":
            self.move(self._after(key))

    def tap(self, x: int, y: int) -> None:
        for index, spot in enumerate(self.spots):
            if abs(x - spot[0]) <= spot[2] and abs(y - spot[1]) <= spot[3]:
                return self.choose() if index == self.at else self.move(index)

    def move(self, index: int) -> None:
        self.at = index
        self.app.play(tunes.MOVE)

    def key_towards(self, index: int) -> str:
        """The button to press next, in order to choose a spot."""
        if index == self.at:
            return "a"
        keys, ways = self.app.board.profile["buttons"], []
        for key in _KEYS[1:]:
            to = self._after(key)
            vertical = self.spots[to][1] - self.spots[self.at][1]
            onward = vertical if key in ("up", "down") else to - self.at
            if key in keys and "left" not in keys:
                ways.append(((index - to) % len(self.spots), key))
            elif key in keys and (onward > 0) == (key in ("right", "down")):  # not round the edge
                ways.append((abs(index - to), key))
        return min(ways)[1]

    def hint(self, index: int, x: int, y: int) -> int:
        """A picture of that button."""
        return self.art.at("key", x, y, _KEYS.index(self.key_towards(index)))

    def _after(self, key: str) -> int:
        """Where an arrow leads."""
        way = 1 if key in ("right", "down") else -1
        if key in ("right", "left"):
            return (self.at + way) % len(self.spots)
        x, y = self.spots[self.at][:2]
        best, least = self.at, 1 << 20
        for index, spot in enumerate(self.spots):
            if spot[1] != y:
                distance = (spot[1] - y) * way % 240 + 2 * abs(spot[0] - x)
                if distance < least:
                    best, least = index, distance
        return best


class Dialog(Chooser):
    """A title, a picture, and buttons. A button is (icon, action) or (icon, action, frame).

    The caption names the button under the cursor, unless the dialog has a `message`.
    """

    def __init__(
        self,
        app: "App",
        backdrop: str,
        title: str,
        picture: "str | list[int]",
        buttons: "list[tuple[Any, ...]]",
        back: "Callable[[], None] | None" = None,
        message: str = "",
    ) -> None:
        super().__init__(app)
        self.backdrop, self.heading, self.message, self._back = backdrop, title, message, back
        self.picture = [self.art.at(picture, 120, 94)] if isinstance(picture, str) else picture
        self.tint = CREAM if backdrop in _DARK else INK
        self.add_row(buttons, 176)

    def add_row(self, buttons: "list[tuple[Any, ...]]", y: int, pitch: int = 0) -> None:
        pitch = pitch or (48 if len(buttons) > 4 else 56)
        x = 120 - pitch * (len(buttons) - 1) // 2
        for n, button in enumerate(buttons):
            icon, action, frame = (button + (0,))[:3]
            self.spots.append((x + pitch * n, y, CHIP, CHIP, icon, action, frame))

    def scene(self) -> "list[int]":
        items = [self.art.at(self.backdrop, 120, 120)] + self.decor()
        for index, spot in enumerate(self.spots):
            items += self.button(spot, index == self.at)
        return items + self.caption()

    def decor(self) -> "list[int]":
        return self.art.title(self.heading, self.tint) + self.picture

    def button(self, spot: "tuple[Any, ...]", chosen: bool) -> "list[int]":
        return [self.art.at("chip", spot[0], spot[1], chosen)] + self.icon(spot)

    def icon(self, spot: "tuple[Any, ...]") -> "list[int]":
        return [self.art.at(_ICONS.get(spot[4], spot[4]), spot[0], spot[1], spot[6])]

    def caption(self) -> "list[int]":
        spot = self.spots[self.at]
        return (
            self.art.caption(self.message) if self.message else self.art.caption(spot[4], spot[6])
        )

    def choose(self) -> None:
        self.app.play(tunes.CHOOSE)
        self.spots[self.at][5]()

    def back(self) -> None:
        if self._back:
            self._back()
        else:
            self.pause()
