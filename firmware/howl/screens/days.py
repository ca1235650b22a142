"""Wendigo's screens that show the camp."""

from howl.rules import scouts
from howl.rules.rng import Rng
from howl.rules.wendigo import DAY, EMPTY
from howl.screens.camp import FIRE, CampView
from howl.ui import tunes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from howl.app import App
    from howl.session import Session

_SCOUT, _FLAMES, _SIGN = 0, 3, 4  # parts of the hearth


class Day(CampView):
    """The team studies, or guesses. Only the guided game looks at who the Wendigo is (W14)."""

    def __init__(self, app: "App", session: "Session", then: "Callable[[int], None]") -> None:
        """`then` gets the place guessed, or FIRE when the day ends."""
        super().__init__(app, session, session.game.camp)
        self.add_fire_spot()
        self.at = int(self.place() == FIRE)  # the first scout, even if gaps put the fire before her
        self._then, self._touched = then, False
        self.asking = False  # W11: waiting for the confirmation

    def is_timed(self) -> bool:
        return self.session.sand.length > 0

    def frame(self) -> object:
        sand = self.session.sand
        return (
            sand.seconds(),
            sand.eighths(),
            self.flames(),
            self._shows_the_way(),
        )

    def tick(self, ms: int) -> None:
        if self.session.run_sand(ms):
            self._then(FIRE)
            # Two guesses lost and no button touched: they have gone, and should not lose for it.
            if not self._touched and self.game.guesses[-2:] == [EMPTY, EMPTY]:
                self.app.pause()

    def press(self, key: str) -> None:
        if key == "y" and not self.session.guided:
            self._ask_to_sleep()
        else:
            super().press(key)

    def tap(self, x: int, y: int) -> None:
        if self.asking and max(abs(x - 120), abs(y - 120)) < 2 * self._half:
            self.choose()
        else:
            super().tap(x, y)

    def move(self, index: int) -> None:
        self.asking, self._touched = False, True
        super().move(index)

    def back(self) -> None:
        if self.asking:
            self.asking = False
        else:
            self.pause()

    def choose(self) -> None:
        learning = self.session.guided and self.game.phase == DAY
        if learning and (self.place() == FIRE or not self._shows_the_way()):
            return  # so that it cannot be lost, or missed by a hasty press
        if self.asking:
            self._then(self.place())
        elif self.game.phase == DAY:
            self.asking = True
            self.app.play(tunes.CHOOSE)
        else:
            self._ask_to_sleep()

    def _ask_to_sleep(self) -> None:
        self.move([spot[4] for spot in self.spots].index(FIRE))
        self.asking = True

    def scene(self) -> "list[int]":
        game, place = self.game, self.place()
        scout = EMPTY if place == FIRE else self.camp[place]
        items = self.hearth(scout) + self.moons(game.night) + self.clock()
        if place == FIRE:
            items.append(self.in_hearth("sleep-big", _SCOUT))
        elif self.small and any(scouts.has(scout, clue) for clue in game.clues):
            items.append(self.in_hearth("cross", _SCOUT))
        items.append(self.in_hearth("sign", _SIGN, game.phase == DAY))
        items += [self.ring(FIRE)] if self.asking or place == FIRE else []
        if self.asking:
            items.append(self.in_hearth("sure", _FLAMES))
        elif not self._shows_the_way():  # the button to press stands in their place
            items.append(self.flames())
        items += [] if place == FIRE else [self.ring(place)]
        return items + self._guide() if self.session.guided else items

    def _shows_the_way(self) -> bool:
        """The guided game leaves a moment to look before it points."""
        return self.session.guided and self.age > (1000 if self.game.night else 2000)

    def _guide(self) -> "list[int]":
        game = self.game
        if not self._shows_the_way():
            return [] if game.night else self.unmasked(game.place)
        if self.asking:
            return [self.art.at("finger", 164, 188)]
        if game.phase != DAY:
            return [self.hint(self.at, 162, 162), self.art.at("finger", 164, 188)]
        target = [spot[4] for spot in self.spots].index(game.place)
        return [self.beside("finger", game.place), self.hint(target, 162, 162)]


class Prowl(CampView):
    """A human Wendigo picks whom to take."""

    def __init__(self, app: "App", session: "Session", then: "Callable[[int], None]") -> None:
        super().__init__(app, session, session.game.camp)
        self.secret = session.role == "friend"
        self.spots = [spot for spot in self.spots if spot[4] != self.game.place]
        self.at = Rng(app.board.port.seed()).below(len(self.spots))  # clicks can be counted
        self._then = then

    def choose(self) -> None:
        self._then(self.place())

    def scene(self) -> "list[int]":
        items = self.hearth(self.camp[self.place()], True) + self.moons(self.game.night)
        items += [self.in_hearth("paw", 2), self.in_hearth("sure", _FLAMES)]
        return items + [self.beside("wendigo-tiny", self.game.place), self.ring(self.place())]


class _Film(CampView):
    """Plays by itself, in steps."""

    STEP_MS = 1000

    def __init__(
        self, app: "App", session: "Session", steps: int, then: "Callable[[], None]"
    ) -> None:
        super().__init__(app, session, session.game.camp)
        self._steps, self._then = steps, then

    def frame(self) -> int:
        return self.age // self.STEP_MS

    def tick(self, ms: int) -> None:
        if self.frame() >= self._steps:
            self._then()

    def press(self, key: str) -> None:
        if key in ("b", "x"):
            self.pause()

    def tap(self, x: int, y: int) -> None:
        self.press("a")

    def view(self, day: int) -> None:
        if self.camp is not self.game.views[day]:
            self.seat(self.game.views[day])


class Search(_Film):
    """The device's scouts look about, and settle on their guess."""

    STEP_MS = 600

    def __init__(
        self, app: "App", session: "Session", guess: int, then: "Callable[[], None]"
    ) -> None:
        super().__init__(app, session, 5, then)
        others = Rng(session.saved["seed"], 100 + self.game.night).shuffled(self.game.occupied())
        self._places = others[:3] + [guess, guess]

    def scene(self) -> "list[int]":
        place = self._places[self.frame()]
        items = self.hearth(self.camp[place]) + self.moons(self.game.night)
        items += [self.flames(), self.in_hearth("sign", 2, 1)]
        return items + [self.beside("wendigo-tiny", self.game.place), self.ring(place)]


class Peek(_Film):
    """In the guided game, the night's move is shown."""

    def __init__(self, app: "App", session: "Session", then: "Callable[[], None]") -> None:
        super().__init__(app, session, 5, then)

    def scene(self) -> "list[int]":
        step, (old, new) = self.frame(), self.game.path[-2:]
        self.view(-2 if step < 3 else -1)
        items = self.hearth(self.game.looks, True) + self.moons(self.game.night) + [self.flames()]
        if step >= 2:
            items += self.footprints(old, new)
        if 1 <= step < 4:
            items += self.unmasked(old if step < 3 else new)
        return items


class Trace(_Film):
    """W15: the Wendigo's path, night by night, and then everybody comes home."""

    STEP_MS = 1100

    def __init__(self, app: "App", session: "Session", then: "Callable[[], None]") -> None:
        super().__init__(app, session, len(session.game.path) + 1, then)

    def press(self, key: str) -> None:
        if key == "a":
            self._then()
        else:
            super().press(key)

    def scene(self) -> "list[int]":
        path, night = self.game.path, self.frame()
        home = night >= len(path)
        self.view(0 if home else night)
        items = self.hearth(EMPTY if home else self.game.looks, not home) + [self.flames()]
        items += self.moons(min(night, len(path) - 1))
        if home:
            sparkles = [self.beside("sparkle", place) for place in path]
            return items + sparkles + [self.in_hearth("wendigo-mid", _SCOUT)]
        if night:
            items += self.footprints(path[night - 1], path[night])
        for earlier in range(1, night):
            items += self.art.count(earlier, *self.centres[path[earlier]])
        return items + self.unmasked(path[night]) + [self.ring(path[night])]
