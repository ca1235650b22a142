"""What is said and shown of a camp, in any game that is played there."""

# pyright: reportIncompatibleVariableOverride=false

from howl.games.camp import FIRE
from howl.rules import scouts
from howl.ui.big_screen import (
    OUTSIDE,
    ChooserPresenter,
    ScreenPresenter,
    grid_labels,
    listed,
    square_name,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from howl.games.camp import CampView
    from howl.games.time_up import TimeUp
    from howl.ui.big_screen import Label, Words


class TimeUpPresenter(ScreenPresenter):
    screen: "TimeUp"

    def prompt(self, words: "Words") -> str:
        return words.title("time-up")


class CampViewPresenter(ChooserPresenter):
    screen: "CampView"

    def focus(self, words: "Words") -> str:
        if self.screen.place() == FIRE:
            return words.text("fire")
        scout = self.screen.camp[self.screen.place()]
        looks = [first + scouts.trait(scout, n) for n, first in enumerate(scouts.FIRST_CLUE)]
        return self.square_under_ring() + ": " + listed(words, "traits", looks)

    def mood(self) -> str:
        return "hush"

    def grid(self) -> "list[Label]":
        centres = range(self.screen.half, 240, 2 * self.screen.half)
        return grid_labels(centres, centres, OUTSIDE)

    def square(self) -> str:
        return self.square_under_ring() if self.screen.shows_cursor() else ""

    def square_under_ring(self) -> str:
        spot, side = self.screen.spot, 2 * self.screen.half
        return "" if spot.value == FIRE else square_name(spot.x // side, spot.y // side)
