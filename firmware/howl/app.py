"""The loop. One `step` reads the buttons, passes time and draws, and never waits."""

import gc

from howl.engine.store import Store
from howl.render.canvas import Canvas
from howl.shell.router import Router
from howl.ui.artist import Artist
from howl.ui.dialog import Dialog

const = int  # for CPython. MicroPython compiles out the block below
TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from howl.engine.records import Record
    from howl.hw.board import Board
    from howl.touch.pointer import Pointer
    from howl.ui.screen import Action, Screen

_BATTERY_EVERY_MS = 30_000
_TROUBLES = {"filling": "full", "waiting": "full", "update": "oops"}  # these borrow a picture


class App:
    """It is also the router's `Handheld`: screens reach the hardware only through it."""

    def __init__(
        self,
        board: "Board",
        pointer: "Callable[[App], Pointer] | None" = None,
        art: "Artist | None" = None,
    ) -> None:
        """Give it the class `Pointer` where there is a touch panel or a mouse."""
        self.board = board
        self.keys = tuple(sorted(board.profile["buttons"]))
        self.can_turn: bool = board.profile["turns"]
        self.unloads = board.port.unloads
        self.canvas = Canvas(board.display, board.painter)
        self.store = Store(board.port.files, self.canvas.idle_buffer())
        self.router = Router(self, art or Artist(board.painter.pack), self.store)
        self.is_big = False  # a page or a window sets this
        self._frame: object = None
        self._battery_ms = self._then = 0
        self._stale = True
        board.display.start()
        board.turn(False)
        self.canvas.clear_border()
        try:
            self.router.home("power_on")
        except Exception as error:
            self._crashed(error)
        self.pointer = pointer(self) if pointer else None

    @property
    def screen(self) -> "Screen":
        return self.router.screen

    def adjust(self, settings: "Record") -> None:
        self.board.brightness = settings["light"]
        if not settings["sound"]:
            self.play_tune(b"")
        if bool(settings["left"]) != self.board.buttons.turned:
            self.board.turn(bool(settings["left"]))
            self.canvas.forget()

    def play_tune(self, tune: bytes) -> None:
        self.board.buzzer.play(tune)

    def is_held(self) -> bool:
        return self.board.buttons.is_down("a") or bool(self.pointer and self.pointer.is_holding())

    def chance(self) -> int:
        return self.board.port.seed()

    def urandom(self, count: int) -> bytes:
        return self.board.port.urandom(count)

    def paint(self, scene: "list[int]") -> None:
        self.canvas.show(scene)

    def pause(self) -> None:
        self.screen.pause()

    def play_code(self, code: str) -> None:
        self.router.go("start", code)
        self.router.settle()

    def run(self) -> None:
        frames = 8  # so that the boot's garbage goes after the first frame
        try:
            while True:
                showings = self.router.showings  # the screen itself would be kept in memory
                frames += self.step()
                # Collecting takes as long as a frame. Just after a press, no other is waiting.
                is_new = self.router.showings != showings
                if frames >= (1 if is_new or self.board.buttons.held() else 8):
                    frames = 0
                    gc.collect()
                self.board.idle()
        finally:
            self.board.close()

    def step(self) -> bool:
        """Says whether it drew. Ctrl-C is no Exception, and passes through."""
        if not self.screen.upcoming:  # one that waits for a game keeps its records
            self.store.recalled.clear()
        try:
            self._advance()
            self.router.settle()
            drew = self._draw()
            self.router.prepare()
            return drew
        except Exception as error:
            self._crashed(error)
            return self._draw()  # if even this fails, the firmware stops: it cannot loop

    def _advance(self) -> None:
        board, router, pointer = self.board, self.router, self.pointer
        screen, now = router.screen, board.port.ticks_ms()
        ms, self._then = board.port.ticks_diff(now, self._then), now
        if router.is_new and not board.asleep:
            return
        key, touched = board.buttons.poll(ms), bool(pointer and pointer.waiting)
        was_asleep = board.asleep
        if key or touched or board.buttons.held() or screen.is_timed():
            board.stay_awake()
        else:
            board.left_alone(ms)
        board.buzzer.tick(ms)
        if board.asleep != was_asleep:  # the waking press makes no move
            board.buttons.forget()
            if board.asleep:
                screen.pause()
            return
        if board.asleep:
            return
        screen.age += ms
        router.shown_ms += ms
        screen.tick(ms)
        if key and router.screen is screen:
            self._stale = True
            router.by_touch = False
            if pointer:
                pointer.let_go()
            screen.press(key)
        if pointer:
            self._stale |= touched
            router.settle()  # a screen that is on its way out takes no more input
            pointer.step(ms)
        self._battery_ms -= ms
        if self._battery_ms < 0:
            self._battery_ms = _BATTERY_EVERY_MS
            if board.battery_low():
                self.store.report("battery")

    def _draw(self) -> bool:
        if self.board.asleep:
            return False
        router, behind = self.router, self.router.screen
        if self.store.trouble and isinstance(behind, Dialog) and not behind.secret:
            trouble, self.store.trouble = self.store.trouble, None
            self._notice(trouble, lambda: router.show(behind))
        new = router.is_new
        if not (new or self._stale or router.screen.frame() != self._frame):
            return False
        if new:
            self.board.buttons.forget()
            self.canvas.forget()
            router.art.forget()
        self.paint(router.scene())
        if new:  # its time starts when it can be seen
            self._then = self.board.port.ticks_ms()
            self.board.stay_awake()
        self._frame, router.is_new, self._stale = router.screen.frame(), False, False
        return True

    def _notice(self, trouble: str, then: "Action") -> None:
        picture, router = _TROUBLES.get(trouble, trouble), self.router
        notice = Dialog(router, "bg-plain", trouble, picture, [("yes", then)], then, trouble)
        notice.final, notice.badges_at = True, None
        router.show(notice)

    def _crashed(self, error: Exception) -> None:
        self.play_tune(b"")
        self.store.log(self.board.port.describe(error))
        self.store.trouble = self.router.flow = None
        self._notice("oops", self.router.home)
