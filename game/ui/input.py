"""What the player did, in the stage's terms. Scenes never see a pygame event."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame
from pygame import Vector2

from game.ui.layout import Point

CONFIRM_KEYS = (pygame.K_RETURN, pygame.K_SPACE)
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
    key: int
    shift: bool = False


@dataclass(frozen=True)
class Written:
    """Letters, as the keyboard's layout makes them."""

    text: str


Input = Written | Moved | Pressed | Released | Cancelled | Scrolled | Typed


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
            shift = bool(getattr(event, "mod", 0) & pygame.KMOD_SHIFT)
            return Typed(_ALIASES.get(event.key, event.key), shift)
        case pygame.TEXTINPUT:
            return Written(event.text)
        case pygame.WINDOWFOCUSLOST:
            return Cancelled(by_player=False)
    return None
