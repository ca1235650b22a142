"""What the games have in common."""


class IllegalMove(ValueError):
    """A move that the rules do not allow. The game is as it was."""


def require(allowed: bool, rule: str) -> None:
    if not allowed:
        raise IllegalMove(rule)
