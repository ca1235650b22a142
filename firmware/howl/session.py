"""A game in progress. Its save is the deal and the moves, so loading one checks it by the rules."""

from binascii import hexlify

from howl.engine.records import RESULT_FIELDS
from howl.rules.deals import ROLES, TRAIL, VARIANTS, to_code
from howl.rules.timer import DAY_MS, SandTimer
from howl.ui import tunes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from howl.app import App

_SAVE_EVERY_MS = 10_000


class Session:
    def __init__(self, app: "App", saved: "dict[str, Any]") -> None:
        """`saved` has variant, seed, secret, role, seats, tiles, timer, who, ranked and moves."""
        self._app, self.saved = app, saved
        self._name = app.players.save_name()
        self.kind, self.mode, self.level = VARIANTS[saved["variant"]]
        self.role: str = saved["role"]
        self.guided = self.role == "guided"
        self.game, length = self._deal()
        self.sand = SandTimer(0 if self.guided else length * saved["timer"])
        self.sand.left = saved.get("left", self.sand.length)
        for move in saved["moves"]:
            getattr(self.game, self.game.MOVES[move >> 5])(move & 31)
        self._unsaved_ms = 0

    def _deal(self) -> "tuple[Any, int]":
        """The game, and the length of its timer. Rules are imported only when they are needed."""
        saved = self.saved
        self._app.board.port.make_room(self.kind)
        if self.kind == "wendigo":
            from howl.rules import wendigo

            terms = wendigo.GUIDED if self.guided else wendigo.terms(self.mode, self.level)
            length = 0 if self.role == "hide" else DAY_MS
            return wendigo.Wendigo(terms, saved["seed"], saved["secret"]), length
        if self.kind == "wolf":
            from howl.rules import wolf

            if self.guided:
                return wolf.guided(), 0
            terms = wolf.terms(self.mode, self.level)
            return wolf.Wolf(terms, saved["seed"], saved["seats"], saved["tiles"]), 0
        from howl.rules import bonus

        length = bonus.SOLO_MS if saved["seats"] == 1 else 0
        return bonus.Bonus(self.mode, saved["seed"], saved["seats"], self.guided), length

    def code(self) -> str:
        """Empty for a game that no code describes."""
        own_wendigo = self.kind == "wendigo" and self.saved["secret"] != self.saved["seed"]
        if self.guided or self.saved["tiles"] or own_wendigo:
            return ""
        return to_code(self.saved["variant"], self.saved["seed"])

    def badge(self, seat: int) -> int:
        who = self.saved["who"]
        if seat < len(who):
            return who[seat][1]
        taken = [player[1] for player in who]
        return [badge for badge in range(4) if badge not in taken][seat - len(who)]

    def is_won(self) -> bool:
        return self.game.is_won() != (self.role == "hide")

    def play(self, move: str, value: int = 0) -> None:
        """Makes a move and saves it, before anything shows what came of it."""
        getattr(self.game, move)(value)
        self.saved["moves"].append(self.game.MOVES.index(move) << 5 | value)
        if move == "take":
            self.sand.turn()
        if self.game.is_over():
            # Drawn only now, so that copies of one device do not share it.
            self.saved["id"] = hexlify(self._app.board.port.urandom(8)).decode()
            self.saved["order"] = self._app.players.settings["games"] + 1
        self.save()
        if self.game.is_over():
            self.finish()

    def run_sand(self, ms: int) -> bool:
        """Says whether it has run out."""
        if self.sand.run(ms):
            self._app.play(tunes.TICK)
        self._unsaved_ms += ms
        if self.sand.length and self._unsaved_ms >= _SAVE_EVERY_MS:
            self.save()
        return self.sand.is_out()

    def save(self) -> None:
        self._unsaved_ms = 0
        self.saved["left"] = self.sand.left
        self._app.store.save(self._name, self.saved)

    def finish(self) -> None:
        """Books the result. After a power cut it runs again, and counts nothing twice."""
        players, saved = self._app.players, self.saved
        trail = 0
        for player in players.ids():
            record = players.record(player)
            if record.get("booked") != saved["id"]:
                self._book(record)
                players.keep(player, record)
            if saved["ranked"]:
                trail = record["trail"][self.kind]
        if players.classroom:  # a repeat has the same id, and is collected once
            self._app.store.append("results-" + players.classroom["id"], self._result(trail))
        players.change({"games": max(saved["order"], players.settings["games"])})
        self._app.store.save(self._name, None)

    def _book(self, record: "dict[str, Any]") -> None:
        record["booked"] = self.saved["id"]
        if self.guided:
            if self.kind_to_learn() not in record["learned"]:
                record["learned"].append(self.kind_to_learn())
            return
        wins, games = record["scores"].get(self.kind, (0, 0))
        record["scores"][self.kind] = [wins + self.is_won(), games + 1]
        if self.saved["ranked"]:
            level, steps = record["trail"].get(self.kind, (1, 0))
            level = min(level + 1, TRAIL) if self.is_won() else max(level - 1, 1)
            record["trail"][self.kind] = [level, steps + 1]

    def kind_to_learn(self) -> str:
        return self.mode if self.kind == "bonus" else self.kind

    def _result(self, trail: "list[int] | int") -> "list[Any]":
        result = dict(self.saved)
        result["who"] = [player[0] for player in result["who"]]
        result["role"] = ROLES.index(self.role)
        result["seed"] = -1 if result["tiles"] else result["seed"]
        result.update({"won": int(self.is_won()), "figures": self.game.figures(), "trail": trail})
        return [result[field] for field in RESULT_FIELDS.split()]
