"""Pictures that several of the shell's screens show."""

from howl.rules.deals import TRAIL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from howl.engine.game import Game
    from howl.ui.artist import Artist


def cover(art: "Artist", game: "Game", x: int, y: int) -> "list[int]":
    items = [art.at(game.cover[0], x, y, game.cover[1])]
    for n, scout in enumerate(game.cover_scouts):
        items += art.scout(scout, x + 24 * (2 * n + 1 - len(game.cover_scouts)), y)
    return items


def trail(art: "Artist", level: int) -> "list[int]":
    """The stepping stones of a trail, with a flag on the one reached."""
    stones = [art.at("step", 29 + 26 * n, 142, n < level) for n in range(TRAIL)]
    return [art.at("trail-bar", 120, 142)] + stones + [art.at("flag", 7 + 26 * level, 132)]
