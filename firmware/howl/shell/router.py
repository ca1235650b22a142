"""Takes the player from screen to screen, and keeps only the modules in use in memory.

A place is a module of this package with an `enter` function. Screens ask for one by name, so that
none imports another.
"""

import sys

from howl.engine import catalog
from howl.engine.players import Players
from howl.ui.cues import TUNES
from howl.ui.screen import Screen

const = int  # for CPython. MicroPython compiles out the block below
TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Protocol

    from howl.engine.match import Match
    from howl.engine.records import Record
    from howl.engine.store import Store
    from howl.touch.pointer import Pointer
    from howl.ui.artist import Artist
    from howl.ui.cues import Cue
    from howl.ui.flow import Flow
    from howl.ui.screen import Action

    class Handheld(Protocol):
        """The hardware, as far as screens are concerned."""

        keys: tuple[str, ...]
        can_turn: bool  # upside down, for a left-hander
        is_big: bool  # a page or a window, which has no wires to test
        unloads: bool
        pointer: Pointer | None

        def adjust(self, settings: Record) -> None: ...
        def play_tune(self, tune: bytes) -> None: ...
        def is_held(self) -> bool: ...
        def chance(self) -> int: ...
        def urandom(self, count: int) -> bytes: ...


class Router:
    """The `Stage` of every screen. The shell's own also see the players and the game in hand."""

    players: Players

    def __init__(self, handheld: "Handheld", art: "Artist", store: "Store") -> None:
        self.handheld, self.art, self.store = handheld, art, store
        self.keys = handheld.keys
        self.calm = self.by_touch = False
        self._sound = False
        self._lasting = tuple(sys.modules)
        self._game = ""  # whose modules are in memory
        self._preloaded: tuple[str, ...] = ()  # those of them that stay until another is chosen
        self._waiting: list[Action] = []
        self.unwritten: Action | None = None  # saves a choice, once its picture has been drawn
        self.flow: Flow | None = None
        self.screen = Screen(self)
        self.is_new = True  # the screen has not been drawn yet
        self.shown_ms = 0  # since it was, or since it came back
        self.showings = 0  # how many screens have been shown
        self._badges: list[int] = []

    def home(self, place: str = "menu") -> None:
        """Goes to the menu, with whatever a teacher has pushed meanwhile."""
        self.flow = None
        self.art.forget_pictures()
        self.players = Players(self.store)
        self._apply_settings()
        self.go(place)

    def go(self, place: str, *details: object) -> None:
        enter = __import__("howl.shell." + place, None, None, ("",)).enter
        self.unload("howl.shell.")  # a place lives on for as long as one of its screens does
        self.unload("howl.games.", self._preloaded)  # and so does a game's seldom-used module
        enter(self, *details)

    def later(self, action: "Action") -> None:
        """Does it once the calls in hand have returned: the chip's stack holds only about 25."""
        self._waiting.append(action)

    def settle(self) -> None:
        while self._waiting:
            self._waiting.pop(0)()

    def write_choice(self) -> None:
        write, self.unwritten = self.unwritten, None
        if write:
            write()

    def load(self, game: str) -> "type[Flow]":
        if game != self._game:
            # Opening a save has loaded its rules. Dropped now, they would be in memory twice.
            if self._game or "howl.games.%s.match" % game not in sys.modules:
                self._drop_game()
            catalog.module(game, "flow")
            loaded = [name for name in sys.modules if name.startswith("howl.games.")]
            self._game, self._preloaded = game, tuple(loaded) + ("howl.games.%s.match" % game,)
        return catalog.module(game, "flow").GameFlow

    def prepare(self) -> None:
        """Uses an idle moment to load what is likely to be needed next."""
        self.write_choice()
        if self.screen.upcoming not in ("", self._game):
            self.load(self.screen.upcoming)
            catalog.module(self._game, "match")
            __import__("howl.engine.dealer")
        self.screen.prepare()

    def open(self, match: "Match") -> None:
        self.flow = self.load(match.game.name)(self, match)
        self.flow.begin()

    def _drop_game(self) -> None:
        self.unload("howl.games.")
        self.unload("howl.rules.")
        self._game = ""

    def unload(self, package: str, kept: "tuple[str, ...]" = ()) -> None:
        for name in list(sys.modules) if self.handheld.unloads else ():
            if name.startswith(package) and name not in self._lasting and name not in kept:
                del sys.modules[name]
                parent, _, module = name.rpartition(".")
                if parent in self._lasting:
                    delattr(sys.modules[parent], module)

    def show(self, screen: Screen) -> None:
        self.screen, self.is_new, self.shown_ms = screen, True, 0
        self.showings += 1
        place = None if screen.secret else screen.badges_at  # a secret is for one of them alone
        self._badges = self._who_is_playing(*place) if place else []
        if screen.secret:
            self.handheld.play_tune(b"")

    def scene(self) -> "list[int]":
        if self.by_touch and self.handheld.pointer:
            return self.handheld.pointer.adapter.scene() + self._badges
        return self.screen.scene() + (self.screen.key_hints() + self._badges)

    def _who_is_playing(self, x: int, y: int, room: int) -> "list[int]":
        """A column of small badges. A guest has one only where she could be somebody else."""
        art, players, items = self.art, self.players, []
        guest = [-1] if players.classroom or players.settings["badges"] else []
        badges = [player[1] for player in players.who] or guest
        for n, badge in enumerate(badges[:room]):
            items += [art.at("seat-small", x, y + 22 * n), art.small_badge(badge, x, y + 22 * n)]
        if badges[room:]:
            items += art.count("+%d" % len(badges[room:]), x + 5, y + 22 * room - 6)
        return items

    def pause(self) -> None:
        if self.flow:
            self.go("pause", self.flow)

    def change(self, changes: "Record") -> None:
        self.players.settings.update(changes)
        self._apply_settings()
        self.unwritten = lambda: self.players.change(changes)

    def _apply_settings(self) -> None:
        settings = self.players.settings
        self.calm, self._sound = bool(settings["calm"]), bool(settings["sound"])
        self.art.set_language(settings["lang"], settings["frost"])
        self.handheld.adjust(settings)

    def cue(self, cue: "Cue") -> None:
        self.play_tune(TUNES[cue])

    def play_tune(self, tune: bytes) -> None:
        if self._sound and not self.screen.secret:
            self.handheld.play_tune(tune)

    @property
    def is_big(self) -> bool:
        return self.handheld.is_big

    def is_held(self) -> bool:
        """Whether A is down, or a finger is on something that is to be held."""
        return self.handheld.is_held()

    def chance(self) -> int:
        return self.handheld.chance()
