"""Puts a screen into words, for a voice and for a screen reader.

The voice gets only wording, which is asked for by key. A pupil's name has none.
"""

from howl.rules import scouts
from howl.rules.wendigo import DAY
from howl.rules.wolf import GONE, TILES, WOLF
from howl.ui.dialog import Dialog
from howl_sim.web.whiteboard import square

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from howl.shell.router import Router
    from howl_sim.web.wording import Wording

_FILMS = ("search", "peek", "trace")
_TURNS_EXPLAINED = 2  # after these, a turn on the farm needs only the animal's name


def _joined(*sentences: str) -> str:
    return " ".join(text if text[-1] in ".!?…" else text + "." for text in sentences if text)


class Narrator:
    def __init__(self, router: "Router") -> None:
        self._router = router
        self._screen: Any = None
        self._asked: dict[str, tuple[str, int]] = {}  # what the scene has asked the artist for
        self._title = self._caption = self._prompt = self._label = ""
        art = router.art
        draw_title, draw_caption = art.title, art.caption

        def title(key: str, tint: int = 0, frame: int = 0, y: int = 21) -> "list[int]":
            self._asked["title"] = "!" + key, frame
            return draw_title(key, tint, frame, y)

        def caption(key: str, frame: int = 0) -> "list[int]":
            self._asked["caption"] = ":" + key, frame
            return draw_caption(key, frame)

        art.title, art.caption = title, caption

    def tell(self, words: "Wording") -> "tuple[dict[str, str], str]":
        """For the scene just made: what a screen reader gets, and what is newly to be said."""
        screen: Any = self._router.screen
        asked = {part: words.text(*self._asked[part]) for part in self._asked}
        self._asked = {}
        if screen is not self._screen:
            self._screen, self._title, self._caption, self._prompt = screen, "", "", ""
        names_buttons = isinstance(screen, Dialog) and not screen.message
        self._title = asked.get("title", self._title)
        self._caption = asked.get("caption", "" if names_buttons else self._caption)
        label = self._caption if names_buttons else ""
        own, is_routine = _own_prompt(screen, words, bool(self._title))
        told = "" if names_buttons or self._caption == self._title else self._caption
        prompt, speech = _joined(self._title, told, own), ""
        if prompt != self._prompt:
            speech = "" if is_routine else _joined(prompt, label if screen.name == "clue" else "")
        elif label != self._label:
            speech = label
        self._prompt, self._label = prompt, label
        return {"prompt": prompt, "focus": _under_the_ring(screen, words, label)}, speech


def _own_prompt(screen: "Any", words: "Wording", has_title: bool) -> "tuple[str, bool]":
    """For a screen that has no words of its own; and whether it has been heard often enough."""
    name = screen.name
    if name == "day":
        if screen.asking:
            return words.text("end-day" if screen.spot.name == "fire" else "sure"), False
        return words.text(":dawn" if screen.rules.phase == DAY else "study"), False
    if name == "round":
        return words.text(screen.rules.mode), screen.rules.round > 0
    if name in ("field", "placing"):
        return _farm_prompt(screen, words)
    if name == "friends" and not has_title:  # a full camp leaves no room for one
        return words.text("!" + screen.heading), False
    if name in _FILMS or name in ("menu", "prowl"):
        return words.text(name), False
    return "", False


def _farm_prompt(screen: "Any", words: "Wording") -> "tuple[str, bool]":
    rules, flips = screen.rules, screen.match.values("flip")
    is_learning = screen.match.guided or len(flips) <= _TURNS_EXPLAINED
    if screen.name == "placing":
        if rules.hand == GONE:
            return "", True
        animal = words.text("animals", rules.hand)
        return _joined(animal, words.text("placing") if is_learning else ""), False
    if screen.frame() is not None:  # a haystack is being lifted
        is_wolf = rules.hand == GONE and rules.field[flips[-1]] == WOLF
        return words.text("wolf-steps") if is_wolf else "", not is_wolf
    if rules.refuses and any(not (shut or rules.lacks(n)) for n, shut in enumerate(rules.closed)):
        return words.text("barn-full"), False
    return words.text("field"), not is_learning


def _under_the_ring(screen: "Any", words: "Wording", label: str) -> str:
    """No more than the picture shows."""
    if screen.name in _FILMS or not getattr(screen, "spots", None):
        return ""
    name, value = screen.spot.name, screen.spot.value
    if name == "scout":
        scout = screen.camp[value]
        looks = [first + scouts.trait(scout, n) for n, first in enumerate(scouts.FIRST_CLUE)]
        return square(screen) + ": " + _listed(words, "traits", looks)
    if name == "hay":
        return words.text("hay") + " " + square(screen)
    if name == "barn":
        rules = screen.rules
        sign = _listed(words, "animals", rules.signs[value])
        sign = words.text("shut") if rules.closed[value] else sign
        return words.text("barns", value) + ": " + sign
    if name == "tile":
        return _listed(words, "animals", TILES[value])
    if name == "hand" and screen.rules.hand != GONE:
        return words.text("animals", screen.rules.hand)
    if name in ("digit", "count"):
        return str(value)
    if name == "badge":
        pupil = screen.page[value] if hasattr(screen, "page") else {}
        return pupil.get("name") or f"{words.text('badge')} {value + 1}"
    if name == "code" and not label:
        return " ".join(screen.match.code())
    return label or words.text(name if name in ("fire", "yard", "doors", "erase") else "go-on")


def _listed(words: "Wording", key: str, frames: "Any") -> str:
    return ", ".join(words.text(key, frame) for frame in frames)
