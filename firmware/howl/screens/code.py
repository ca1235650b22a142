"""A keypad, for a deal code and for the sum that unlocks a lesson."""

from howl.screens import start
from howl.ui import tunes
from howl.ui.artist import BIG
from howl.ui.screen import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from howl.app import App


def enter(app: "App") -> None:
    app.show(Keypad(app, "code", "", 7, lambda code: start.from_code(app, code)))


def unlock(app: "App") -> None:
    """A sum that a teacher does in her head, and a small child does not."""
    seed = app.board.port.seed()
    one, other = 13 + seed % 4, 7 + seed // 4 % 3
    answer = str(one * other)

    def check(typed: str) -> None:
        if typed != answer:
            raise ValueError("wrong answer")
        app.players.change({"unlocked": True})
        app.home()

    app.show(Keypad(app, "unlock", "%d × %d = " % (one, other), len(answer), check))


class Keypad(Dialog):
    def __init__(
        self, app: "App", title: str, prompt: str, length: int, accept: "Callable[[str], None]"
    ) -> None:
        """`accept` raises ValueError to refuse."""
        super().__init__(app, "bg-plain", title, [], [], None, "ask-" + title)
        self._prompt, self._length, self._accept = prompt, length, accept
        self.typed = ""
        keys: list[tuple[Any, ...]] = [("digit", self._type, n % 10) for n in range(1, 11)]
        keys += [("erase", self._erase), ("yes", self._submit)]
        for first in (0, 4, 8):
            self.add_row(keys[first : first + 4], 90 + 45 * first // 4)

    def _type(self) -> None:
        self.typed = (self.typed + str(self.spots[self.at][6]))[: self._length]
        if len(self.typed) == self._length:
            self.at = len(self.spots) - 1

    def _erase(self) -> None:
        self.typed, self.message = self.typed[:-1], "ask-" + self.heading

    def _submit(self) -> None:
        try:
            self._accept(self.typed)
        except ValueError:
            self.message = "wrong-number"
            self.app.play(tunes.NOT_THAT)

    def back(self) -> None:
        if self.typed:
            self._erase()
        else:
            self.app.home()

    def decor(self) -> "list[int]":
        art, line = self.art, self.typed + "_" * (self._length - len(self.typed))
        line = self._prompt + line if self._prompt else " ".join(line[:3] + " " + line[3:])
        return (
            art.title(self.heading, y=15) + [art.at("pill", 120, 48)] + art.text(line, 120, 48, BIG)
        )

    def icon(self, spot: "tuple[Any, ...]") -> "list[int]":
        if spot[4] == "digit":
            return self.art.text(str(spot[6]), spot[0], spot[1], BIG)
        return super().icon(spot)
