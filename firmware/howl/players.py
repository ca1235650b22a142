"""The settings, who is playing, and what the device remembers of each player."""

from howl.engine.records import PUPILS_A_PAGE
from howl.rules.deals import TRAIL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from howl.engine.store import Store

GUEST = "guest"


class Players:
    """A player is [id, badge]. `who` is empty for a guest, and has several for a team."""

    def __init__(self, store: "Store") -> None:
        self._store = store
        self.settings: dict[str, Any] = {
            "sound": 1, "light": 2, "timer": 1, "calm": 0, "left": 0, "frost": 0, "lang": "en",
            "badges": [], "who": [], "games": 0, "lesson": "", "unlocked": False, "class": "",
        }  # fmt: skip
        self.settings.update(store.load("settings", {}))
        self.classroom: dict[str, Any] = store.load("class", {})
        self.lesson: dict[str, Any] = self.classroom.get("lesson") or {}
        self._follow_teacher()

    def _follow_teacher(self) -> None:
        changes: dict[str, Any] = {}
        if self.classroom.get("id", "") != self.settings["class"]:
            changes.update({"class": self.classroom.get("id", ""), "who": []})
        if self.lesson and self.lesson["id"] != self.settings["lesson"]:
            changes.update(self.lesson["settings"])
            changes.update({"lesson": self.lesson["id"], "unlocked": False})
            self.choose(self.lesson["game"], self._lesson_choices())
        if changes:
            self.change(changes)

    def _lesson_choices(self) -> "dict[str, Any]":
        lesson = self.lesson
        level = 1 if lesson["mode"] == "trail" else lesson["level"]
        return {"mode": lesson["mode"], "level": level, "role": lesson["role"], "seats": 1}

    def change(self, changes: "dict[str, Any]") -> None:
        self.settings.update(changes)
        self._store.save("settings", self.settings)

    @property
    def who(self) -> "list[list[Any]]":
        return self.settings["who"]

    def is_locked(self) -> bool:
        return bool(self.lesson.get("lock")) and not self.settings["unlocked"]

    def allows(self, game: str) -> bool:
        return not self.is_locked() or game == self.lesson["game"]

    def is_stale(self) -> bool:
        """A simulator keeps running while a teacher pushes to its folder."""
        return self._store.load("class", {}) != self.classroom

    def pages(self) -> int:
        return max(1, (self.classroom["pupils"] + PUPILS_A_PAGE - 1) // PUPILS_A_PAGE)

    def pupils(self, page: int) -> "list[dict[str, Any]]":
        return self._store.load("pupils-%d" % page, [])

    def ids(self) -> "list[str]":
        return [player[0] for player in self.who] or [GUEST]

    def save_name(self) -> str:
        """The record that holds the game in progress of whoever is playing."""
        return "game-" + ("team" if len(self.who) > 1 else self.ids()[0])

    def owner(self) -> str:
        """Whose choices and timer apply. Teams and classes share the guest's."""
        return GUEST if self.classroom or len(self.who) != 1 else self.who[0][0]

    def record(self, player: str) -> "dict[str, Any]":
        record = {"trail": {}, "learned": [], "scores": {}, "choices": {}}
        record.update(self._store.load("player-" + player, {}))
        return record

    def keep(self, player: str, record: "dict[str, Any]") -> None:
        self._store.save("player-" + player, record)

    def catch_up(self, pupil: "dict[str, Any]") -> None:
        """Takes over what a pupil has reached on other devices."""
        record, news = self.record(pupil["id"]), False
        for game, trail in pupil["trail"].items():
            if trail[1] > record["trail"].get(game, (1, 0))[1]:
                record["trail"][game], news = trail, True
        for kind in pupil["learned"]:
            if kind not in record["learned"]:
                record["learned"].append(kind)
                news = True
        if news:
            self.keep(pupil["id"], record)

    def leave(self, player: str, badge: int) -> None:
        """A player at home gives her badge back."""
        self._store.save("game-" + player, None)
        self._store.save("player-" + player, None)
        self.change({"who": [], "badges": [n for n in self.settings["badges"] if n != badge]})

    def level(self, game: str) -> int:
        """A team plays at the level of whoever is furthest back."""
        levels = [self.record(player)["trail"].get(game, (1, 0))[0] for player in self.ids()]
        return min(min(levels), TRAIL)

    def timer(self) -> int:
        return self.record(self.owner()).get("timer", self.settings["timer"])

    def set_timer(self, timer: int) -> None:
        if self.owner() == GUEST:
            self.change({"timer": timer})
        else:
            self._amend("timer", timer)

    def choices(self, game: str) -> "dict[str, Any]":
        """The mode, level, role, seats and way of picking tiles, as last chosen."""
        mode = {"wendigo": "pup", "wolf": "basic", "bonus": "hawkeye"}[game]
        if game != "bonus" and self.owner() != GUEST:
            mode = "trail"
        level = 2 if game == "wolf" else 1
        choices = {"mode": mode, "level": level, "role": "seek", "seats": 1, "pick": 0}
        if self.is_locked():
            choices.update(self._lesson_choices())
        else:
            choices.update(self.record(self.owner())["choices"].get(game, {}))
        return choices

    def choose(self, game: str, choices: "dict[str, Any]") -> None:
        chosen = self.record(self.owner())["choices"]
        chosen[game] = choices
        self._amend("choices", chosen)

    def _amend(self, key: str, value: "Any") -> None:
        record = self.record(self.owner())
        record[key] = value
        self.keep(self.owner(), record)
