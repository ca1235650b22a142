"""Fingers in a camp, in any game that is played there."""

# pyright: reportIncompatibleVariableOverride=false

from howl.ui.touch import ChooserTouch

const = int  # for CPython. MicroPython compiles out the block below
TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from howl.games.camp import CampView


class CampViewTouch(ChooserTouch):
    screen: "CampView"

    def picture(self) -> "list[int]":
        screen = self.screen
        if screen.shows_cursor():
            return screen.scene()
        ring = screen.art.at("ring-camp", screen.spot.x, screen.spot.y, screen.small)
        return [item for item in screen.scene() if item != ring]
