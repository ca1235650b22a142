"""The Table timer leads the boxed game, step by step, with one big button."""

from howl.engine import formats
from howl.engine.players import GUEST
from howl.rules.timer import DAY_MS, SandTimer
from howl.ui.artist import HUGE
from howl.ui.dialog import Dialog
from howl.ui.screen import Spot

const = int  # for CPython. MicroPython compiles out the block below
TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

    from howl.shell.router import Router
    from howl.ui.dialog import Button
    from howl.ui.screen import Action

NIGHTS = 5
SWAP, STUDY, NIGHT, SUNRISE, DAY, ASK, CLUE, FOUND, HIDDEN = range(9)  # as they are stored
# For each step: its title, its caption, and what the big button shows.
_STEPS = (
    ("look-away", "table-swap", "play-big"),
    ("study", "table-study", "sleep-big"),
    ("night", "table-night", "sun-big"),
    ("dawn", "table-sunrise", "play-big"),
    ("day", "table-day", "clues-big"),
    ("found-it", "table-ask", ""),
    ("pick-clue", "table-clue", "play-big"),
    ("scouts-win", "", ""),
    ("hider-wins", "", ""),
)
_SUNRISE_MS, _CHIRP_MS = 2500, 1600
# Crickets and an owl, which cover the noise of the tiles.
_NIGHT_SOUNDS = (
    bytes((98, 2, 95, 2, 98, 2, 95, 2, 98, 2, 0, 3, 93, 2, 96, 2, 93, 2, 0, 1) * 4),
    bytes((98, 2, 95, 2, 98, 2, 0, 2) * 3 + (69, 10, 0, 3, 65, 19) + (93, 2, 96, 2, 0, 2) * 4),
)


def enter(router: "Router") -> None:
    players = router.players
    sand = SandTimer(DAY_MS * (players.timer(GUEST if players.classroom else "") or 1))
    kept = router.store.load("table", formats.TABLE) or {"night": 0, "step": SWAP}
    sand.left = min(kept.get("left", sand.length), sand.length)
    step = kept.get("step", DAY if kept["night"] else STUDY)  # an older count has only its night
    table = Table(router, sand, max(kept["night"], step >= NIGHT), step)
    table.pause() if step in (STUDY, NIGHT, SUNRISE, DAY) else router.show(table)


class Table(Dialog):
    """One step. The count is stored from the first press until its ending is left."""

    name, final = "table", True
    badges_at = None  # whoever holds it is keeping time for the table

    def __init__(self, router: "Router", sand: SandTimer, night: int, step: int) -> None:
        title, message, self._face = _STEPS[step]
        title = "time-up" if step == ASK and sand.is_out() else title
        backdrop = "bg-night" if step in (SWAP, NIGHT, HIDDEN) else "bg-day"
        super().__init__(router, backdrop, title, [], [], None, message)
        self.router, self.sand, self.night, self.step = router, sand, night, step
        self._chirps = 0
        if step == ASK:
            self.add_row([("yes", lambda: self._go(FOUND)), ("no", self._missed)], 176)
            self.at = 1  # so that a stray press ends no game
        elif step >= FOUND:
            self.add_row([("again", self._start_afresh), ("home", self._finish)], 176)
        else:
            self.spots.append(Spot(196, 162, 38, 38, "go-on", 0, self._go_on))
            small = ("pause", self.pause) if step else ("home", router.home)
            self.spots.append(Spot(28, 178, 22, 22, small[0], 0, small[1]))

    def _go(self, step: int) -> None:
        if step == NIGHT:
            self.sand.turn()
        table = Table(self.router, self.sand, self.night + (step == NIGHT), step)
        table.keep()
        self.router.show(table)
        if step in (NIGHT, SUNRISE, ASK, FOUND, HIDDEN):
            self.stage.cue("win" if step >= FOUND else "night" if step == NIGHT else "dawn")

    def _go_on(self) -> None:
        if self.step == CLUE:  # W7: what is left of the day is for study
            self._go(NIGHT if self.sand.is_out() else STUDY)
        elif self.step == STUDY and self.night == NIGHTS:
            self._go(HIDDEN)
        else:
            self._go(self.step + 1)

    def _missed(self) -> None:
        self._go(CLUE if self.night < NIGHTS else HIDDEN)

    def keep(self, is_open: bool = True) -> None:
        kept = {"night": self.night, "step": self.step, "left": self.sand.left, "open": is_open}
        self.router.store.save("table", kept if self.step else None)

    def _start_afresh(self) -> None:
        self.router.store.save("table", None)
        enter(self.router)

    def _finish(self) -> None:
        self.router.store.save("table", None)
        self.router.home()

    def _leave(self) -> None:
        self.keep(False)
        self.router.home()

    def back(self) -> None:
        if self.step >= FOUND:  # the answer may have been a slip
            self._go(ASK)
        else:
            self.pause() if self.step else self.router.home()

    def pause(self) -> None:
        def go_on() -> None:
            self.at = int(self.step == ASK)
            self.keep()
            self.router.show(self)

        if SWAP < self.step < FOUND:
            self.keep()
            buttons = [("continue", go_on), ("home", self._leave), ("new", self._ask_to_wipe)]
            self._ask("pause", buttons, self._leave)

    def _ask_to_wipe(self) -> None:
        self._ask("new", [("yes", self._start_afresh), ("no", self.pause)], self.pause, 1)

    def _ask(self, title: str, buttons: "Sequence[Button]", back: "Action", at: int = 0) -> None:
        picture = self._clock(62, 166, 92) + self._moons(166, 120)
        dialog = Dialog(self.stage, "bg-plain", title, picture, buttons, back)
        dialog.final, dialog.badges_at, dialog.at = ("yes",), None, at
        self.stage.show(dialog)

    def is_timed(self) -> bool:
        return self.step in (STUDY, DAY)

    def frame(self) -> object:
        return self.sand.seconds(), self.sand.eighths()

    def tick(self, ms: int) -> None:
        if self.step == NIGHT and self.age // _CHIRP_MS != self._chirps:
            self._chirps = self.age // _CHIRP_MS
            self.router.play_tune(_NIGHT_SOUNDS[self._chirps % 3 == 0])
        elif self.step == SUNRISE and self.age >= _SUNRISE_MS:
            self._go_on()
        elif self.is_timed():
            tens = self.sand.left // 10_000
            if self.sand.run(ms):
                self.stage.cue("tick")
            if self.sand.is_out():
                self._go_on()
            elif self.sand.left // 10_000 != tens:
                self.keep()

    def title_key(self) -> "tuple[str, int]":
        return self.heading, self.night - 1 if self.step in (NIGHT, DAY) else 0

    def decor(self) -> "list[int]":
        return self.kept(self.frame(), self._picture)

    def _picture(self) -> "list[int]":
        art, step, (title, frame) = self.art, self.step, self.title_key()
        items = art.title(title, self.tint, frame) + (self._moons(103, 178) if self._face else [])
        if self.is_timed():
            return items + self._clock(40, 134, 84)
        if step in (SWAP, NIGHT):
            items += [art.at("look-away", 80, 100), art.at("wendigo-mid", 200, 84)]
            return items + [art.at("swap" if step == SWAP else "paw", 166, 62)]
        if step == CLUE:
            items += [art.at("disguise", 56, 96), art.at("chip-big", 150, 80)]
            # A real trait here would be taken for the clue.
            return items + [art.at("cross", 150, 80), art.at("sign", 150, 80, 1)]
        if step == SUNRISE:
            return items + art.scout(12, 54, 104, True) + art.scout(22, 126, 104, True)
        if step == ASK:
            why = art.at("glass-big", 40, 94, 8) if self.sand.is_out() else art.at("clues", 56, 96)
            return items + [art.at("disguise", 120, 96), why, art.at("sign", 180, 70, 1)]
        if step == FOUND:
            return items + [art.at("scouts-home", 120, 98), art.at("crown", 102, 50)]
        return items + [art.at("hiding", 120, 102), art.at("crown", 120, 50)]

    def _clock(self, glass: int, x: int, y: int) -> "list[int]":
        art, sand = self.art, self.sand
        items = [art.at("glass-big", glass, 94, sand.eighths()), art.at("cover-blank", x, y)]
        return items + art.text(str(sand.seconds()), x, 84, HUGE)

    def _moons(self, x: int, y: int) -> "list[int]":
        moons = [self.art.at("moon", x - 32 + 16 * n, y, n < self.night) for n in range(NIGHTS)]
        return [self.art.at("moons", x, y)] + moons

    def button(self, spot: Spot, chosen: bool) -> "list[int]":
        if spot.name != "go-on":
            return super().button(spot, chosen)
        x, y = spot.x, spot.y
        return [self.art.at("chip-big", x, y, chosen), self.art.at(self._face, x, y)]
