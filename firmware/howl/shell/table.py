"""The Table timer: the sand timer and the count of nights, for the game on a real table."""

from howl.rules.timer import DAY_MS, SandTimer
from howl.ui.artist import HUGE
from howl.ui.dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from howl.shell.router import Router

_NIGHTS = 5


def enter(router: "Router") -> None:
    router.show(Table(router))


class Table(Dialog):
    def __init__(self, router: "Router") -> None:
        super().__init__(router, "bg-day", "table", [], [], router.home)
        self.router = router
        self.sand = SandTimer(DAY_MS * (router.players.timer() or 1))
        self._set(0, False)

    def _set(self, night: int, running: bool) -> None:
        self.night, self.running, self.spots = night, running, []
        buttons = [("pause", self.pause) if running else ("play", self._start)]
        buttons += [("sleep", lambda: self._turn(min(night + 1, _NIGHTS)))]
        self.add_row(buttons + [("again", lambda: self._turn(0)), ("home", self.router.home)], 176)

    def _start(self) -> None:
        if self.sand.is_out():
            self.sand.turn()
        self._set(self.night, True)

    def _turn(self, night: int) -> None:
        self.sand.turn()
        self.at = 0
        self._set(night, False)

    def pause(self) -> None:
        self._set(self.night, False)

    def is_timed(self) -> bool:
        return self.running

    def frame(self) -> object:
        return self.sand.seconds(), self.sand.eighths(), self.running

    def tick(self, ms: int) -> None:
        if self.running and self.sand.run(ms):
            self.stage.cue("tick")
        if self.running and self.sand.is_out():
            self.stage.cue("night")
            self.at = 1 if self.night < _NIGHTS else 2
            self.pause()

    def decor(self) -> "list[int]":
        art = self.art
        items = art.title("night", frame=self.night - 1) if self.night else art.title("table")
        items = items + [
            art.at("glass-big", 62, 96, self.sand.eighths()),
            art.at("cover-blank", 166, 96),
        ]
        items += [art.at("moons", 166, 122)] + art.text(str(self.sand.seconds()), 166, 82, HUGE)
        return items + [art.at("moon", 134 + 16 * n, 122, n < self.night) for n in range(_NIGHTS)]
