"""What the player did, in the stage's terms. Scenes never see a pygame event."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import pygame
from pygame import Vector2

from game.ui.layout import Point

CONFIRM_KEYS = (pygame.K_RETURN, pygame.K_SPACE)
PAGING_KEYS = (pygame.K_PAGEUP, pygame.K_PAGEDOWN)
_ALIASES = {pygame.K_KP_ENTER: pygame.K_RETURN} | {
    getattr(pygame, f"K_KP{digit}"): pygame.K_0 + digit for digit in range(10)
}


@dataclass(frozen=True)
class Moved:
    at: Vector2


@dataclass(frozen=True)
class Pressed:
    at: Vector2


@dataclass(frozen=True)
class Released:
    at: Vector2


@dataclass(frozen=True)
class Cancelled:
    """The right button, or the window losing the keyboard."""

    by_player: bool = True


@dataclass(frozen=True)
class Scrolled:
    steps: int
    """Positive is away from the player."""


@dataclass(frozen=True)
class Typed:
    """A key or a pad's button. Scenes get the usual key of its command, however that is bound."""

    key: int
    shift: bool = False
    repeated: bool = False
    """It is being held down."""


@dataclass(frozen=True)
class Written:
    """Letters, as the keyboard's layout makes them, or as pasted."""

    text: str


@dataclass(frozen=True)
class Dropped:
    """A file, dragged on to the window."""

    file: Path


Input = Written | Moved | Pressed | Released | Cancelled | Scrolled | Typed | Dropped


def unaliased(key: int) -> int:
    """The keypad's keys count as their twins."""
    return _ALIASES.get(key, key)


def is_typing(key: int) -> bool:
    """Whether it writes or erases. SDL numbers such keys by their character."""
    return key == pygame.K_BACKSPACE or (0 < key <= sys.maxunicode and chr(key).isprintable())


def _keystroke(key: int, mod: int) -> Typed | Written:
    # AltGr, with which some layouts make letters, is reported as Ctrl and Alt on Windows.
    if (
        key == pygame.K_v
        and mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
        and not mod & pygame.KMOD_ALT
    ):
        return Written(" ".join(_clipboard().split()))
    return Typed(unaliased(key), bool(mod & pygame.KMOD_SHIFT))


def _clipboard() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""


def translate(event: pygame.Event, to_stage: Callable[[Point], Vector2]) -> Input | None:
    match event.type:
        case pygame.MOUSEMOTION:
            return Moved(to_stage(event.pos))
        case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
            return Pressed(to_stage(event.pos))
        case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
            return Cancelled()
        case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
            return Released(to_stage(event.pos))
        case pygame.MOUSEWHEEL:
            return Scrolled(event.y)
        case pygame.KEYDOWN:
            return _keystroke(event.key, getattr(event, "mod", 0))
        case pygame.TEXTINPUT:
            return Written(event.text)
        case pygame.DROPFILE:
            return Dropped(Path(event.file))
        case pygame.WINDOWFOCUSLOST:
            return Cancelled(by_player=False)
    return None
