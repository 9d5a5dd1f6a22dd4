"""Turns keys and pad buttons into commands, repeats what is held, and names them to the player."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

import pygame
from pygame import Vector2

from game.ui import keystrokes
from game.ui.bindings import Bindings, keycap
from game.ui.commands import ARROWS, COMMANDS, DOWN, LEFT, RIGHT, UP, commands_in
from game.ui.input import PAGING_KEYS, Input, Moved, Pressed, Typed, translate
from game.ui.layout import Point
from game.ui.pad import Pads, Part

Device = Literal["mouse", "keyboard", "pad"]
Listening = Literal["commands", "text", "any key"]
"""What a scene wants from the keyboard."""

PAD_LEGEND = (
    ("D-pad, left stick", "Move"),
    ("A", "Confirm"),
    ("B", "Back"),
    ("X", "Take back"),
    ("Y", "Hint"),
    ("LB, RB", "Step through choices"),
    ("LT, RT", "Page or zoom"),
    ("Right stick", "Scroll or pan"),
    ("Start", "Menu"),
    ("Select", "Rulebook"),
    ("L3", "Log"),
    ("R3", "Next piece"),
)
_SHIFTED = {
    "LB": pygame.K_TAB,
    "Pan up": UP,
    "Pan down": DOWN,
    "Pan left": LEFT,
    "Pan right": RIGHT,
}
_FIRST_REPEAT, _EDIT_REPEAT, _QUICK_REPEAT, _SLOW_REPEAT = 0.38, 0.04, 0.11, 0.24
_PAD_EVENTS = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION)
_MARKED = re.compile(r"\[([^\]]+)\]")
_DIGITS = re.compile(r"(\d)-(\d)")
_KEYS_LINE = re.compile(r"^Keys:.*$", re.MULTILINE)


@dataclass
class _Hold:
    source: int | Part
    typed: Typed
    wait: float = _FIRST_REPEAT


@cache
def _usual_keys() -> dict[str, int]:
    return {keycap(command.key): command.key for command in COMMANDS}


class Controls:
    """Turns key and pad events into commands, and names their keys."""

    def __init__(self, to_stage: Callable[[Point], Vector2]) -> None:
        self.bindings = Bindings({})
        self.pads = Pads()
        self.device: Device = "mouse"
        """The one used last."""
        self._to_stage = to_stage
        self._hold: _Hold | None = None
        self._commanding = False
        """A key is down as a command, so its letter must not land in a field."""

    def read(self, event: pygame.Event, scope: str, listening: Listening) -> Input | None:
        if event.type in _PAD_EVENTS:
            return self._push(event, scope)
        if event.type == pygame.KEYDOWN:
            return self._type(event, scope, listening)
        if event.type in (pygame.CONTROLLERDEVICEADDED, pygame.CONTROLLERDEVICEREMOVED):
            self._plug(event)
        elif event.type == pygame.KEYUP:
            self._let_go(event.key)
            self._commanding = False
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._hold = None
        given = translate(event, self._to_stage)
        if event.type == pygame.TEXTINPUT and self._commanding:
            return None
        if isinstance(given, Moved | Pressed):
            self.device = "mouse"
        return given

    def repeat(self, dt: float) -> Typed | None:
        """What is held down, when it is due again."""
        if not (hold := self._hold):
            return None
        hold.wait -= dt
        if hold.wait > 0:
            return None
        leaps = hold.typed.key in PAGING_KEYS or (hold.typed.shift and hold.typed.key in ARROWS)
        hold.wait = _SLOW_REPEAT if leaps else _QUICK_REPEAT
        return hold.typed

    def hurry(self) -> None:
        """A field has taken the key that is held, which then repeats as fast as letters do."""
        if self._hold and self._hold.wait < _FIRST_REPEAT:
            self._hold.wait = _EDIT_REPEAT

    def name(self, key: int, scope: str) -> str:
        """What to press now for the command with this usual key. A pad may have nothing."""
        command = next((each for each in commands_in(scope) if each.key == key), None)
        if self.device == "pad":
            return command.button if command else ""
        return self.key_name(key, scope)

    def key_name(self, key: int, scope: str) -> str:
        """The same, on the keyboard."""
        command = next((each for each in commands_in(scope) if each.key == key), None)
        bound = self.bindings.key_of(command) if command else key
        if keystrokes.ON_A_MAC and key == bound == pygame.K_F11:  # the system keeps that key
            return "Cmd+F"
        return keycap(bound)

    def spell(self, words: str, scope: str) -> str:
        """Names each usual key in square brackets, as in "Log ([L])", "[A S D]" or "[1-6]".

        With a pad, a line that starts with "Keys:" gives way to the pad's legend.
        """
        if self.device == "pad":
            legend = ", ".join(f"{name} {does.lower()}" for name, does in PAD_LEGEND[1:])
            words = _KEYS_LINE.sub(f"Pad: {legend}.", words)
        return _MARKED.sub(lambda found: self._names(found[1], scope), words).replace(" ()", "")

    def _names(self, marked: str, scope: str) -> str:
        caps = marked.split()
        if run := _DIGITS.fullmatch(marked):
            caps = [str(digit) for digit in range(int(run[1]), int(run[2]) + 1)]
        usual = _usual_keys()
        names = [self.name(usual[cap], scope) if cap in usual else cap for cap in caps]
        return marked if names == caps else " ".join(filter(None, names))

    def _type(self, event: pygame.Event, scope: str, listening: Listening) -> Typed | None:
        mod, typing = getattr(event, "mod", 0), listening == "text"
        self.device, self._hold = "keyboard", None
        self._commanding = not (typing and keystrokes.may_write(mod))
        printed = keystrokes.unaliased(event.key)
        key = keystrokes.stand_in(printed, getattr(event, "scancode", 0))
        typed = Typed(
            pygame.K_UNKNOWN,
            shift=bool(mod & pygame.KMOD_SHIFT),
            edit=keystrokes.edit_of(key, mod) if typing else None,
        )
        if keystrokes.is_chord(mod):
            if listening != "any key" and keystrokes.is_fullscreen_chord(key, mod):
                return Typed(pygame.K_F11)
            return self._press(event.key, typed) if typed.edit or listening == "any key" else None
        if self.bindings.was_given(printed, None if listening == "any key" else scope):
            key = printed
        if listening == "any key":
            return replace(typed, key=key)
        meant = self.bindings.meaning(key, scope, typing=typing)
        if meant is None and not typed.edit:
            return None
        return self._press(event.key, replace(typed, key=meant or pygame.K_UNKNOWN))

    def _push(self, event: pygame.Event, scope: str) -> Typed | None:
        if not (push := self.pads.read(event)):
            return None
        if not push.button:
            self._let_go(push.part)
            return None
        self.device, self._hold = "pad", None
        pad = push.part.pad
        if push.button in _SHIFTED:
            return self._press(push.part, Typed(_SHIFTED[push.button], shift=True, pad=pad))
        command = next((each for each in commands_in(scope) if each.button == push.button), None)
        return self._press(push.part, Typed(command.key, pad=pad)) if command else None

    def _press(self, source: int | Part, typed: Typed) -> Typed:
        if typed.edit in keystrokes.REPEATING or typed.key in (*ARROWS, *PAGING_KEYS, pygame.K_TAB):
            self._hold = _Hold(source, replace(typed, repeated=True))
        return typed

    def _let_go(self, source: int | Part) -> None:
        if self._hold and self._hold.source == source:
            self._hold = None

    def _plug(self, event: pygame.Event) -> None:
        self.pads.take_stock()
        if event.type == pygame.CONTROLLERDEVICEREMOVED:
            self.pads.forget(event.instance_id)
            source = self._hold.source if self._hold else None
            if isinstance(source, Part) and source.pad == event.instance_id:
                self._hold = None
            if self.device == "pad":
                self.device = "keyboard"
