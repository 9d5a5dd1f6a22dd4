"""Drag-and-drop: picking up, snapping and dropping."""

from dataclasses import dataclass

import esper
from pygame import Vector2

from game.ecs.components import Carried, Drag, Glide, Hotspot, Key, Motion, Place
from game.ecs.motion import System, ease_back, is_calm
from game.ecs.stage import Stage
from game.ui.layout import spread

_DRAG_AFTER = 7.0
_CARRY_GAP = 44
_CARRY_SECONDS = 0.035


@dataclass(slots=True)
class Grip:
    """The pointer, from a press until its release.

    It is an entity of its own, since what was pressed may leave the stage meanwhile.
    """

    key: Key
    """What was pressed."""
    start: Vector2
    at: Vector2
    over: Key | None = None
    """The hotspot that a drop would land on."""
    moved: bool = False
    released: bool = False
    drag: Drag | None = None
    """Set once the press has moved far enough to be a drag."""
    carried: tuple[Key, ...] = ()


class DragSystem(System):
    """Turns a `Grip` that moves into a drag, carries its load along, and drops it."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def process(self, dt: float) -> None:
        for entity, grip in esper.get_component(Grip):
            if grip.released:
                esper.delete_entity(entity, immediate=True)
                self._drop(grip)
            elif grip.moved:
                grip.moved = False
                self._pick_up(grip)
                self._snap(grip)
        if dt:
            self._stage.enter()
            self._carry(dt)

    def _pick_up(self, grip: Grip) -> None:
        if grip.drag or grip.at.distance_to(grip.start) <= _DRAG_AFTER:
            return
        entity = self._stage.entity(grip.key)
        if entity and (hot := esper.try_component(entity, Hotspot)) and hot.drag:
            grip.drag = hot.drag
            grip.carried = tuple(hot.drag.start())

    def _snap(self, grip: Grip) -> None:
        """Sends the load to the pointer, or to the place that the hotspot under it offers."""
        if not grip.drag:
            return
        snapped = grip.drag.snap(grip.over) if grip.drag.snap else None
        goal = grip.at if snapped is None else Vector2(snapped)
        for key, x in zip(grip.carried, spread(len(grip.carried), goal.x, _CARRY_GAP), strict=True):
            if entity := self._stage.entity(key):
                esper.try_remove_component(entity, Glide)
                esper.add_component(entity, Carried(Vector2(x, goal.y)))
        if grip.drag.move:
            grip.drag.move(grip.at)

    def _drop(self, grip: Grip) -> None:
        """The load springs to wherever the scene shows it once it has heard of the drop."""
        for key in grip.carried:
            if entity := self._stage.entity(key):
                esper.try_remove_component(entity, Carried)
                esper.component_for_entity(entity, Motion).tilt = 0
                start = esper.component_for_entity(entity, Place).at.copy()
                esper.add_component(entity, Glide(start, ease_back, seconds=0.3))
        if grip.drag:
            grip.drag.drop(grip.over)

    def _carry(self, dt: float) -> None:
        """What is carried trails the pointer a little, and leans into the move."""
        self.active = False
        for _, (carried, place, motion) in esper.get_components(Carried, Place, Motion):
            if is_calm():
                place.at = carried.goal.copy()
            gap = carried.goal - place.at
            if gap.length() > 0.3 or motion.tilt:
                place.at += gap * min(1.0, dt / _CARRY_SECONDS)
                motion.tilt = 2 * round(max(-14.0, min(14.0, gap.x * 0.5)) / 2)
                self.active = True
