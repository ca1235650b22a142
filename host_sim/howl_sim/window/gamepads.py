"""Gamepads, plugged in at any time, as the handheld's keys."""

import pygame
from pygame._sdl2 import controller

from howl_sim.window.recorder import Session

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
}
_AXES = (("left", "right"), ("up", "down"))
_PUSHED, _LET_GO = 0.6, 0.4  # apart, so that a trembling stick is one press


class Gamepads:
    """Pads that SDL knows are read by their layout; others by their first axes and buttons."""

    def __init__(self, session: Session) -> None:
        controller.init()
        pygame.joystick.init()
        self._session = session
        self._known: dict[int, controller.Controller] = {}
        self._plain: dict[int, pygame.joystick.JoystickType] = {}
        self._leaning: set[tuple[str, str]] = set()

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.JOYDEVICEADDED:
            self._open(event.device_index)
        elif event.type == pygame.JOYDEVICEREMOVED:
            self._known.pop(event.instance_id, None)
            self._plain.pop(event.instance_id, None)
            self._leaning.clear()
            self._session.let_go()
        elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            self._button(event.button, event.type == pygame.CONTROLLERBUTTONDOWN)
        elif event.type == pygame.CONTROLLERAXISMOTION:
            self._lean("stick", event.axis, event.value / 32767)
        elif getattr(event, "instance_id", None) not in self._plain:
            return  # a known pad sends these as well
        elif event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP) and event.button < 4:
            self._button(event.button, event.type == pygame.JOYBUTTONDOWN)
        elif event.type == pygame.JOYAXISMOTION:
            self._lean("stick", event.axis, event.value)
        elif event.type == pygame.JOYHATMOTION:
            self._lean("hat", 0, event.value[0])
            self._lean("hat", 1, -event.value[1])

    def _open(self, index: int) -> None:
        try:
            stick = pygame.joystick.Joystick(index)
            if controller.is_controller(index):
                self._known[stick.get_instance_id()] = controller.Controller(index)
            else:
                self._plain[stick.get_instance_id()] = stick
        except pygame.error:
            pass  # unplugged again already

    def _button(self, button: int, down: bool) -> None:
        if button in _BUTTONS:
            (self._session.down if down else self._session.up)(_BUTTONS[button])

    def _lean(self, part: str, axis: int, value: float) -> None:
        if axis >= len(_AXES):
            return
        for key, amount in zip(_AXES[axis], (-value, value), strict=True):
            if amount > _PUSHED and (part, key) not in self._leaning:
                self._leaning.add((part, key))
                self._session.down(key)
            elif amount < _LET_GO and (part, key) in self._leaning:
                self._leaning.remove((part, key))
                self._session.up(key)
