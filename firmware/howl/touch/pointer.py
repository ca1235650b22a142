"""Joins fingers, or a mouse, to the screen on show. A board with only buttons has none of this."""

from howl.touch.adapters import touch_for
from howl.touch.recogniser import Recogniser
from howl.touch.targets import Target

const = int  # for CPython. MicroPython compiles out the block below
TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from howl.app import App
    from howl.hw.touch_board.glass import Glass
    from howl.ui.screen import Action
    from howl.ui.touch import ScreenTouch

PHASES = ("down", "move", "up", "cancel")
_BESIDE = -1000  # stands for the place of the back button, which is outside the picture
_BACK = Target("back", (_BESIDE, _BESIDE, 1, 1))


class Pointer:
    """Input waits for the app's next step, and then goes to the screen that it was meant for."""

    def __init__(self, app: "App") -> None:
        self._app, self._router = app, app.router
        self._showing = app.router.showings
        self._adapter: ScreenTouch = touch_for(app.screen)
        self._recogniser = Recogniser(self)
        self.waiting: list[Action] = []
        self.glass: Glass | None = None  # a handheld's own touch panel

    @property
    def adapter(self) -> "ScreenTouch":
        """A new one each time that a screen is shown, even the same screen again."""
        self._follow_router()
        return self._adapter

    def finger(self, phase: str, x: int, y: int, number: int = 0, is_aimed: bool = True) -> None:
        """`number` tells apart fingers that are down together.

        One that lands on a screen which she cannot see is not aimed, and makes no move.
        """
        if phase not in PHASES:
            raise ValueError("a finger goes %s, not '%s'" % (", ".join(PHASES), phase))
        recogniser, seen = self._recogniser, self._seen()

        def happen() -> None:
            if phase == "down":
                self._router.by_touch = True
                recogniser.land(number, x, y, is_aimed and seen == self._showing)
            elif phase == "move":
                recogniser.slide(number, x, y)
            elif phase == "up":
                recogniser.lift(number, x, y)
            else:
                recogniser.cancel(number)

        self.waiting.append(happen)

    def back(self) -> None:
        """A tap on the button beside the picture, which gets drummed on like any other."""
        for phase in ("down", "up"):
            self.finger_on_back(phase)

    def finger_on_back(self, phase: str) -> None:
        self.finger(phase, _BESIDE, _BESIDE, -1)

    def act(self, action: "Callable[[ScreenTouch], object]") -> None:
        """Any other input, such as a number key."""
        seen = self._seen()
        self.waiting.append(lambda: seen == self._showing and action(self._adapter))

    def back_means(self) -> str:
        """What the button beside the picture does here: "back", "pause", or nothing."""
        meaning = self.adapter.back_means()
        return meaning if meaning != "pause" or self._router.flow else ""

    def is_holding(self) -> bool:
        self._follow_router()
        return self._recogniser.is_holding()

    def is_carrying(self) -> bool:
        self._follow_router()
        return self._recogniser.is_dragging()

    def let_go(self) -> None:
        """Whatever is down now will do nothing."""
        self._follow_router()
        self._recogniser.cancel_all()

    def step(self, ms: int) -> None:
        self._recogniser.tick(ms)
        self._take_input()

    def _take_input(self) -> None:
        while self.waiting:
            self._router.settle()
            self._router.write_choice()  # a second input in one frame may depend on it
            self._follow_router()
            self.waiting.pop(0)()
            outcome, self._adapter.outcome = self._adapter.outcome, None
            if outcome:
                self._router.later(outcome)
                return self._router.later(self._take_input)

    def _seen(self) -> int:
        """The showing that she can see, if there is one."""
        return -1 if self._router.is_new or self._app.board.asleep else self._router.showings

    def _follow_router(self) -> None:
        if self._showing != self._router.showings:
            # The last screen and its modules go first, since a small heap has no room for both.
            self._adapter = None  # pyright: ignore[reportAttributeAccessIssue]
            self._showing, self._adapter = self._router.showings, touch_for(self._router.screen)
            self._router.unload("howl.shell.")  # or the menus' adapters stay in memory in a game
            self._recogniser.screen_changed()

    # The recogniser's surface: the screen's targets, and the back button.

    def target_at(self, x: int, y: int) -> "Target | None":
        return _BACK if _BACK.covers(x, y) else self._adapter.target_at(x, y)

    def tap(self, target: Target) -> bool:
        return self._adapter.back() if target is _BACK else self._adapter.tap(target)

    def carry(self, point: "tuple[int, int] | None") -> None:
        self._adapter.carry(point)

    def drop(self, x: int, y: int) -> None:
        self._adapter.drop(self.target_at(x, y))
