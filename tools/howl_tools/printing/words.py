"""What children read on the pieces, in the lesson's language."""

from dataclasses import dataclass
from pathlib import Path

from howl_tools import assets
from howl_tools.errors import HowlError
from howl_tools.text_files import read_toml
from howl_tools.words import languages, words_in

_LANGUAGES = Path(assets.__file__).with_name("languages")


@dataclass(frozen=True)
class Pieces:
    clues: list[str]
    yard: str
    tile: str
    glue: str


def pieces_in(language: str) -> Pieces:
    """The clues come straight from the files, since `assets.wording` needs Pillow."""
    files = {path.stem: path for path in sorted(_LANGUAGES.glob("[!.]*.toml"))}
    if language not in files:
        raise HowlError(f'there is no language "{language}". Choose from: {", ".join(files)}.')
    try:
        own, english = (
            read_toml(files[code]).get("captions", {}).get("clue-small", [])
            for code in (language, "en")
        )
    except HowlError as error:
        raise HowlError(f"{files[language]}: {error}") from None
    words = words_in(language if language in languages() else "en")
    labels = map(words.say, ("pieces.yard", "pieces.tile", "pieces.glue"))
    return Pieces(own + english[len(own) :], *labels)
