"""Finds what goes with a screen: the meaning of a finger on it, or what a big screen makes of it.

An adapter is named after the class that it serves, and lives in the same package. For the class
`Day`, they are `DayTouch` in `touch.py` and `DayPresenter` in `big_screen.py`. A class without
one has that of its base class. They are matched by name because the router unloads modules, and a
class that is loaded again is another object.

Each adapter declares the type of its `screen`. Its file tells pyright that narrowing it is meant.
"""

const = int  # for CPython. MicroPython compiles out the block below
TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from howl.ui.big_screen import Presenter, ScreenPresenter
    from howl.ui.flow import Flow
    from howl.ui.screen import Screen
    from howl.ui.touch import ScreenTouch


def touch_for(screen: "Screen") -> "ScreenTouch":
    return _adapter(screen, "touch", "Touch")


def presenter_for(screen: "Screen") -> "ScreenPresenter":
    return _adapter(screen, "big_screen", "Presenter")


def game_presenter_for(flow: "Flow") -> "Presenter":
    return _adapter(flow, "big_screen", "Presenter")


def _adapter(subject: object, module: str, suffix: str) -> "Any":
    kind = type(subject)
    while True:
        name = kind.__module__.rpartition(".")[0] + "." + module
        try:
            adapter = getattr(__import__(name, None, None, ("",)), kind.__name__ + suffix, None)
        except ImportError as error:
            if "'%s'" % name not in str(error):  # it is there, and broken
                raise
            adapter = None
        if adapter:
            return adapter(subject)
        kind = kind.__bases__[0]
