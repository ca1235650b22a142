"""The device inside the page. It paints no pixels and drives no buzzer: the page does both."""

from howl.app import App
from howl.hw.board import Board
from howl.touch.adapters import presenter_for
from howl.touch.pointer import Pointer
from howl.ui.artist import BASELINES, FONTS, Artist
from howl_sim.portable.device import Device

TYPE_CHECKING = False
if TYPE_CHECKING:
    from howl.engine.records import Record
    from howl.render.pack import Pack
    from howl.ui.big_screen import ScreenPresenter

    Line = tuple[str, float, int, int, int]  # text, middle, baseline, size and tint


class TextArtist(Artist):
    """A line of text is one item, below zero, where a handheld has one for each glyph."""

    def __init__(self, pack: "Pack") -> None:
        super().__init__(pack)
        self._letters = [pack.read(pack.find(font) + 1).decode() for font in FONTS]
        self._items: dict[Line, int] = {}
        self._lines: list[Line] = []

    def line(
        self, numbers: "bytes | list[int]", x: int, y: int, size: int, tint: int
    ) -> "list[int]":
        widths = self.widths(size)
        while (width := sum([widths[number] for number in numbers])) > self.room(x):
            numbers = numbers[:-1]
        text = "".join([self._letters[size][number] for number in numbers])
        middle = x + width % 8 / 8  # a line starts on a whole pixel, as on a handheld
        line = text, middle, y + BASELINES[size], size, tint
        if line not in self._items:
            self._items[line] = ~len(self._lines)
            self._lines.append(line)
        return [self._items[line]] if text else []

    def with_text(self, scene: "list[int]") -> "list[int | Line]":
        return [item if item >= 0 else self._lines[~item] for item in scene]


class PageApp(App):
    """It keeps the latest scene and tune, until the page takes them."""

    def __init__(self, board: Board) -> None:
        self.scene: list[int | Line] | None = None
        self.tune: bytes | None = None
        self.art = TextArtist(board.painter.pack)
        self._presenter: tuple[int, ScreenPresenter] | None = None
        self._less_motion = False
        super().__init__(board, Pointer, self.art)

    def wish_for_less_motion(self, is_wished: bool) -> None:
        """The system's wish does all that calm pictures do."""
        self._less_motion = is_wished
        self.adjust(self.router.players.settings)
        self._stale = True

    def adjust(self, settings: "Record") -> None:
        super().adjust(settings)
        self.router.calm = bool(settings["calm"]) or self._less_motion

    def paint(self, scene: "list[int]") -> None:
        self.scene = self.art.with_text(scene)

    def play_tune(self, tune: bytes) -> None:
        self.tune = tune

    def presenter(self) -> "ScreenPresenter":
        """A new one each time that a screen is shown."""
        if not self._presenter or self._presenter[0] != self.router.showings:
            self._presenter = self.router.showings, presenter_for(self.screen)
        return self._presenter[1]


class PageDevice(Device):
    app: PageApp
    _is_big = True  # from its very first screen

    def boot(self) -> PageApp:
        return PageApp(Board(self.port))
