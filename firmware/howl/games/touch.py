"""Fingers in a camp, in any game that is played there."""

# pyright: reportIncompatibleVariableOverride=false

from howl.ui.touch import ChooserTouch

const = int  # for CPython. MicroPython compiles out the block below
TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from howl.games.camp import CampView


class CampViewTouch(ChooserTouch):
    screen: "CampView"
    _has_pointed = False

    def picture(self) -> "list[int]":
        """Until she has pointed at somebody, a ring would look like a hint."""
        screen = self.screen
        if self._has_pointed:
            return screen.scene()
        ring = screen.art.at("ring-camp", screen.spot.x, screen.spot.y, screen.small)
        return [item for item in screen.scene() if item != ring]

    def point_at(self, index: int) -> bool:
        self._has_pointed = True
        return super().point_at(index)
