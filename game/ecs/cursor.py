"""What the player points at and presses, by mouse, keyboard or pad."""

from collections.abc import Iterator

import esper
import pygame
from pygame import Vector2

from game.ecs.components import Hotspot, Hovered, Key, Look, Place
from game.ecs.dragging import DragSystem, Grip
from game.ecs.focus import (
    HEADINGS,
    Stop,
    Stops,
    main_choice,
    neighbour,
    next_to_press,
    opening,
    successor,
)
from game.ecs.stage import Stage
from game.ui.input import (
    CONFIRM_KEYS,
    PAGING_KEYS,
    Cancelled,
    Input,
    Moved,
    Pressed,
    Released,
    Typed,
)


class Cursor:
    """Finds the hotspot under the pointer or the focus, and presses it or hands it to dragging."""

    def __init__(self, stage: Stage) -> None:
        self.at = Vector2(-1000, -1000)
        self.over: Key | None = None
        """The hotspot under the pointer, or the one with the focus if the keyboard moved last."""
        self.by_keyboard = False
        self.home: Vector2 | None = None
        """Where the focus starts on a screen that has no main choice."""
        self._stage = stage
        self._dragging = DragSystem(stage)
        stage.add_systems(self._dragging)
        self._grip: Grip | None = None
        self._chosen: Key | None = None
        """Where the focus was put. It goes back there after an animation has hidden it."""
        self._chosen_at: Vector2 | None = None
        self._sought: Key | None = None
        self._spent: int | None = None
        """The last key, if it pressed something. Holding it down must do nothing more."""

    @property
    def dragging(self) -> bool:
        return bool(self._grip and self._grip.drag)

    @property
    def asking(self) -> bool:
        """Whether the player came to what is pointed at, or the game only put the focus there."""
        return not self.by_keyboard or self.over == self._sought

    def hotspot(self, key: Key | None) -> Hotspot | None:
        entity = self._stage.entity(key)
        return esper.try_component(entity, Hotspot) if entity else None

    def handle(self, given: Input) -> bool:
        """Says whether the input did anything beyond moving the pointer."""
        if isinstance(given, Typed):
            return not self._grip and self._type(given)
        if isinstance(given, Cancelled):
            return self.let_go()
        if not isinstance(given, Moved | Pressed | Released):
            return False
        self.at, self.by_keyboard = given.at, False
        self.look_again()
        if isinstance(given, Moved):
            return self._move()
        if isinstance(given, Released):
            return self._release()
        self.let_go()
        if self.over is not None:
            self._grip = Grip(self.over, given.at, given.at)
            self._stage.enter()
            esper.create_entity(self._grip)
        return self._grip is not None

    def look_again(self, *, watching: bool = False) -> None:
        """Finds what is pointed at now, since the stage may have changed under the cursor.

        While the player is only `watching`, a lost focus takes nothing but a main choice. Or
        else the Enter that skips an animation would press whatever happened to be left.
        """
        if not self.by_keyboard:
            self._point_at(self._under_pointer())
        elif self.hotspot(self._chosen):
            self.focus(self._chosen)
        elif watching:
            self._point_at(main_choice(self.stops()))
        elif self._chosen_at is None:
            self._point_at(opening(self.stops(), self.home))
        else:
            self.focus(successor(self.stops(), self._chosen_at))

    def focus(self, key: Key | None) -> None:
        """With None it starts afresh from the main choice, and shows nothing of where it was."""
        self.by_keyboard, self._chosen = True, key
        self._chosen_at = Vector2(self._stage.rect(key).center) if self.hotspot(key) else None
        self._point_at(key)

    def forget(self) -> None:
        """Drops the memory of the focus, as when another person sits down."""
        self._chosen = self._chosen_at = self._sought = None

    def steer(self, *, by_keyboard: bool) -> None:
        """Follows the player from the mouse to the keys, or back."""
        if by_keyboard and not self.by_keyboard:
            self.let_go()
            self.forget()
        self.by_keyboard = by_keyboard

    def stops(self) -> Stops:
        return {
            key: Stop(self._stage.rect(key), hot) for key, hot in self.hotspots() if hot.focusable
        }

    def withdraw(self) -> None:
        """Leaves the stage altogether, as when another scene opens above it."""
        self.let_go()
        if not self.by_keyboard:
            self.at = Vector2(-1000, -1000)
            self._point_at(None)

    def let_go(self) -> bool:
        """Abandons a press or a drag. What was carried springs back."""
        was_dragging = self.dragging
        self._end_grip(None)
        return was_dragging

    def hotspots(self) -> Iterator[tuple[Key, Hotspot]]:
        self._stage.enter()
        for key, entity in self._stage.entities.items():
            if hot := esper.try_component(entity, Hotspot):
                yield key, hot

    def _point_at(self, key: Key | None) -> None:
        if old := self._stage.entity(self.over):
            esper.try_remove_component(old, Hovered)
        self.over = key
        if new := self._stage.entity(key):
            esper.add_component(new, Hovered())

    def _under_pointer(self) -> Key | None:
        carried = self._grip.carried if self._grip else ()
        hits = []
        for key, _ in self.hotspots():
            if key not in carried and self._stage.rect(key).collidepoint(self.at):
                entity = self._stage.entities[key]
                clip = esper.component_for_entity(entity, Look).clip
                if not clip or clip.collidepoint(self.at):
                    hits.append((esper.component_for_entity(entity, Place).z, key))
        return max(hits, key=lambda hit: hit[0])[1] if hits else None

    def _move(self) -> bool:
        grip = self._grip
        if grip is None:
            return False
        was_dragging = self.dragging
        grip.at, grip.over, grip.moved = self.at, self.over, True
        self._drag_now()
        return bool(grip.drag and (grip.drag.move or not was_dragging))

    def _release(self) -> bool:
        grip = self._grip
        if grip is None:
            return False
        self._end_grip(self.over)
        if not grip.drag and grip.key == self.over:
            self._press(grip.key)
        return True

    def _end_grip(self, target: Key | None) -> None:
        grip, self._grip = self._grip, None
        if grip:
            grip.over, grip.released = target, True
            self._drag_now()

    def _drag_now(self) -> None:
        """The next input may come in the same frame, and must find the drag up to date."""
        self._stage.enter()
        self._dragging.process(0)

    def _press(self, key: Key | None) -> bool:
        hot = self.hotspot(key)
        if not (hot and hot.press):
            return False
        self._sought = None
        hot.press()
        return True

    def _type(self, typed: Typed) -> bool:
        if typed.repeated and typed.key == self._spent:
            return True
        self._spent = None
        if typed.key in CONFIRM_KEYS and self.by_keyboard and self.hotspot(self.over):
            return self._press(self.over)
        for key, hot in list(self.hotspots()):
            if hot.press and (typed.key in hot.keys or (hot.first and typed.key in CONFIRM_KEYS)):
                if typed.key not in PAGING_KEYS:
                    self._spent = typed.key
                    if typed.repeated:
                        return True
                return self._press(key)
        moves = typed.key == pygame.K_TAB or (typed.key in HEADINGS and not typed.shift)
        return moves and self._move_focus(typed)

    def _move_focus(self, typed: Typed) -> bool:
        if not (stops := self.stops()):
            return False
        if not self.by_keyboard or self.over not in stops:
            self.focus(opening(stops, self.home))
        elif typed.key == pygame.K_TAB:
            self.focus(next_to_press(stops, self.over, -1 if typed.shift else 1))
        else:
            self.focus(neighbour(stops, self.over, HEADINGS[typed.key]))
        self._sought = self.over
        return True
