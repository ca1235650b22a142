"""What the canvas needs of others. Only the type checker reads this; it does not ship."""

from array import array
from typing import Protocol

from howl.render.pack import Pack


class Display(Protocol):
    margin: tuple[int, int]  # what a larger panel has beside the picture, and above it

    def blit(self, pixels: bytearray, x: int, y: int, width: int, height: int) -> None:
        """May return before the pixels have gone. Leave them alone until the next call."""

    def wait(self) -> object:
        """Returns once everything has gone."""


class Painter(Protocol):
    pack: Pack

    def changes(self, before: array, after: array) -> bytes | bytearray:
        """Left, top, right and bottom of a few areas that cover whatever differs."""
        ...

    def compose(
        self, out: bytearray, items: array, x: int, y: int, width: int, height: int
    ) -> object:
        """Paints a rectangle of a scene into `out`, row after row."""
