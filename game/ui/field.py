"""A line of text that the player edits."""

import unicodedata
from contextlib import suppress

import pygame

from game.ui.keystrokes import Edit


class TextField:
    """The text, the caret and the selection. A place is an index into the text."""

    def __init__(self, text: str = "", longest: int = 24, prompt: str = "") -> None:
        self.text, self._longest, self.prompt = text, longest, prompt
        self.caret = self.anchor = len(text)
        """The selection lies between the two."""
        self.composing = ""
        """What an input method has so far. It shows at the caret, and is not yet in the text."""
        self.scroll = 0.0
        """How much of a long line is hidden on the left, in stage units."""

    @property
    def selection(self) -> tuple[int, int]:
        return min(self.caret, self.anchor), max(self.caret, self.anchor)

    @property
    def places(self) -> list[int]:
        """Where the caret may stand, which is never between a letter and its accent."""
        text = self.text
        return sorted({0, len(text), *(at for at, c in enumerate(text) if not _is_accent(c))})

    def write(self, text: str) -> None:
        """In place of the selection, and only as much as there is room for."""
        start, end = self.selection
        text = unicodedata.normalize("NFC", "".join(filter(str.isprintable, text)))
        text = text[: max(0, self._longest - len(self.text) + end - start)]
        self.text, self.composing = self.text[:start] + text + self.text[end:], ""
        self.move_to(start + len(text))

    def clear(self) -> None:
        self.edit("select all")
        self.write("")

    def move_to(self, place: int, *, selecting: bool = False) -> None:
        self.caret, self.anchor = place, self.anchor if selecting else place

    def select_word(self, place: int) -> None:
        """The word, or the gap between two, that starts at a place or runs through it."""
        spans = self._spans()
        self.anchor, self.caret = next((span for span in spans if place < span[1]), spans[-1])

    def edit(self, edit: Edit, *, selecting: bool = False) -> None:
        start, end = self.selection
        if edit == "select all":
            self.anchor, self.caret = 0, len(self.text)
        elif edit == "paste":
            with suppress(pygame.error, UnicodeError):  # the clipboard holds no text
                if pasted := " ".join(pygame.scrap.get_text().split()):
                    self.write(pasted)
        elif edit in ("copy", "cut"):
            self._copy(cutting=edit == "cut")
        elif edit.startswith("erase "):
            if start == end:
                self.caret = self._reach(edit.removeprefix("erase "))
            self.write("")
        elif start != end and not selecting and edit in ("left", "right"):
            self.move_to(start if edit == "left" else end)
        else:
            self.move_to(self._reach(edit), selecting=selecting)

    def _copy(self, *, cutting: bool) -> None:
        start, end = self.selection
        if start != end:
            with suppress(pygame.error):  # what could not be copied is not cut
                pygame.scrap.put_text(self.text[start:end])
                if cutting:
                    self.write("")

    def _reach(self, step: str) -> int:
        if step in ("start", "end"):
            return 0 if step == "start" else len(self.text)
        leftwards, stops = step.endswith("left"), self.places
        if step.startswith("word"):
            words = (span for span in self._spans() if _is_in_a_word(self.text[span[0] :][:1]))
            stops = [start if leftwards else end for start, end in words]
        if leftwards:
            return max((at for at in stops if at < self.caret), default=0)
        return min((at for at in stops if at > self.caret), default=len(self.text))

    def _spans(self) -> list[tuple[int, int]]:
        """Words and gaps by turns."""
        inside = [_is_in_a_word(letter) for letter in self.text]
        cuts = [at for at in range(1, len(inside)) if inside[at] != inside[at - 1]]
        return list(zip([0, *cuts], [*cuts, len(inside)], strict=True))


def _is_accent(letter: str) -> bool:
    return unicodedata.category(letter).startswith("M")


def _is_in_a_word(letter: str) -> bool:
    return bool(letter) and (letter.isalnum() or letter in "'’" or _is_accent(letter))
