"""Wisps of mist that drift over the maze."""

from random import Random

import esper
import pygame
from pygame import FRect, Surface, Vector2

from game.ecs.camera import OnBoard
from game.ecs.components import Look, Motion, Place
from game.ecs.stage import Stage
from game.ui.materials import noise, pool
from game.ui.picture import painted

_SIZE = Vector2(330, 120)
_BEAT = 0.12
_STEPS = (Vector2(2, 0), Vector2(-2, 0), Vector2(3, 0))
"""How far each wisp goes in its beat. They take turns, so that little is redrawn."""


@painted
def _wisp(k: float, seed: int) -> Surface:
    """Light to add to the maze."""
    cloud = pool(_SIZE.x, _SIZE.y, "#58648c").paint(k)
    billows = noise(cloud.size, (8, 7), "#202020", "#ffffff", seed)
    cloud.blit(billows, special_flags=pygame.BLEND_RGB_MULT)
    return cloud


class Mist:
    """It moves only on frames that are drawn anyway, so it rests when the torch does."""

    def __init__(self, stage: Stage, view: FRect, z: float) -> None:
        self._stage, self._waited, rng = stage, 0.0, Random(4)
        stage.enter()
        self.wisps = []
        self._turn = 0
        for index in range(len(_STEPS)):
            down = (index + 0.5) / len(_STEPS)
            at = Vector2(view.left + view.w * rng.random(), view.top + view.h * down)
            look = Look(_wisp(index), blend=pygame.BLEND_RGB_ADD, clip=view)
            place = Place(at, at.copy(), z)
            self.wisps.append(esper.create_entity(place, look, Motion(), OnBoard()))

    def drift(self, dt: float, view: FRect, *, drawn: bool) -> None:
        """A wisp that leaves the view, by drifting or as the camera moves, comes in opposite."""
        self._waited += dt
        if not drawn:
            return
        self._stage.enter()
        due, reach = self._waited >= _BEAT, view.inflate(_SIZE)
        for index, entity in enumerate(self.wisps):
            place = esper.component_for_entity(entity, Place)
            x, y = place.at + _STEPS[index] * (due and index == self._turn) - reach.topleft
            place.at = Vector2(x % reach.w, y % reach.h) + reach.topleft
            esper.component_for_entity(entity, Look).clip = view
        if due:
            self._waited, self._turn = 0, (self._turn + 1) % len(self.wisps)
