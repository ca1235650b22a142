"""Sorts a class's results into what the report shows. No wording and no drawing."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date

from howl_tools.classroom.model import Pupil, Result

# Every game is of one kind. A pupil's own plots show only those played alone on a new deal.
KINDS = ("alone", "team", "repeat", "friend", "hide", "guided", "guest")


@dataclass
class Progress:
    """One pupil's games, in the order collected."""

    pupil: Pupil
    games: list[Result] = field(default_factory=list)
    by_kind: dict[str, list[Result]] = field(default_factory=lambda: defaultdict(list))
    deals: set[tuple[str, str, int, int]] = field(default_factory=set)

    def alone(self, game: str) -> list[Result]:
        return [result for result in self.by_kind["alone"] if result.game == game]

    def trail(self, game: str) -> list[int]:
        """Her level after each step. Steps, unlike results, are in order across devices."""
        moves = (r.trail for r in self.games if r.game == game and r.trail and not r.team)
        return [level for level, _ in sorted(moves, key=lambda move: move[1])]

    @property
    def last_day(self) -> date:
        return max(result.day for result in self.games)


@dataclass
class Figures:
    pupils: list[Progress]
    games: list[tuple[Result, str, list[Pupil]]]  # each once, with its kind and who played

    def played(self, game: str, kind: str) -> list[Result]:
        return [result for result, its, _ in self.games if its == kind and result.game == game]


def _kind(result: Result, players: list[Progress], repeated: bool) -> str:
    if not players:
        return "guest"
    if result.role == "guided":
        return "guided"
    if result.role == "hide":  # before "team": here a win means not being found
        return "hide"
    if result.team:
        return "team"
    if result.role == "friend":
        return "friend"
    return "repeat" if repeated else "alone"


def sort_results(pupils: list[Pupil], results: list[Result]) -> Figures:
    progress = {pupil.id: Progress(pupil) for pupil in pupils}
    games = []
    for result in results:
        players = [progress[pupil] for pupil in result.who if pupil in progress]
        # Off the trails, a level changes the opponent or the path, but not what lies where.
        deal = result.game, result.mode, result.level * (result.mode == "trail"), result.seed
        kind = _kind(result, players, result.seed >= 0 and any(deal in p.deals for p in players))
        for player in players:
            player.games.append(result)
            player.by_kind[kind].append(result)
            player.deals.add(deal)
        games.append((result, kind, [player.pupil for player in players]))
    return Figures(list(progress.values()), games)
