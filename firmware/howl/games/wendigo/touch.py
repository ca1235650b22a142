"""Fingers in Wendigo. A tap picks a scout, and a check mark by the fire confirms her.

The check mark is there because nothing else is: it covers no scout, and is far from the moon.
"""

# pyright: reportIncompatibleVariableOverride=false

from howl.games.camp import CONFIRM, FLAMES
from howl.games.touch import CampViewTouch
from howl.touch.targets import Target
from howl.ui.touch import DialogTouch, ScreenTouch, disc, finger

const = int  # for CPython. MicroPython compiles out the block below
TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from howl.games.wendigo.clues import Given
    from howl.games.wendigo.days import Day, Prowl
    from howl.games.wendigo.films import Film, Trace
    from howl.games.wendigo.nights import LookAway, Reveal


class DayTouch(CampViewTouch):
    screen: "Day"

    def targets(self) -> "list[Target]":
        return [target for target in super().targets() if target.name == "scout"]

    def buttons(self) -> "list[Target]":
        day, (x, y) = self.screen, self.screen.parts[FLAMES]
        moon = [disc("sleep", (x - 2, y - 2))] if day.may_sleep() else []
        return moon + ([disc("confirm", day.parts[CONFIRM])] if day.asking else [])

    def picture(self) -> "list[int]":
        day = self.screen
        has_flames = day.shows_cursor() and not day.may_sleep()  # in the moon's place
        return super().picture() + ([day.flames()] if has_flames else [])

    def pointing_finger(self) -> "Target | None":
        buttons = self.buttons()
        if not (buttons and self.screen.shows_the_way()):
            return super().pointing_finger()
        return finger(buttons[-1], (buttons[-1].x + 9, buttons[-1].y + 17))

    def tap(self, target: Target) -> bool:
        if target.name == "confirm":
            return self.press("a")
        if target.name == "sleep":
            self.screen.ask_to_sleep()
        else:
            self.screen.ask_about(target.index)
        return True


class ProwlTouch(CampViewTouch):
    screen: "Prowl"

    def buttons(self) -> "list[Target]":
        x, y = self.screen.parts[FLAMES]  # the night has neither flames nor a moon to tap
        return [disc("confirm", (x - 1, y))] if self.screen.shows_cursor() else []

    def tap(self, target: Target) -> bool:
        if target.name == "confirm":
            return self.press("a")
        self.screen.point_at(target.index)
        return True


class FilmTouch(ScreenTouch):
    """It shows the camp, but there is nothing to choose."""

    screen: "Film"


class TraceTouch(ScreenTouch):
    screen: "Trace"

    def buttons(self) -> "list[Target]":
        x, y = self.screen.parts[FLAMES]
        return [disc("go-on", (x - 1, y))]


class RevealTouch(ScreenTouch):
    screen: "Reveal"

    def buttons(self) -> "list[Target]":
        return [disc("go-on", (214, 188))] if self.screen.verdict() else []


class GivenTouch(DialogTouch):
    """A tap on an earlier clue shows it again."""

    screen: "Given"
    keeps_ring = _has_tapped = True  # the caption is the clue's name

    def buttons(self) -> "list[Target]":
        return [disc("go-on", self.screen.GO_ON_AT)]

    def tap(self, target: Target) -> bool:
        return self.press("a") if target.name == "go-on" else self.screen.point_at(target.index)


class LookAwayTouch(ScreenTouch):
    screen: "LookAway"

    def targets(self) -> "list[Target]":
        button = Target("hold", self.screen.BUTTON_AT + (24, 24), gesture="hold")
        return [button, finger(button, self.screen.FINGER_AT)]
