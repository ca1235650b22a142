"""What a finger means on the shell's screens, where they are not plain dialogs."""

# pyright: reportIncompatibleVariableOverride=false

from howl.render.pack import CREAM
from howl.touch.targets import Target
from howl.ui.touch import DialogTouch, ScreenTouch, disc, extent, finger

TYPE_CHECKING = False
if TYPE_CHECKING:
    from howl.shell.badges import Badges
    from howl.shell.big_screen_playground import Playground
    from howl.shell.friends import Friends
    from howl.shell.game_dialog import GameDialog
    from howl.shell.keypad import Keypad
    from howl.shell.pause import Pause
    from howl.shell.table import Table
    from howl.shell.test_card import TestCard


class BadgesTouch(DialogTouch):
    screen: "Badges"

    def pointing_finger(self) -> "Target | None":
        """Once a badge is ticked, it shows the way on."""
        if not self.screen.who:
            return super().pointing_finger()
        play = self.target(self.screen.find("play"))
        return finger(play, (play.x + 18, play.y + 14))


class FriendsTouch(DialogTouch):
    screen: "Friends"

    def target(self, index: int) -> Target:
        spot = self.screen.spots[index]
        if spot.name != "friend":
            return super().target(index)
        return Target(spot.name, extent(self.screen.art, self.screen.figure(spot)), index)


class PlaygroundTouch(FriendsTouch):
    """A friend answers as the finger lands, and comes along if it moves."""

    screen: "Playground"
    _grip = (0, 0)  # from the finger to her middle

    def target(self, index: int) -> Target:
        target = super().target(index)
        target.gesture = "drag" if target.name == "friend" else "tap"
        return target

    def targets(self) -> "list[Target]":
        screen = self.screen
        order = [spot.value for spot in screen.back_to_front()]
        return [self.target(n) for n in order + list(range(screen.count, len(screen.spots)))]

    def carry(self, point: "tuple[int, int] | None") -> None:
        screen = self.screen
        if screen.held >= 0 and point:
            screen.carry(point[0] + self._grip[0], point[1] + self._grip[1])
        elif screen.held >= 0:
            screen.put_down()
        elif point and (target := self.target_at(*point)):
            screen.pick_up(target.index)
            self._grip = screen.spot.x - point[0], screen.spot.y - point[1]

    def drop(self, onto: "Target | None") -> None:
        self.carry(None)

    def back_means(self) -> str:
        return "" if self.screen.is_welcoming() else "back"


class GameDialogTouch(DialogTouch):
    screen: "GameDialog"

    def picture(self) -> "list[int]":
        """A deal's code is plain digits, since a keypad would look like something to do."""
        screen, items = self.screen, super().picture()
        if self.has_caption():
            return items
        return items + screen.art.text(screen.spaced_code(), 120, 221, tint=screen.tint)


class KeypadTouch(DialogTouch):
    screen: "Keypad"

    def target(self, index: int) -> Target:
        target = super().target(index)
        target.gesture = "tap" if target.name == "yes" else "type"
        return target

    def digit(self, digit: int) -> None:
        self.tap(self.target(self.screen.find("digit", digit)))

    def back(self) -> bool:
        """B erases a digit, but a finger has a key for that."""
        self.outcome = self.screen.leave
        return True


class PauseTouch(GameDialogTouch):
    screen: "Pause"

    def back_means(self) -> str:
        return "back"


class TableTouch(DialogTouch):
    screen: "Table"

    def back_means(self) -> str:
        return "back"


class TestCardTouch(ScreenTouch):
    """A cross follows the finger, which shows whether the panel needs calibrating."""

    screen: "TestCard"
    _cross: "tuple[int, int] | None" = None
    _is_down = False

    def targets(self) -> "list[Target]":
        return [Target("card", (120, 120, 120, 120), gesture="drag")]

    def buttons(self) -> "list[Target]":
        pointer = self.screen.router.handheld.pointer
        drifts = pointer and pointer.glass and pointer.glass.controller.drifts
        return [disc("calibrate", (216, 21))] if drifts else []

    def picture(self) -> "list[int]":
        art, items = self.screen.art, self.screen.scene()
        items += art.label("test-touch", 0, 120, 218, CREAM)
        return items + [art.at("crosshair", *self._cross)] if self._cross else items

    def carry(self, point: "tuple[int, int] | None") -> None:
        if point and not self._is_down:
            self.screen.sound()
        self._is_down = bool(point)
        if point:
            self._cross = max(0, min(point[0], 239)), max(0, min(point[1], 239))

    def drop(self, onto: "Target | None") -> None:
        self._is_down = False

    def tap(self, target: Target) -> bool:
        router = self.screen.router
        self.outcome = lambda: router.go(
            "unlock", "calibrate", lambda: router.go("touch_calibration")
        )
        return True

    def back_means(self) -> str:
        return "back"

    def back(self) -> bool:
        self.outcome = self.screen.router.home
        return True
