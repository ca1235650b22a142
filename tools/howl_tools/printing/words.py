"""What children read on the pieces, in the lesson's language."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from howl_tools import assets
from howl_tools.errors import HowlError

_LANGUAGES = Path(assets.__file__).with_name("languages")


@dataclass(frozen=True)
class Words:
    clues: list[str]
    yard: str
    tile: str
    glue: str


def _table(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text("utf-8-sig"))
    except ValueError as error:
        raise HowlError(f"{path}: this is not valid TOML in UTF-8: {error}") from None


def words_in(language: str) -> Words:
    """Read straight from the files: `assets.wording` fits them to the screen, with Pillow."""
    files = {path.stem: path for path in sorted(_LANGUAGES.glob("[!.]*.toml"))}
    if language not in files:
        raise HowlError(f'there is no language "{language}". Choose from: {", ".join(files)}.')
    own, english = (
        _table(files[code]).get("captions", {}).get("clue-small", []) for code in (language, "en")
    )
    pieces = _table(Path(__file__).with_name("words.toml"))
    return Words(own + english[len(own) :], **pieces.get(language, pieces["en"]))
