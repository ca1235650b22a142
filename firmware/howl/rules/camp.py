"""The places of a camp."""

EMPTY = -1
SMALL_CAMP = 12


def grid(places: int) -> "list[tuple[int, int]]":
    """The column and row of each place, in reading order, around a fire two places wide."""
    side = 4 if places == SMALL_CAMP else 6
    fire = (side // 2 - 1, side // 2)
    return [(x, y) for y in range(side) for x in range(side) if x not in fire or y not in fire]
