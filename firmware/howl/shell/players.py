"""Who is playing, at home: picking one's badge, joining and leaving."""

from howl.engine.formats import BADGES_AT_HOME, SAVE
from howl.engine.players import GUEST
from howl.shell.badges import Badges
from howl.ui.artist import BADGES

const = int  # for CPython. MicroPython compiles out the block below
TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from howl.engine.players import Who
    from howl.shell.router import Router
    from howl.ui.dialog import Button

_PAGE = 12


def enter(router: "Router") -> None:
    router.show(Family(router) if router.players.settings["badges"] else Joining(router))


class Family(Badges):
    name = "family"

    def __init__(self, router: "Router") -> None:
        super().__init__(router, "who")
        badges = self.players.settings["badges"]
        buttons: list[Button] = [("guest", lambda: self._done([]))]
        if len(badges) < BADGES_AT_HOME:
            buttons.append(("join", lambda: router.show(Joining(router))))
        buttons.append(("leave", self._ask_to_leave))
        buttons.append(("play", lambda: self.play(self._done)))
        self.lay_out([{"id": "b%d" % badge, "badge": badge} for badge in badges], buttons)

    def _done(self, who: "Who") -> None:
        self.players.change({"who": who})
        self.router.home()

    def _ask_to_leave(self) -> None:
        """It is the player ticked who leaves, or else the one who is playing."""
        who = self.who or self.players.who
        if len(who) != 1:
            return self.ask_for_a_badge()
        self.router.go("leaving", *who[0])


class Joining(Badges):
    def __init__(self, router: "Router") -> None:
        super().__init__(router, "join")
        self._free = [n for n in range(BADGES) if n not in self.players.settings["badges"]]
        self._first = 0
        self._show_page()

    def _show_page(self) -> None:
        page = [{"badge": badge} for badge in self._free[self._first : self._first + _PAGE]]
        self.lay_out(page, [("home", self.router.home), ("next", self._turn_page)])

    def _turn_page(self) -> None:
        self._first = self._first + _PAGE if self._first + _PAGE < len(self._free) else 0
        self._show_page()
        self.at = self.find("next")

    def pick(self) -> None:
        players, badge = self.players, self.page[self.at]["badge"]
        store, who = players.store, [["b%d" % badge, badge]]
        is_first = not players.settings["badges"]  # then it was she who played as the guest
        if is_first:
            players.keep(who[0][0], players.record(GUEST))
            saved = store.load("game-" + GUEST, SAVE)
            if saved and "hider" in saved:  # both had borrowed badges. Now her friend is a guest
                saved["hider"] = -1
            store.save("game-" + who[0][0], saved and dict(saved, who=who))
        players.change({"badges": players.settings["badges"] + [badge], "who": who})
        for kind in ("player-", "game-") if is_first else ():
            store.save(kind + GUEST, None)
        self.router.home()
