"""A keypad, for a deal code and for the sum that unlocks a lesson."""

from howl.ui.artist import BIG
from howl.ui.dialog import Dialog

const = int  # for CPython. MicroPython compiles out the block below
TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from howl.shell.router import Router
    from howl.ui.dialog import Button
    from howl.ui.screen import Spot


class Keypad(Dialog):
    badges_at = (12, 12, 1)  # a longer column would reach the keys

    def __init__(
        self,
        router: "Router",
        title: str,
        prompt: str,
        length: int,
        accept: "Callable[[str], bool]",
    ) -> None:
        """`accept` says whether the number was right."""
        super().__init__(router, "bg-plain", title, [], [], router.home, "ask-" + title)
        self.prompt, self.length, self._accept = prompt, length, accept
        self.leave = router.home
        self.typed = ""
        keys: list[Button] = [("digit", self._type, n % 10) for n in range(1, 11)]
        self.add_grid(keys + [("erase", self._erase), ("yes", self._submit)], 90, 45)

    def _type(self) -> None:
        self.typed = (self.typed + str(self.spot.value))[: self.length]
        self.message = "ask-" + self.heading
        if len(self.typed) == self.length:
            self.at = self.find("yes")

    def _erase(self) -> None:
        self.typed, self.message = self.typed[:-1], "ask-" + self.heading

    def _submit(self) -> None:
        if not self._accept(self.typed):
            self.message = "wrong-number"
            self.stage.cue("not-that")

    def back(self) -> None:
        if self.typed:
            self._erase()
        else:
            super().back()

    def decor(self) -> "list[int]":
        art, line = self.art, self.typed + "_" * (self.length - len(self.typed))
        line = self.prompt + line if self.prompt else " ".join(line[:3] + " " + line[3:])
        items = art.title(self.heading, y=15) + [art.at("pill", 120, 48)]
        return items + art.text(line, 120, 48, BIG) + self.picture

    def icon(self, spot: "Spot") -> "list[int]":
        if spot.name == "digit":
            return self.art.text(str(spot.value), spot.x, spot.y, BIG)
        return super().icon(spot)
