"""A line of text that the player types."""

import pygame

from game.ui.input import Input, Typed, Written, is_typing
from game.ui.palette import FADED_INK, INK, PAPER
from game.ui.picture import Picture
from game.ui.text import fitted, label, literal
from game.ui.widgets import plaque


class TextField:
    """A line of text that is being typed."""

    def __init__(self, text: str = "", longest: int = 24, prompt: str = "") -> None:
        self.text, self._longest, self.prompt = text, longest, prompt

    def write(self, text: str) -> None:
        self.text = (self.text + "".join(filter(str.isprintable, text)))[: self._longest]

    def erase(self) -> None:
        self.text = self.text[:-1]

    def take(self, given: Input) -> bool:
        """Says whether the input was typing, which must then not work as a hotkey too."""
        if isinstance(given, Written):
            self.write(given.text)
            return True
        if isinstance(given, Typed) and given.key == pygame.K_BACKSPACE:
            self.erase()
            return True
        return isinstance(given, Typed) and is_typing(given.key)

    def picture(self, w: float, h: float = 52) -> Picture:
        words = (
            fitted(f"{literal(self.text)}|", w - 30, 22, INK)
            if self.text
            else label(self.prompt, 20, FADED_INK)
        )
        return plaque(words, w, h, "gold", PAPER)
