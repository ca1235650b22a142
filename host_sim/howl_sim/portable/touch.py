"""A finger on a big screen: its taps, holds and drags. The handheld carries none of this."""

from howl_sim.portable.gestures import ECHO_MS, gestures_for
from howl_sim.portable.script import PHASES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from howl.app import App
    from howl_sim.portable.gestures import Gestures

_SAME_PLACE = 18


class Touch:
    """Many small children tap everything twice. The second tap of such a pair is an echo."""

    def __init__(self, app: "App", now: "Callable[[], int]") -> None:
        self._app, self._now = app, now
        self.in_use = False  # rather than the buttons; the hints follow it
        self._last: tuple[int, int, int, object] | None = None  # x, y, time and screen
        self._gestures = gestures_for(app.screen)
        app.router.overlay = self._with_hints

    @property
    def gestures(self) -> "Gestures":
        if self._gestures.screen is not self._app.screen:
            self._gestures = gestures_for(self._app.screen)
        return self._gestures

    def finger(self, phase: str, x: int, y: int) -> None:
        if phase not in PHASES:
            raise ValueError("a finger goes %s, not '%s'" % (", ".join(PHASES), phase))
        gestures, self.in_use = self.gestures, True
        if phase == "down":
            self._app.finger_is_down = True
            act = gestures.echo if self._is_echo(x, y) else gestures.down
            self._app.act(lambda: act(x, y))
        elif self._app.finger_is_down:
            self._app.finger_is_down = phase == "move"
            self._app.act(lambda: getattr(gestures, phase)(x, y))

    def digit(self, digit: int) -> None:
        gestures = self.gestures
        self._app.act(lambda: gestures.digit(digit))

    def back(self) -> None:
        """From a button beside the picture, which gets tapped twice too."""
        screen, self.in_use = self._app.screen, True
        if not self._is_echo(-240, -240):
            self._app.act(lambda: screen.press("b"))

    def _is_echo(self, x: int, y: int) -> bool:
        last, self._last = self._last, (x, y, self._now(), self._app.screen)
        if not last or max(abs(x - last[0]), abs(y - last[1])) > _SAME_PLACE:
            return False
        longest = ECHO_MS if last[3] is self._app.screen else self.gestures.echo_ms
        if self._now() - last[2] > longest:
            return False
        self._last = None
        return True

    def _with_hints(self, scene: "list[int]") -> "list[int]":
        return self.gestures.dress(scene) if self.in_use else scene
