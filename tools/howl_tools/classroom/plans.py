"""Six weeks of lessons for each age. Their words are in each language's `plans.toml`."""

import tomllib
from pathlib import Path
from typing import Any, NamedTuple

from howl_tools.words import Words


class Week(NamedTuple):
    age: str  # the youngest that its plan is for
    number: int
    lesson: dict[str, Any]  # part of `LessonForm` in teacher/scripts/types.d.ts
    activity: str
    way: str  # of remembering

    @property
    def id(self) -> str:
        """Classes store it, so a week keeps its id."""
        return f"{self.age}.{self.number}"

    def title(self, words: Words) -> str:
        return words.say("card.week", n=self.number, title=words.say(f"weeks.{self.id}.title"))

    @property
    def card(self) -> list[tuple[str, str, str]]:
        """Each part's picture, and the codes of its heading and its text."""
        return [
            ("learn", "card.together", f"together.{self.activity}"),
            ("players", "card.pairs", f"pairs.{self.activity}"),
            ("clues", "card.way", f"ways.{self.way}"),
            ("language", "card.talk", f"weeks.{self.id}.talk"),
        ]


_USUAL = {"level": "1", "role": "seek", "lock": True}
_PLANS = tomllib.loads(Path(__file__).with_name("plans.toml").read_text("utf-8"))
WEEKS = {
    week.id: week
    for age, plan in _PLANS.items()
    for number, one in enumerate(plan, 1)
    for week in [Week(age, number, _USUAL | one["lesson"], one["activity"], one["way"])]
}
