"""The loop. One `step` reads the buttons, passes time and draws, and never waits."""

import gc

from howl.engine.store import Store
from howl.players import Players
from howl.render.canvas import Canvas
from howl.screens import menu
from howl.ui.artist import Artist
from howl.ui.screen import Dialog, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from howl.hw.board import Board
    from howl.session import Session

_BATTERY_EVERY_MS = 30_000
_TROUBLES = {"filling": "full"}  # those whose picture has another name


class App:
    def __init__(self, board: "Board") -> None:
        self.board = board
        self.canvas = Canvas(board.display, board.painter)
        self.art = Artist(board.painter.pack)
        self.store = Store(board.port.files)
        self._touch: tuple[int, int] | None = None
        self._frame: object = None
        self._battery_ms = 0
        self._new = self._stale = True
        self._then = 0
        self._sound = 0  # kept here, as the crash screen cannot count on the players
        self.session: Session | None = None
        self.screen: Screen = Screen(self)
        board.display.start()
        board.turn(False)
        self.canvas.clear_border()
        try:
            self.home(first=True)
        except Exception as error:
            self._crashed(error)

    def home(self, first: bool = False) -> None:
        """Goes to the menu, with whatever a teacher has pushed meanwhile."""
        self.session = None
        self.players = Players(self.store)
        if first and self.players.settings["unlocked"]:  # as after a push, which restarts it
            self.players.change({"unlocked": False})
        self.apply_settings()
        self.show(menu.first_screen(self) if first else menu.Menu(self))

    def apply_settings(self) -> None:
        settings = self.players.settings
        self.art.speak(settings["lang"], int(bool(settings["frost"])))
        self.board.brightness = settings["light"] % 3
        self._sound = settings["sound"]
        if not self._sound:
            self.board.buzzer.play(b"")
        self.board.turn(bool(settings["left"]))
        self.canvas.forget()

    def show(self, screen: Screen) -> None:
        self.screen, self._new = screen, True
        if screen.secret:
            self.board.buzzer.play(b"")

    def play(self, tune: bytes) -> None:
        if self._sound and not self.screen.secret:
            self.board.buzzer.play(tune)

    def tap(self, x: int, y: int) -> None:
        self._touch = x, y

    def pause(self) -> None:
        self.screen.pause()

    def pause_game(self) -> None:
        if self.session:
            from howl.screens.pause import Pause

            self.show(Pause(self, self.session, self.screen))

    def play_code(self, code: str) -> None:
        from howl.screens import start

        start.from_code(self, code)

    def run(self) -> None:
        frames = 0
        try:
            while True:
                frames += self.step()
                # Collecting takes as long as a frame. Just after a press, no other is waiting.
                if frames >= (1 if self.board.buttons.held() else 8):
                    frames = 0
                    gc.collect()
                self.board.idle()
        finally:
            self.board.close()

    def step(self) -> bool:
        """Says whether it drew. Ctrl-C is no Exception, and passes through."""
        try:
            self._advance()
            return self._draw()
        except Exception as error:
            self._crashed(error)
            return self._draw()  # if even this fails, the firmware stops: it cannot loop

    def _advance(self) -> None:
        board, screen = self.board, self.screen
        now = board.port.ticks_ms()
        ms, self._then = board.port.ticks_diff(now, self._then), now
        if self._new and not board.asleep:
            return
        key, touch, self._touch = board.buttons.poll(ms), self._touch, None
        was_asleep = board.asleep
        board.rest(ms, bool(key or touch or board.buttons.held()) or screen.is_timed())
        board.buzzer.tick(ms)
        if board.asleep != was_asleep:  # the waking press makes no move
            board.buttons.forget()
            if board.asleep:
                screen.pause()
            return
        if board.asleep:
            return
        screen.age += ms
        screen.tick(ms)
        if self.screen is screen and (key or touch):
            self._stale = True
            if key:
                screen.press(key)
            elif touch:
                screen.tap(*touch)
        self._battery_ms -= ms
        if self._battery_ms < 0:
            self._battery_ms = _BATTERY_EVERY_MS
            if board.battery_low():
                self.store.report("battery")

    def _draw(self) -> bool:
        if self.board.asleep:
            return False
        behind = self.screen
        if self.store.trouble and isinstance(behind, Dialog) and not behind.secret:
            trouble, self.store.trouble = self.store.trouble, None
            self._notice(trouble, _TROUBLES.get(trouble, trouble), lambda: self.show(behind))
        frame = self.screen.frame()
        if not (self._new or self._stale or frame != self._frame):
            return False
        if self._new:
            self.board.buttons.forget()
            self.canvas.forget()
            self.art.forget()
        self.canvas.show(self.screen.scene())
        if self._new:  # its time starts when it can be seen
            self._then = self.board.port.ticks_ms()
            self.board.rest(0, True)
        self._frame, self._new, self._stale = frame, False, False
        return True

    def _notice(self, wording: str, picture: str, then: "Callable[[], None]") -> None:
        self.show(Dialog(self, "bg-plain", wording, picture, [("yes", then)], then, wording))

    def _crashed(self, error: Exception) -> None:
        self.board.buzzer.play(b"")
        self.store.log(self.board.port.describe(error))
        self.store.trouble = self.session = None
        self._notice("oops", "oops", self._recover)

    def _recover(self) -> None:
        try:
            self.home()
            self.screen.scene()
        except Exception:  # the records that the menu rests on must be at fault
            for name in ("settings", "class", "player-guest"):
                if self.board.port.files.exists(name):
                    self.store.set_aside(name)
            self.home()
