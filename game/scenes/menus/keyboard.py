"""A keyboard on the screen, for writing with a mouse or a pad."""

from collections.abc import Callable
from functools import partial

import pygame

from game.ecs.components import Hotspot, Key
from game.scenes.overlay import Overlay
from game.scenes.screen import Screen
from game.ui import widgets
from game.ui.app import App
from game.ui.field import TextField
from game.ui.input import Input, Typed
from game.ui.layout import Point, spread

_ROWS = ("1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm-.&")
_PITCH = 72, 64


def show_field(
    screen: Screen, key: Key, field: TextField, at: Point, w: float, h: float = 52
) -> None:
    """The field, which opens the keyboard when it is pressed."""
    tip = widgets.caption("Press for a keyboard on the screen")
    hot = Hotspot(lambda: screen.app.open(Keyboard(screen.app, field)), tip=tip, rise=0)
    screen.stage.show(key, field.picture(w, h), at, 50, hot=hot)


class Keyboard(Overlay):
    """A keyboard on the screen. It writes straight into the field, so closing it loses nothing."""

    def __init__(self, app: App, field: TextField) -> None:
        super().__init__(app)
        self._written = self.field = field
        self._capitals = not field.text
        if app.controls.device != "mouse":
            self.cursor.focus(("letter", "g"))

    def handle(self, given: Input) -> None:
        erases = isinstance(given, Typed) and given.key == pygame.K_DELETE  # the pad's X
        super().handle(Typed(pygame.K_BACKSPACE) if erases else given)

    def compose(self) -> None:
        area, (across, down) = self.panel("Write", 840, 560), _PITCH
        for row, letters in enumerate(_ROWS):
            for letter, x in zip(letters, spread(len(letters), area.centerx, across), strict=True):
                shown = letter.upper() if self._capitals else letter
                at, write = (x, area.top + 200 + row * down), partial(self._write, shown)
                self.button(("letter", letter), shown, at, write, size=(across - 6, down - 6))
        self.stage.show("text", self._written.picture(714), (area.centerx, area.top + 124))
        erase = self.spell("Erase ([Delete])") if self.app.controls.device == "pad" else "Erase"
        foot: tuple[tuple[str, str, Callable[[], None]], ...] = (
            ("shift", "abc" if self._capitals else "ABC", self._shift),
            ("space", "Space", partial(self._write, " ")),
            ("erase", erase, self._written.erase),
            ("done", "Done", self.dismiss),
        )
        for (key, words, press), x in zip(foot, spread(4, area.centerx, 180), strict=True):
            at = (x, area.bottom - 78)
            self.button(key, words, at, press, size=(174, 58), main=key == "done")

    def _write(self, letter: str) -> None:
        self._written.write(letter)
        self._capitals = False

    def _shift(self) -> None:
        self._capitals = not self._capitals
