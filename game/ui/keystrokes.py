"""What a key means, on any layout and with any modifier held."""

import sys
from string import ascii_lowercase
from typing import Literal

import pygame

Edit = Literal[
    "left", "right", "word left", "word right", "start", "end",
    "erase left", "erase right", "erase word left", "erase word right", "erase start",
    "select all", "cut", "copy", "paste",
]  # fmt: skip
"""What a key does in a text field."""

ON_A_MAC = sys.platform == "darwin"
_CTRL, _CMD = pygame.KMOD_CTRL, pygame.KMOD_GUI
_ALT = pygame.KMOD_ALT | pygame.KMOD_MODE
_ALIASES = {pygame.K_KP_ENTER: pygame.K_RETURN} | {
    getattr(pygame, f"K_KP{digit}"): pygame.K_0 + digit for digit in range(10)
}
_US_KEYS: dict[int, int] = {
    **{pygame.KSCAN_A + index: ord(key) for index, key in enumerate(ascii_lowercase)},
    **{pygame.KSCAN_1 + index: ord(key) for index, key in enumerate("1234567890")},
    pygame.KSCAN_MINUS: pygame.K_MINUS,
    pygame.KSCAN_EQUALS: pygame.K_EQUALS,
}
"""The keys that commands have, by their places on a US keyboard."""
_STEPS: dict[int, tuple[Edit, Edit, Edit]] = {
    pygame.K_LEFT: ("left", "word left", "start"),
    pygame.K_RIGHT: ("right", "word right", "end"),
    pygame.K_HOME: ("start", "start", "start"),
    pygame.K_END: ("end", "end", "end"),
    pygame.K_BACKSPACE: ("erase left", "erase word left", "erase start"),
    pygame.K_DELETE: ("erase right", "erase word right", "erase right"),
}
"""Alone, with Ctrl or Alt, and with Cmd."""
REPEATING = {edit for edits in _STEPS.values() for edit in edits}
_LETTERS: dict[int, Edit] = {
    pygame.K_a: "select all",
    pygame.K_x: "cut",
    pygame.K_c: "copy",
    pygame.K_v: "paste",
}


def unaliased(key: int) -> int:
    """The keypad's keys count as their twins."""
    return _ALIASES.get(key, key)


def is_typing(key: int) -> bool:
    """Whether it writes or erases. SDL numbers such keys by their character."""
    return key == pygame.K_BACKSPACE or (0 < key <= sys.maxunicode and chr(key).isprintable())


def stand_in(key: int, scancode: int) -> int:
    """The US key in this key's place if the layout has none such, and otherwise the key itself.

    So Russian's Д is L, while French, which has its M elsewhere, keeps the comma in M's place.
    """
    usual = _US_KEYS.get(scancode, key)
    return key if usual == key or _layout_has(usual) else usual


def _layout_has(key: int) -> bool:
    # This tuple is indexed through the layout, which is pygame's only way to ask for a key's place.
    return bool(pygame.key.ScancodeWrapper(range(512))[key])  # type: ignore[arg-type]


def is_chord(mod: int) -> bool:
    """Whether Ctrl, Alt, AltGr or Cmd is held."""
    return bool(mod & (_CTRL | _ALT | _CMD))


def may_write(mod: int) -> bool:
    """Whether the letter that comes with a key is meant. X11 sends one with Ctrl+Д and Alt+A.

    AltGr is reported as the right Alt or as Ctrl with Alt, and a Mac's Option keys both write.
    """
    if mod & _CMD:
        return False
    return bool(mod & _ALT) if mod & _CTRL else ON_A_MAC or not mod & pygame.KMOD_LALT


def is_fullscreen_chord(key: int, mod: int) -> bool:
    """Alt+Enter, or Cmd+F. Ctrl+Cmd+F is left to macOS, which would undo what we did."""
    if key == pygame.K_RETURN:
        return bool(mod & _ALT)
    return key == pygame.K_f and bool(mod & _CMD) and not mod & _CTRL


def edit_of(key: int, mod: int) -> Edit | None:
    if key in _STEPS:
        return _STEPS[key][2 if mod & _CMD else int(is_chord(mod))]
    return _LETTERS.get(key) if mod & (_CTRL | _CMD) and not mod & _ALT else None
