"""Pairs of bytes: a MIDI note (0 for a rest) and its length in fiftieths of a second."""

MOVE = bytes((84, 1))
CHOOSE = bytes((79, 2, 86, 3))
NOT_THAT = bytes((67, 4, 0, 1, 67, 4))
TICK = bytes((81, 2))
NIGHT = bytes((76, 10, 72, 10, 69, 10, 64, 20))
DAWN = bytes((72, 5, 76, 5, 79, 5, 84, 12))
FLIP = bytes((72, 2, 76, 2, 81, 3))
RIGHT = bytes((79, 4, 84, 4, 88, 8))
MISS = bytes((74, 7, 71, 12))
HOWL = bytes((67, 5, 72, 4, 76, 14, 74, 5, 72, 8))
WIN = bytes((72, 6, 76, 6, 79, 6, 84, 10, 0, 2, 81, 6, 84, 6, 88, 20))
NEXT_TIME = bytes((76, 8, 74, 8, 72, 8, 74, 8, 79, 18))
