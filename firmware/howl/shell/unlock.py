"""Unlocking a lesson, with a sum that a teacher does in her head and a small child does not."""

from howl.shell.keypad import Keypad

const = int  # for CPython. MicroPython compiles out the block below
TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from howl.shell.router import Router
    from howl.ui.screen import Action


def enter(
    router: "Router",
    title: str = "unlock",
    instead: "Action | None" = None,
    badge: "int | None" = None,
) -> None:
    """The sum may guard something else `instead`, which may concern one player's `badge`."""
    chance = router.chance()
    one, other = 13 + chance % 4, 7 + chance // 4 % 3
    answer = str(one * other)

    def check(typed: str) -> bool:
        if typed == answer and instead:
            instead()
        elif typed == answer:
            router.players.change({"unlocked": True})
            router.home()
        return typed == answer

    keypad = Keypad(router, title, "%d × %d = " % (one, other), len(answer), check)
    if badge is not None:  # she need not be the one who is playing
        keypad.badges_at, keypad.picture = None, router.art.badge(badge, 28, 48)
    router.show(keypad)
