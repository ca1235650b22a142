"""The first page's three questions: who has not played, who is stuck, who is ready for more."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from howl.rules import deals
from howl_tools.classroom.lesson import LEVELS
from howl_tools.classroom.model import Result
from howl_tools.classroom.report.figures import RUN, Figures, Progress
from howl_tools.classroom.report.measures import missed_guesses

TELLING_LEVEL = 4  # a trail's levels below this are meant to be won


class Answer(NamedTuple):
    progress: Progress
    reason: str = ""
    advice: str = ""


@dataclass
class Answers:
    """Each pupil is in one list."""

    not_played: list[Answer] = field(default_factory=list)
    stuck: list[Answer] = field(default_factory=list)
    ready: list[Answer] = field(default_factory=list)
    others: list[Answer] = field(default_factory=list)


def answer(figures: Figures, names: dict[str, str]) -> Answers:
    answers = Answers()
    for progress in figures.pupils.values():
        run = [played.result for played in progress.run] if len(progress.run) == RUN else []
        game = "" if figures.lesson or not run else f"{names[run[-1].game]}: "
        if run and not any(result.won for result in run):
            answers.stuck.append(Answer(progress, game + _losses(run), _help(progress, run)))
        elif not progress.in_lesson.keys() - {"guided", "left", "other"}:
            answers.not_played.append(Answer(progress, _instead(progress.in_lesson)))
        elif run and _is_ready(progress):
            level = f", up to level {run[-1].level}" * (run[-1].mode == "trail")
            reason = f"{game}won {RUN} in a row{level}"
            answers.ready.append(Answer(progress, reason, _more(progress, run[-1])))
        else:
            answers.others.append(Answer(progress))
    return answers


def _instead(kinds: Counter[str]) -> str:
    said = {"guided": "only the guided game", "other": "played other games"}
    said["left"] = f"left {kinds['left']} unfinished"
    return next((said[kind] for kind in ("left", "other", "guided") if kinds[kind]), "")


def _losses(run: list[Result]) -> str:
    left, late = sum(result.left for result in run), _timed_out(run)
    counts = {"lost": len(run) - left, "left": left}
    said = " and ".join(f"{what} {count}" for what, count in counts.items() if count)
    said += " in a row" + " in a team" * all(result.team for result in run)
    return said + (f"; time ran out {'once' if late == 1 else f'{late} times'}" if late else "")


def _timed_out(run: list[Result]) -> int:
    return sum(missed_guesses(result).get("timed out", 0) for result in run)


def _level(progress: Progress, last: Result) -> int:
    """That of her next game like this one."""
    places = progress.trail(last.game) if last.mode == "trail" else []
    return places[-1][3 if last.team else 0] if places else last.level


def _help(progress: Progress, run: list[Result]) -> str:
    last, level, ideas = run[-1], _level(progress, run[-1]), []
    unexplained = any("unknown" in missed_guesses(result) for result in run)
    if last.timer and (_timed_out(run) or unexplained):
        ideas.append("more time")
    if last.mode == "trail":
        ideas += [f"a lower level (now {level})"] * (level > 1)
    elif level > 1 or "trail" in deals.MODES[last.game]:
        ideas.append("a lower level" if level > 1 else "the trail, which starts lower")
    ideas.append("another partner" if last.team else "a partner")
    return " or ".join(filter(None, (", ".join(ideas[:-1]), ideas[-1])))


def _is_ready(progress: Progress) -> bool:
    last = progress.run[-1].result
    own_wins = all(kind in ("alone", "hide") and result.won for result, kind in progress.run)
    return own_wins and (last.mode != "trail" or last.level >= TELLING_LEVEL)


def _more(progress: Progress, last: Result) -> str:
    level, ideas = _level(progress, last), []
    if last.mode == "trail":
        ideas += [f"level {min(level + 2, deals.TRAIL)}"] * (level < deals.TRAIL)
    else:
        ideas += LEVELS.get(last.game, [])[level : level + 1]
    return f"{ideas[0] if ideas else 'a harder game'}, or helping a partner"
