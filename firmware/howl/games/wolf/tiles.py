"""M18: the player picks four tiles. One that would show a fourth of an animal is crossed."""

from howl.rules.wolf import BARNS, KINDS, TILES, can_fill
from howl.ui.screen import Chooser, Spot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from howl.ui.screen import Stage


class TilePicker(Chooser):
    name = "pick-tiles"

    def __init__(self, stage: "Stage", then: "Callable[[list[int]], None]") -> None:
        super().__init__(stage)
        for tile in range(len(TILES)):
            y, half = ((54, 16), (88, 16), (138, 31), (202, 31))[tile // 4]
            self.spots.append(Spot(30 + 60 * (tile % 4), y, 29, half, "tile", tile, None))
        self.picked: list[int] = []
        self._then = then

    def choose(self) -> None:
        if self.at in self.picked:
            self.picked.remove(self.at)
        elif not can_fill(self.picked + [self.at]):
            return self.stage.cue("not-that")
        else:
            self.picked.append(self.at)
        self.stage.cue("choose")
        if len(self.picked) == BARNS:
            self._then(self.picked)

    def back(self) -> None:
        self.stage.go("menu")

    def scene(self) -> "list[int]":
        art = self.art
        items = [art.at("bg-plain", 120, 120)] + art.title("pick-tiles", y=18)
        for tile, spot in enumerate(self.spots):
            items.append(art.at("tile", spot.x, spot.y, 2 * (tile >= KINDS) + (tile == self.at)))
        return items + self.kept(len(self.picked), self._animals)

    def _animals(self) -> "list[int]":
        art, items = self.art, []
        for tile, spot in enumerate(self.spots):
            x, y, three = spot.x, spot.y, tile >= KINDS
            for kind, (dx, dy) in zip(TILES[tile], ((-13, 0), (13, 0), (0, -27))):
                items.append(art.at("animal", x + dx, y + dy + 14 * three, kind))
            if tile in self.picked:
                items.append(art.at("mark", x + 20, y - 8 - 13 * three))
            elif not can_fill(self.picked + [tile]):
                items.append(art.at("cross-small", x, y))
        return items
