"""What a game's folder holds for the host alone: its SVG sheets, and its `words.toml`."""

import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from howl.engine import catalog


@dataclass(frozen=True)
class Words:
    name: str
    figures: list[str]  # what the rules' `figures()` count, in order
    modes: dict[str, str]  # "Name: what it is"
    short_name: str = ""  # for a table
    levels: list[str] = field(default_factory=list)  # where a teacher can choose one
    # English for the device, as in `languages/en.toml`, where it may stand instead.
    titles: dict[str, Any] = field(default_factory=dict)
    captions: dict[str, Any] = field(default_factory=dict)


FOLDERS = {name: Path(catalog.module(name).__path__[0]) for name in catalog.BY_NAME}
WORDS = {
    name: Words(**tomllib.loads((folder / "words.toml").read_text("utf-8")))
    for name, folder in FOLDERS.items()
}


def files(pattern: str) -> list[Path]:
    return [path for folder in FOLDERS.values() for path in sorted(folder.glob(pattern))]
