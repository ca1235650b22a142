"""Changes a lesson as the teacher asks, and says it back in her words."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import chain
from pathlib import Path

from howl.engine.catalog import BY_NAME
from howl.rules import deals
from howl_tools import assets
from howl_tools.assets.games import WORDS
from howl_tools.classroom.model import Lesson, Result, first_mode
from howl_tools.errors import HowlError
from howl_tools.words import message, words_in

GAMES = {game: words.name for game, words in WORDS.items()}
MODES = {game: words.modes for game, words in WORDS.items()}
LEVELS = {game: words.levels for game, words in WORDS.items() if words.levels}
ROLES = {role: words_in("en").say(f"roles.{role}") for role in ("seek", "friend", "hide")}
TIMERS = {
    str(times or "off"): f"{45 * times} seconds a day" if times else "no timer"
    for times in deals.TIMERS
}
LIGHTS = ("dim", "medium", "bright")
_SWITCHES = {
    "sound": "Sound",
    "calm": "Reduced motion",
    "left": "Left-handed",
    "frost": "Frost Sprite",
}


@dataclass(frozen=True)
class LessonChanges:
    """What the teacher typed, not yet checked. None leaves a thing as it is."""

    game: str | None = None
    mode: str | None = None
    level: int | None = None
    role: str | None = None
    deal: str | None = None
    timer: str | None = None
    light: str | None = None
    language: str | None = None
    lock: bool | None = None
    guided: bool | None = None
    switches: Mapping[str, bool | None] = field(default_factory=dict)


def game_names(lesson: Lesson | None) -> dict[str, str]:
    """What the children call each game."""
    if lesson and lesson.settings["frost"]:
        return {game: words.frost_name or words.name for game, words in WORDS.items()}
    return dict(GAMES)


def find_game(word: str, lesson: Lesson | None, among: Mapping[str, object] = GAMES) -> str:
    """Wendigo answers to `frost` too, and is offered as that when the lesson says so."""
    frost = word.lower() in ("frost", "frost sprite", "frost-sprite", "wendigo")
    if frost and "wendigo" in among:
        return "wendigo"
    hidden = game_names(lesson) != GAMES
    return _one_of("game", word, ["frost" if hidden and g == "wendigo" else g for g in among])


def find_timer(word: str) -> int:
    timer = _one_of("timer (times the usual 45 seconds)", word, TIMERS)
    return 0 if timer == "off" else int(timer)


def languages() -> list[str]:
    return sorted(path.stem for path in Path(assets.__file__).parent.glob("languages/*.toml"))


def _one_of(what: str, word: str, choices: Mapping[str, object] | list[str]) -> str:
    if word.lower() not in choices:
        raise HowlError(f'"{word}" is no {what}. Choose from: {", ".join(choices)}.')
    return word.lower()


def revise(old: Lesson | None, changes: LessonChanges) -> Lesson:
    """The old lesson with these changes. If only settings change, it counts as the same lesson."""
    base, seed, first = old or Lesson(), None, ""
    base = replace(base, settings=base.settings | _settings(changes))
    names = game_names(base)
    game, mode, level = _variant(base, changes)
    if changes.deal not in (None, "new", "none"):
        try:
            variant, seed = deals.from_code(str(changes.deal))
        except ValueError as error:
            raise HowlError(message("errors.deal-code", detail=error)) from error
        game, mode, level = coded = deals.VARIANTS[variant]
        if mode == "trail":
            raise HowlError(message("errors.deal-trail"))
        asked = changes.game and find_game(changes.game, base), changes.mode, changes.level
        if any(a and str(a).lower() != str(c) for a, c in zip(asked, coded, strict=True)):
            raise HowlError(f"that code is a deal of {names[game]}, mode {mode}, level {level}.")
    elif old and not (changes.deal or changes.game or changes.mode or changes.level):
        seed, first = old.seed, old.first
    elif changes.deal != "none":
        seed = secrets.randbelow(deals.SEEDS)

    role = _one_of("role", changes.role, ROLES) if changes.role else base.role
    if role not in BY_NAME[game].roles:
        if changes.role:
            games = [names[name] for name in GAMES if role in BY_NAME[name].roles]
            raise HowlError(f"--role is for {' and '.join(games)} only.")
        role = "seek"
    lock = base.lock if changes.lock is None else changes.lock
    guided = base.guided if changes.guided is None else changes.guided
    return Lesson(
        game=game, mode=mode, level=level, role=role, seed=seed, lock=lock, guided=guided,
        settings=base.settings, first=first,
    )  # fmt: skip


def _variant(base: Lesson, changes: LessonChanges) -> tuple[str, str, int]:
    game = find_game(changes.game, base) if changes.game else base.game
    mode = base.mode if game == base.game else first_mode(game)
    if mode == "trail" and changes.level is not None:  # a trail has no level to choose
        mode = deals.MODES[game][0]
    if changes.mode:
        mode = _one_of("mode", changes.mode, dict.fromkeys(chain(*MODES.values())))
        if not changes.game and mode not in deals.MODES[game]:
            game = next(game for game in GAMES if mode in deals.MODES[game])
        _one_of(f"mode of {game_names(base)[game]}", mode, list(deals.MODES[game]))
    if game not in LEVELS or mode == "trail":
        if changes.level is not None:
            raise HowlError(f"--level does not go with this mode ({MODES[game][mode]}).")
        return game, mode, 1
    if changes.level is not None:
        levels = [str(n + 1) for n in range(len(LEVELS[game]))]
        return game, mode, int(_one_of("level", str(changes.level), levels))
    kept = game == base.game and base.mode != "trail"
    return game, mode, base.level if kept else BY_NAME[game].level


def _settings(changes: LessonChanges) -> dict[str, object]:
    settings: dict[str, object] = {
        name: int(on) for name, on in changes.switches.items() if on is not None
    }
    if changes.timer:
        settings["timer"] = find_timer(changes.timer)
    if changes.light:
        settings["light"] = LIGHTS.index(_one_of("brightness", changes.light, list(LIGHTS)))
    if changes.language:
        settings["lang"] = _one_of("language", changes.language, languages())
    return settings


def describe(lesson: Lesson) -> dict[str, str]:
    settings = lesson.settings
    said = {"Game": game_names(lesson)[lesson.game], "Mode": MODES[lesson.game][lesson.mode]}
    if lesson.game in LEVELS and lesson.mode != "trail":
        said["Level"] = f"{lesson.level}: {LEVELS[lesson.game][lesson.level - 1]}"
    game = BY_NAME[lesson.game]
    if len(game.roles) > 1:
        said["Roles"] = ROLES[lesson.role]
    times = settings["timer"]
    if game.is_timed and game.is_extra:
        said["Timer"] = {0: "no timer", 1: "as usual"}.get(times, f"{times} times as long")
    elif game.is_timed and lesson.role != "hide":
        said["Timer"] = TIMERS[str(times or "off")]
    said["First deal"] = "each her own" if lesson.seed is None else "the same for everyone"
    if lesson.code:
        said["First deal"] += f" (code {lesson.code})"
    said["Guided game"] = "first, for whoever has not had it" if lesson.guided else "none"
    said["Menus"] = "locked to this lesson" if lesson.lock else "open"
    said |= {label: "on" if settings[name] else "off" for name, label in _SWITCHES.items()}
    return said | {"Brightness": LIGHTS[settings["light"]], "Language": settings["lang"]}


def difficulty(deal: Lesson | Result) -> int:
    """The device's strength or the wolf's path, from 1, where one was chosen. Otherwise 0."""
    is_chosen = deal.game in LEVELS and deal.mode != "trail"
    return deal.level if is_chosen and deal.role not in ("friend", "guided") else 0
