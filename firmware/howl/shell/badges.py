"""A page of badges to pick from, at home and in a class."""

from howl.engine.formats import TEAM
from howl.ui.dialog import Dialog
from howl.ui.page import Page

TYPE_CHECKING = False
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
        """Adds a player to the team or takes her out, and moves on to the last button."""
        player = [self.page[self.at]["id"], self.page[self.at]["badge"]]
        if player in self.who:
            self.who.remove(player)
        elif len(self.who) < TEAM:
            self.who.append(player)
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
        """Pointing at a badge is not picking it, and must not pass for the last player's."""
        if self.who:
            then(self.who)
        else:
            self.ask_for_a_badge()

    def ask_for_a_badge(self) -> None:
        self.at, self._pointing = 0, True
        self.stage.cue("not-that")

    def decor(self) -> "list[int]":
        return self.art.title(self.heading, y=14)

    def scene(self) -> "list[int]":
        items, spot = super().scene(), self.spot
        if self._pointing and not self.who and spot.name == "badge":
            items.append(self.art.at("finger", spot.x + 14, spot.y + 20))
        return items

    def icon(self, spot: "Spot") -> "list[int]":
        if spot.name != "badge":
            return super().icon(spot)
        badge = self.page[spot.value]["badge"]
        items = self.art.badge(badge, spot.x, spot.y)
        if any(player[1] == badge for player in self.who):
            items.append(self.art.at("mark", spot.x + 17, spot.y - 13))
        return items

    def caption(self) -> "list[int]":
        art, icon = self.art, self.spot.name
        if icon == "badge":
            name = art.text(self.page[self.at].get("name", ""), 120, 221)
            return [art.at("pill", 120, 221)] + name if name else art.caption("badge")
        team = self.who if icon == "play" else []
        items = [art.at("pill", 120, 221)] if team else super().caption()
        for n, player in enumerate(team):
            items += art.badge(player[1], 120 + 20 * (2 * n - len(team) + 1), 221)
        return items
