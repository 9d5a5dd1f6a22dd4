"""The system's own message box, for when the window has gone and there may be no terminal."""

import os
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
