"""Who is playing: picking a badge at home, and finding one's own in a class."""

from howl.ui import tunes
from howl.ui.artist import BADGES
from howl.ui.screen import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from howl.app import App

_PAGE, _TEAM = 12, 4


def enter(app: "App") -> None:
    app.show(Family(app) if app.players.settings["badges"] else Joining(app))


class _Badges(Dialog):
    """Up to twelve badges over a row of buttons. A badge's spot ends with its place on the page."""

    def __init__(self, app: "App", title: str) -> None:
        super().__init__(app, "bg-plain", title, [], [], app.home)
        self.page: list[dict[str, Any]] = []
        self.who: list[list[Any]] = []

    def lay_out(self, page: "list[dict[str, Any]]", buttons: "list[tuple[Any, ...]]") -> None:
        self.page, self.spots = page, []
        for first in range(0, len(page), 4):
            row = [("badge", self.pick, n) for n in range(first, min(first + 4, len(page)))]
            self.add_row(row, 93 + 11 * first - 22 * ((len(page) - 1) // 4))
        self.add_row(buttons, 181)
        self.at = min(self.at, len(self.spots) - 1)

    def focus(self, icon: str) -> None:
        self.at = [spot[4] for spot in self.spots].index(icon)

    def pick(self) -> None:
        """Adds a player to the team or takes her out, and moves on to the last button."""
        player = [self.page[self.at]["id"], self.page[self.at]["badge"]]
        if player in self.who:
            self.who.remove(player)
        elif len(self.who) < _TEAM:
            self.who.append(player)
            self.at = len(self.spots) - 1
        else:
            self.app.play(tunes.NOT_THAT)

    def decor(self) -> "list[int]":
        return self.art.title(self.heading, y=14)

    def icon(self, spot: "tuple[Any, ...]") -> "list[int]":
        if spot[4] != "badge":
            return super().icon(spot)
        badge, x, y = self.page[spot[6]]["badge"], spot[0], spot[1]
        picked = any(player[1] == badge for player in self.who)
        return self.art.badge(badge, x, y) + (
            [self.art.at("mark", x + 17, y - 13)] if picked else []
        )

    def caption(self) -> "list[int]":
        art, icon = self.art, self.spots[self.at][4]
        if icon == "badge":
            name = art.text(self.page[self.at].get("name", ""), 120, 221)
            return [art.at("pill", 120, 221)] + name if name else art.caption("badge")
        team = self.app.players.who if icon == "same" else self.who if icon == "play" else []
        items = [art.at("pill", 120, 221)] if team else super().caption()
        for n, player in enumerate(team):
            items += art.badge(player[1], 120 + 20 * (2 * n - len(team) + 1), 221)
        return items


class Family(_Badges):
    def __init__(self, app: "App") -> None:
        super().__init__(app, "who")
        badges = app.players.settings["badges"]
        buttons = [("guest", lambda: self._done([]))]
        if len(badges) < _PAGE:
            buttons.append(("join", lambda: app.show(Joining(app))))
        buttons.append(("leave", self._ask_to_leave))
        buttons.append(("play", lambda: self._done(self.who or app.players.who)))
        self.lay_out([{"id": "b%d" % badge, "badge": badge} for badge in badges], buttons)

    def _done(self, who: "list[list[Any]]") -> None:
        self.app.players.change({"who": who})
        self.app.home()

    def _ask_to_leave(self) -> None:
        """It is the player ticked who leaves, or else the one who is playing."""
        app, who = self.app, self.who or self.app.players.who
        if len(who) != 1:
            self.at = 0
            return app.play(tunes.NOT_THAT)

        def leave() -> None:
            app.players.leave(*who[0])
            app.home()

        picture = [app.art.at("chip-big", 120, 94)] + app.art.badge(who[0][1], 120, 94)
        buttons = [("no", app.home), ("leave", leave)]
        app.show(Dialog(app, "bg-plain", "leave", picture, buttons, app.home))


class Joining(_Badges):
    def __init__(self, app: "App") -> None:
        super().__init__(app, "join")
        self._free = [n for n in range(BADGES) if n not in app.players.settings["badges"]]
        self._first = -_PAGE
        self._turn_page()

    def _turn_page(self) -> None:
        self._first = self._first + _PAGE if self._first + _PAGE < len(self._free) else 0
        page = [{"badge": badge} for badge in self._free[self._first : self._first + _PAGE]]
        turning = bool(self.spots)
        self.lay_out(page, [("home", self.app.home), ("next", self._turn_page)])
        if turning:
            self.focus("next")

    def pick(self) -> None:
        players, badge = self.app.players, self.page[self.at]["badge"]
        players.change(
            {"badges": players.settings["badges"] + [badge], "who": [["b%d" % badge, badge]]}
        )
        self.app.home()


class Pupils(_Badges):
    """Devices change hands, so a class is asked before each game."""

    def __init__(self, app: "App", then: "Callable[[], None]") -> None:
        super().__init__(app, "who")
        self._then = then
        self._number = 0
        self._show_page()
        if app.players.who:
            self.focus("same")

    def _show_page(self) -> None:
        players = self.app.players
        buttons = [("same", lambda: self._done(players.who))] if players.who else []
        buttons.append(("guest", lambda: self._done([])))
        if players.pages() > 1:
            buttons.append(("next", self._turn_page))
        self.lay_out(players.pupils(self._number), buttons + [("play", self._play)])

    def _turn_page(self) -> None:
        self._number = (self._number + 1) % self.app.players.pages()
        self._show_page()
        self.focus("next")

    def _play(self) -> None:
        if self.who:
            self._done(self.who)
        else:
            self.at = 0

    def _done(self, who: "list[list[Any]]") -> None:
        """Looks each pupil up afresh: a push may have moved her on, or taken her out."""
        players, ids, found = self.app.players, [player[0] for player in who], {}
        for page in range(players.pages() if who else 0):
            for pupil in players.pupils(page):
                if pupil["id"] in ids:
                    players.catch_up(pupil)
                    found[pupil["id"]] = [pupil["id"], pupil["badge"]]
        who = [found[player] for player in ids if player in found]
        if who != players.who:
            players.change({"who": who})
        self._then()
