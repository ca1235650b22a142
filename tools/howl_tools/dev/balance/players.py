"""Model players. None is handed a game: each is told only what its screens show."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from howl.rules import scouts
from howl.rules.wendigo import EMPTY, grid
from howl.rules.wolf import YARD

_NOTICED = 0.3  # the chance that a trait of a studied scout is still in mind at dawn
_HUNCH = 0.5  # the chance of looking beside a new gap, for want of a better idea
_FADING = 0.1  # the chance each turn of losing a fact that is more than a span of turns old
_SLIP = 0.01  # the chance of putting an animal just anywhere

# Each scout's five traits, as the clues that would rule her out.
_TRAITS = [
    frozenset(clue for clue in range(scouts.CLUES) if scouts.has(scout, clue))
    for scout in range(scouts.COUNT)
]


@dataclass(frozen=True)
class Model:
    span: int  # scouts studied a day, or turns at the farm remembered for certain
    in_order: bool = False  # flips haystacks, and studies scouts, in reading order

    @property
    def name(self) -> str:
        return f"Span {self.span}" + (", reading order" if self.in_order else "")


MODELS = (Model(6), Model(4), Model(2), Model(3, in_order=True))


def _seated(camp: Sequence[int]) -> list[int]:
    return [place for place, scout in enumerate(camp) if scout != EMPTY]


class Seeker:
    """Looks for the Wendigo."""

    def __init__(self, model: Model, random: Random) -> None:
        self._model, self._random = model, random
        self._studied: dict[int, set[int]] = {}  # by place, the traits noticed there
        self._gaps: set[int] = set()
        self._turned: list[int] = []

    def study(self, camp: Sequence[int]) -> None:
        random, seated = self._random, _seated(camp)
        count = min(self._model.span, len(seated))
        self._studied = {
            place: {trait for trait in sorted(_TRAITS[camp[place]]) if random.random() < _NOTICED}
            for place in (seated[:count] if self._model.in_order else random.sample(seated, count))
        }
        self._gaps = set(range(len(camp))) - set(seated)

    def guess(self, camp: Sequence[int], clues: Sequence[int]) -> int:
        span, random = self._model.span, self._random
        heeded, innocent = clues[-span:], self._turned[-span:]
        suspects = [
            place
            for place in _seated(camp)
            if _TRAITS[camp[place]].isdisjoint(heeded) and camp[place] not in innocent
        ]
        for place, traits in self._studied.items():
            if camp[place] == EMPTY:  # whoever sat here has moved
                suspects = [other for other in suspects if traits <= _TRAITS[camp[other]]]
            elif not traits <= _TRAITS[camp[place]]:  # somebody else sits here
                suspects = [place]
        # The more gaps there were, the harder it is to tell which one is new.
        if random.random() < _HUNCH * span / (span + len(self._gaps)):
            suspects = self._beside_new_gap(camp, suspects) or suspects
        place = random.choice(suspects)
        self._turned.append(camp[place])
        return place

    def _beside_new_gap(self, camp: Sequence[int], places: list[int]) -> list[int]:
        spots = grid(len(camp))
        (gap,) = set(range(len(camp))) - set(_seated(camp)) - self._gaps
        x, y = spots[gap]
        return [n for n in places if abs(spots[n][0] - x) <= 1 and abs(spots[n][1] - y) <= 1]


class Farmer:
    """Plays Mr. Wolf. A fact is (barn, animal) for one put in, or (None, place) for a wolf."""

    def __init__(self, model: Model, random: Random, signs: Sequence[Sequence[int]]) -> None:
        self._model, self._random = model, random
        self._open = dict(enumerate(signs))
        self._facts: dict[tuple[int | None, int], int] = {}  # with the turn it was learned
        self._turn = 0
        self._next = 0  # in reading order
        self._yard: Sequence[int] = ()
        self._through: Sequence[Sequence[int]] = ()

    def look(self, yard: Sequence[int], through: Sequence[Sequence[int]]) -> None:
        """`through` is what the see-through barns hold. They are the first ones."""
        self._yard, self._through = yard, through

    def pass_a_turn(self) -> None:
        self._turn += 1
        self._facts = {
            fact: turn
            for fact, turn in self._facts.items()
            if self._turn - turn <= self._model.span or self._random.random() > _FADING
        }

    def flip(self, haystacks: list[int]) -> int:
        if self._model.in_order:
            place = next((place for place in haystacks if place >= self._next), haystacks[0])
            self._next = place + 1
            return place
        wolves = [place for barn, place in self._facts if barn is None]
        return self._random.choice([n for n in haystacks if n not in wolves] or haystacks)

    def met_wolf(self, place: int) -> None:
        self._facts[None, place] = self._turn

    def home_for(self, kind: int) -> int:
        if self._random.random() < _SLIP:
            return self._random.choice([*self._open, YARD])
        barns = [n for n, sign in self._open.items() if kind in sign and not self._holds(n, kind)]
        return self._random.choice(barns) if barns else YARD

    def has_put(self, kind: int, home: int) -> None:
        self._facts[home, kind] = self._turn

    def barns_to_close(self, kind: int) -> list[int]:
        """Those that seem full, now that `kind` is placed."""
        signs = self._open.items()
        return [n for n, sign in signs if kind in sign and all(self._holds(n, k) for k in sign)]

    def saw_closed(self, barn: int) -> None:
        del self._open[barn]

    def _holds(self, barn: int, kind: int) -> bool:
        if barn < len(self._through):
            return kind in self._through[barn]
        # A cow is in the yard only because no barn seemed to want one.
        return (barn, kind) in self._facts or kind in self._yard
