"""The text fields of a screen."""

from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.ecs.components import Hotspot, Key
from game.ecs.focus import main_choice, next_to_press
from game.ui import widgets
from game.ui.field import TextField
from game.ui.field_picture import FieldLayout
from game.ui.fonts import undrawable
from game.ui.input import Cancelled, Composing, Input, Moved, Pressed, Released, Typed, Written
from game.ui.keystrokes import Edit, is_typing

if TYPE_CHECKING:
    from game.scenes.screen import Screen

_WANDERING: tuple[Edit, ...] = ("left", "right", "erase right")
"""Their keys have other jobs, so these need the focus on the field, or else no focus at all."""


class Fields:
    """Shows fields, and gives `Screen.field` the keys and presses that are meant for it."""

    def __init__(self, screen: "Screen") -> None:
        self._screen, self._cursor = screen, screen.cursor
        self._layouts: dict[Key, FieldLayout] = {}
        self._typed_in: TextField | None = None
        self._held: Key | None = None
        """The field in which the pointer is selecting."""
        self._pointer_rests = False
        """Once it moves, a warning that may hide other controls gives way."""

    @property
    def caret(self) -> FRect | None:
        return None if (key := self._key) is None else self._layouts[key].caret

    def show(self, key: Key, field: TextField, area: FRect, hot: Hotspot) -> None:
        stage, active = self._screen.stage, field is self._screen.field
        layout = self._layouts[key] = FieldLayout(stage.viewport.scale, field, area, active=active)
        stage.show(key, layout.picture, area.center, 50, hot=hot)
        if active and (self._pointer_rests or self._cursor.over == key) and undrawable(field.text):
            warning = widgets.caption("No font on this machine has the letters shown as boxes")
            stage.show((key, "boxes"), warning, area.midbottom, 150, anchor="midtop")

    def take(self, given: Input) -> bool:
        """Says whether the input was editing, which must then do nothing else."""
        if isinstance(given, Moved | Pressed | Released | Cancelled):
            self._pointer_rests = False
            return self._point(given)
        self._pointer_rests = True
        field, key = self._screen.field, self._key
        if field is None or key is None:
            return False
        match given:
            case Composing(text=text):
                field.composing = text
            case Written(text=text):
                field.write(text)
                self._typed_in = field
                if self._cursor.by_keyboard and key in self._cursor.stops():
                    self._cursor.focus(key)
            case Typed() if not field.composing:
                return self._type(given, field, key)
        return isinstance(given, Composing | Written | Typed)

    def was_typed_in(self, field: TextField) -> bool:
        return field is self._typed_in and self._screen.app.controls.device == "keyboard"

    def wants(self, typed: Typed) -> bool:
        """Whether a key would edit the open field."""
        if not (typed.edit and (field := self._screen.field)):
            return False
        at_hand = not self._cursor.by_keyboard or self._cursor.over == self._key
        return typed.edit not in _WANDERING or (at_hand and bool(field.text))

    @property
    def _key(self) -> Key | None:
        field = self._screen.field
        return next((key for key, each in self._layouts.items() if each.field is field), None)

    def _type(self, typed: Typed, field: TextField, key: Key) -> bool:
        if typed.edit and self.wants(typed):
            field.edit(typed.edit, selecting=typed.shift)
            self._screen.app.controls.hurry()
            self._typed_in = field
            return True
        if typed.key == pygame.K_RETURN and self.was_typed_in(field):
            return self._submit(key)
        if typed.key == pygame.K_TAB and self._screen.app.controls.device == "keyboard":
            self._prepare_tab(key, -1 if typed.shift else 1)
        return is_typing(typed.key)

    def _prepare_tab(self, key: Key, step: int) -> None:
        """Tab sets out from the open field, and selects the text of one that it comes to."""
        cursor, stops = self._cursor, self._cursor.stops()
        if not cursor.by_keyboard and key in stops:
            cursor.focus(key)
        if cursor.by_keyboard and cursor.over in stops:
            goal = self._layouts.get(next_to_press(stops, cursor.over, step))
            if goal:
                goal.field.edit("select all")

    def _submit(self, key: Key) -> bool:
        """Whoever has typed has no use for the keyboard on the screen, which Enter would open."""
        if not (self._cursor.by_keyboard and self._cursor.over == key):
            return False
        if (main := self._cursor.hotspot(main_choice(self._cursor.stops()))) and main.press:
            main.press()
        return True

    def _point(self, given: Moved | Pressed | Released | Cancelled) -> bool:
        if isinstance(given, Pressed | Cancelled) and self._screen.field:
            self._screen.field.composing = ""
        if isinstance(given, Pressed):
            return self._press(given)
        held = self._layouts.get(self._held)
        if not isinstance(given, Moved):
            self._held = None
        elif held:
            held.field.move_to(held.place_at(given.at.x), selecting=True)
            return True
        return False

    def _press(self, given: Pressed) -> bool:
        hits = (key for key, each in self._layouts.items() if each.writing.collidepoint(given.at))
        key, self._held = next(filter(self._screen.stage.is_shown, hits), None), None
        if key is None:
            return False
        self._cursor.handle(Moved(given.at))
        layout = self._layouts[key]
        field, place = layout.field, layout.place_at(given.at.x)
        self._screen.field = field
        if given.clicks == 1:
            field.move_to(place, selecting=given.shift)
            self._held = key
        elif given.clicks == 2:
            field.select_word(place)
        else:
            field.edit("select all")
        return True
