"""Gamepads, through SDL's controller layer, which gives every make the same layout."""

import sys
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

import pygame

if TYPE_CHECKING:
    from pygame._sdl2.controller import Controller

BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "A",
    pygame.CONTROLLER_BUTTON_B: "B",
    pygame.CONTROLLER_BUTTON_X: "X",
    pygame.CONTROLLER_BUTTON_Y: "Y",
    pygame.CONTROLLER_BUTTON_BACK: "Select",
    pygame.CONTROLLER_BUTTON_START: "Start",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "LB",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "RB",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "L3",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "R3",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "Up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "Down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "Left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "Right",
}
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left stick", "Left", "Right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("left stick", "Up", "Down"),
    pygame.CONTROLLER_AXIS_RIGHTX: ("right stick", "Pan left", "Pan right"),
    pygame.CONTROLLER_AXIS_RIGHTY: ("right stick", "Pan up", "Pan down"),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("left trigger", "", "LT"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("right trigger", "", "RT"),
}
"""Each axis's part, and the buttons that its two ends count as."""
_FULL_TILT = 32767
_ENGAGE, _DISENGAGE = 0.55, 0.35  # two thresholds, so that a trembling thumb presses once


class Part(NamedTuple):
    """A button, stick or trigger of one pad."""

    pad: int
    name: str


class Push(NamedTuple):
    part: Part
    button: str
    """Empty when the part is let go."""


class Pads:
    """Opens the gamepads that are plugged in, and reads their events."""

    def __init__(self) -> None:
        self.present: list[int] = []
        """The pads' instance ids, which rise in the order that they were plugged in."""
        self._open: list[Controller] = []
        self._leaning: dict[Part, dict[str, float]] = {}
        self._engaged: dict[Part, str] = {}

    def start(self) -> None:
        """Looking for devices can be slow, so this follows the first frame."""
        from pygame._sdl2 import controller

        try:
            controller.init()
        except pygame.error as error:
            print(f"Gamepads cannot be used ({error}).", file=sys.stderr)
        else:
            self.take_stock()

    def take_stock(self) -> None:
        """Opens every pad that is plugged in, since only an open one reports its buttons."""
        from pygame._sdl2 import controller

        if not controller.get_init():
            return
        for pad in self._open:
            if not pad.attached():
                pad.quit()
        found = {}
        for index in filter(controller.is_controller, range(controller.get_count())):
            with suppress(pygame.error):  # it may have been pulled out again already
                opened = controller.Controller(index)
                found[pygame.joystick.Joystick(index).get_instance_id()] = opened
        self._open, self.present = list(found.values()), sorted(found)

    def forget(self, pad: int) -> None:
        self._leaning = {part: v for part, v in self._leaning.items() if part.pad != pad}
        self._engaged = {part: v for part, v in self._engaged.items() if part.pad != pad}

    def read(self, event: pygame.Event) -> Push | None:
        """What a button or axis event changes, if anything."""
        if event.type == pygame.CONTROLLERAXISMOTION:
            return self._lean(event.instance_id, event.axis, event.value / _FULL_TILT)
        if not (button := BUTTONS.get(event.button)):
            return None
        down = event.type == pygame.CONTROLLERBUTTONDOWN
        return Push(Part(event.instance_id, button), button if down else "")

    def _lean(self, pad: int, axis: int, tilt: float) -> Push | None:
        """A stick presses one way at a time, and keeps to it until it eases off."""
        if axis not in _AXES:
            return None
        name, low, high = _AXES[axis]
        part = Part(pad, name)
        leaning = self._leaning.setdefault(part, {})
        leaning |= {low: -tilt, high: tilt}
        before = self._engaged.get(part, "")
        if before and leaning[before] > _DISENGAGE:
            return None
        most = max(leaning, key=leaning.__getitem__)
        now = self._engaged[part] = most if leaning[most] > _ENGAGE else ""
        return Push(part, now) if now != before else None
