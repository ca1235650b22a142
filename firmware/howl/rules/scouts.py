"""The 32 scouts and their five traits (W1, W2).

A scout is a number from 0 to 31. A clue is a number from 0 to 15: one value of one trait.
"""

COUNT = 32
HAT, HAIR, HEIGHT, SCARF, FACE = 0, 1, 2, 3, 4
FIRST_CLUE = (0, 3, 7, 10, 13)  # of each trait
CLUES = 16

# Five digits a scout, in the order above. Saves and deal codes depend on this table.
_LOOKS = (
    b"00112 00121 00200 01011 01101 01210 02020 02202 03022 03102 03221 "
    b"10002 10011 10221 11022 11120 12000 12110 12212 13111 13200 20000 "
    b"20210 21010 21201 21222 22011 22102 22121 23001 23120 23212"
)


def trait(scout: int, which: int) -> int:
    return _LOOKS[scout * 6 + which] - 48


def has(scout: int, clue: int) -> bool:
    return any(FIRST_CLUE[which] + trait(scout, which) == clue for which in range(5))


def shared(one: int, other: int) -> int:
    """How many of the five traits two scouts have in common."""
    return sum(trait(one, which) == trait(other, which) for which in range(5))
