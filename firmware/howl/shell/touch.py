"""What a finger means on the shell's screens, where they are not plain dialogs."""

# pyright: reportIncompatibleVariableOverride=false

from howl.touch.targets import Target
from howl.ui.touch import DialogTouch, extent, finger

const = int  # for CPython. MicroPython compiles out the block below
TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from howl.shell.badges import Badges
    from howl.shell.big_screen_playground import Playground
    from howl.shell.friends import Friends
    from howl.shell.game_dialog import GameDialog
    from howl.shell.keypad import Keypad
    from howl.shell.pause import Pause
    from howl.shell.table import Table
    from howl.shell.test_card import TestCard
    from howl.ui.touch import ScreenTouch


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


# This module is in memory when the heap is fullest, so these large adapters load only when needed.


def PlaygroundTouch(screen: "Playground") -> "ScreenTouch":
    from howl.shell.big_screen_playground_touch import PlaygroundTouch

    return PlaygroundTouch(screen)


def TestCardTouch(screen: "TestCard") -> "ScreenTouch":
    from howl.shell.touch_test_card import TestCardTouch

    return TestCardTouch(screen)
