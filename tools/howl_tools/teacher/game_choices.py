"""What the Lesson step offers: the games, their modes, and six weeks for each age."""

from typing import Any

from howl.engine.catalog import BY_NAME
from howl_tools.assets import games, library
from howl_tools.classroom.model import Lesson, first_mode
from howl_tools.classroom.plans import WEEKS, Week
from howl_tools.teacher.calls.lessons import form_of


def choices() -> dict[str, Any]:
    """Part of `Setup` in scripts/types.d.ts. Games for the youngest come first."""
    planned = [week.lesson["game"] for week in WEEKS.values()]
    order = sorted(BY_NAME, key=lambda name: (BY_NAME[name].is_extra, [*planned, name].index(name)))
    return {
        "games": {name: _game(name) for name in BY_NAME},
        "gameOrder": order,
        "weeks": [_week(week) for week in WEEKS.values()],
        "usual": form_of(Lesson(seed=0)),
    }


def picture_names() -> set[str]:
    offered = [_game(name) for name in BY_NAME]
    names = {one["picture"][0] for game in offered for one in (game, *game["modes"])}
    return names | {picture for week in WEEKS.values() for picture, _, _ in week.card}


def _week(week: Week) -> dict[str, Any]:
    game = week.lesson["game"]
    picture = f"{game}-small" if f"{game}-small" in library.pictures() else game
    own = {"id": week.id, "card": week.card, "picture": picture}
    return own | {"age": week.age, "number": week.number, "lesson": week.lesson}


def _game(name: str) -> dict[str, Any]:
    game, words = BY_NAME[name], games.WORDS[name]
    cover = (name, 0) if game.cover_scouts and name in library.pictures() else game.cover
    modes = sorted(game.modes, key=lambda mode: mode != first_mode(name))
    return {
        "hasFrostName": bool(words.frost_name),
        "picture": cover,
        "modes": [_mode(name, mode, cover) for mode in modes],
        "levels": len(words.levels),
        "level": str(game.level),
        "roles": game.roles,
        "isTimed": game.is_timed,
    }


def _mode(game: str, mode: str, cover: tuple[str, int]) -> dict[str, Any]:
    """Its picture is named GAME-MODE, or else MODE unless that is an earlier game's picture."""
    first = next(name for name in BY_NAME if mode in BY_NAME[name].modes)
    names = [f"{game}-{mode}"] + [mode] * (game == first or mode == "trail")
    picture = next(((name, 0) for name in names if name in library.pictures()), cover)
    return {"id": mode, "picture": picture}
