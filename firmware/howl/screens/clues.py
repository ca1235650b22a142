"""W12: a clue is a trait, large and crossed out, with a child's word for it."""

from howl.ui.screen import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from howl.app import App


class _Crossed(Dialog):
    def icon(self, spot: "tuple[Any, ...]") -> "list[int]":
        return super().icon(spot) + [self.art.at("cross-small", spot[0], spot[1])]


class Given(_Crossed):
    """The clues so far, with the newest on show."""

    def __init__(self, app: "App", clues: "list[int]", then: "Callable[[], None]") -> None:
        super().__init__(app, "bg-day", "clue", [], [("clue-small", then, n) for n in clues], then)
        self.at = len(clues) - 1

    def decor(self) -> "list[int]":
        art, clue = self.art, self.spots[self.at][6]
        items = [art.at("wendigo", 58, 100), art.at("cover-blank", 170, 94)]
        items += [art.at("clue", 170, 94, clue), art.at("cross", 170, 94)]
        return super().decor() + items + [art.at("key", 218, 136)]

    def tap(self, x: int, y: int) -> None:
        if y < 150:
            self.choose()
        else:
            super().tap(x, y)

    def pause(self) -> None:
        """The clock is standing still already."""


class Pick(_Crossed):
    """A human Wendigo picks from the true clues."""

    def __init__(
        self, app: "App", clues: "list[int]", secret: bool, then: "Callable[[int], None]"
    ) -> None:
        super().__init__(app, "bg-night", "pick-clue", [], [])
        self.secret = secret
        buttons = [("clue-small", lambda clue=clue: then(clue), clue) for clue in clues]
        for row in range(0, len(buttons), 4):
            self.add_row(buttons[row : row + 4], 68 + 13 * row)
        self.at = app.board.port.seed() % len(clues)  # W14
