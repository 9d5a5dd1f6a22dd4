"""The system's text input, which lets an input method or a dead key have the keyboard."""

import os

import pygame
from pygame import FRect, Rect

from game.ui.window import Window


class TextInput:
    """Is on only while a field is open, since an input method would swallow the shortcuts."""

    def __init__(self, window: Window) -> None:
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or Windows hides the list of candidates
        pygame.key.stop_text_input()
        self._window = window
        self._area: Rect | None = None

    def follow(self, caret: FRect | None) -> None:
        """An input method lists its candidates beside the caret, which is given on the stage."""
        area = None if caret is None else self._in_points(caret)
        if area is None and self._area is not None:
            pygame.key.stop_text_input()
        elif area is not None and area != self._area:
            if self._area is None:
                pygame.key.start_text_input()
            pygame.key.set_text_input_rect(area)
        self._area = area

    def _in_points(self, area: FRect) -> Rect:
        viewport = self._window.viewport
        share = self._window.native.size[0] / viewport.width
        corner, far = (viewport.to_pixels(at) * share for at in (area.topleft, area.bottomright))
        return Rect(corner, far - corner)
