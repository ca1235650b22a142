"""Wendigo's screens on which a player picks a scout."""

from howl.games.camp import FIRE, FLAMES, GLASS, SCOUT, SIGN
from howl.games.wendigo.view import HauntedCamp
from howl.rules import scouts
from howl.rules.rng import Rng
from howl.rules.timer import WARNING_MS
from howl.rules.wendigo import DAY, EMPTY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from howl.games.wendigo.match import GameMatch
    from howl.ui.screen import Stage


class Day(HauntedCamp):
    """The team studies, or guesses. Only the guided game looks at who the Wendigo is (W14)."""

    name = "day"

    def __init__(self, stage: "Stage", match: "GameMatch", then: "Callable[[int], None]") -> None:
        """`then` gets the place guessed, or FIRE when the day ends."""
        super().__init__(stage, match)
        self.add_fire_spot()
        self.at = int(self.place() == FIRE)  # the first scout, even if gaps put the fire before her
        self._then, self._touched = then, False
        self.asking = False  # W11: waiting for the confirmation
        self._moons = self.moons(self.rules.night)
        self._sign = self.in_hearth("sign", SIGN, self.rules.phase == DAY)
        if match.guided:
            place = self.rules.place
            self._way = self.find("scout", place), self.beside("finger", place)

    def is_timed(self) -> bool:
        return self.match.sand.length > 0

    def frame(self) -> object:
        sand = self.match.sand
        return (
            sand.seconds(),
            sand.eighths(),
            self.flames(),
            self._shows_the_way(),
        )

    def tick(self, ms: int) -> None:
        if self.match.run_sand(ms):
            self.stage.cue("tick")
        if not self.match.sand.is_out():
            return
        # With no button touched they may have gone, and should not lose for it.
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
            self._ask_to_sleep()
        else:
            super().press(key)

    def tap(self, x: int, y: int) -> None:
        if self.asking and max(abs(x - 120), abs(y - 120)) < 2 * self.half:
            self.press("a")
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
        learning = self.match.guided and self.rules.phase == DAY
        if learning and (self.place() == FIRE or not self._shows_the_way()):
            return  # so that it cannot be lost, or missed by a hasty press
        if self.asking:
            self._then(self.place())
        elif self.rules.phase == DAY:
            self.asking = True
            self.stage.cue("choose")
        else:
            self._ask_to_sleep()

    def _ask_to_sleep(self) -> None:
        self.move(self.find("fire"))
        self.asking = True

    def scene(self) -> "list[int]":
        place = self.place()
        scout = EMPTY if place == FIRE else self.camp[place]
        sand = self.match.sand
        items = self.hearth(scout) + self.kept((sand.seconds(), sand.eighths()), self._heading)
        if place == FIRE:
            items.append(self.in_hearth("sleep-big", SCOUT))
        elif self.small and self._is_ruled_out(scout):
            items.append(self.in_hearth("cross", SCOUT))
        items.append(self._sign)
        items += [self.ring(FIRE)] if self.asking or place == FIRE else []
        if self.asking:
            items.append(self.in_hearth("sure", FLAMES))
        elif not self._shows_the_way():  # the button to press stands in their place
            items.append(self.flames())
        items += [] if place == FIRE else [self.ring(place)]
        return items + self._guide() if self.match.guided else items

    def _heading(self) -> "list[int]":
        return self._moons + self.clock(self.match.sand)

    def _is_ruled_out(self, scout: int) -> bool:
        """As `scouts.has` for each clue, but in the time that a cursor has."""
        clues = self.rules.clues
        for which in range(5 if clues else 0):
            if scouts.FIRST_CLUE[which] + scouts.trait(scout, which) in clues:
                return True
        return False

    def _shows_the_way(self) -> bool:
        """The guided game leaves a moment to look before it points."""
        return self.match.guided and self.age > (1000 if self.rules.night else 2000)

    def _guide(self) -> "list[int]":
        rules = self.rules
        if not self._shows_the_way():
            return [] if rules.night else self.unmasked(rules.place)
        if self.asking:
            return [self.art.at("finger", 164, 188)]
        if rules.phase != DAY:
            return [self.hint(self.at, 162, 162), self.art.at("finger", 164, 188)]
        target, finger = self._way
        return [finger, self.hint(target, 162, 162)]


class Prowl(HauntedCamp):
    """A human Wendigo picks whom to take."""

    name, final = "prowl", True

    def __init__(self, stage: "Stage", match: "GameMatch", then: "Callable[[int], None]") -> None:
        super().__init__(stage, match)
        self.spots = [spot for spot in self.spots if spot.value != self.rules.place]
        self.at = Rng(stage.chance()).below(len(self.spots))  # clicks can be counted
        self._then = then

    def choose(self) -> None:
        self._then(self.place())

    def scene(self) -> "list[int]":
        items = self.hearth(self.camp[self.place()], True)
        items += self.kept(0, lambda: self.moons(self.rules.night))
        items += [self.in_hearth("paw", GLASS), self.in_hearth("sure", FLAMES)]
        return items + [self.beside("wendigo-tiny", self.rules.place), self.ring(self.place())]
