"""Wendigo's flow from screen to screen, and the screens that hide the camp."""

from howl.render.pack import CREAM
from howl.rules import opponents
from howl.rules.rng import Rng
from howl.rules.wendigo import CLUE, DAY, FOUND, NIGHT, STUDY
from howl.screens import clues, days
from howl.screens.camp import FIRE
from howl.screens.pause import Ending, Guard
from howl.ui import tunes
from howl.ui.screen import Dialog, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from howl.app import App
    from howl.session import Session

_NIGHT_MS, _DAWN_MS = 2200, 1100  # W13


def begin(app: "App", session: "Session") -> None:
    """Opens a new game, or one that was saved: then nobody may miss a hand-over or a clue."""
    game, moves = session.game, session.saved["moves"]
    if moves and game.MOVES[moves[-1] >> 5] == "give_clue":
        return _after_secret(app, session, lambda: _tell(app, session))
    if moves and game.phase in (STUDY, DAY):
        return _after_secret(app, session, lambda: resume(app, session))
    if moves or session.role not in ("friend", "hide"):
        return resume(app, session)
    art = app.art
    picture = [art.at("wendigo", 66, 96, 3), art.at("cover-blank", 172, 94)]
    picture += art.scout(session.game.looks, 172, 94, True)
    buttons = [("yes", lambda: _after_secret(app, session, lambda: resume(app, session)))]
    screen = Dialog(app, "bg-night", "you-are", picture, buttons, None, "you-are")
    screen.secret = session.role == "friend"
    _show_secret(app, screen)


def resume(app: "App", session: "Session") -> None:
    """Shows whatever the game's phase calls for."""
    game = session.game
    if game.is_over():
        app.show(days.Trace(app, session, lambda: _end(app, session)))
    elif game.phase == NIGHT:
        app.show(Night(app, session))
    elif game.phase == CLUE:
        _clue(app, session)
    elif session.role != "hide":
        app.show(days.Day(app, session, lambda place: _day_over(app, session, place)))
    elif game.phase == DAY:
        span = opponents.SPANS[game.strength - 1]
        rng = Rng(session.saved["seed"], 20 + game.night)
        guess = opponents.team_guess(game.views, game.guesses, game.clues, span, rng)
        app.show(days.Search(app, session, guess, lambda: _day_over(app, session, guess)))
    else:
        _day_over(app, session, FIRE)


def _day_over(app: "App", session: "Session", place: int) -> None:
    if place == FIRE:
        session.play("dusk")
        resume(app, session)
    else:
        session.play("guess", place)
        app.show(Reveal(app, session, session.game.camp[place]))


def _show_secret(app: "App", screen: Screen) -> None:
    app.show(Guard(app, screen) if screen.secret else screen)


def _after_secret(app: "App", session: "Session", then: "Callable[[], None]") -> None:
    if session.role == "friend":
        app.show(GiveBack(app, then))
    else:
        then()


def _tell(app: "App", session: "Session") -> None:
    app.show(clues.Given(app, session.game.clues, lambda: resume(app, session)))


def _clue(app: "App", session: "Session") -> None:
    game = session.game

    def give(clue: int) -> None:
        session.play("give_clue", clue)
        _after_secret(app, session, lambda: _tell(app, session))

    if session.role in ("friend", "hide"):
        _show_secret(app, clues.Pick(app, game.true_clues(), session.role == "friend", give))
    else:
        give(opponents.choose_clue(game, Rng(session.saved["secret"], 10 + game.night)))


def _end(app: "App", session: "Session") -> None:
    found = session.game.is_won()
    title = ("you-hid", "you-found")[found] if session.role == "hide" else ("hid", "found")[found]
    app.show(Ending(app, session, title, "scouts-home"))


class GiveBack(Dialog):
    """W14: the clock starts on the team's press, which the Wendigo's double press cannot be."""

    def __init__(self, app: "App", then: "Callable[[], None]") -> None:
        super().__init__(app, "bg-day", "give-back", "give-back", [("play", then)], None, "ready")

    def choose(self) -> None:
        if self.age >= 600:
            super().choose()


class Night(Screen):
    def __init__(self, app: "App", session: "Session") -> None:
        super().__init__(app)
        self._session, self._game = session, session.game
        app.play(tunes.NIGHT)

    def frame(self) -> int:
        return -1 if self._game.phase == DAY else self.beat(250, 8)

    def tick(self, ms: int) -> None:
        app, session, game = self.app, self._session, self._game
        if self.age >= _NIGHT_MS + _DAWN_MS and game.phase == DAY:
            resume(app, session)
        elif self.age >= _NIGHT_MS and game.phase == NIGHT:
            if session.role in ("friend", "hide"):
                return _show_secret(app, days.Prowl(app, session, self._take))
            rng = Rng(session.saved["secret"], 1 + game.night)
            session.play("take", opponents.choose_victim(game, rng))
            if session.guided:
                app.show(days.Peek(app, session, lambda: resume(app, session)))
            else:
                app.play(tunes.DAWN)

    def _take(self, place: int) -> None:
        self._session.play("take", place)
        _after_secret(self.app, self._session, lambda: resume(self.app, self._session))

    def scene(self) -> "list[int]":
        art, game, step = self.art, self._game, self.frame()
        items = [art.at("bg-day" if step < 0 else "bg-night", 120, 120), art.at("moons", 120, 190)]
        left = 128 - 8 * game.nights
        items += [art.at("moon", left + 16 * n, 190, n < game.night) for n in range(game.nights)]
        if step < 0:
            items += art.scout(12, 72, 132) + art.scout(22, 168, 132) + [art.at("clues", 120, 132)]
            items += [art.at("sign", 98, 108, 1), art.at("sign", 194, 96, 1)]
            return items + art.title("dawn") + art.caption("dawn")
        human = self._session.role in ("friend", "hide")
        items += [art.at("paw", 24 + 14 * n, 158 + 6 * (n % 2)) for n in range(step)]
        items.append(art.at("wendigo", 72 + 9 * step, 118 - 3 * (step % 2), 1))
        return items + art.title("night", CREAM, game.night - 1) + art.caption("night", human)


class Reveal(Screen):
    """The guessed tile turns over."""

    _TURNED = 7

    def __init__(self, app: "App", session: "Session", scout: int) -> None:
        super().__init__(app)
        self._session, self._scout = session, scout
        self._found = session.game.phase == FOUND
        self._announced = False
        app.play(tunes.FLIP)

    def frame(self) -> int:
        return self.beat(110, self._TURNED)

    def tick(self, ms: int) -> None:
        if self.frame() == self._TURNED and not self._announced:
            self._announced = True
            self.app.play(tunes.RIGHT if self._found else tunes.MISS)
        if self.age >= 3000:
            resume(self.app, self._session)

    def press(self, key: str) -> None:
        if key == "a" and self.age >= 1000:
            resume(self.app, self._session)
        else:
            super().press(key)

    def scene(self) -> "list[int]":
        art, step = self.art, self.frame()
        items = [
            art.at("bg-day", 120, 120),
            art.at("card", 120, 116, (0, 0, 0, 0, 1, 2, 1, 0)[step]),
        ]
        if step == self._TURNED and self._found:
            return items + [art.at("wendigo", 120, 116, 2)] + art.title("boo")
        if step < 4 or step == self._TURNED:
            items += art.scout(self._scout, 120, 116, True)
        if step == self._TURNED:
            hiding = self._session.role == "hide"  # then a miss is good news
            items += [art.at("wendigo-mid" if hiding else "no", 172, 166)] + art.title("only-scout")
        return items
