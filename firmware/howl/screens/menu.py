"""The first screen."""

from howl.render.pack import CREAM
from howl.rules.deals import TRAIL
from howl.ui.artist import TINY
from howl.ui.screen import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from howl.app import App
    from howl.ui.artist import Artist
    from howl.ui.screen import Screen

BACKDROPS = {"wendigo": "bg-day", "wolf": "bg-farm", "bonus": "bg-plain"}
_GAMES = ("wendigo", "wolf")  # those with a cover
# Each is an icon, a caption, and a module of this package with an `enter` function.
_EXTRAS = ("players", "table", "code", "settings")


def _opener(app: "App", name: str, *arguments: str) -> "Callable[[], None]":
    def enter() -> None:
        # Importing takes time and heap, so it waits until a screen is chosen.
        app.board.port.make_room(name)
        __import__("howl.screens." + name, None, None, ("enter",)).enter(app, *arguments)

    return enter


def first_screen(app: "App") -> "Screen":
    files = app.board.port.files
    if files.exists("test-card"):
        from howl.screens.settings import TestCard

        app.store.save("test-card", None)
        return TestCard(app)
    if files.exists(app.players.save_name()):
        from howl.screens import start

        return start.offer_to_continue(app, None) or Menu(app)
    return Menu(app)


class Menu(Dialog):
    def __init__(self, app: "App") -> None:
        super().__init__(app, "bg-menu", "", [app.art.at("logo", 120, 24)], [])
        players = app.players
        lesson_game = players.lesson.get("game")
        if players.is_locked():
            self._add_cover(120, lesson_game or "", _opener(app, "start", lesson_game or ""))
            self.add_row([("table", _opener(app, "table")), ("lock", self._unlock)], 176)
        else:
            for n, game in enumerate(_GAMES):
                self._add_cover(62 + 116 * n, game, _opener(app, "setup", game))
            # A class is asked who is playing before each game instead.
            extras = _EXTRAS[1:] if players.classroom else _EXTRAS
            row = [(name, _opener(app, name)) for name in extras]
            self.add_row([("bonus", _opener(app, "setup", "bonus"))] + row, 176)
            self.at = (_GAMES + ("bonus",)).index(lesson_game) if lesson_game else 0
        if players.classroom.get("number"):
            self.picture.append(self.art.at("tag", 22, 16))
            self.picture += self.art.text(str(players.classroom["number"]), 22, 16)

    def _add_cover(self, x: int, game: str, action: "Callable[[], None]") -> None:
        self.spots.append((x, 99, 54, 48, game, action, 0))

    def tick(self, ms: int) -> None:
        if self.age >= 2000:
            self.age = 0
            if self.app.players.is_stale():
                self.app.home()

    def _unlock(self) -> None:
        from howl.screens.code import unlock

        unlock(self.app)

    def decor(self) -> "list[int]":
        return self.picture

    def button(self, spot: "tuple[Any, ...]", chosen: bool) -> "list[int]":
        x, y = spot[:2]
        if y > 120:
            return super().button(spot, chosen)
        return cover(self, spot[4], x, y) + ([self.art.at("ring-cover", x, y)] if chosen else [])

    def icon(self, spot: "tuple[Any, ...]") -> "list[int]":
        who = self.app.players.who
        if spot[4] != "players" or not who:
            return super().icon(spot)
        more = self.art.text("+%d" % (len(who) - 1), spot[0] + 12, spot[1] + 13, TINY, CREAM)
        team = [self.art.at("spot", spot[0] + 12, spot[1] + 13)] + more if len(who) > 1 else []
        return self.art.badge(who[0][1], spot[0], spot[1]) + team


def cover(screen: "Screen", game: str, x: int, y: int) -> "list[int]":
    art = screen.art
    if game in _GAMES:
        return [art.at("cover", x, y, _GAMES.index(game))]
    return [art.at("cover-blank", x, y)] + art.scout(5, x - 24, y) + art.scout(20, x + 24, y)


def trail(art: "Artist", level: int) -> "list[int]":
    """The stepping stones of a trail, with a flag on the one reached."""
    stones = [art.at("step", 29 + 26 * n, 142, n < level) for n in range(TRAIL)]
    return [art.at("trail-bar", 120, 142)] + stones + [art.at("flag", 7 + 26 * level, 132)]
