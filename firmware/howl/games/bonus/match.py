"""A match of one of the bonus games."""

from howl.engine.match import Match
from howl.rules import bonus


class GameMatch(Match):
    rules: bonus.Bonus  # pyright: ignore[reportIncompatibleVariableOverride]

    def deal(self) -> bonus.Bonus:
        return bonus.Bonus(self.mode, self.saved["seed"], self.saved["seats"], self.guided)

    def usual_ms(self) -> int:
        return bonus.SOLO_MS if self.saved["seats"] == 1 else 0
