"""The variants of the games, and the code that names a deal."""

SEEDS = 10_000
TRAIL = 8  # levels on each trail
TIMERS = (1, 2, 3, 5, 10, 0)  # times the usual length; 0 is off
ROLES = ("seek", "friend", "hide", "guided")
MODES = {
    "wendigo": ("pup", "classic", "trail"),
    "wolf": ("basic", "three", "folly", "solo", "trail"),
    "bonus": ("hawkeye", "brothers", "lone"),
}

# Codes and results store an index into this list: new variants go after it, never inside.
VARIANTS = [
    (game, mode, level + 1)
    for game in ("wendigo", "wolf", "bonus")
    for mode in MODES[game]
    for level in range(TRAIL if mode == "trail" else 1 if game == "bonus" else 3)
]


def _check(digits: str) -> str:
    return str((7 + sum(int(digit) * (3, 7, 9)[n % 3] for n, digit in enumerate(digits))) % 10)


def to_code(variant: int, seed: int) -> str:
    digits = "%02d%04d" % (variant, seed)
    return digits + _check(digits)


def from_code(code: str) -> "tuple[int, int]":
    """The variant and the seed. Spaces and hyphens are ignored."""
    code = code.replace(" ", "").replace("-", "")
    if len(code) != 7 or any(digit not in "0123456789" for digit in code):
        raise ValueError("a deal code has seven digits")
    if code[6] != _check(code[:6]) or int(code[:2]) >= len(VARIANTS):
        raise ValueError("no deal has that code: one of its digits is wrong")
    return int(code[:2]), int(code[2:6])
