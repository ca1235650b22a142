"""Mr. Wolf's way from screen to screen."""

from howl.games.wolf import PICKED_MODES
from howl.games.wolf.farm import Field, Placing
from howl.games.wolf.lifting import Lifting
from howl.games.wolf.tiles import TilePicker
from howl.rules.wolf import BARNS, GONE
from howl.ui.dialog import Dialog
from howl.ui.flow import Flow

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from howl.engine.records import Record
    from howl.games.wolf.match import GameMatch
    from howl.ui.screen import Stage


class GameFlow(Flow):
    match: "GameMatch"  # pyright: ignore[reportIncompatibleVariableOverride]

    @staticmethod
    def prepare(stage: "Stage", choices: "Record", deal: "Callable[[Record], None]") -> None:
        if choices["pick"] and choices["mode"] in PICKED_MODES:
            stage.show(TilePicker(stage, lambda tiles: deal(dict(choices, tiles=tiles))))
        else:
            deal(choices)

    def next(self) -> None:
        stage, match, rules = self.stage, self.match, self.match.rules
        if rules.is_over():
            self._lift(0)
        elif all(rules.closed):
            self._ask()
        elif rules.hand != GONE:
            stage.show(Placing(stage, match, self._after_placing))
        else:
            stage.show(Field(stage, match, self.next))

    def _after_placing(self) -> None:
        rules = self.match.rules
        if rules.hand == GONE and not rules.is_over() and rules.time_to_ask():
            self._ask()
        else:
            self.next()

    def _ask(self) -> None:
        """M11: "all home?"."""
        buttons = [("look-on", self._look_on), ("lift", self._lift_now)]
        dialog = Dialog(self.stage, "bg-farm", "all-home", "all-home", buttons, self._look_on)
        dialog.icons = {"lift": "yes", "look-on": "no"}
        dialog.at = int(self.match.rules.refuses)  # elsewhere a double press could lose the game
        self.stage.show(dialog)

    def _look_on(self) -> None:
        if all(self.match.rules.closed):  # the last to be closed opens again
            self.match.play("toggle", self.match.values("toggle")[-1])
        self.next()

    def _lift_now(self) -> None:
        self.match.play("lift")
        self.next()

    def _lift(self, barn: int) -> None:
        stage, match = self.stage, self.match
        if barn < BARNS:
            stage.show(Lifting(stage, match.rules, barn, lambda: self._lift(barn + 1)))
        else:
            scene = "party" if match.is_won() else "picnic"
            stage.go("ending", match, scene, scene)
