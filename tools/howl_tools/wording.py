"""The device's wording in each language, wrapped to fit its boxes."""

import tomllib
from functools import cache
from pathlib import Path

from howl_tools.art import fonts
from howl_tools.errors import HowlError

FOLDER = Path(__file__).parent / "languages"
# The mark that the pack puts before a key, the font, the box's width, and its lines.
_BOXES = {"titles": ("!", fonts.BIG, 232, 1), "captions": (":", fonts.SMALL, 218, 2)}
_NARROW = {":colour": 54}


def languages() -> list[str]:
    """English first: a device falls back on it."""
    return sorted(
        (path.stem for path in FOLDER.glob("*.toml")), key=lambda code: (code != "en", code)
    )


def wrap(text: str, font: fonts.Font, width: int, lines: int) -> str:
    """On one line if it fits, or else on the two most even."""
    missing = sorted({letter for letter in text if not font.has(letter)})
    if missing:
        raise ValueError(f"the font has no {' '.join(missing)}")
    if font.width(text) <= width:
        return text
    splits = [(text[:at], text[at + 1 :]) for at, letter in enumerate(text) if letter == " "]
    splits = [split for split in splits if lines > 1 and split[1][0] not in "?!:"]
    best = min(splits, key=lambda split: max(map(font.width, split)), default=(text,))
    if max(map(font.width, best)) > width:
        raise ValueError(f"'{text}' is too long for its box")
    return "\n".join(best)


@cache
def load(language: str) -> dict[str, list[tuple[str, str]]]:
    """For each key and frame, the text with the Wendigo and with the Frost Sprite."""
    path = FOLDER / f"{language}.toml"
    table = tomllib.loads(path.read_text("utf-8"))
    texts = {}
    for section, (mark, font, width, lines) in _BOXES.items():
        for key, value in table[section].items():
            box = font, _NARROW.get(mark + key, width), lines
            try:
                texts[mark + key] = [
                    tuple(wrap(text.replace("{name}", name), *box) for name in table["names"])
                    for text in ([value] if isinstance(value, str) else value)
                ]
            except ValueError as error:
                raise HowlError(f"{path.name}: {section}.{key}: {error}") from None
    if language != "en":
        english = load("en")
        odd = [k for k in english | texts if len(english.get(k, [])) != len(texts.get(k, []))]
        if odd:
            raise HowlError(
                f"{path.name}: these differ from en.toml: {', '.join(k[1:] for k in odd)}"
            )
    return texts
