"""The settings, and the test card that shows a wiring mistake."""

from howl.render.pack import CREAM
from howl.rules.deals import TIMERS
from howl.ui import tunes
from howl.ui.artist import SMALL, TINY
from howl.ui.screen import Dialog, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from howl.app import App


def enter(app: "App") -> None:
    app.show(Settings(app))


class Settings(Dialog):
    def __init__(self, app: "App") -> None:
        super().__init__(app, "bg-plain", "settings", [], [], app.home)
        self._lay_out()

    def _lay_out(self) -> None:
        app, players = self.app, self.app.players

        def switch(name: str, count: int) -> "tuple[Any, ...]":
            value = players.settings[name]
            return name, lambda: self._change(name, (value + 1) % count), value

        timer = TIMERS.index(players.timer())
        buttons = [switch("sound", 2), switch("light", 3)]
        buttons += [("timer", lambda: self._set_timer(TIMERS[(timer + 1) % len(TIMERS)]), timer)]
        buttons += [switch("calm", 2)] + ([switch("left", 2)] if app.board.profile["turns"] else [])
        buttons += [switch("frost", 2), ("language", self._next_language)]
        buttons.append(("test", lambda: app.show(TestCard(app))))
        if players.lesson.get("lock"):
            buttons.append(("relock", self._lock))
        buttons.append(("home", app.home))
        self.spots = []
        for first in range(0, len(buttons), 4):
            self.add_row(buttons[first : first + 4], 68 + 13 * first)

    def _change(self, name: str, value: "int | str") -> None:
        self.app.players.change({name: value})
        self.app.apply_settings()
        self._lay_out()

    def _set_timer(self, timer: int) -> None:
        self.app.players.set_timer(timer)
        self._lay_out()

    def _next_language(self) -> None:
        languages, now = self.art.languages, self.app.players.settings["lang"]
        index = languages.index(now) + 1 if now in languages else 1
        self._change("lang", languages[index % len(languages)])

    def _lock(self) -> None:
        self.app.players.change({"unlocked": False})
        self.app.home()

    def icon(self, spot: "tuple[Any, ...]") -> "list[int]":
        art, x, y = self.art, spot[0], spot[1]
        if spot[4] != "timer":
            return super().icon(spot)
        times = TIMERS[spot[6]]
        face = art.text("×%d" % times, x, y + 2, TINY) if times else [art.at("cross-small", x, y)]
        return [art.at("timer", x, y)] + face


class TestCard(Screen):
    """Corners, named colours, each button as it is pressed, and the buzzer."""

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._seen: list[str] = []
        self._last = ""
        app.board.buzzer.play(tunes.DAWN)

    def press(self, key: str) -> None:
        if key == self._last == "b":
            return self.app.home()
        self._last = key
        if key not in self._seen:
            self._seen.append(key)
        self.app.board.buzzer.play(tunes.RIGHT)  # even when muted: this tests the wire

    def tap(self, x: int, y: int) -> None:
        self.app.home()

    def scene(self) -> "list[int]":
        art = self.art
        items = [art.at("test-card", 120, 120)] + art.title("test", CREAM)
        for n in range(4):
            items += art.label("colour", n, 36 + 56 * n, 98, CREAM)
        for n, key in enumerate(sorted(self.app.board.profile["buttons"])):
            x, y = 36 + 56 * (n % 4), 132 + 44 * (n // 4)
            items.append(art.at("chip", x, y, key == self._last))
            items += art.text(key.upper(), x, y, TINY if len(key) > 1 else SMALL)
            items += [art.at("mark", x + 17, y - 13)] if key in self._seen else []
        return items + art.label("test-end", 0, 120, 218, CREAM)
