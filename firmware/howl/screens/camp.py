"""How a camp looks: scouts around the fire, which shows the clock and one scout enlarged."""

from howl.render.pack import CREAM, GOLD
from howl.rules.wendigo import EMPTY, SMALL_CAMP, grid
from howl.ui.artist import SMALL
from howl.ui.screen import Chooser

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from howl.app import App
    from howl.session import Session

FIRE = -2  # in place of a place
# On the large camp and the small: the enlarged scout, the seconds, the glass, the flames, a sign.
_HEARTH = ((110, 129), (148, 89), (148, 114), (147, 144), (91, 149))
_BIG_HEARTH = ((106, 133), (164, 71), (163, 102), (162, 162), (73, 167))


class CampView(Chooser):
    """A spot's fifth value is its place."""

    def __init__(self, app: "App", session: "Session", camp: "Sequence[int]") -> None:
        super().__init__(app)
        self.session, self.game = session, session.game
        self.small = len(camp) <= SMALL_CAMP
        self._half = half = 30 if self.small else 20
        places = grid(SMALL_CAMP if self.small else len(camp))
        self.centres = [(half * (2 * x + 1), half * (2 * y + 1)) for x, y in places]
        self._hearth = _BIG_HEARTH if self.small else _HEARTH
        self.seat(camp)

    def seat(self, camp: "Sequence[int]") -> None:
        art, half = self.art, self._half
        self.camp = camp
        self.spots = [(x, y, half, half, n) for n, (x, y) in enumerate(self.centres[: len(camp)])]
        self.spots = [spot for spot in self.spots if camp[spot[4]] != EMPTY]
        self.ground: list[int] = []
        # Column by column, which needs the fewest windows; and always in the same order (W14).
        for x, y, place in sorted((x, y, n) for n, (x, y) in enumerate(self.centres)):
            scout = camp[place] if place < len(camp) else EMPTY
            if self.small:
                self.ground.append(art.at("plot", x, y, scout == EMPTY))
                self.ground += [] if scout == EMPTY else art.scout(scout, x, y)
            else:
                self.ground.append(
                    art.at("gap", x, y) if scout == EMPTY else art.at("scout", x, y, scout)
                )

    def add_fire_spot(self) -> None:
        half = self._half
        before = [spot for spot in self.spots if (spot[1], spot[0]) < (120 - half, 120)]
        self.spots.insert(len(before), (120, 120, 2 * half, 2 * half, FIRE))

    def place(self) -> int:
        return self.spots[self.at][4]

    def on(self, picture: str, place: int, frame: int = 0) -> int:
        x, y = self.centres[place]
        return self.art.at(picture, x, y, frame)

    def ring(self, place: int) -> int:
        if place == FIRE:
            return self.art.at("ring-camp", 120, 120, 2 + self.small)
        return self.on("ring-camp", place, self.small)

    def beside(self, picture: str, place: int) -> int:
        """In a place's lower right corner, clear of the face."""
        x, y = self.centres[place]
        return self.art.at(picture, x + self._half * 3 // 5, y + self._half * 3 // 5)

    def unmasked(self, place: int) -> "list[int]":
        if self.small:
            return [self.on("plot", place, 1), self.on("wendigo-mid", place)]
        return [self.on("seat", place), self.on("wendigo-small", place)]

    def hearth(self, scout: int, night: bool = False) -> "list[int]":
        """The camp, and the fire's ground with a scout enlarged."""
        items = self.ground + [
            self.art.at("hearth-big" if self.small else "hearth", 120, 120, night)
        ]
        x, y = self._hearth[0]
        return items if scout == EMPTY else items + self.art.scout(scout, x, y, self.small)

    def in_hearth(self, picture: str, part: int, frame: int = 0) -> int:
        x, y = self._hearth[part]
        return self.art.at(picture, x, y, frame)

    def moons(self, night: int) -> "list[int]":
        x, pitch = (71, 14) if self.small else (88, 10)
        y = self._hearth[1][1]
        return [self.art.at("moon", x + pitch * n, y, n < night) for n in range(self.game.nights)]

    def clock(self) -> "list[int]":
        sand = self.session.sand
        items = [self.in_hearth("glass", 2, sand.eighths())]
        if sand.length:
            x, y = self._hearth[1]
            x -= 3 * (sand.seconds() > 99)
            items += self.art.text(
                str(sand.seconds()), x, y, SMALL, GOLD if sand.is_low() else CREAM
            )
        return items

    def flames(self) -> int:
        """They flicker with the clock, so that a screen without one comes to rest."""
        calm = self.app.players.settings["calm"]
        return self.in_hearth("fire", 3, 0 if calm else self.session.sand.left // 500 % 3)

    def footprints(self, start: int, end: int) -> "list[int]":
        (x0, y0), (x1, y1) = self.centres[start], self.centres[end]
        steps = max(abs(x1 - x0), abs(y1 - y0)) // 20
        return [
            self.art.at("paw", x0 + (x1 - x0) * n // steps, y0 + (y1 - y0) * n // steps)
            for n in range(steps)
        ]
