"""The screens around every game: pause, the guard of a secret, and the ending."""

from howl.render.pack import CREAM
from howl.screens import start
from howl.screens.menu import BACKDROPS, trail
from howl.ui import tunes
from howl.ui.artist import BIG
from howl.ui.screen import Dialog, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from howl.app import App
    from howl.session import Session

_HOLD_MS = 1000


class Guard(Screen):
    """W14: a secret screen opens only to a button held down."""

    secret = True

    def __init__(self, app: "App", behind: Screen) -> None:
        super().__init__(app)
        self._behind = behind

    def frame(self) -> int:
        buttons = self.app.board.buttons
        return (buttons.held_ms * 5 // _HOLD_MS) if buttons.held() == "a" else 0

    def tick(self, ms: int) -> None:
        if self.frame() >= 5:
            self.app.show(self._behind)

    def scene(self) -> "list[int]":
        art, held = self.art, self.frame()
        items = [art.at("bg-night", 120, 120), art.at("look-away", 120, 96)]
        items += [art.at("chip", 62, 176, 1), art.at("key", 62, 174), art.at("finger", 68, 194)]
        items += [art.at("star", 100 + 22 * n, 176, n < held) for n in range(5)]
        return items + art.title("look-away", CREAM) + art.caption("hold")


class _GameDialog(Dialog):
    """One of its buttons shows the deal's code, for a friend to play the same."""

    def __init__(
        self, app: "App", session: "Session", title: str, picture: "str | list[int]"
    ) -> None:
        super().__init__(app, BACKDROPS[session.kind], title, picture, [])
        self.session = session

    def lay_out(self, buttons: "list[tuple[Any, ...]]") -> None:
        self.spots = []
        code = [("code", lambda: None)] if self.session.code() else []
        self.add_row(buttons + [("home", self.app.home)] + code, 176)

    def caption(self) -> "list[int]":
        if self.spots[self.at][4] != "code":
            return super().caption()
        code = self.session.code()
        spaced = code[:3] + " " + code[3:]
        return [self.art.at("pill", 120, 221)] + self.art.text(spaced, 120, 221, BIG)

    def pause(self) -> None:
        """It is at rest already."""


class Pause(_GameDialog):
    """W13: it hides the game, whose clock runs only while that is on show."""

    def __init__(self, app: "App", session: "Session", behind: Screen) -> None:
        picture = app.art.at("wolf" if session.kind == "wolf" else "wendigo", 120, 96)
        super().__init__(app, session, "pause", [picture])
        self._behind = behind
        if not session.game.is_over():
            session.save()
        self._lay_out()

    def _lay_out(self) -> None:
        app, session = self.app, self.session
        buttons: list[tuple[Any, ...]] = [("continue", self.back)]
        if session.guided:
            buttons.append(("skip", lambda: start.skip_learning(app, session.kind)))
        elif session.kind == "wendigo" and session.game.clues:
            buttons.append(("clues", self._show_clues))
        if not app.players.is_locked():
            buttons.append(("sound", self._toggle_sound, app.players.settings["sound"]))
        self.lay_out(buttons)

    def _show_clues(self) -> None:
        from howl.screens.clues import Given

        self.app.show(Given(self.app, self.session.game.clues, lambda: self.app.show(self)))

    def _toggle_sound(self) -> None:
        self.app.players.change({"sound": 1 - self.app.players.settings["sound"]})
        self.app.apply_settings()
        self._lay_out()

    def back(self) -> None:
        behind = self._behind
        guarded = behind.secret and not isinstance(behind, Guard)
        self.app.show(Guard(self.app, behind) if guarded else behind)


class Ending(_GameDialog):
    def __init__(
        self, app: "App", session: "Session", title: str, picture: "str | list[int]"
    ) -> None:
        super().__init__(app, session, title, picture)
        app.session, kind = None, session.kind

        self.lay_out([("play" if session.guided else "again", lambda: start.enter(app, kind))])
        if session.saved["ranked"]:
            self.picture = [self.art.at(str(picture), 120, 84)]
            self.picture += trail(self.art, app.players.level(session.kind))
        app.play(tunes.WIN if session.is_won() else tunes.NEXT_TIME)

    def frame(self) -> int:
        return self.beat(400, 4) if self.session.is_won() else 0

    def decor(self) -> "list[int]":
        places = ((24, 62), (216, 104), (212, 56), (28, 110))[: self.frame()]
        sparkles = [self.art.at("sparkle", x, y, n % 2) for n, (x, y) in enumerate(places)]
        return super().decor() + sparkles

    def back(self) -> None:
        self.app.home()
