"""The first page's three questions: who has not played, who is stuck, who is ready for more."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from howl.rules import deals
from howl_tools.classroom.lesson import LEVELS
from howl_tools.classroom.model import Result
from howl_tools.classroom.report.figures import RUN, Figures, Progress
from howl_tools.classroom.report.measures import missed_guesses
from howl_tools.words import Words

TELLING_LEVEL = 4  # a trail's levels below this are meant to be won
_INSTEAD = ("left", "other", "guided", "earlier")  # of playing the lesson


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


def answer(figures: Figures, names: dict[str, str], words: Words) -> Answers:
    answers = Answers()
    for progress in figures.pupils.values():
        run = [played.result for played in progress.run] if len(progress.run) == RUN else []
        if run and not any(result.won for result in run):
            found, reason, advice = answers.stuck, _losses(run, words), _help(progress, run, words)
        elif not progress.in_lesson.keys() - _INSTEAD:
            answers.not_played.append(Answer(progress, _instead(progress.in_lesson, words)))
            continue
        elif run and _is_ready(progress):
            code = "answers.won-to-level" if run[-1].mode == "trail" else "answers.won"
            found, reason = answers.ready, words.say(code, n=RUN, level=run[-1].level)
            advice = _more(progress, run[-1], words)
        else:
            answers.others.append(Answer(progress))
            continue
        if not figures.lesson:
            reason = words.say("answers.of-game", game=names[run[-1].game], what=reason)
        found.append(Answer(progress, reason, advice))
    return answers


def _instead(kinds: Counter[str], words: Words) -> str:
    kind = next((kind for kind in _INSTEAD if kinds[kind]), None)
    return words.say(f"instead.{kind}", n=kinds[kind]) if kind else ""


def _losses(run: list[Result], words: Words) -> str:
    left, late = sum(result.left for result in run), _timed_out(run)
    code = {0: "answers.lost", len(run): "answers.left"}.get(left, "answers.lost-and-left")
    said = words.say(code, lost=len(run) - left, left=left)
    if all(result.team for result in run):
        said = words.say("answers.in-team", what=said)
    return words.say("answers.timed-out", what=said, n=late) if late else said


def _timed_out(run: list[Result]) -> int:
    return sum(missed_guesses(result).get("timed out", 0) for result in run)


def _level(progress: Progress, last: Result) -> int:
    """That of her next game like this one."""
    places = progress.trail(last.game) if last.mode == "trail" else []
    return places[-1][3 if last.team else 0] if places else last.level


def _help(progress: Progress, run: list[Result], words: Words) -> str:
    last, level, ideas = run[-1], _level(progress, run[-1]), []
    unexplained = any("unknown" in missed_guesses(result) for result in run)
    if last.timer and (_timed_out(run) or unexplained):
        ideas.append("advice.time")
    if last.mode == "trail":
        ideas += ["advice.lower-on-trail"] * (level > 1)
    elif level > 1 or "trail" in deals.MODES[last.game]:
        ideas.append("advice.lower" if level > 1 else "advice.trail")
    ideas.append("advice.other-partner" if last.team else "advice.partner")
    return words.say("advice.help", ideas=words.either([words.say(i, level=level) for i in ideas]))


def _is_ready(progress: Progress) -> bool:
    last = progress.run[-1].result
    own_wins = all(kind in ("alone", "hide") and result.won for result, kind in progress.run)
    return own_wins and (last.mode != "trail" or last.level >= TELLING_LEVEL)


def _more(progress: Progress, last: Result, words: Words) -> str:
    level, idea = _level(progress, last), words.say("advice.harder")
    if last.mode == "trail" and level < deals.TRAIL:
        idea = words.say("advice.level", level=min(level + 2, deals.TRAIL))
    elif last.mode != "trail" and level < len(LEVELS.get(last.game, ())):
        idea = words.level(last.game, level + 1)
    return words.say("advice.more", idea=idea)
