"""The last screen of every game."""

from howl.shell.game_dialog import GameDialog
from howl.shell.pictures import trail

TYPE_CHECKING = False
if TYPE_CHECKING:
    from howl.engine.match import Match
    from howl.shell.router import Router


def enter(router: "Router", match: "Match", title: str, picture: "str | list[int]") -> None:
    router.flow = None
    router.cue("win" if match.is_won() else "next-time")
    router.show(Ending(router, match, title, picture))


class Ending(GameDialog):
    name = "ending"

    def __init__(
        self, router: "Router", match: "Match", title: str, picture: "str | list[int]"
    ) -> None:
        super().__init__(router, match, title, picture)
        game = match.game
        self.lay_out([("play" if match.guided else "again", lambda: router.go("start", game))])
        if match.saved["ranked"] and isinstance(picture, str):
            self.picture = [self.art.at(picture, 120, 84)]
            self.picture += trail(self.art, router.players.level(game))

    def frame(self) -> int:
        return self.beat(400, 4) if self.match.is_won() else 0

    def decor(self) -> "list[int]":
        places = ((24, 62), (216, 104), (212, 56), (28, 110))[: self.frame()]
        sparkles = [self.art.at("sparkle", x, y, n % 2) for n, (x, y) in enumerate(places)]
        return super().decor() + sparkles

    def back(self) -> None:
        self.router.home()
