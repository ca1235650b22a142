"""Which letters a device can show, and the plain ones behind the rest. Needs only Python."""

import re
import unicodedata
from functools import cache

# Catalan's dot, the apostrophe, ASCII, Latin-1, Latin Extended-A, and Romanian's Ș and Ț.
DEVICE_LETTERS = "·’" + "".join(
    letter
    for letter in map(chr, [*range(32, 127), *range(0xC0, 0x180), *range(0x218, 0x21C)])
    if letter not in "÷ĲĳĿŀŉſ"  # no names keep these: Unicode's NFKC form spells them apart
)

# Latin letters whose Unicode names do not say what they are made from.
_BASES = {"ETH": "d", "THORN": "th", "ENG": "n", "KRA": "q", "SHARP S": "ss", "SCHWA": "e"}
_BASES |= {"EZH": "z", "ESH": "s", "GAMMA": "g", "ALPHA": "a", "IOTA": "i", "UPSILON": "u"}
_LATIN = re.compile(r"LATIN (?:\w+ )?(?:LETTER|LIGATURE) (.+?)(?: WITH .*| BAR| DIGRAPH)?")
_APOSTROPHES = "‘ʻʼ"


def base_letters(text: str) -> str:
    """Latin letters without their marks, in their own case: Łukasz is Lukasz, and Æsa AEsa.

    Other scripts stay as they are.
    """
    return "".join(map(_base, _composed(text)))


def for_device(name: str) -> str:
    """As a device spells it: any Latin letter that it lacks becomes its base letter."""
    letters = ("’" if letter in _APOSTROPHES else letter for letter in _composed(name))
    return "".join(letter if letter in DEVICE_LETTERS else _base(letter) for letter in letters)


def can_show(name: str) -> bool:
    return all(letter in DEVICE_LETTERS for letter in for_device(name))


def _composed(text: str) -> str:
    """One character a letter, less any marks on a Latin letter that Unicode cannot join to it."""
    kept = ""
    for letter in unicodedata.normalize("NFKC", text):
        if not (unicodedata.combining(letter) and kept and _base(kept[-1]).isascii()):
            kept += letter
    return kept


@cache
def _base(letter: str) -> str:
    latin = _LATIN.fullmatch(unicodedata.name(letter, ""))
    if not latin:
        return letter
    last_word = latin[1].split()[-1]  # of "DOTLESS I", "OPEN O" and so on
    base = _BASES.get(latin[1]) or _BASES.get(last_word) or (len(last_word) <= 2 and last_word)
    if not base:
        return letter
    return base.upper() if letter.isupper() else base.lower()
