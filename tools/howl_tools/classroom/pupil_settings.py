"""What a teacher sets for one pupil: her name, her timer, and her level on a trail."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from howl.engine import trail
from howl.rules import deals
from howl_tools.classroom.database import Database
from howl_tools.classroom.lesson import TIMERS, find_game, find_timer, game_names
from howl_tools.classroom.model import Pupil
from howl_tools.classroom.roster.spelling import plain, tidy
from howl_tools.errors import HowlError
from howl_tools.words import message

TRAILS = {game: modes for game, modes in deals.MODES.items() if "trail" in modes}
_LONGEST_NAME = 40
_LEAP = 1000  # steps: more than she can have taken on devices that are not collected yet


@dataclass(frozen=True)
class PupilChanges:
    """As typed. None leaves a thing as it is, and the timer `lesson` takes her own away."""

    name: str | None = None
    timer: str | None = None
    levels: Mapping[str, str] = field(default_factory=dict)  # by game


def places(database: Database) -> dict[tuple[str, str], list[int]]:
    """By pupil id and game, where she stands on its trail, settled as a device settles it."""
    found: dict[tuple[str, str], list[int]] = {}
    for pupil, game, place in database.places():
        found[pupil, game] = trail.later(found.get((pupil, game), place), place)
    return found


def checked_name(typed: str) -> str:
    name = tidy(typed)
    if not any(letter.isalnum() for letter in name):
        raise HowlError(message("errors.no-name", name=name[:_LONGEST_NAME]))
    if len(name) > _LONGEST_NAME:
        raise HowlError(message("errors.name-long", name=name[:30], most=_LONGEST_NAME))
    return name


def change_pupil(database: Database, pupil: Pupil, changes: PupilChanges) -> Pupil:
    """Makes all of the changes, or none."""
    with database.transaction():
        if changes.name is not None:
            pupil = replace(pupil, name=checked_name(changes.name))
            for other in database.pupils():
                if other.id != pupil.id and other.name.lower() == pupil.name.lower():
                    raise HowlError(message("errors.name-taken", name=other.name))
            database.rename_pupil(pupil.id, pupil.name)
        if changes.timer is not None:
            database.set_timer(pupil.id, _timer(changes.timer))
        for word, level in changes.levels.items():
            game = find_game(word, database.lesson(), TRAILS)
            if level not in map(str, range(1, deals.TRAIL + 1)):
                raise HowlError(f'"{level}" is no level. A trail has 1 to {deals.TRAIL}.')
            # More steps than any device has counted, so that every device takes it.
            steps = places(database).get((pupil.id, game), [1, 0])[1]
            database.set_level(pupil.id, game, int(level), (steps // _LEAP + 1) * _LEAP)
    return pupil


def _timer(word: str) -> int | None:
    try:
        return None if plain(word) == "lesson" else find_timer(word)
    except HowlError as error:
        raise HowlError(f"{error} Or say `lesson`, for the same as the others.") from None


def describe_pupil(database: Database, pupil: Pupil) -> dict[str, str]:
    names, standing = game_names(database.lesson()), places(database)
    timer = database.timers().get(pupil.id)
    said = {"Timer": "the lesson's" if timer is None else TIMERS[str(timer or "off")]}
    for game in TRAILS:
        level, _, _, team = standing.get((pupil.id, game), [1, 0, 1, 1])
        said[f"{names[game]} trail"] = f"level {level}" + f", {team} in a team" * (team != level)
    return said
