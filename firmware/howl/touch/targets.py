"""The shapes that a finger can act on."""

const = int  # for CPython. MicroPython compiles out the block below
TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Literal

    # "type" is a tap that may be repeated at once, as a keypad's digit may.
    Gesture = Literal["tap", "type", "hold", "drag"]


class Target:
    """A box, or the disc inside it, as it is drawn. `index` is that of its spot, if it has one."""

    def __init__(
        self,
        name: str,
        box: "tuple[int, int, int, int]",
        index: int = -1,
        gesture: "Gesture" = "tap",
        is_round: bool = False,
    ) -> None:
        self.name, self.index, self.is_round = name, index, is_round
        self.gesture: Gesture = gesture
        self.x, self.y, self.half_width, self.half_height = box

    def covers(self, x: int, y: int) -> bool:
        across, down, wide, high = x - self.x, y - self.y, self.half_width, self.half_height
        if self.is_round:
            return across * across + down * down <= wide * wide
        return -wide <= across < wide and -high <= down < high

    def elsewhere(self, box: "tuple[int, int, int, int]") -> "Target":
        """A second shape that does the same, such as a finger that points at this one."""
        return Target(self.name, box, self.index, self.gesture)

    def is_same(self, other: "Target | None") -> bool:
        return other is not None and (self.name, self.index) == (other.name, other.index)
