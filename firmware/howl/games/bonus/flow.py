"""The bonus games' way from screen to screen."""

from howl.games.bonus.rounds import Brothers, Round
from howl.ui.flow import Flow

TYPE_CHECKING = False
if TYPE_CHECKING:
    from howl.games.bonus.match import GameMatch


class GameFlow(Flow):
    match: "GameMatch"  # pyright: ignore[reportIncompatibleVariableOverride]

    def next(self) -> None:
        stage, match = self.stage, self.match
        if match.rules.is_over():
            stage.go("ending", match, "well-done" if match.is_won() else "good-try", self._scores())
        else:
            stage.show((Brothers if match.mode == "brothers" else Round)(stage, match, self.next))

    def _scores(self) -> "list[int]":
        art, match, rules = self.stage.art, self.match, self.match.rules
        seats, each = len(rules.scores), rules.rounds // len(rules.scores)
        if seats == 1:
            stars = [
                (120 + 20 * (n % 5) - 10 * (min(each, 5) - 1), 104 + 20 * (n // 5))
                for n in range(each)
            ]
            items = [art.at("cover-blank", 120, 94)] + art.badge(match.badge(0), 120, 70)
            return items + [
                art.at("star", x, y, n < rules.scores[0]) for n, (x, y) in enumerate(stars)
            ]
        items = []
        for seat, score in enumerate(rules.scores):
            x = 120 + 26 * (2 * seat - seats + 1)
            items += [art.at("seat", x, 62)] + art.badge(match.badge(seat), x, 62)
            items += [art.at("star", x, 91 + 16 * n, n < score) for n in range(each)]
        return items
