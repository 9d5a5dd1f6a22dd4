"""The system's own message box, for when the window has gone and there may be no terminal."""

import os
import sys
import unicodedata
from contextlib import suppress
from pathlib import Path
from textwrap import wrap

import pygame

from game.errors import GameError
from game.ui import desktop

_WIDTH, _MOST_LINES = 90, 24
_UNATTENDED = ("dummy", "offscreen")
"""SDL would find a real display for the box, which nobody would close."""


def alert(message: str, log_folder: str | None = None) -> None:
    """Waits for the player to close it. With no display it does nothing."""
    if os.environ.get("SDL_VIDEODRIVER") in _UNATTENDED:
        return
    if sys.platform == "linux":
        home = os.environ.get("HOME", "").rstrip("/")
        message = _in_ascii(message.replace(f"{home}/", "~/") if home else message)
    lines = [part for line in message.splitlines() for part in wrap(line, _WIDTH)]
    if len(lines) > _MOST_LINES:  # a box neither wraps nor scrolls, and a traceback ends best
        lines[_MOST_LINES // 2 : 1 - _MOST_LINES // 2] = ["..."]
    words = "\n".join(lines).encode(errors="replace").decode()
    buttons = ("Close", "Show the log") if log_folder else ("Close",)
    with suppress(pygame.error, GameError):  # there is no way left to say so
        pressed = pygame.display.message_box(
            "Crystal & Bone", words, "error", buttons=buttons, escape_button=0
        )
        if log_folder and pressed == 1:
            desktop.show(Path(log_folder))


def _in_ascii(words: str) -> str:
    """X11's box ends a line at the first letter that its font or locale lacks.

    >>> _in_ascii("Zoë of 龍")
    'Zoe of ?'
    """
    bare = (c for c in unicodedata.normalize("NFKD", words) if not unicodedata.combining(c))
    return "".join(bare).encode("ascii", "replace").decode()
