"""The player's hand on a stage: hover, click, drag-and-drop, and the keyboard's focus."""

from collections.abc import Iterator
from dataclasses import dataclass

import esper
import pygame
from pygame import Vector2

from game.ecs.components import Carried, Drag, Glide, Hotspot, Hovered, Key, Look, Motion, Place
from game.ecs.motion import ease_back
from game.ecs.stage import Stage
from game.ui.input import CONFIRM_KEYS, Cancelled, Input, Moved, Pressed, Released, Typed
from game.ui.layout import spread

_DRAG_AFTER = 7.0
_CARRY_GAP = 44
_ARROWS = {
    pygame.K_LEFT: Vector2(-1, 0),
    pygame.K_RIGHT: Vector2(1, 0),
    pygame.K_UP: Vector2(0, -1),
    pygame.K_DOWN: Vector2(0, 1),
}


@dataclass
class _Grip:
    key: Key
    start: Vector2
    drag: Drag | None = None
    carried: tuple[Key, ...] = ()


class Hand:
    def __init__(self, stage: Stage) -> None:
        self.at = Vector2(-1000, -1000)
        self.over: Key | None = None
        """The hotspot under the pointer, or the one with the focus if the keyboard moved last."""
        self.by_keyboard = False
        self._stage = stage
        self._grip: _Grip | None = None

    @property
    def dragging(self) -> bool:
        return bool(self._grip and self._grip.drag)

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
        self._grip = None if self.over is None else _Grip(self.over, given.at)
        return self._grip is not None

    def look_again(self) -> None:
        """Finds what is pointed at now, since the stage may have changed under the hand."""
        if not self.by_keyboard:
            self._point_at(self._under_pointer())
        elif not self.hotspot(self.over):
            self._point_at(None)

    def focus(self, key: Key | None) -> None:
        self.by_keyboard = True
        self._point_at(key)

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
        began = False
        if not grip.drag and self.at.distance_to(grip.start) > _DRAG_AFTER:
            hot = self.hotspot(grip.key)
            if hot and hot.drag:
                grip.drag, grip.carried, began = hot.drag, tuple(hot.drag.start()), True
        snapped = grip.drag.snap(self.over) if grip.drag and grip.drag.snap else None
        goal = self.at if snapped is None else Vector2(snapped)
        for key, x in zip(grip.carried, spread(len(grip.carried), goal.x, _CARRY_GAP), strict=True):
            if entity := self._stage.entity(key):
                esper.try_remove_component(entity, Glide)
                esper.add_component(entity, Carried(Vector2(x, goal.y)))
        if grip.drag and grip.drag.move:
            grip.drag.move(self.at)
            return True
        return began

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
        if not (grip and grip.drag):
            return
        for key in grip.carried:
            if entity := self._stage.entity(key):
                esper.try_remove_component(entity, Carried)
                esper.component_for_entity(entity, Motion).tilt = 0
                start = esper.component_for_entity(entity, Place).at.copy()
                esper.add_component(entity, Glide(start, ease_back, seconds=0.3))
        grip.drag.drop(target)

    def _press(self, key: Key | None) -> bool:
        hot = self.hotspot(key)
        if not (hot and hot.press):
            return False
        hot.press()
        return True

    def _type(self, typed: Typed) -> bool:
        if typed.key in CONFIRM_KEYS and self.by_keyboard and self._press(self.over):
            return True
        for key, hot in list(self.hotspots()):
            if hot.press and (typed.key in hot.keys or (hot.first and typed.key in CONFIRM_KEYS)):
                return self._press(key)
        stops = [key for key, hot in self.hotspots() if hot.focusable]
        if not stops or (typed.key != pygame.K_TAB and typed.key not in _ARROWS):
            return False
        if not self.by_keyboard or self.over not in stops:
            self.focus(self._first_stop(stops))
        elif typed.key == pygame.K_TAB:
            self.focus(self._next_to_press(stops, -1 if typed.shift else 1))
        else:
            self.focus(self._nearest(stops, _ARROWS[typed.key]))
        return True

    def _first_stop(self, stops: list[Key]) -> Key:
        ranked = {key: (hot.first, bool(hot.press)) for key, hot in self.hotspots()}
        return max(stops, key=lambda key: ranked[key])

    def _next_to_press(self, stops: list[Key], step: int) -> Key:
        """Tab goes in reading order, and passes over things that can only be looked at."""
        pressable = {key for key, hot in self.hotspots() if hot.press}
        ring = [key for key in stops if key in pressable or key == self.over]
        ring.sort(key=lambda key: (self._stage.rect(key).centery // 60, self._stage.rect(key).x))
        return ring[(ring.index(self.over) + step) % len(ring)]

    def _nearest(self, stops: list[Key], heading: Vector2) -> Key:
        """The closest stop that way. Any that is in line comes before all that are not."""
        here = self._stage.rect(self.over)

        def remoteness(key: Key) -> tuple[bool, float]:
            there = self._stage.rect(key)
            gap = Vector2(there.center) - here.center
            aside = abs(gap.cross(heading))
            lane = abs((Vector2(here.size) + there.size).cross(heading)) / 2
            return aside >= lane, gap.dot(heading) + 2 * aside

        def is_ahead(key: Key) -> bool:
            gap = Vector2(self._stage.rect(key).center) - here.center
            return gap.dot(heading) > max(12, 0.2 * gap.length())

        return min(filter(is_ahead, stops), key=remoteness, default=self.over)
