"""Fingers in Mr. Wolf: an animal is dragged to its home, or the home is tapped."""

# pyright: reportIncompatibleVariableOverride=false

from howl.games.wolf.farm import CALL_AT
from howl.rules.wolf import GONE
from howl.touch.targets import Target
from howl.ui.touch import ChooserTouch, ScreenTouch, disc

const = int  # for CPython. MicroPython compiles out the block below
TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from howl.games.wolf.farm import Field, Placing
    from howl.games.wolf.lifting import Lifting
    from howl.games.wolf.opening import TilePicker


class FieldTouch(ChooserTouch):
    screen: "Field"

    def picture(self) -> "list[int]":
        """A finger needs no ring, and one on a haystack would look like a hint."""
        spot = self.screen.spot
        ring = self.screen.art.at("ring-" + spot.name, spot.x, spot.y)
        return [item for item in self.screen.scene() if item != ring]

    def targets(self) -> "list[Target]":
        """While her badge lies over the barns, a tap on it only puts it away."""
        rosette = Target("rosette", CALL_AT + (43, 43), is_round=True)
        return super().targets() + ([rosette] if self.screen.is_calling() else [])

    def tap(self, target: Target) -> bool:
        if target.name != "rosette":
            return super().tap(target)
        self.screen.end_call()
        return True


class PlacingTouch(ChooserTouch):
    screen: "Placing"
    _carried_to: "tuple[int, int] | None" = None
    _dropped_at: "tuple[int, int] | None" = None  # it walks home from there, if it is let in

    def target(self, index: int) -> "Target":
        target = super().target(index)
        if target.name == "hand":
            target.gesture, target.is_round = "drag", True
        return target

    def targets(self) -> "list[Target]":
        return super().targets() if self.screen.rules.hand != GONE else []

    def picture(self) -> "list[int]":
        ring = self.screen.art.at("ring-disc", 120, 160)  # the others show where it would go
        ground = [item for item in self.screen.ground() if item != ring]
        is_home = self.screen.rules.hand == GONE
        return ground + self.screen.animal(self._dropped_at if is_home else self._carried_to)

    def tap(self, target: "Target") -> bool:
        self._carried_to = self._dropped_at = None  # by a hand that was resting on it
        return super().tap(target)

    def carry(self, point: "tuple[int, int] | None") -> None:
        if self.screen.rules.hand == GONE:
            return
        if not (point and self._carried_to):
            self.screen.pick_up()
        self._carried_to = point and (max(0, min(point[0], 239)), max(0, min(point[1], 239)))
        if point:  # the ring shows where it would go
            self.screen.point_at(self._home(self.target_at(*point)))

    def drop(self, onto: "Target | None") -> None:
        if self._home(onto) and self.screen.point_at(self._home(onto)):
            self.press("a")
        self._dropped_at, self._carried_to = self._carried_to, None

    def _home(self, target: "Target | None") -> int:
        """The index of a barn or the yard; or 0, the animal's own, for anything else."""
        return target.index if target and target.name in ("barn", "yard") else 0


class LiftingTouch(ScreenTouch):
    screen: "Lifting"

    def buttons(self) -> "list[Target]":
        return [disc("go-on", self.screen.GO_ON_AT)] if self.screen.is_up() else []


class TilePickerTouch(ChooserTouch):
    screen: "TilePicker"

    def back_means(self) -> str:
        return "back"
