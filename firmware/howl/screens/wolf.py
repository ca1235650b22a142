"""Mr. Wolf's flow from screen to screen, picking tiles, and lifting the barns."""

from howl.rules.wolf import BARNS, GONE, KINDS, TILES, can_fill
from howl.screens.farm import Field, Placing
from howl.screens.pause import Ending
from howl.ui import tunes
from howl.ui.screen import Chooser, Dialog, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from howl.app import App
    from howl.session import Session

_RIGHT, _MISSING, _EXTRA = 0, 1, 2  # frames of the mark


def resume(app: "App", session: "Session", closed: int = BARNS - 1) -> None:
    """`closed` is the barn that was closed last."""
    game = session.game
    if game.is_over():
        app.show(Lifting(app, session, 0))
    elif all(game.closed):
        _ask(app, session, closed)
    elif game.hand != GONE:
        app.show(Placing(app, session, lambda barn: _after_placing(app, session, barn)))
    else:
        app.show(Field(app, session, lambda barn: resume(app, session, barn)))


begin = resume


def _after_placing(app: "App", session: "Session", closed: int) -> None:
    if closed < 0 and not session.game.is_over() and session.game.time_to_ask():
        _ask(app, session, -1)
    else:
        resume(app, session, closed)


def _ask(app: "App", session: "Session", closed: int) -> None:
    """M11: "all home?". No opens the barn that was closed last, if one was."""

    def answer(move: str, value: int) -> None:
        if value >= 0:
            session.play(move, value)
        resume(app, session)

    def no() -> None:
        answer("toggle", closed)

    buttons = [("look-on", no), ("lift", lambda: answer("lift", 0))]
    dialog = Dialog(app, "bg-farm", "all-home", "all-home", buttons, no)
    dialog.at = int(session.game.refuses)  # elsewhere a double press could lose the game
    app.show(dialog)


class Lifting(Screen):
    """M12: one barn rises, and shows who was right, missing or extra."""

    _UP = 6

    def __init__(self, app: "App", session: "Session", barn: int) -> None:
        super().__init__(app)
        self._session, self._barn = session, barn
        game = session.game
        lacks, extras = game.lacks(barn), game.extras(barn)
        self._inside = [(kind, int(kind in lacks), 1) for kind in game.signs[barn]]
        self._inside += [(k, _EXTRA, extras.count(k)) for k in range(KINDS) if k in extras]
        self._verdict = _EXTRA if extras else _MISSING if lacks else _RIGHT
        self._announced = False

    def frame(self) -> int:
        return self.beat(90, self._UP)

    def tick(self, ms: int) -> None:
        if self.frame() == self._UP and not self._announced:
            self._announced = True
            self.app.play(tunes.RIGHT if self._verdict == _RIGHT else tunes.MISS)

    def press(self, key: str) -> None:
        app, session = self.app, self._session
        if key != "a" or self.age < 600:
            super().press(key)
        elif self._barn + 1 < BARNS:
            app.show(Lifting(app, session, self._barn + 1))
        elif session.is_won():
            app.show(Ending(app, session, "party", "party"))
        else:
            app.show(Ending(app, session, "picnic", "picnic"))

    def scene(self) -> "list[int]":
        art, step = self.art, self.frame()
        items = [art.at("bg-farm", 120, 120), art.at("straw", 120, 168)]
        if step > 3:
            items += self._animals()
        items.append(art.at("barn-big", 120, (140, 140, 128, 106, 80, 62, 56)[step], self._barn))
        if step == self._UP:
            items += [art.at("key", 222, 188)] + art.caption("lifted", self._verdict)
        return items

    def _animals(self) -> "list[int]":
        art, items = self.art, []
        big = len(self._inside) <= 4
        pitch, reach = (52, 18) if big else (34, 11)
        for n, (kind, mark, count) in enumerate(self._inside):
            in_row = min(6, len(self._inside) - n // 6 * 6)
            x = 120 + pitch * (2 * (n % 6) - in_row + 1) // 2
            y = 152 if big else 142 + 34 * (n // 6)
            small = "ghost" if mark == _MISSING else "animal"
            items.append(art.at("animal-big" if big else small, x, y, kind))
            items += [art.at("veil", x, y)] if big and mark == _MISSING else []
            items.append(art.at("mark", x + reach, y + reach, mark))
            items += art.count(count, x - reach, y + reach) if count > 1 else []
        return items


class TilePicker(Chooser):
    """M18: the player picks four tiles. One that would show a fourth of an animal is crossed."""

    def __init__(self, app: "App", then: "Callable[[list[int]], None]") -> None:
        super().__init__(app)
        self.spots = [(30 + 60 * (n % 4), 54 + 34 * (n // 4), 29, 16) for n in range(8)]
        self.spots += [(30 + 60 * (n % 4), 138 + 64 * (n // 4), 29, 31) for n in range(8)]
        self.picked: list[int] = []
        self._then = then

    def choose(self) -> None:
        if self.at in self.picked:
            self.picked.remove(self.at)
        elif not can_fill(self.picked + [self.at]):
            return self.app.play(tunes.NOT_THAT)
        else:
            self.picked.append(self.at)
        self.app.play(tunes.CHOOSE)
        if len(self.picked) == BARNS:
            self._then(self.picked)

    def back(self) -> None:
        self.app.home()

    def scene(self) -> "list[int]":
        art = self.art
        items = [art.at("bg-plain", 120, 120)] + art.title("pick-tiles", y=18)
        for tile, (x, y, _, _) in enumerate(self.spots):
            three = tile >= KINDS
            items.append(art.at("tile", x, y, 2 * three + (tile == self.at)))
            for kind, (dx, dy) in zip(TILES[tile], ((-13, 0), (13, 0), (0, -27))):
                items.append(art.at("animal", x + dx, y + dy + 14 * three, kind))
            if tile in self.picked:
                items.append(art.at("mark", x + 20, y - 8 - 13 * three, _RIGHT))
            elif not can_fill(self.picked + [tile]):
                items.append(art.at("cross-small", x, y))
        return items
