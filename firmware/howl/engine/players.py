"""The settings, the lesson, who is playing, and what the device remembers of each player."""

from howl.engine import formats
from howl.engine.catalog import BY_NAME
from howl.engine.records import BadRecord
from howl.engine.shapes import whole

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from howl.engine.game import Game
    from howl.engine.records import Record
    from howl.engine.store import Store

    Who = list[list[Any]]  # each player's id and badge: none for a guest, several for a team

GUEST = "guest"


class Players:
    def __init__(self, store: "Store") -> None:
        self.store = store
        self.settings = self._load("settings", formats.SETTINGS)
        self.classroom: Record = store.load("class", formats.CLASS) or {}
        self.lesson = self._known_lesson()
        self._follow_teacher()

    def _load(self, name: str, shape: object) -> "Record":
        return self.store.load(name, shape) or whole({}, shape)

    def _known_lesson(self) -> "Record":
        if self.classroom.get("lesson") is None:
            return {}
        try:
            lesson = whole(dict(self.classroom["lesson"]), formats.LESSON)
            game = BY_NAME[lesson["game"]]
            if lesson["mode"] in game.modes and lesson["role"] in game.roles:
                return lesson
        except BadRecord:
            pass
        return {}

    def _follow_teacher(self) -> None:
        changes: Record = {}
        if self.classroom.get("id", "") != self.settings["class"]:
            changes.update({"class": self.classroom.get("id", ""), "who": []})
        if self.lesson and self.lesson["id"] != self.settings["lesson"]:
            given = self.lesson["settings"]
            changes.update({name: given[name] for name in formats.PREFERENCES if name in given})
            changes.update({"lesson": self.lesson["id"], "unlocked": False})
            self.choose(BY_NAME[self.lesson["game"]], self._lesson_choices())
        if changes:
            self.change(changes)

    def _lesson_choices(self) -> "Record":
        lesson = self.lesson
        level = 1 if lesson["mode"] == "trail" else lesson["level"]
        return {"mode": lesson["mode"], "level": level, "role": lesson["role"]}

    def change(self, changes: "Record") -> None:
        self.settings.update(changes)
        self.store.save("settings", self.settings)

    @property
    def who(self) -> "Who":
        return self.settings["who"]

    def is_locked(self) -> bool:
        return bool(self.lesson.get("lock")) and not self.settings["unlocked"]

    def allows(self, game: str) -> bool:
        return not self.is_locked() or game == self.lesson["game"]

    def is_stale(self) -> bool:
        """A simulator keeps running while a teacher pushes to its folder."""
        return (self.store.load("class", formats.CLASS) or {}) != self.classroom

    def has_page(self, page: int) -> bool:
        listed = page * formats.PUPILS_A_PAGE < self.classroom["pupils"]
        return listed and self.store.exists("pupils-%d" % page)

    def pupils(self, page: int) -> "list[Record]":
        return self.store.load("pupils-%d" % page, formats.PUPILS) or []

    def ids(self) -> "list[str]":
        return [player[0] for player in self.who] or [GUEST]

    def save_name(self) -> str:
        """The record that holds the game in progress of whoever is playing."""
        return "game-" + ("team" if len(self.who) > 1 else self.ids()[0])

    def owner(self) -> str:
        """Whose choices and timer apply. Teams and classes share the guest's."""
        return GUEST if self.classroom or len(self.who) != 1 else self.who[0][0]

    def record(self, player: str) -> "Record":
        return self._load("player-" + player, formats.PLAYER)

    def keep(self, player: str, record: "Record") -> None:
        self.store.save("player-" + player, record)

    def leave(self, player: str, badge: int) -> None:
        """A player at home gives her badge back."""
        self.store.save("game-" + player, None)
        self.store.save("player-" + player, None)
        self.change({"who": [], "badges": [n for n in self.settings["badges"] if n != badge]})

    def level(self, game: "Game") -> int:
        """A team plays at the level of whoever is furthest back."""
        return min(self.record(player)["trail"].get(game.name, (1, 0))[0] for player in self.ids())

    def timer(self) -> int:
        return self.record(self.owner()).get("timer", self.settings["timer"])

    def set_timer(self, timer: int) -> None:
        if self.owner() == GUEST:
            self.change({"timer": timer})
        else:
            record = self.record(self.owner())
            record["timer"] = timer
            self.keep(self.owner(), record)

    def choices(self, game: "Game") -> "Record":
        """The mode, level, role, seats and way of picking tiles, as last chosen."""
        if self.is_locked():
            chosen = self._lesson_choices() if game.name == self.lesson["game"] else {}
        else:
            chosen = self.record(self.owner())["choices"].get(game.name, {})
        on_trail = "trail" in game.modes and self.owner() != GUEST
        chosen.setdefault("mode", "trail" if on_trail else game.modes[0])
        return whole(chosen, formats.CHOICES[game.name][0])

    def choose(self, game: "Game", choices: "Record") -> None:
        record = self.record(self.owner())
        record["choices"][game.name] = choices
        self.keep(self.owner(), record)
