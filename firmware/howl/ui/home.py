"""What a game tells the shell about its home, where each win brings a friend.

Only the type checker reads this; it does not ship.
"""

from typing import Protocol

from howl.ui.artist import Artist
from howl.ui.big_screen import Words


class Home(Protocol):
    """A module. Friends are numbered in the order in which they came."""

    __name__: str
    EVERYBODY: int  # after so many wins, they take turns to be greeted
    PLACES: tuple[tuple[int, int], ...]  # as many as a handheld shows at once
    TINT: int  # of the title

    def scenery(self, art: Artist, count: int) -> list[int]: ...
    def figure(self, art: Artist, friend: int, x: int, y: int) -> list[int]: ...
    def tune(self, friend: int) -> bytes: ...


class BigHome(Protocol):
    """The same on a big screen, in a module beside it whose name starts with `big_screen_`."""

    DOOR: tuple[int, int] | None  # where friends who wander come out. Others stay seated
    GROUND: tuple[int, int, int, int]  # where they can stand: left, top, right and bottom
    FIRE: tuple[int, int] | None  # nobody can be put down there

    def places(self, count: int) -> list[tuple[int, int]]: ...
    def picture(
        self, friend: int, count: int, faces_right: bool, is_greeted: bool
    ) -> tuple[str, int]: ...
    def call(self, words: Words, friend: int) -> str: ...
