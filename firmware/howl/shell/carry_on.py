"""Offers the game that was left unfinished, and shows nothing of it but which it is."""

from howl.engine.match import open_match, waiting_match
from howl.shell.pictures import cover
from howl.ui.dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from howl.engine.game import Game
    from howl.engine.match import Match
    from howl.shell.router import Router
    from howl.ui.screen import Action


def enter(
    router: "Router", otherwise: "Action", game: "Game | None" = None, code: str = ""
) -> None:
    """`game` is the one asked for, if any, and `code` its deal."""
    match = waiting_match(router.players, router.handheld.urandom)
    if match and match.rules.is_over():  # the power went while it was being booked
        match.finish()
    elif match and router.players.allows(match.game.name):
        screen = CarryOn(router, match, otherwise, game)
        screen.move_to(int(code not in ("", match.code())))
        return router.show(screen)
    otherwise()


class CarryOn(Dialog):
    def __init__(
        self, router: "Router", match: "Match", new: "Action", game: "Game | None"
    ) -> None:
        saved, waiting = match.saved, match.game.name
        self._games = (waiting, game.name if game else waiting)

        def carry_on() -> None:  # with the modules that are in memory by then
            router.load(waiting)
            router.open(open_match(router.players, saved, router.handheld.urandom))

        buttons = [("continue", carry_on), ("new", new) if game else ("home", router.home)]
        picture = cover(router.art, match.game, 120, 94)
        for seat, player in enumerate(router.players.who):
            picture += router.art.badge(player[1], 36 + 168 * (seat % 2), 74 + 40 * (seat // 2))
        super().__init__(router, "bg-plain", "continue", picture, buttons, router.home)

    def move_to(self, index: int) -> None:
        self.at, self.upcoming = index, self._games[index]

    def move(self, index: int) -> None:
        super().move(index)
        self.move_to(index)
