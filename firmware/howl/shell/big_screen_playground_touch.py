"""A friend answers as the finger lands, and comes along if it moves."""

# pyright: reportIncompatibleVariableOverride=false

from howl.touch.targets import Target
from howl.ui.touch import DialogTouch, extent

const = int  # for CPython. MicroPython compiles out the block below
TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from howl.shell.big_screen_playground import Playground


class PlaygroundTouch(DialogTouch):
    screen: "Playground"
    _grip = (0, 0)  # from the finger to her middle

    def target(self, index: int) -> Target:
        spot = self.screen.spots[index]
        if spot.name != "friend":
            return super().target(index)
        return Target(spot.name, extent(self.screen.art, self.screen.figure(spot)), index, "drag")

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
