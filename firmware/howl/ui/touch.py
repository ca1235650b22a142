"""What a finger means on a plain screen. A game's own `touch.py` has what is special to it.

`howl.touch.adapters` says how they are found. Every gesture ends in a press of A, so that a
screen has one guard. An adapter reads its screen and calls its methods, and sets nothing on it.
"""

# pyright: reportIncompatibleVariableOverride=false

from howl.touch.targets import Target

const = int  # for CPython. MicroPython compiles out the block below
TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from howl.ui.artist import Artist
    from howl.ui.dialog import Dialog
    from howl.ui.screen import Action, Chooser, Screen

_DISC = 15  # the radius of the round buttons that only a finger gets
_FINGER = (12, 15)  # half the width and the height of these pictures
_COVER = (54, 48)
_CAPTION_AT = (120, 221)


def disc(name: str, at: "tuple[int, int]") -> Target:
    """A round button. `name` is that of its picture too."""
    return Target(name, at + (_DISC, _DISC), is_round=True)


def finger(target: Target, at: "tuple[int, int]") -> Target:
    """A pointing finger stands for what it points at."""
    return target.elsewhere(at + _FINGER)


def extent(art: "Artist", items: "list[int]") -> "tuple[int, int, int, int]":
    """The box round all their ink, as a target's is given."""
    xs, ys = [], []
    for item in items:
        left, top, width, height = (art.boxes[4 * (item >> 19) + n] for n in range(4))
        left, top = (item & 255) + left - 128, (item >> 8 & 255) + top - 128
        xs, ys = xs + [left, left + width], ys + [top, top + height]
    left, top, right, bottom = min(xs), min(ys), max(xs), max(ys)
    return (left + right) // 2, (top + bottom) // 2, (right - left) // 2, (bottom - top) // 2


class ScreenTouch:
    """A screen with no spots. Only its round buttons do anything, and they stand for A."""

    def __init__(self, screen: "Screen") -> None:
        self.screen = screen
        # What a gesture comes to. The pointer has it done once the gesture's own calls have
        # returned, since the chip's stack has no room for both.
        self.outcome: Action | None = None

    def targets(self) -> "list[Target]":
        """Those that the screen itself draws, back to front."""
        return []

    def buttons(self) -> "list[Target]":
        """Round buttons, made with `disc`, which are drawn over the screen."""
        return []

    def pointing_finger(self) -> "Target | None":
        """One made with `finger`, which is drawn over all else."""
        return None

    def all_targets(self) -> "list[Target]":
        pointing = self.pointing_finger()
        return self.targets() + self.buttons() + ([pointing] if pointing else [])

    def target_at(self, x: int, y: int) -> "Target | None":
        for target in reversed(self.all_targets()):
            if target.covers(x, y):
                return target
        return None

    def scene(self) -> "list[int]":
        art, pointing = self.screen.art, self.pointing_finger()
        items = self.picture() + [art.at(it.name, it.x, it.y) for it in self.buttons()]
        pill, strip = art.at("pill", *_CAPTION_AT), art.at("strip", *_CAPTION_AT)
        if pill in items:  # which looks like a button
            items[items.index(pill)] = strip
        return items + [art.at("finger", pointing.x, pointing.y)] if pointing else items

    def picture(self) -> "list[int]":
        return self.screen.scene()

    def tap(self, target: Target) -> bool:
        """Says whether it was taken."""
        return self.press("a")

    def carry(self, point: "tuple[int, int] | None") -> None:
        """A finger has dragged a target here. None puts it back."""

    def drop(self, onto: "Target | None") -> None:
        """The finger that was dragging has lifted."""

    def digit(self, digit: int) -> None:
        """A number key of a keyboard."""

    def back_means(self) -> str:
        """What the button beside the picture shows: "pause", "back", or nothing."""
        return "pause"

    def back(self) -> bool:
        if self.back_means() != "pause":
            return self.press("b")
        self.outcome = self.screen.pause
        return True

    def press(self, key: str) -> bool:
        self.outcome = lambda: self.screen.press(key)
        return not self.screen.is_too_soon(key)


class ChooserTouch(ScreenTouch):
    """Each spot is a target, and a tap chooses it."""

    screen: "Chooser"

    def target(self, index: int) -> Target:
        spot = self.screen.spots[index]
        return Target(spot.name, (spot.x, spot.y, spot.half_width, spot.half_height), index)

    def targets(self) -> "list[Target]":
        return [self.target(index) for index in range(len(self.screen.spots))]

    def pointing_finger(self) -> "Target | None":
        guide = self.screen.guide()
        return guide and finger(self.target(guide[0]), guide[1:])

    def tap(self, target: Target) -> bool:
        return (target.index < 0 or self.screen.point_at(target.index)) and self.press("a")


class DialogTouch(ChooserTouch):
    screen: "Dialog"
    keeps_ring = False  # where it marks what is on show
    _has_tapped = False

    def targets(self) -> "list[Target]":
        covers = [self.target(n).elsewhere((x, y) + _COVER) for x, y, n in self.screen.covers]
        return covers + super().targets()

    def picture(self) -> "list[int]":
        """A finger needs no ring. The caption names what the ring is on, so it goes too."""
        screen, art, (x, y) = self.screen, self.screen.art, self.screen.spot[:2]
        items = screen.scene()
        if not self.has_caption() and art.at("pill", *_CAPTION_AT) in items:
            caption = set(screen.caption())  # searching a list for each item takes 7 ms
            items = [item for item in items if item not in caption]
        if self.keeps_ring:
            return items
        plain = {art.at(chip, x, y, 1): art.at(chip, x, y) for chip in ("chip", "chip-big")}
        ring = art.at("ring-cover", x, y)
        return [plain.get(item, item) for item in items if item != ring]

    def has_caption(self) -> bool:
        """A message; or once a tap has changed a setting, what that now is."""
        return bool(self.screen.message) or self._has_tapped

    def tap(self, target: Target) -> bool:
        self._has_tapped = True
        return super().tap(target)

    def back_means(self) -> str:
        return "back" if self.screen.on_back else "pause"
