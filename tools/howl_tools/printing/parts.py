"""The parts of the kit, apart from the code that draws them, which is slow to load."""

from enum import StrEnum


class Part(StrEnum):
    GUIDE = "guide"
    WENDIGO = "wendigo"
    WOLF = "wolf"
    BADGES = "badges"
