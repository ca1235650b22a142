"""The farm as a `BigHome`: the animals are whole, and wander."""

from howl.rules.wolf import KINDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from howl.ui.big_screen import Words

DOOR = (120, 120)
FIRE = None
GROUND = (24, 120, 216, 216)
_FEW = (
    (116, 166), (52, 172), (184, 160), (36, 128), (200, 122), (96, 212), (36, 214), (156, 210),
)  # fmt: skip


def places(count: int) -> "list[tuple[int, int]]":
    if count <= len(_FEW):
        return list(_FEW[:count])
    # Loosely in rows, which get shorter towards the button.
    rows = ((128, 7), (156, 7), (188, 5), (216, 5))
    herd = [
        (24 + (32 if size == 7 else 36) * n, y + 6 * (n % 2) - 3)
        for y, size in rows
        for n in range(size)
    ]
    return [herd[(10 + 7 * friend) % len(herd)] for friend in range(count)]


def picture(friend: int, count: int, faces_right: bool, is_greeted: bool) -> "tuple[str, int]":
    size = "whole" if count <= len(_FEW) else "whole-small"
    return size + "-lifted" * is_greeted, 2 * (friend % KINDS) + faces_right


def call(words: "Words", friend: int) -> str:
    return words.text("calls", friend % KINDS)
