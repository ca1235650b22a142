"""The settings."""

from howl.engine.players import GUEST
from howl.rules.deals import TIMERS
from howl.ui.artist import TINY
from howl.ui.dialog import Dialog

const = int  # for CPython. MicroPython compiles out the block below
TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from howl.shell.router import Router
    from howl.ui.dialog import Button
    from howl.ui.screen import Spot


def enter(router: "Router") -> None:
    router.show(Settings(router))


class Settings(Dialog):
    icons = {"relock": "lock"}

    def __init__(self, router: "Router") -> None:
        super().__init__(router, "bg-plain", "settings", [], [], router.home)
        self.router, self.players = router, router.players
        # A big screen has a brightness of its own, but one that was dimmed here must come back.
        self._has_light = not router.handheld.is_big or router.players.settings["light"] < 2
        self._timer = self.players.timer(GUEST if self.players.classroom else "")
        self._lay_out()

    def _lay_out(self) -> None:
        router, players, handheld = self.router, self.players, self.router.handheld

        def switch(name: str, count: int) -> "Button":
            value = players.settings[name]
            return name, lambda: self._change(name, (value + 1) % count), value

        timer = TIMERS.index(self._timer)
        buttons = [switch("sound", 2)]
        buttons += [switch("light", 3)] if self._has_light else []
        buttons += [("timer", lambda: self._set_timer(TIMERS[(timer + 1) % len(TIMERS)]), timer)]
        buttons += [switch("calm", 2)]
        buttons += [switch("left", 2)] if handheld.can_turn and not handheld.is_big else []
        buttons += [switch("frost", 2), ("language", self._next_language)]
        buttons += [] if handheld.is_big else [("test", lambda: router.go("test_card"))]
        buttons.append(("code", lambda: router.go("code")))
        if players.lesson.get("lock"):
            buttons.append(("relock", self._lock))
        buttons.append(("home", router.home))
        self.spots = []
        self.add_grid(buttons, 68, 52)

    def _change(self, name: str, value: "int | str") -> None:
        self.router.change({name: value})
        self._lay_out()

    def _set_timer(self, timer: int) -> None:
        self._timer, self.router.unwritten = timer, lambda: self.players.set_timer(timer)
        self._lay_out()

    def _next_language(self) -> None:
        languages, now = self.art.languages, self.players.settings["lang"]
        index = languages.index(now) + 1 if now in languages else 1
        self._change("lang", languages[index % len(languages)])

    def _lock(self) -> None:
        self.players.change({"unlocked": False})
        self.router.home()

    def icon(self, spot: "Spot") -> "list[int]":
        art, x, y = self.art, spot.x, spot.y
        if spot.name != "timer":
            return super().icon(spot)
        times = TIMERS[spot.value]
        face = art.text("×%d" % times, x, y + 2, TINY) if times else [art.at("cross-small", x, y)]
        return [art.at("timer", x, y)] + face
