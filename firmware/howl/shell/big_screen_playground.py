"""Her home on a big screen: everybody is there at once, and can be picked up and put down."""

from howl.rules.rng import Rng
from howl.shell.friends import Friends
from howl.ui.screen import Spot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from howl.engine.game import Game
    from howl.shell.router import Router
    from howl.ui.home import BigHome
    from howl.ui.screen import Action

_STEP_MS, _STRIDE = 240, 4
_WALKERS = 3  # at once, so that the others are easy to catch
_ROAM = 28  # how far one strays from where she was put
_FIRE_REACH = 32
_WELCOME_MS, _GREETING_MS = 2800, 1000
_GO_ON_AT = (214, 214)


def enter(router: "Router", game: "Game", then: "Action", winners: "list[str] | None") -> None:
    package, _, name = router.load(game.name).home().__name__.rpartition(".")
    try:
        big = __import__(package + ".big_screen_" + name, None, None, ("",))
    except ImportError:  # the game has only a handheld's
        return router.show(Friends(router, game, then, winners))
    router.show(Playground(router, game, then, winners, big))


def _towards(start: int, goal: int) -> int:
    return start + max(-_STRIDE, min(goal - start, _STRIDE))


class Playground(Friends):
    """A friend's spot is at her own number, and moves with her."""

    def __init__(
        self,
        router: "Router",
        game: "Game",
        then: "Action",
        winners: "list[str] | None",
        big: "BigHome",
    ) -> None:
        self.game, self.big, self.held, self.greetings = game, big, -1, 0
        self._rng, self._ms = Rng(1), 0
        self._goals: dict[int, tuple[int, int]] = {}
        super().__init__(router, game, then, winners)
        if winners and not router.calm:  # the way on comes when the new friend has been welcomed
            self.spots.pop()
            self.at = self.newest
            if big.DOOR:
                self._goals[self.at] = self._homes[self.at]
                self._put(self.at, *big.DOOR)

    def lay_out(self, friend: int) -> None:
        self._homes = self.big.places(self.count)
        self._faces_right = [x < 120 for x, _ in self._homes]
        self.spots = [Spot(x, y, 18, 18, "friend", n, None) for n, (x, y) in enumerate(self._homes)]
        self._add_way_on()

    def _add_way_on(self) -> None:
        self.spots.append(Spot(_GO_ON_AT[0], _GO_ON_AT[1], 22, 22, "next", 0, self.on_back))

    def is_welcoming(self) -> bool:
        return len(self.spots) == self.count

    def _put(self, friend: int, x: int, y: int) -> None:
        before = self.spots[friend].x
        self._faces_right[friend] = x > before if x != before else self._faces_right[friend]
        self.spots[friend] = Spot(x, y, 18, 18, "friend", friend, None)

    def _on_the_ground(self, x: int, y: int) -> "tuple[int, int]":
        """And never behind the button."""
        left, top, right, bottom = self.big.GROUND
        right = right if y < _GO_ON_AT[1] - 38 else _GO_ON_AT[0] - 40
        return max(left, min(x, right)), max(top, min(y, bottom))

    def choose(self) -> None:
        if self.spot.name != "friend":
            super().choose()
        elif self.at != self.greeted or self.age >= _GREETING_MS:
            self.greetings += 1
            self._goals.pop(self.at, None)
            super().choose()

    def back(self) -> None:
        if not self.is_welcoming():
            super().back()

    def pick_up(self, friend: int) -> None:
        self.held = self.at = friend
        self._goals.pop(friend, None)
        self.choose()

    def carry(self, x: int, y: int) -> None:
        self._put(self.held, max(0, min(x, 239)), max(0, min(y, 239)))

    def put_down(self) -> None:
        """From over the fire, she goes back to where she was."""
        spot, fire = self.spots[self.held], self.big.FIRE
        if not fire or max(abs(spot.x - fire[0]), abs(spot.y - fire[1])) > _FIRE_REACH:
            self._homes[self.held] = self._on_the_ground(spot.x, spot.y)
        self._put(self.held, *self._homes[self.held])
        self.held = -1

    def tick(self, ms: int) -> None:
        before, self._ms = self._ms, self._ms + ms
        if self.is_welcoming() and self._ms >= _WELCOME_MS:
            self._add_way_on()
            self.at = self.count
        if self.big.DOOR and not self.stage.calm and self._ms // _STEP_MS > before // _STEP_MS:
            self._wander()

    def _wander(self) -> None:
        for friend, (x, y) in sorted(self._goals.items()):
            spot = self.spots[friend]
            self._put(friend, _towards(spot.x, x), _towards(spot.y, y))
            if (spot.x, spot.y) == (x, y):
                del self._goals[friend]
        below = self._rng.below
        friend = below(max(self.count, 6))  # so that even an only one rests now and then
        is_busy = friend in self._goals or (friend == self.greeted and self._is_greeting())
        if friend < self.count and not is_busy and len(self._goals) < _WALKERS:
            x, y = self._homes[friend]
            x, y = x + below(2 * _ROAM) - _ROAM, y + (below(2 * _ROAM) - _ROAM) // 3
            self._goals[friend] = self._on_the_ground(x, y)

    def frame(self) -> object:
        return self.spots[:], self._is_greeting()

    def _is_greeting(self) -> bool:
        return self.age < _GREETING_MS or self.is_welcoming() or self.held >= 0

    def figure(self, spot: Spot) -> "list[int]":
        friend = spot.value
        is_greeted = friend == self.greeted and self._is_greeting() and friend not in self._goals
        name, frame = self.big.picture(friend, self.count, self._faces_right[friend], is_greeted)
        return [self.art.at(name, spot.x, spot.y, frame)]

    def back_to_front(self) -> "list[Spot]":
        order = sorted((self.spots[n].y, n) for n in range(self.count))
        return [self.spots[n] for _, n in order]

    def scene(self) -> "list[int]":
        art, items = self.art, self.scenery()
        for spot in self.back_to_front():
            items += self.figure(spot)
        if self.greeted >= 0 and self._is_greeting():
            spot = self.spots[self.greeted]
            items.append(art.at("heart", spot.x, max(spot.y - 26, 0)))
        items += art.title(self.heading if self.newest < 0 else "new-friend", self.home.TINT)
        if self.is_welcoming():
            return items
        return items + self.button(self.spots[-1], self.at == self.count)
