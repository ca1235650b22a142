"""All that a teacher reads: a folder of TOML files a language. docs/architecture.md says more.

`teacher/scripts/words.js` reads the same texts in the page.
"""

import re
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any

from markupsafe import Markup, escape

from howl_tools.assets import games
from howl_tools.errors import HowlError
from howl_tools.text_files import read_toml

FOLDER = Path(__file__).parent
Text = str | dict[str, str]  # the second has a form for each of the language's plurals


class Message(str):
    """The English that a command prints, with the code and fields that a page words afresh."""

    code: str
    fields: dict[str, object]


def message(code: str, **fields: object) -> Message:
    made = Message(_terminal().say(code, **fields))
    made.code, made.fields = code, fields
    return made


class Words:
    """One language. Babel is imported where it is used, since most commands never need it."""

    def __init__(self, code: str, texts: dict[str, Text]) -> None:
        self.code, self.texts = code, texts
        self.tag = str(texts["language.tag"])  # as browsers know it
        self._locale = self.tag.replace("-", "_")

    def say(self, code: str, /, **fields: object) -> str:
        return self._form(code, fields).format(**{k: self.of(v) for k, v in fields.items()})

    def html(self, code: str, **fields: object) -> Markup:
        text = re.sub(r"\*\*(.*?)\*\*", r"<b>\1</b>", str(escape(self._form(code, fields))))
        return Markup(text).format(**{k: self.of(v) for k, v in fields.items()})

    def _form(self, code: str, fields: dict[str, Any]) -> str:
        if isinstance(text := self.texts[code], str):
            return text
        import babel

        return text.get(babel.Locale.parse(self._locale).plural_form(fields["n"]), text["other"])

    def of(self, value: object) -> str:
        """A message, an error, a number or a day, as this language writes it."""
        match value:
            case Message():
                return self.say(value.code, **value.fields)
            case HowlError(args=(Message() as cause,)):
                return self.of(cause)
            case int() if value >= 1000:
                from babel.numbers import format_decimal

                return format_decimal(value, locale=self._locale)
            case date():
                from babel.dates import format_date

                return format_date(value, "long", self._locale)
        return value if isinstance(value, str) else str(value)

    def sentence(self, error: HowlError) -> str:
        """An error that stands alone. One with no code was not meant for a page."""
        has_code = isinstance(error.args[0], Message)
        text = self.of(error) if has_code else self.say("errors.other", detail=error)
        return text[:1].upper() + text[1:]

    def either(self, choices: list[str]) -> str:
        from babel.lists import format_list

        return format_list(choices, "or", self._locale)

    def language(self, code: str) -> str:
        from babel import Locale

        return Locale.parse(self._locale).languages.get(code, code)

    def game(self, game: str, frost: object = False) -> str:
        is_renamed = frost and f"games.{game}.frost-name" in self.texts
        return self.say(f"games.{game}.{'frost-name' if is_renamed else 'name'}")

    def mode(self, game: str, mode: str) -> str:
        return self.say(f"games.{game}.modes.{mode}").partition(":")[0].strip()

    def level(self, game: str, level: int) -> str:
        return self.say(f"games.{game}.levels.{level - 1}") if level else ""


def languages() -> list[str]:
    return sorted({path.parent.name for path in FOLDER.glob("*/*.toml")})


@cache
def words_in(language: str) -> Words:
    """What a language lacks, such as a new game's words, is in English."""
    if language not in languages():
        raise HowlError(
            f'there is no language "{language}". Choose from: {", ".join(languages())}.'
        )
    english = words_in("en").texts if language != "en" else _flat(_games_english(), "games.")
    return Words(language, english | own_texts(language))


def own_texts(language: str) -> dict[str, Text]:
    texts = {}
    for path in sorted((FOLDER / language).glob("[!.]*.toml")):
        try:
            texts |= _flat(read_toml(path))
        except HowlError as error:
            raise HowlError(f"{path}: {error}") from None
    return texts


@cache
def _terminal() -> Words:
    return Words("en", words_in("en").texts | _flat(read_toml(FOLDER / "terminal.toml")))


def _games_english() -> dict[str, Any]:
    """It is in each game's own folder."""
    return {
        game: {
            "name": own.name,
            "frost-name": own.frost_name,
            "short-name": own.short_name,
            "blurb": own.blurb,
            "modes": own.modes,
            "levels": own.levels,
            "measures": [{"title": one.title, "note": one.note} for one in own.measures],
            "rules": own.printed.get("rules", []),
        }
        for game, own in games.WORDS.items()
    }


def _flat(table: dict[str, Any] | list[Any], prefix: str = "") -> dict[str, Text]:
    """By dotted code. A list's items are numbered from 0."""
    texts = {}
    for key, value in table.items() if isinstance(table, dict) else enumerate(table):
        if isinstance(value, str) or (isinstance(value, dict) and {"one", "other"} <= {*value}):
            texts |= {f"{prefix}{key}": value} if value else {}
        else:
            texts |= _flat(value, f"{prefix}{key}.")
    return texts
