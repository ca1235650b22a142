"""A cross follows the finger, which shows whether the panel needs calibrating."""

# pyright: reportIncompatibleVariableOverride=false

from howl.render.pack import CREAM
from howl.touch.targets import Target
from howl.ui.touch import ScreenTouch, disc

const = int  # for CPython. MicroPython compiles out the block below
TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from howl.shell.test_card import TestCard


class TestCardTouch(ScreenTouch):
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
