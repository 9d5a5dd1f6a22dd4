"""A keyboard on the screen, for writing with a mouse or a pad."""

from collections.abc import Callable
from functools import partial

import pygame

from game.ecs.components import Hotspot, Key
from game.scenes.overlay import Overlay
from game.scenes.screen import Screen
from game.ui import tips
from game.ui.app import App
from game.ui.art import icon
from game.ui.field import TextField
from game.ui.field_picture import BUTTON_ROOM
from game.ui.input import Input, Typed
from game.ui.keystrokes import Edit
from game.ui.layout import Point, box, spread

_ROWS = ("1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm-.&")
_PITCH = 72, 64
_PAD_EDITS: dict[int, Edit] = {
    pygame.K_DELETE: "erase left",
    pygame.K_PAGEUP: "left",
    pygame.K_PAGEDOWN: "right",
}


def show_field(
    screen: Screen, key: Key, field: TextField, at: Point, w: float, h: float = 52
) -> None:
    """Confirm on the field opens the keyboard, as does a click on the button at its end."""

    def open_keyboard() -> None:
        screen.app.open(Keyboard(screen.app, field))

    area, tip = box((w, h), at), tips.caption("Press for a keyboard on the screen")
    steered = screen.cursor.by_keyboard and not screen.fields.was_typed_in(field)
    screen.fields.show(
        key, field, area, Hotspot(open_keyboard, (), tip if steered else None, rise=0)
    )
    hot = Hotspot(open_keyboard, tip=tip, size=(BUTTON_ROOM, h), rise=1, focusable=False)
    button_at = (area.right - BUTTON_ROOM / 2 - 3, area.centery)
    screen.stage.show((key, "keyboard"), icon("keyboard", 28), button_at, 51, hot=hot)


class Keyboard(Overlay):
    """A keyboard on the screen. It writes straight into the field, so closing it loses nothing."""

    def __init__(self, app: App, field: TextField) -> None:
        super().__init__(app)
        self._written = self.field = field
        self._capitals = not field.text
        if app.controls.device != "mouse":
            self.cursor.focus(("letter", "g"))

    def handle(self, given: Input) -> None:
        if isinstance(given, Typed) and given.key in _PAD_EDITS and not self.fields.wants(given):
            self._written.edit(_PAD_EDITS[given.key])
            self.refresh()
        else:
            super().handle(given)

    def compose(self) -> None:
        area, (across, down) = self.panel("Write", 840, 560), _PITCH
        for row, letters in enumerate(_ROWS):
            for letter, x in zip(letters, spread(len(letters), area.centerx, across), strict=True):
                shown = letter.upper() if self._capitals else letter
                at, write = (x, area.top + 200 + row * down), partial(self._write, shown)
                self.button(("letter", letter), shown, at, write, size=(across - 6, down - 6))
        self._show_text((area.centerx, area.top + 124))
        erase = self.spell("Erase ([Delete])") if self.app.controls.device == "pad" else "Erase"
        foot: tuple[tuple[str, str, Callable[[], None]], ...] = (
            ("shift", "abc" if self._capitals else "ABC", self._shift),
            ("space", "Space", partial(self._write, " ")),
            ("erase", erase, partial(self._written.edit, "erase left")),
            ("done", "Done", self.dismiss),
        )
        for (key, words, press), x in zip(foot, spread(4, area.centerx, 180), strict=True):
            at = (x, area.bottom - 78)
            self.button(key, words, at, press, size=(174, 58), main=key == "done")

    def _show_text(self, at: Point) -> None:
        hot = Hotspot(rise=0, focusable=False)
        self.fields.show("text", self._written, box((570, 52), at), hot)
        steps: dict[Edit, float] = {"left": -324, "right": 324}
        for step, across in steps.items():
            move = partial(self._written.edit, step)
            self.icon_button(step, (at[0] + across, at[1]), move, about="Move the caret", size=54)

    def _write(self, letter: str) -> None:
        self._written.write(letter)
        self._capitals = False

    def _shift(self) -> None:
        self._capitals = not self._capitals
