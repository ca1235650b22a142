"""Plays the buzzer's tone on the computer's speakers, if it has any."""

import math
import os
import sys
from array import array
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

_RATE = 44_100
_VOLUME = 4000  # of 32767


def _wave(hertz: int) -> bytes:
    """About 0.1 s of a rounded square wave, in whole cycles so that it loops without a click."""
    cycles = max(1, hertz // 10)
    length = round(cycles * _RATE / hertz)
    angles = (2 * math.pi * cycles * n / length for n in range(length))
    return array("h", (int(_VOLUME * math.tanh(3 * math.sin(a))) for a in angles)).tobytes()


@contextmanager
def _hushed() -> Iterator[None]:
    """With no sound card, Linux's sound library fills the terminal with complaints."""
    if sys.platform != "linux":
        yield
        return
    stderr = os.dup(2)
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(stderr, 2)
        os.close(stderr)


class Buzzer:
    def __init__(self) -> None:
        self._hertz = 0
        self._notes: dict[int, pygame.mixer.Sound] = {}
        try:
            with _hushed():
                pygame.mixer.init(_RATE, size=-16, channels=1, buffer=512, allowedchanges=0)
            self._channel = pygame.mixer.Channel(0)
        except (pygame.error, NotImplementedError):  # no sound device, or no mixer in this build
            self._channel = None

    def sound(self, hertz: int) -> None:
        """Holds this tone until the next call. 0 is silence."""
        if self._channel is None or hertz == self._hertz:
            return
        self._hertz = hertz
        if not hertz:
            self._channel.stop()
            return
        if hertz not in self._notes:
            self._notes[hertz] = pygame.mixer.Sound(buffer=_wave(hertz))
        self._channel.play(self._notes[hertz], loops=-1)
