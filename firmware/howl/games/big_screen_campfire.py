"""The campfire as a `BigHome`: the scouts sit on logs, in rings round the fire."""

from howl.games.campfire import scout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from howl.ui.big_screen import Words

DOOR = None
FIRE = (120, 152)
GROUND = (16, 84, 224, 220)
_FEW = (
    (72, 146), (168, 146), (120, 106), (76, 202), (28, 166), (208, 128), (164, 100), (76, 100),
    (128, 208), (32, 116),
)  # fmt: skip
_MANY = (
    (78, 150), (162, 150), (120, 114), (90, 122), (150, 122), (92, 186), (148, 186), (120, 194),
    (46, 148), (194, 144), (58, 116), (182, 112), (60, 180), (180, 176), (104, 88), (136, 88),
    (74, 92), (166, 88), (104, 220), (136, 220), (72, 214), (168, 212), (18, 160), (222, 160),
    (26, 126), (214, 120), (30, 192), (42, 94), (198, 88), (40, 220), (16, 100), (224, 92),
)  # fmt: skip


def places(count: int) -> "list[tuple[int, int]]":
    return list((_FEW if count <= len(_FEW) else _MANY)[:count])


def picture(friend: int, count: int, faces_right: bool, is_greeted: bool) -> "tuple[str, int]":
    """Greeted, even a sleepy one wakes up and waves."""
    return "camper" if count <= len(_FEW) else "camper-small", 2 * scout(friend) + is_greeted


def call(words: "Words", friend: int) -> str:
    return words.text("hellos", friend % 4)
