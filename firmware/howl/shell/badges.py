"""A page of badges to pick from, at home and in a class."""

from howl.engine.formats import TEAM
from howl.ui.dialog import Dialog
from howl.ui.page import Page

const = int  # for CPython. MicroPython compiles out the block below
TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from howl.engine.players import Who
    from howl.engine.records import Record
    from howl.shell.router import Router
    from howl.ui.dialog import Button
    from howl.ui.screen import Spot


class Badges(Dialog):
    """Up to twelve badges over a row of buttons. A badge's value is its place on the page."""

    def __init__(self, router: "Router", title: str) -> None:
        super().__init__(router, "bg-plain", title, [], [], router.home)
        self.router, self.players = router, router.players
        self.page: list[Record] = []
        self.who: Who = []
        self._pointing = False

    def lay_out(self, page: "list[Record]", buttons: "list[Button]") -> None:
        self.page, self.spots = page, []
        badges = [("badge", self.pick, n) for n in range(len(page))]
        self.add_grid(badges, 93 - 22 * ((len(page) - 1) // 4), 44)
        self.add_row(buttons, 181)
        self.at = min(self.at, len(self.spots) - 1)

    def pick(self) -> None:
        """Adds a player to the team, or takes her out."""
        player = [self.page[self.at]["id"], self.page[self.at]["badge"]]
        if player in self.who:
            self.who.remove(player)
        elif len(self.who) < TEAM:
            self.who.append(player)
            if not self.stage.by_touch:  # after a touch the ring stays, so that her name shows
                self.at = len(self.spots) - 1
        else:
            self._show_full_team(player[1])

    def _show_full_team(self, fifth: int) -> None:
        art, stage = self.art, self.stage
        picture = [art.at("glass-big", 146, 148, 3), art.at("seat", 90, 156)]
        picture += art.badge(fifth, 90, 156) + [art.at("mark", 104, 142, 2)]
        for n, player in enumerate(self.who):
            x = 54 + 44 * n
            picture += [art.at("seat", x, 72)] + art.badge(player[1], x, 72)
            picture.append(art.at("mark", x + 14, 58))
        stage.cue("not-that")
        stage.show(Page(stage, "bg-plain", "team-full", picture, lambda: stage.show(self)))

    def play(self, then: "Callable[[Who], None]") -> None:
        """With no badge ticked, it asks for one: the last player's must not be assumed."""
        if self.who:
            then(self.who)
        else:
            self.ask_for_a_badge()

    def ask_for_a_badge(self) -> None:
        self.at, self._pointing = 0, True
        self.stage.cue("not-that")

    def decor(self) -> "list[int]":
        return self.art.title(self.heading, y=14)

    def guide(self) -> "tuple[int, int, int] | None":
        spot = self.spot
        if self._pointing and not self.who and spot.name == "badge":
            return self.at, spot.x + 14, spot.y + 20
        return None

    def key_hints(self) -> "list[int]":
        guide = self._pointing and self.guide()
        return [self.art.at("finger", guide[1], guide[2])] if guide else []

    def icon(self, spot: "Spot") -> "list[int]":
        if spot.name != "badge":
            return super().icon(spot)
        player = self.page[spot.value]
        items = self.art.badge(player["badge"], spot.x, spot.y)
        if self.who and [player["id"], player["badge"]] in self.who:
            items.append(self.art.at("mark", spot.x + 17, spot.y - 13))
        return items

    def out_of_sight(self) -> "list[int]":
        """The badges that are ticked on other pages."""
        here = [player["badge"] for player in self.page] if self.who else ()
        return [player[1] for player in self.who if player[1] not in here]

    def name_under_ring(self) -> str:
        return self.page[self.at].get("name", "") if self.spot.name == "badge" else ""

    def caption_key(self) -> "tuple[str, int]":
        return self.spot.name, 0  # a badge's value is no frame

    def caption(self) -> "list[int]":
        """Whoever is ticked on another page shows here, so that nobody joins a team unseen."""
        art, icon, away = self.art, self.spot.name, self.out_of_sight()
        items = [art.at("pill", 120, 221)]
        if self.who and (icon == "play" or (away and icon != "badge")):
            for n, player in enumerate(self.who):
                items += art.badge(player[1], 120 + 20 * (2 * n - len(self.who) + 1), 221)
            return items
        for n, badge in enumerate(away):
            items += art.badge(badge, 28 + 36 * n, 221) + [art.at("mark", 42 + 36 * n, 213)]
        name = art.text(self.name_under_ring(), 120 + 20 * len(away), 221)
        return items + name if name or away else super().caption()
