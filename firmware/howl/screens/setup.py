"""A game's own menu: a large play button, and choices that A steps through."""

from howl.rules.deals import MODES, ROLES
from howl.screens import start
from howl.screens.menu import BACKDROPS, cover, trail
from howl.ui.screen import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from howl.app import App


def enter(app: "App", game: str) -> None:
    app.show(Setup(app, game))


class Setup(Dialog):
    def __init__(self, app: "App", game: str) -> None:
        super().__init__(app, BACKDROPS[game], game, [], [], app.home)
        self.game = game
        self.choices = app.players.choices(game)
        self._lay_out()

    def _lay_out(self) -> None:
        app, game, choices = self.app, self.game, self.choices
        mode = choices["mode"]
        row: list[tuple[Any, ...]] = [(mode, lambda: self._step("mode", MODES[game]))]
        if game == "bonus":  # they are different games, so all are in view
            row = [(name, lambda name=name: self._set("mode", name)) for name in MODES[game]]

        def add(icon: str, choice: str, values: "tuple[Any, ...]") -> None:
            row.append((icon, lambda: self._step(choice, values), values.index(choices[choice])))

        if game == "wendigo":
            add("role", "role", ROLES[:3])
            if mode != "trail" and choices["role"] != "friend":
                add("strength", "level", (1, 2, 3))
        elif mode != "solo" and len(app.players.who) < 2 and not app.players.classroom:
            add("seats", "seats", (1, 2, 3, 4))
        if game == "wolf" and mode != "trail":
            add("path", "level", (1, 2, 3))
        if mode in ("folly", "solo"):
            add("pick", "pick", (0, 1))
        row.append(("learn", lambda: start.enter(app, game, True)))
        self.spots = [
            (184, 76 if mode == "trail" else 84, 38, 38, "play", lambda: start.enter(app, game), 0)
        ]
        self.add_row(row, 176)

        self.picture = cover(self, game, 68, 84 if mode == "trail" else 92)
        if mode == "trail":
            self.picture += trail(self.art, app.players.level(game))
        wins = app.players.record(app.players.owner())["scores"].get(game, (0, 0))[0]
        if wins and not app.players.classroom:
            y = self.spots[0][1] + 46
            self.picture += [self.art.at("tag", 184, y), self.art.at("star", 174, y, 1)]
            self.picture += self.art.text(str(min(wins, 99)), 192, y)

    def _step(self, choice: str, values: "tuple[Any, ...]") -> None:
        self._set(choice, values[(values.index(self.choices[choice]) + 1) % len(values)])

    def _set(self, choice: str, value: object) -> None:
        self.choices[choice] = value
        self.app.players.choose(self.game, self.choices)
        self._lay_out()

    def button(self, spot: "tuple[Any, ...]", chosen: bool) -> "list[int]":
        x, y = spot[:2]
        if spot[4] == "play":
            return [self.art.at("chip-big", x, y, chosen), self.art.at("play-big", x, y)]
        ticked = self.game == "bonus" and spot[4] == self.choices["mode"]
        return super().button(spot, chosen) + (
            [self.art.at("mark", x + 14, y - 18)] if ticked else []
        )

    def caption(self) -> "list[int]":
        spot = self.spots[self.at]
        if spot[4] == "strength" and self.choices["role"] == "hide":
            return self.art.caption("memory", spot[6])
        return super().caption()
