"""A game in progress, from its deal to its booked result, with no screen.

Its save is the deal and the moves, so opening one checks it by the rules.
"""

from binascii import hexlify

from howl.engine import catalog, formats, progress
from howl.engine.players import GUEST
from howl.rules.deals import VARIANTS, to_code
from howl.rules.timer import SandTimer

const = int  # for CPython. MicroPython compiles out the block below
TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from howl.engine.players import Players
    from howl.engine.records import Record

    class Rules(Protocol):
        """Each move is a method that takes a number below 32, and may raise IllegalMove."""

        @property
        def MOVES(self) -> tuple[str, ...]: ...
        def is_over(self) -> bool: ...
        def is_won(self) -> bool: ...
        def figures(self) -> list[int]: ...


_SAVE_EVERY_MS = 10_000


def open_match(players: "Players", saved: "Record", urandom: "Callable[[int], bytes]") -> "Match":
    return catalog.module(VARIANTS[saved["variant"]][0], "match").GameMatch(players, saved, urandom)


def waiting_match(players: "Players", urandom: "Callable[[int], bytes]") -> "Match | None":
    """The saved game of whoever is playing."""
    match = _saved_match(players, urandom)
    if not match or sorted(match.saved["who"]) != sorted(players.who):
        return None
    if "id" in match.saved and not match.rules.is_over():  # the power went as it was being left
        return match.discard()
    return match


def leave_saved_match(players: "Players", urandom: "Callable[[int], bytes]") -> None:
    """Call it before a new game takes the save's place."""
    match = _saved_match(players, urandom) if players.classroom else None
    if match and (match.rules.is_over() or not match.guided):
        match.book()


def _saved_match(players: "Players", urandom: "Callable[[int], bytes]") -> "Match | None":
    """One that breaks the rules is set aside."""
    name = players.save_name()
    saved = players.store.load(name, formats.SAVE)
    try:
        return open_match(players, saved, urandom) if saved else None
    except (ValueError, LookupError):
        return players.store.set_aside(name)


class Match:
    """Each game's `match.py` has a GameMatch, which deals it and makes the device's moves."""

    def __init__(
        self, players: "Players", saved: "Record", urandom: "Callable[[int], bytes]"
    ) -> None:
        self._players, self._urandom, self.saved = players, urandom, saved
        self._name, self._stamp = players.save_name(), players.stamp
        self.game = catalog.game_of(saved["variant"])
        _, self.mode, self.level = VARIANTS[saved["variant"]]
        self.role: str = saved["role"]
        self.guided = self.role == "guided"
        self.rules = self.deal()
        self.sand = SandTimer(0 if self.guided else self.usual_ms() * saved["timer"])
        self.sand.left = min(saved.get("left", self.sand.length), self.sand.length)
        for move in saved["moves"]:
            getattr(self.rules, self.rules.MOVES[move >> 5])(move & 31)
        self._unsaved_ms = 0

    def deal(self) -> "Rules":
        raise NotImplementedError

    def usual_ms(self) -> int:
        """The sand timer's length, before a player's longer one. 0 if there is none."""
        return 0

    def set_timer(self, timer: int) -> None:
        """The same share of the sand is left."""
        left, before = self.sand.left, self.saved["timer"]
        if timer != before and not self.guided:
            self.saved["timer"], self.sand = timer, SandTimer(self.usual_ms() * timer)
            self.sand.left = left // before * timer if before else self.sand.length

    def skipped(self) -> "list[int] | None":
        """The turns that were passed on purpose, counting from 1. None if that is not known."""
        return []

    def knows(self, advice: str) -> bool:
        return progress.knows(self._players, advice)

    def learn(self, advice: str) -> None:
        progress.learn(self._players, advice)

    def code_to_show(self) -> str:
        """Played as a guest, a code gives the deal away. So it waits, unless it is known."""
        known = self.rules.is_over() or self.saved.get("typed") or self.role == "hide"
        return self.code() if known else ""

    def code(self) -> str:
        """Empty for a game that no code describes."""
        if self.guided or self.saved["tiles"]:
            return ""
        return to_code(self.saved["variant"], self.saved["seed"])

    def badge(self, seat: int) -> int:
        """-1 for a guest who plays alone. Other guests borrow one each."""
        who = self.saved["who"]
        if not who and self.saved["seats"] == 1:
            return -1
        if seat < len(who):
            return who[seat][1]
        taken = [player[1] for player in who]
        return [badge for badge in range(formats.TEAM) if badge not in taken][seat - len(who)]

    def start_with(self, seat: int) -> None:
        """Of a team that has signed in, she takes the first turn."""
        who = self.saved["who"]
        self.saved["who"] = who[seat:] + who[:seat]
        self.save()

    def is_won(self) -> bool:
        """By whoever holds the device."""
        return self.rules.is_won() != (self.role == "hide")

    def winners(self) -> "list[str]":
        """Their ids. One who hid from her friends wins when they lose."""
        hider, won = self.saved.get("hider"), self.is_won()
        if not self.saved["who"]:  # guests who play each other share one record
            return [GUEST] if won or hider is not None else []
        return [player for player, badge in self.saved["who"] if won != (badge == hider)]

    def last_move(self) -> str:
        moves = self.saved["moves"]
        return self.rules.MOVES[moves[-1] >> 5] if moves else ""

    def values(self, move: str) -> "list[int]":
        """Those of every such move so far."""
        kind = self.rules.MOVES.index(move)
        return [made & 31 for made in self.saved["moves"] if made >> 5 == kind]

    def play(self, move: str, value: int = 0) -> None:
        """Makes a move and saves it, before anything shows what came of it."""
        getattr(self.rules, move)(value)
        self.saved["moves"].append(self.rules.MOVES.index(move) << 5 | value)
        if self.rules.is_over():
            self.book()
        else:
            self.save()

    def run_sand(self, ms: int) -> bool:
        """Says whether a warning is due."""
        warning = self.sand.run(ms)
        self._unsaved_ms += ms
        # With each warning too, or a restart would give the last seconds back.
        if warning or (self.sand.length and self._unsaved_ms >= _SAVE_EVERY_MS):
            self.save()
        return warning

    def save(self) -> None:
        self._unsaved_ms = 0
        self.saved["left"] = self.sand.left
        if len(self.saved["who"]) > 1:
            self.saved["stamp"] = self._stamp
        self._players.store.save(self._name, self.saved)

    def book(self) -> None:
        """Books the result, once: as left, if it is not over. The save stays until `discard`."""
        players, saved = self._players, self.saved
        if saved.get("booked"):
            return
        if "id" not in saved or "order" not in saved:
            # Drawn only now, so that copies of one device do not share it.
            saved["id"] = hexlify(self._urandom(8)).decode()
            saved["order"] = players.settings["games"] + 1
            if saved["ranked"]:
                saved["hop"] = [players.level(self.game, saved["seats"])] * 2
            self.save()
        progress.book(players, self)
        if "hop" in saved:
            saved["hop"][1] = players.level(self.game, saved["seats"])
        saved["booked"] = True
        self.save()

    def discard(self) -> None:
        self.book()
        self._players.store.save(self._name, None)
