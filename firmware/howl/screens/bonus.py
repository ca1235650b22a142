"""The bonus games' screens. Hawkeye and Lone Wolf are played in the small camp."""

from howl.render.pack import CREAM
from howl.rules import scouts
from howl.rules.wendigo import EMPTY
from howl.screens.camp import CampView
from howl.screens.pause import Ending
from howl.ui import tunes
from howl.ui.artist import BIG, SMALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from howl.app import App
    from howl.session import Session


def resume(app: "App", session: "Session") -> None:
    game = session.game
    if game.is_over():
        app.show(
            Ending(
                app, session, "well-done" if game.is_won() else "good-try", _scores(app, session)
            )
        )
    else:
        app.show((Brothers if game.mode == "brothers" else Round)(app, session))


begin = resume


def _scores(app: "App", session: "Session") -> "list[int]":
    art, game = app.art, session.game
    seats, each = len(game.scores), game.rounds // len(game.scores)
    if seats == 1:
        stars = [
            (120 + 20 * (n % 5) - 10 * (min(each, 5) - 1), 104 + 20 * (n // 5)) for n in range(each)
        ]
        items = [art.at("cover-blank", 120, 94)] + art.badge(session.badge(0), 120, 70)
        return items + [art.at("star", x, y, n < game.scores[0]) for n, (x, y) in enumerate(stars)]
    items = []
    for seat, score in enumerate(game.scores):
        x = 120 + 26 * (2 * seat - seats + 1)
        items += [art.at("seat", x, 62)] + art.badge(session.badge(seat), x, 62)
        items += [art.at("star", x, 91 + 16 * n, n < score) for n in range(each)]
    return items


class Round(CampView):
    """One question. After the answer it shows the solution for a moment, with the clock stopped."""

    SHOW_MS, HINT = 1200, (163, 132)

    def __init__(self, app: "App", session: "Session") -> None:
        super().__init__(app, session, session.game.shown)
        self.solution, self.turn = self.game.solution, self.game.turn
        self.answered = False

    def is_timed(self) -> bool:
        return self.session.sand.length > 0

    def frame(self) -> object:
        return self.session.sand.seconds(), self.session.sand.eighths()

    def tick(self, ms: int) -> None:
        if self.answered:
            if self.age >= self.SHOW_MS:
                resume(self.app, self.session)
        elif self.session.run_sand(ms):
            self.session.play("time_up")
            resume(self.app, self.session)

    def move(self, index: int) -> None:
        if not self.answered:
            super().move(index)

    def choose(self) -> None:
        if not self.answered:
            self.answered, self.age = True, 0
            self.session.play("answer", self.at)
            self.app.play(tunes.RIGHT if self.at == self.solution else tunes.MISS)

    def marks(self) -> "list[int]":
        """A tick on the solution and a cross on a wrong answer; before that, the guiding finger."""
        art, (x, y) = self.art, self.spots[self.solution][:2]
        if not self.answered and self.session.guided:
            return [art.at("finger", x + 18, y + 18), self.hint(self.solution, *self.HINT)]
        if not self.answered:
            return []
        wrong = art.at("no", self.spots[self.at][0] + 12, self.spots[self.at][1] + 12)
        return [art.at("yes", x + 12, y + 12)] + ([] if self.at == self.solution else [wrong])

    def scene(self) -> "list[int]":
        art, game = self.art, self.game
        items = self.hearth(self.camp[self.solution if game.mode == "hawkeye" else self.at])
        items += [art.at("star", 72, 71, 1)]
        items += art.text(str(game.scores[self.turn]), 91, 71, SMALL, CREAM)
        items.append(art.at(game.mode, 163, 163))
        if len(game.scores) > 1:
            items += art.badge(self.session.badge(self.turn), 163, 102)
        else:
            items += self.clock()
        return items + [self.ring(self.at)] + self.marks()


class Brothers(Round):
    SHOW_MS, HINT = 2200, (120, 24)

    def __init__(self, app: "App", session: "Session") -> None:
        super().__init__(app, session)
        self.spots = [(36 + 56 * n, 176, 22, 22, EMPTY) for n in range(4)]

    def scene(self) -> "list[int]":
        art, sand, (one, other) = self.art, self.session.sand, self.camp
        items = [art.at("bg-plain", 120, 120)]
        for x, scout in ((62, one), (178, other)):
            items += [art.at("cover-blank", x, 96)] + art.scout(scout, x, 96, True)
        items += [art.at("star", 20, 24, 1)] + art.text(
            str(self.game.scores[self.turn]), 42, 24, BIG
        )
        if len(self.game.scores) > 1:
            items += [art.at("seat", 120, 24)] + art.badge(self.session.badge(self.turn), 120, 24)
        if sand.length:
            items += [art.at("glass", 222, 24, sand.eighths())]
            items += art.text(str(sand.seconds()), 190, 24, BIG)
        for count, (x, y, _, _, _) in enumerate(self.spots):
            items += [art.at("chip", x, y, count == self.at)] + art.text(str(count), x, y - 5, BIG)
            items += [art.at("pip", x + 9 * n - 9 * (count - 1) // 2, y + 12) for n in range(count)]
        if not self.answered:
            return items + art.caption("how-many") + self.marks()
        same = [n for n in range(5) if scouts.trait(one, n) == scouts.trait(other, n)]
        items.append(art.at("pill", 120, 221))
        for n, which in enumerate(same):
            clue = scouts.FIRST_CLUE[which] + scouts.trait(one, which)
            items.append(art.at("clue-small", 120 + 18 * (2 * n - len(same) + 1), 221, clue))
        return items + self.marks()
