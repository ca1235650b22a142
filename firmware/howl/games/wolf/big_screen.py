"""What is said in Mr. Wolf, and what the whiteboard shows of it."""

# pyright: reportIncompatibleVariableOverride=false

from howl.games.wolf import own_farm
from howl.games.wolf.farm import HAY_ACROSS, haystack
from howl.rules.wolf import GONE, TILES, WOLF
from howl.ui.artist import BADGES
from howl.ui.big_screen import (
    ChooserPresenter,
    DialogPresenter,
    FlowPresenter,
    Panel,
    ScreenPresenter,
    badge_name,
    grid_labels,
    listed,
    sentences,
    square_name,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from howl.games.wolf.farm import Farm, Field, Placing
    from howl.games.wolf.flow import GameFlow
    from howl.games.wolf.lifting import Lifting
    from howl.games.wolf.opening import TilePicker, Youngest
    from howl.ui.big_screen import Call, Label, Words

_BELOW = 251  # the field's letters stand under the yard, since the barns have the top
_TURNS_EXPLAINED = 2  # after these, a turn needs only the animal's name


class GameFlowPresenter(FlowPresenter):
    flow: "GameFlow"

    def panel(self, words: "Words") -> Panel:
        art, rules = self.flow.stage.art, self.flow.match.rules
        left = rules.stones - 1 - rules.stone
        steps = [art.at("wolf-small", 0, 0)] + [art.at("paw", 0, 0)] * left
        panel = Panel(words.text("steps-left").replace("{n}", str(left)), steps)
        if rules.players > 1 and not rules.is_over():
            panel.turn = art.at("badge-big", 0, 0, self.flow.match.badge(rules.turn) % BADGES)
        return panel


class FarmPresenter(ChooserPresenter):
    screen: "Farm"

    def mood(self) -> str:
        return "hush"

    def is_learning(self) -> bool:
        return self.screen.match.guided or self.screen.rules.flips <= _TURNS_EXPLAINED

    def focus(self, words: "Words") -> str:
        rules, name, value = self.screen.rules, self.screen.spot.name, self.screen.spot.value
        if name == "barn":
            sign = listed(words, "animals", rules.signs[value])
            sign = words.text("shut") if rules.closed[value] else sign
            return words.text("barns", value) + ": " + sign
        if name == "hand":
            return words.text("animals", rules.hand) if rules.hand != GONE else ""
        return (words.text(name) + " " + self.square()).strip()


class FieldPresenter(FarmPresenter):
    screen: "Field"

    def prompt(self, words: "Words") -> str:
        key = self._news()
        if key != "field" or self.screen.rules.players == 1:
            return sentences(words.text(key)) if key else ""
        badge = badge_name(words, self.screen.match.badge(self.screen.rules.turn))
        call = words.text("your-turn").replace("{badge}", badge)
        return sentences(call, words.text(key) if self.is_learning() else "")

    def is_routine(self) -> bool:
        return self._news() == "field" and not (self.is_learning() or self.screen.rules.players > 1)

    def _news(self) -> str:
        field = self.screen
        if field.turned_up() != GONE:
            return "wolf-steps" if field.turned_up() == WOLF else ""
        return "barn-full" if field.rules.refuses and field.full_barns() else "field"

    def grid(self) -> "list[Label]":
        places = [haystack(place) for place in range(len(self.screen.rules.field))]
        columns, rows = [x for x, _ in places[:HAY_ACROSS]], sorted({y for _, y in places})
        return grid_labels(columns, rows, _BELOW)

    def square(self) -> str:
        row, column = divmod(self.screen.spot.value, HAY_ACROSS)
        is_called = self.screen.spot.name == "hay" and self.screen.shows_cursor()
        return square_name(column, row) if is_called else ""


class PlacingPresenter(FarmPresenter):
    screen: "Placing"

    def call(self, words: "Words") -> "Call | None":
        """M19: it cries as it comes out, and so never tells whether its barn was right."""
        kind = self.screen.rules.hand
        return None if kind == GONE else (0, words.text("calls", kind), own_farm.tune(kind))

    def prompt(self, words: "Words") -> str:
        if self.screen.rules.hand == GONE:
            return ""
        animal = words.text("animals", self.screen.rules.hand)
        return sentences(animal, words.text("placing") if self.is_learning() else "")


class LiftingPresenter(ScreenPresenter):
    screen: "Lifting"

    def prompt(self, words: "Words") -> str:
        barn = self.screen
        return sentences(words.caption(*barn.caption_key())) if barn.is_up() else ""


class YoungestPresenter(DialogPresenter):
    screen: "Youngest"

    def focus(self, words: "Words") -> str:
        return badge_name(words, self.screen.match.badge(self.screen.at))


class TilePickerPresenter(ChooserPresenter):
    screen: "TilePicker"

    def prompt(self, words: "Words") -> str:
        return sentences(words.title("pick-tiles"))

    def focus(self, words: "Words") -> str:
        return listed(words, "animals", TILES[self.screen.at])
