"""Wendigo's screens on which a player picks a scout."""

from howl.games.camp import FIRE, FLAMES, GLASS, SCOUT, SIGN
from howl.games.wendigo.view import WendigoCamp
from howl.rules import scouts
from howl.rules.rng import Rng
from howl.rules.timer import WARNING_MS
from howl.rules.wendigo import DAY, EMPTY

const = int  # for CPython. MicroPython compiles out the block below
TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from howl.games.wendigo.match import GameMatch
    from howl.ui.screen import Stage


class Day(WendigoCamp):
    """The team studies, or guesses. Only the guided game looks at who the Wendigo is (W14)."""

    name = "day"

    def __init__(self, stage: "Stage", match: "GameMatch", then: "Callable[[int], None]") -> None:
        """`then` gets the place guessed, or FIRE when the day ends."""
        super().__init__(stage, match)
        self.add_fire_spot()
        self.at = int(self.place() == FIRE)  # the first scout, even if gaps put the fire before her
        self._then = then
        self._touched = match.sand.left < match.sand.length  # somebody has come back to this day
        self.asking = False  # W11: waiting for the confirmation
        self._moons = self.moons(self.rules.night)
        self._sign = self.in_hearth("sign", SIGN, self.rules.phase == DAY)
        if match.guided:
            place = self.rules.place
            x, y = self.corner(place)
            self._way = self.find("scout", place), x, y

    def is_timed(self) -> bool:
        return self.match.sand.length > 0

    def frame(self) -> object:
        sand = self.match.sand
        return (
            sand.seconds(),
            sand.eighths(),
            self.flames(),
            self.shows_the_way(),
        )

    def tick(self, ms: int) -> None:
        if self.match.run_sand(ms):
            self.stage.cue("tick")
        if not self.match.sand.is_out():
            return
        # If nothing was pressed or touched all day, the players may have walked away.
        # They should not lose for that.
        if not self._touched and self.rules.night == self.rules.nights:
            self.match.sand.left, self._touched = WARNING_MS, True
            self.stage.pause()
        else:
            self._then(FIRE)
            if not self._touched and self.rules.guesses[-2:] == [EMPTY, EMPTY]:
                self.stage.pause()

    def is_final(self, key: str) -> bool:
        return key == "a" and self.asking and self.rules.phase == DAY

    def press(self, key: str) -> None:
        if key == "y" and not self.match.guided:
            self.ask_to_sleep()
        else:
            super().press(key)

    def move(self, index: int) -> None:
        self.asking, self._touched = False, True
        super().move(index)

    def back(self) -> None:
        if self.asking:
            self.asking = False
        else:
            self.pause()

    def choose(self) -> None:
        learning = self.match.guided and self.rules.phase == DAY
        if learning and (self.place() == FIRE or not self.shows_the_way()):
            return  # so that it cannot be lost, or missed by a hasty press
        if self.asking:
            self._then(self.place())
        elif self.rules.phase == DAY and self.place() != FIRE and self.match.watchers()[1:]:
            self._then(self.place())  # a team confirms by agreeing
        elif self.rules.phase == DAY:
            self.asking = True
            self.stage.cue("choose")
        else:
            self.ask_to_sleep()

    def ask_about(self, index: int) -> None:
        """Shows a scout enlarged. If there is a guess to make, it waits to be confirmed."""
        self.move(index)
        self.asking = self.rules.phase == DAY

    def may_sleep(self) -> bool:
        """The guided game cannot be lost by ending a day that has a guess."""
        return not (self.match.guided and self.rules.phase == DAY)

    def ask_to_sleep(self) -> None:
        self.move(self.find("fire"))
        self.asking = True

    def scene(self) -> "list[int]":
        place = self.place()
        scout = self.camp[place] if place != FIRE and self.shows_cursor() else EMPTY
        sand = self.match.sand
        aside = 9 if self.asking and self.stage.by_touch else 0  # or the check mark hides her face
        items = self.hearth(scout, False, aside) + self.kept(
            (sand.seconds(), sand.eighths()), self._heading
        )
        if place == FIRE:
            items.append(self.in_hearth("sleep-big", SCOUT))
        elif scout == EMPTY:  # any scout here would be taken for the one to look for
            items.append(self.in_hearth("campfire-big" if self.small else "fire", SCOUT))
        elif self.small and self._is_ruled_out(scout):
            items.append(self.in_hearth("cross", SCOUT))
        items.append(self._sign)
        if self.asking or place == FIRE:
            items.append(self.ring(FIRE))
        if place != FIRE:
            items.append(self.ring(place))
        if self.match.guided and not (self.rules.night or self.shows_the_way()):
            items += self.unmasked(self.rules.place)
        return items

    def key_hints(self) -> "list[int]":
        """They stand where the flames do, so the flames are drawn here too."""
        items = [self.in_hearth("sure", FLAMES)] if self.asking else []
        if not self.shows_the_way():
            return items or [self.flames()]
        if self.asking:
            return items + [self.art.at("finger", 164, 188)]
        if self.rules.phase != DAY:
            return [self.hint(self.at, 162, 162), self.art.at("finger", 164, 188)]
        index, x, y = self._way
        return [self.art.at("finger", x, y), self.hint(index, 162, 162)]

    def guide(self) -> "tuple[int, int, int] | None":
        return self._way if self.shows_the_way() and self.rules.phase == DAY else None

    def _heading(self) -> "list[int]":
        return self._moons + self.clock(self.match.sand)

    def _is_ruled_out(self, scout: int) -> bool:
        """As `scouts.has` for each clue, but in the time that a cursor has."""
        clues = self.rules.clues
        for which in range(5 if clues else 0):
            if scouts.FIRST_CLUE[which] + scouts.trait(scout, which) in clues:
                return True
        return False

    def shows_the_way(self) -> bool:
        """The guided game leaves a moment to look before it points."""
        return self.match.guided and self.age > (1000 if self.rules.night else 2000)


class Prowl(WendigoCamp):
    """A human Wendigo picks whom to take."""

    name, final = "prowl", True

    def __init__(self, stage: "Stage", match: "GameMatch", then: "Callable[[int], None]") -> None:
        super().__init__(stage, match)
        self.spots = [spot for spot in self.spots if spot.value != self.rules.place]
        # W14: from a known start, the others could count her presses and tell where she went.
        self.at = Rng(stage.chance()).below(len(self.spots))
        self._then = then

    def choose(self) -> None:
        self._then(self.place())

    def scene(self) -> "list[int]":
        items = self.hearth(self.camp[self.place()] if self.shows_cursor() else EMPTY, True)
        items += self.kept(0, lambda: self.moons(self.rules.night))
        items.append(self.in_hearth("paw", GLASS))
        return items + [self.beside("wendigo-tiny", self.rules.place), self.ring(self.place())]

    def key_hints(self) -> "list[int]":
        return [self.in_hearth("sure", FLAMES)]
