"""A match of Mr. Wolf."""

from howl.engine.match import Match
from howl.rules import wolf


class GameMatch(Match):
    rules: wolf.Wolf  # pyright: ignore[reportIncompatibleVariableOverride]

    def deal(self) -> wolf.Wolf:
        if self.guided:
            return wolf.guided()
        terms, saved = wolf.terms(self.mode, self.level), self.saved
        return wolf.Wolf(terms, saved["seed"], saved["seats"], saved["tiles"])

    def wolf_has_come(self) -> bool:
        return self.rules.stone == self.rules.stones - 1
