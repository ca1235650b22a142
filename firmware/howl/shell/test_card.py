"""Shows a wiring mistake: corners, named colours, each button as it is pressed, and the buzzer."""

from howl.render.pack import CREAM
from howl.ui.artist import SMALL, TINY
from howl.ui.cues import TUNES
from howl.ui.screen import Screen

const = int  # for CPython. MicroPython compiles out the block below
TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from howl.shell.router import Router


def enter(router: "Router") -> None:
    router.show(TestCard(router))


class TestCard(Screen):
    name = "test-card"
    badges_at = None  # they would hide its corner

    def __init__(self, router: "Router") -> None:
        super().__init__(router)
        self.router = router
        self._seen: list[str] = []
        self._last = ""
        router.handheld.play_tune(TUNES["dawn"])

    def press(self, key: str) -> None:
        if key == self._last == "b":
            return self.router.home()
        self._last = key
        if key not in self._seen:
            self._seen.append(key)
        self.sound()

    def sound(self) -> None:
        self.router.handheld.play_tune(TUNES["right"])  # even when muted: this tests the wire

    def scene(self) -> "list[int]":
        art = self.art
        items = [art.at("test-card", 120, 120)] + art.title("test", CREAM)
        for n in range(4):
            items += art.label("colour", n, 36 + 56 * n, 98, CREAM)
        for n, key in enumerate(self.stage.keys):
            x, y = 36 + 56 * (n % 4), 132 + 44 * (n // 4)
            items.append(art.at("chip", x, y, key == self._last))
            items += art.text(key.upper(), x, y, TINY if len(key) > 1 else SMALL)
            items += [art.at("mark", x + 17, y - 13)] if key in self._seen else []
        return items

    def key_hints(self) -> "list[int]":
        return self.art.label("test-end", 0, 120, 218, CREAM)
