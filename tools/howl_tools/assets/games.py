"""What a game's folder holds for the host alone: its SVG sheets, and its `words.toml`."""

import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from howl.engine import catalog
from howl_tools.errors import HowlError


@dataclass(frozen=True, eq=False)
class Measure:
    """A figure that the report plots. Lower is better."""

    game: str
    title: str
    figure: str
    note: str  # follows the title in the report's key; {name} is the game's name
    scale: range | None = None  # written [lowest, highest], where it is fixed
    # A lost game has a number only if its figures reach all the minimums of one of these tables.
    fair_losses: list[dict[str, int]] = field(default_factory=lambda: [{}])


@dataclass(frozen=True)
class Words:
    name: str
    figures: list[str]  # what the rules' `figures()` count, in order
    modes: dict[str, str]  # "Name: what it is"
    blurb: str  # under its picture on the Lesson step
    short_name: str = ""  # for a table
    frost_name: str = ""  # its name under the Frost Sprite setting
    levels: list[str] = field(default_factory=list)  # where a teacher can choose one
    colour: str = "extra"  # a class in report.css
    measures: list[Measure] = field(default_factory=list)
    score: list[str] = field(default_factory=list)  # two figures, reported as "7/10 right"
    missed_guesses: str = ""  # the figure that counts turns which ended with no guess
    printed: dict[str, Any] = field(default_factory=dict)  # its rules, in the lesson guide
    # English for the device, as in `languages/en.toml`. Each key must be new to Howl.
    titles: dict[str, Any] = field(default_factory=dict)
    captions: dict[str, Any] = field(default_factory=dict)


def _read(game: str, path: Path) -> Words:
    try:
        table = tomllib.loads(path.read_text("utf-8"))
        measures = table.pop("measures", [])
        for measure in measures:
            if scale := measure.get("scale"):
                measure["scale"] = range(scale[0], scale[1] + 1)
        words = Words(**table, measures=[Measure(game, **measure) for measure in measures])
    except (TypeError, ValueError) as error:
        raise HowlError(f"{path}: {error}") from None
    used = {*words.score, words.missed_guesses} - {""}
    for measure in words.measures:
        used.update([measure.figure], *measure.fair_losses)
    if unknown := sorted(used - set(words.figures)):
        raise HowlError(f"{path}: `figures` lacks {', '.join(unknown)}")
    if unnamed := [mode for mode in catalog.BY_NAME[game].modes if mode not in words.modes]:
        raise HowlError(f"{path}: `modes` lacks {', '.join(unnamed)}")
    return words


FOLDERS = {name: Path(catalog.module(name).__path__[0]) for name in catalog.BY_NAME}
WORDS = {name: _read(name, folder / "words.toml") for name, folder in FOLDERS.items()}


def joined(section: str, shared: dict[str, Any]) -> dict[str, Any]:
    """`shared`, and then that section of every game's words. No game may replace another's key."""
    table = dict(shared)
    for name, words in WORDS.items():
        for key, value in getattr(words, section).items():
            if key in table:
                path = FOLDERS[name] / "words.toml"
                raise HowlError(f"{section}.{key} is taken, so {path} needs another key for it")
            table[key] = value
    return table


def files(pattern: str) -> list[Path]:
    return [path for folder in FOLDERS.values() for path in sorted(folder.glob(pattern))]
