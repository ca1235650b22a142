"""The simulator's window: a drawn handheld around the panel, with keyboard, gamepad and sound."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from howl_sim.window.loop import has_display, play

__all__ = ["has_display", "play"]
