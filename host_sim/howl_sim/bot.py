"""Plays whole games through the buttons. It peeks at the game to know which to press.

Like the `portable` package, it also runs on MicroPython.
"""

from howl.rules.rng import Rng
from howl.rules.wendigo import DAY
from howl.rules.wolf import BARNS, GONE, WOLF, YARD
from howl.screens.camp import FIRE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from howl_sim.portable.device import Device

_PATIENCE = 3000  # turns, before a game counts as stuck


class Bot:
    """`bot.start("wolf", "three", who=["Mia"])`, then `bot.play(skill=0.8)`."""

    def __init__(self, device: "Device", seed: int = 0, pace: int = 0) -> None:
        """`pace` is the wait after each press, in ms."""
        self.device, self.pace = device, pace
        self.script: list[str] = []  # what it did, as a replay script
        self._rng = Rng(seed)
        self._skill = 1.0

    @property
    def screen(self) -> "Any":
        return self.device.app.screen

    @property
    def showing(self) -> str:
        return type(self.screen).__name__

    def do(self, command: str, *arguments: "str | int") -> None:
        self.script.append(" ".join([command] + [str(argument) for argument in arguments]))
        getattr(self.device, command)(*arguments)

    def press(self, key: str) -> None:
        self.do("press", key)
        if self.pace:
            self.do("wait", self.pace)

    def icons(self) -> "list[Any]":
        return [spot[4] for spot in getattr(self.screen, "spots", ()) if len(spot) > 4]

    def go(self, index: int) -> None:
        """Moves the cursor to a spot."""
        screen = self.screen
        while screen.at != index and self.screen is screen:
            self.press(screen.key_towards(index))

    def pick(self, icon: "str | int") -> None:
        self.go(self.icons().index(icon))
        self.press("a")

    def home(self) -> None:
        for _ in range(100):
            if self.showing == "Menu":
                return
            if "home" in self.icons():
                self.pick("home")
            else:
                self.press("b")
        raise RuntimeError("no way home from " + self.showing)

    def start(
        self,
        game: str,
        mode: "str | None" = None,
        *,
        level: "int | None" = None,
        role: "str | None" = None,
        seats: "int | None" = None,
        who: "list[str] | None" = None,
        guided: bool = False,
    ) -> None:
        """From any screen to a new game. `who` has the names or ids of a class's pupils."""
        self.home()
        self.pick(game)
        if self.showing == "Setup":  # a locked lesson has none
            choices = self.screen.choices
            while mode and choices["mode"] != mode:
                self.pick(mode if game == "bonus" else choices["mode"])
            while role and choices["role"] != role:
                self.pick("role")
            while level and choices["level"] != level:
                self.pick("strength" if game == "wendigo" else "path")
            while seats and choices["seats"] != seats:
                self.pick("seats")
            self.pick("learn" if guided else "play")
        if self.showing == "Pupils":
            self._sign_in(who or [])
        if "new" in self.icons():
            self.pick("new")
        if "skip" in self.icons():
            self.pick("learn" if guided else "skip")

    def _sign_in(self, who: "list[str]") -> None:
        for name in who:
            for _ in range(self.device.app.players.pages()):
                found = [n for n, p in enumerate(self.screen.page) if name in (p["id"], p["name"])]
                if found:
                    self.go(found[0])
                    self.press("a")
                    break
                self.pick("next")
            else:
                raise ValueError("no pupil is called " + name)
        self.pick("play" if who else "guest")

    def play(self, skill: float = 1.0) -> "Any":
        """Plays to the ending, and returns the session. `skill` is the share of right moves."""
        for _ in range(_PATIENCE):
            if self.showing == "Ending":
                return self.screen.session
            self.turn(skill)
        raise RuntimeError("stuck on " + self.showing)

    def turn(self, skill: float = 1.0) -> None:
        """Does the next thing that the screen calls for."""
        self._skill = skill
        if self.device.errors:
            raise RuntimeError(self.device.errors[0])
        getattr(self, "_on_" + self.showing.lower(), self._on_other)()

    def _sharp(self) -> bool:
        return self._rng.below(1000) < 1000 * self._skill

    def _on_other(self) -> None:
        if self.showing in ("Given", "GiveBack", "Lifting", "Pause", "Pick"):
            self.do("wait", 700 + 3 * self.pace)
            self.press("a")
        else:
            self.do("wait", 400)

    def _on_dialog(self) -> None:
        if "lift" in self.icons():
            game = self.device.app.session.game  # pyright: ignore[reportOptionalMemberAccess]
            done = all(game.closed) or not any(game.lacks(barn) for barn in range(BARNS))
            self.pick("lift" if done else "look-on")
        else:
            self.press("a")

    def _on_guard(self) -> None:
        self.do("hold", "a", 1100)

    def _on_tilepicker(self) -> None:
        self.go(self._rng.below(16))
        self.press("a")

    def _on_day(self) -> None:
        screen, game = self.screen, self.screen.game
        place = FIRE
        if game.phase == DAY:
            place = (
                game.place if self._sharp() else self._rng.choice(game.victims() or [game.place])
            )
        self.pick(place)
        if self.screen is screen:
            self.press("a")

    def _on_prowl(self) -> None:
        self.pick(self._rng.choice(self.icons()))

    def _on_field(self) -> None:
        screen, game = self.screen, self.screen.game
        full = [n for n in range(BARNS) if not game.closed[n] and not game.lacks(n)]
        if full:
            return self.pick(full[0])
        places = [n for n, token in enumerate(game.field) if token != GONE]
        animals = [n for n in places if game.field[n] != WOLF]
        # It meets one wolf on purpose, as any child would.
        self.pick(BARNS + self._rng.choice(animals if game.stone and self._sharp() else places))
        while self.screen is screen:
            self.do("wait", 200)

    def _on_placing(self) -> None:
        game = self.screen.game
        homes = [n for n in range(BARNS) if not game.closed[n]] + [YARD]
        right = [home for home in game.belongs(game.hand) if home in homes]
        self.pick(right[0] if right and self._sharp() else self._rng.choice(homes))
        while self.showing == "Placing" and game.hand == GONE:
            self.do("wait", 200)

    def _on_round(self) -> None:
        screen = self.screen
        self.go(screen.solution if self._sharp() else (screen.solution + 1) % len(screen.spots))
        self.press("a")
        while self.screen is screen:
            self.do("wait", 400)

    _on_brothers = _on_round
