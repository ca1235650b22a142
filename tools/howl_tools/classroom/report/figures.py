"""Adds up a class's results one at a time, so that they need not all be in memory."""

from collections import Counter, defaultdict, deque
from collections.abc import Container
from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple

from howl.engine import trail
from howl.engine.catalog import BY_NAME
from howl_tools.assets.games import WORDS, Measure
from howl_tools.classroom.database import Database
from howl_tools.classroom.lesson import difficulty
from howl_tools.classroom.model import Lesson, Pupil, Result, Taught
from howl_tools.classroom.report.measures import measured, missed_guesses

# Every game is of one kind.
KINDS = ("alone", "repeat", "team", "friend", "hide", "guided", "left", "guest")
OWN = ("alone", "repeat")  # those in a pupil's own plots
PLOTTED = 40  # her latest games; more marks would run together
HALF_TERM = 6  # the latest lessons, which are shown side by side
RUN = 3  # the latest games that say whether she is stuck, or ready for more


class Heading(NamedTuple):
    kind: str
    game: str
    mode: str
    difficulty: int


@dataclass(slots=True)
class Score:
    games: int = 0
    won: int = 0
    right: int = 0  # these two only where a game's words give a `score`
    rounds: int = 0


class Scores(defaultdict[Heading, Score]):
    def __init__(self) -> None:
        super().__init__(Score)

    def add(self, heading: Heading, result: Result) -> None:
        score = self[heading]
        score.games += 1
        score.won += result.won
        if figures := WORDS[result.game].score:
            score.right += result.figure(figures[0])
            score.rounds += result.figure(figures[1])

    def total(
        self, kinds: Container[str] = KINDS, game: str | None = None, row: object = None
    ) -> Score:
        """Of these kinds; and of one game, or one (game, mode, difficulty), if given."""
        total = Score()
        for heading, score in self.items():
            if (
                heading.kind in kinds
                and game in (None, heading.game)
                and row in (None, heading[1:])
            ):
                total.games += score.games
                total.won += score.won
                total.right += score.right
                total.rounds += score.rounds
        return total


class Played(NamedTuple):
    result: Result
    kind: str


def _latest(count: int) -> dict[Any, deque[Played]]:
    return defaultdict(lambda: deque(maxlen=count))


@dataclass
class Progress:
    """One pupil's games."""

    pupil: Pupil
    timer: int | None  # her own
    last_day: date | None = None
    scores: Scores = field(default_factory=Scores)
    timers: Counter[int] = field(default_factory=Counter)
    missed: Counter[str] = field(default_factory=Counter)  # guesses, by cause
    finished: Counter[str] = field(default_factory=Counter)  # each lesson's own games, by its id
    # By kind. "other" is another game, and "earlier" a game of an earlier lesson that came late.
    in_lesson: Counter[str] = field(default_factory=Counter)
    plotted: dict[str, deque[Played]] = field(default_factory=lambda: _latest(PLOTTED))  # by game
    places: dict[str, dict[int, list[int]]] = field(default_factory=dict)  # by game and steps
    # Her latest game in the lesson, after those before it of the same mode, role and difficulty.
    run: tuple[Played, ...] = ()
    _runs: dict[object, deque[Played]] = field(default_factory=lambda: _latest(RUN))
    deals: set[int] = field(default_factory=set)

    def add(self, played: Played, heading: Heading, is_the_lesson: bool) -> None:
        result, kind = played
        self.last_day = max(self.last_day or result.day, result.day)
        self.scores.add(heading, result)
        if kind in OWN:
            self.plotted[result.game].append(played)
        if kind != "guided" and result.timer != 1 and BY_NAME[result.game].is_timed:
            self.timers[result.timer] += 1
        for cause, count in missed_guesses(result).items():
            self.missed[cause] += count
        if result.role in ("seek", "hide"):
            run = self._runs[result.game, result.mode, result.role, heading.difficulty]
            run.append(played)
            if is_the_lesson:
                self.run = tuple(run)

    def stood(self, game: str, place: list[int]) -> None:
        """Keeps a place by its count of steps, which is in order across devices. Results aren't."""
        steps = self.places.setdefault(game, {})
        steps[place[1]] = trail.later(steps[place[1]], place) if place[1] in steps else place

    def trail(self, game: str) -> list[list[int]]:
        steps = self.places.get(game, {})
        return [steps[step] for step in sorted(steps)]


class Figures:
    def __init__(self, database: Database, lesson_id: str | None = None) -> None:
        """The answers are about the lesson with this `first` id, or else the current one."""
        timers = database.timers()
        self.pupils = {p.id: Progress(p, timers.get(p.id)) for p in database.pupils()}
        self.lessons = {taught.lesson.first: taught for taught in database.taught()}
        current = database.lesson()
        self.taught = self.lessons.get(lesson_id or (current.first if current else ""))
        self.lesson = self.taught.lesson if self.taught else None
        self.scores, self.last_day = Scores(), None
        self.spreads: dict[tuple[Measure, str], Counter[int | None]] = defaultdict(Counter)
        self.inferred = 0  # results that name no lesson, but are counted for this one
        self._variants: dict[object, int] = {}
        for pupil, game, place in database.set_levels():
            self.pupils[pupil].stood(game, place)

    def add(self, result: Result) -> str:
        """Takes results in the order collected. Returns its kind."""
        players = [self.pupils[pupil] for pupil in result.who if pupil in self.pupils]
        # Off the trails, a level changes the opponent or the path, but not what lies where.
        variant = result.game, result.mode, result.level * (result.mode == "trail")
        deal = self._variants.setdefault(variant, len(self._variants)) << 16 | result.seed
        kind = _kind(result, players, result.seed >= 0 and any(deal in p.deals for p in players))
        played, heading = Played(result, kind), Heading(kind, *variant[:2], difficulty(result))
        taught = self._lesson_of(result)
        in_lesson = self._as_seen_from_lesson(result, kind, taught)
        counts = taught and _is_its_game(taught.lesson, result) and kind not in ("guided", "left")

        self.last_day = max(self.last_day or result.day, result.day)
        self.scores.add(heading, result)
        self.inferred += bool(taught and taught is self.taught and result.lesson is None)
        if kind in (*OWN, "team"):
            whose = "team" if result.team else "own"
            for measure in WORDS[result.game].measures:
                self.spreads[measure, whose][measured(measure, result)] += 1
        for player in players:
            player.add(played, heading, in_lesson == kind)
            if kind != "guided":
                player.deals.add(deal)
            if taught and counts:
                player.finished[taught.lesson.first] += 1
            if in_lesson:
                player.in_lesson[in_lesson] += 1
        for pupil, place in zip(result.who, result.places, strict=False):
            if pupil in self.pupils:
                self.pupils[pupil].stood(result.game, place)
        return kind

    def players(self, taught: Taught) -> int:
        return sum(taught.lesson.first in pupil.finished for pupil in self.pupils.values())

    def _as_seen_from_lesson(self, result: Result, kind: str, own: Taught | None) -> str | None:
        """A key of `Progress.in_lesson`, or None if it has nothing to do with that lesson."""
        if not self.taught:
            return kind
        if own is self.taught:
            return kind if _is_its_game(self.taught.lesson, result) else "other"
        came_late = result.lesson is not None and result.arrival in self.taught.arrivals
        return "earlier" if came_late else None

    def _lesson_of(self, result: Result) -> Taught | None:
        if result.lesson is not None:
            return self.lessons.get(result.lesson)
        for taught in self.lessons.values():  # Howl 1.0 does not say
            alike = (result.game, result.mode) == (taught.lesson.game, taught.lesson.mode)
            if alike and result.arrival in taught.arrivals:
                return taught
        return None


def _is_its_game(lesson: Lesson, result: Result) -> bool:
    game = BY_NAME[lesson.game]
    return result.game == game.name and game.skill(result.mode) == game.skill(lesson.mode)


def _kind(result: Result, players: list[Progress], repeated: bool) -> str:
    if result.left:
        return "left"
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
