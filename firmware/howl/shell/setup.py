"""A game's own menu: a large play button, and choices that A steps through."""

from howl.shell.pictures import cover, mode_key, trail
from howl.ui.dialog import Dialog
from howl.ui.screen import Spot

const = int  # for CPython. MicroPython compiles out the block below
TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from howl.engine.game import Game
    from howl.shell.router import Router
    from howl.ui.dialog import Button
    from howl.ui.screen import Action


def enter(router: "Router", game: "Game") -> None:
    router.show(Setup(router, game))


class Setup(Dialog):
    name = "setup"
    icons = {"memory": "strength"}

    def __init__(self, router: "Router", game: "Game") -> None:
        super().__init__(router, game.backdrop, game.name, [], [], router.home)
        self.router, self.game, self.upcoming = router, game, game.name
        self.choices = router.players.choices(game)
        self._lay_out()

    def _lay_out(self) -> None:
        router, players, game = self.router, self.router.players, self.game
        on_trail = self.choices["mode"] == "trail"
        self._mode_key = mode_key(self.art, game, self.choices["mode"])
        y = 84 if on_trail else 92
        self.spots = [Spot(180, y, 38, 38, "play", 0, lambda: router.go("start", game))]
        self.add_row(self._row() + [("learn", lambda: router.go("start", game, True))], 176)

        self._friends = players.at_home(game.home)
        if self._friends:
            self.spots.append(Spot(216, 23, 22, 22, game.home, 0, self._visit_friends))

        self.picture, self.covers = cover(self.art, game, 76, y - 4), [(76, y - 4, 0)]
        self._pin: list[int] = []
        if on_trail:
            level = players.level(game, players.seats(game, self.choices))
            path = trail(self.art, players.who, level)
            self.picture, self._pin = self.picture + path[:-2], path[-2:]

    def scene(self) -> "list[int]":
        return super().scene() + self._pin  # near the top, Play would cover it

    def _visit_friends(self) -> None:
        self.router.go("friends", self.game, lambda: self.router.show(self))

    def _row(self) -> "list[Button]":
        game, choices, players = self.game, self.choices, self.router.players
        row: list[Button] = []
        if game.separate_modes:
            row += [
                (mode_key(self.art, game, mode), self._setter("mode", mode)) for mode in game.modes
            ]
        elif len(game.modes) > 1:
            after = game.modes[(game.modes.index(choices["mode"]) + 1) % len(game.modes)]
            row.append((self._mode_key, self._setter("mode", after)))
        for icon, choice, values in game.options(choices):
            if choice != "seats" or not (players.classroom or players.who[1:]):  # teams sign in
                now = values.index(choices[choice]) if choices[choice] in values else 0
                row.append((icon, self._setter(choice, values[(now + 1) % len(values)]), now))
        return row

    def _setter(self, choice: str, value: object) -> "Action":
        def set_it() -> None:
            self.choices[choice] = value
            self.router.unwritten = lambda: self.router.players.choose(self.game, self.choices)
            self._lay_out()

        return set_it

    def button(self, spot: Spot, chosen: bool) -> "list[int]":
        art, x, y = self.art, spot.x, spot.y
        if spot.name == "play":
            return [art.at("chip-big", x, y, chosen), art.at("play-big", x, y)]
        if spot.name == self.game.home:
            return super().button(spot, chosen) + art.count(min(self._friends, 99), x + 14, y + 14)
        ticked = self.game.separate_modes and spot.name == self._mode_key
        return super().button(spot, chosen) + ([art.at("mark", x + 14, y - 18)] if ticked else [])
