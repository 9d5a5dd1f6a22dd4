"""What the player did, in the stage's terms. Scenes never see a pygame event."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

import pygame
from msgspec import Struct
from pygame import Vector2

from game.ui.keystrokes import Edit
from game.ui.layout import Point

CONFIRM_KEYS = (pygame.K_RETURN, pygame.K_SPACE)
NO_PAD = -1
PAGING_KEYS = (pygame.K_PAGEUP, pygame.K_PAGEDOWN)


class Moved(Struct, frozen=True):
    at: Vector2


class Pressed(Struct, frozen=True):
    at: Vector2
    clicks: int = 1
    """2 for the second press of a double click, and so on."""
    shift: bool = False


class Released(Struct, frozen=True):
    at: Vector2


class Cancelled(Struct, frozen=True):
    """The right button, or the window losing the keyboard."""

    by_player: bool = True


class Scrolled(Struct, frozen=True):
    steps: int
    """Positive is away from the player."""


@dataclass(frozen=True)
class Typed:
    """A key or a pad's button. Scenes get the usual key of its command, however that is bound."""

    key: int
    shift: bool = False
    repeated: bool = False
    """It is being held down."""
    edit: Edit | None = None
    """What it does in a field, while one is open."""
    pad: int = field(default=NO_PAD, compare=False)
    """The one that it came from."""


class Written(Struct, frozen=True):
    """Letters, as the keyboard's layout makes them."""

    text: str


class Composing(Struct, frozen=True):
    """What an input method has so far. It ends as `Written`, or by becoming empty."""

    text: str


class Dropped(Struct, frozen=True):
    """A file, dragged on to the window."""

    file: Path


Input = Written | Composing | Moved | Pressed | Released | Cancelled | Scrolled | Typed | Dropped


def translate(event: pygame.Event, to_stage: Callable[[Point], Vector2]) -> Input | None:
    """All but the keys and the pad, which `Controls` reads."""
    match event.type:
        case pygame.MOUSEMOTION:
            return Moved(to_stage(event.pos))
        case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
            shift = bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
            return Pressed(to_stage(event.pos), getattr(event, "clicks", 1), shift)
        case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
            return Cancelled()
        case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
            return Released(to_stage(event.pos))
        case pygame.MOUSEWHEEL:
            return Scrolled(event.y)
        case pygame.TEXTEDITING:
            return Composing(event.text)
        case pygame.TEXTINPUT:
            return Written(event.text)
        case pygame.DROPFILE:
            return Dropped(Path(event.file))
        case pygame.WINDOWFOCUSLOST:
            return Cancelled(by_player=False)
    return None
