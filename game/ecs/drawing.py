"""Turns a stage's entities into stamps: each one's shadow, glow, body and flash."""

from collections import defaultdict
from collections.abc import Sequence
from operator import itemgetter

import esper
from pygame import FRect, Surface, Vector2

from game.ecs.components import Attached, Carried, Die, Look, Motion, Place
from game.ecs.stage import Stage
from game.ui.compositor import Stamp
from game.ui.dice import draw_die
from game.ui.layout import Viewport, box
from game.ui.palette import CREAM
from game.ui.picture import Picture
from game.ui.retouch import filled, glow_of, shadow_of, squashed, turned

CARRIED_Z = 900
_CARRIED_LIFT = 18
_SHADOW_ALPHA = 0.7


def stamps(stage: Stage) -> list[Stamp]:
    stage.enter()
    brush = _Brush(stage.viewport)
    parts = defaultdict(list)
    for entity, (attached, look) in sorted(esper.get_components(Attached, Look), key=itemgetter(0)):
        parts[attached.parent].append((entity, attached.offset, look.picture))
    carried = {entity for entity, _ in esper.get_component(Carried)}
    held_parts = {part[0] for group in parts.values() for part in group}
    things = [
        (place.z + CARRIED_Z * (entity in carried), entity, place, look, motion)
        for entity, (place, look, motion) in esper.get_components(Place, Look, Motion)
        if look.alpha * motion.fade > 0 and motion.zoom > 0.05 and entity not in held_parts
    ]
    for depth, entity, place, look, motion in sorted(things, key=itemgetter(0, 1)):
        brush.draw(round(depth), entity, place, look, motion, parts.get(entity, ()))
    return brush.stamps


class _Brush:
    def __init__(self, viewport: Viewport) -> None:
        self.stamps: list[Stamp] = []
        self._k = viewport.scale
        self._origin = viewport.origin
        self._clip: tuple[int, int, int, int] | None = None
        self._depth = 0

    def draw(
        self,
        depth: int,
        entity: int,
        place: Place,
        look: Look,
        motion: Motion,
        parts: Sequence[tuple[int, Vector2, Picture]],
    ) -> None:
        k, picture = self._k, look.picture
        self._depth, self._clip = depth, self._pixel_rect(look.clip) if look.clip else None
        at = place.at + motion.shake + motion.lunge
        if place.anchor != "center":
            at = Vector2(box(picture.size(k), at, place.anchor).center)
        at.y -= motion.rise
        alpha = look.alpha * motion.fade
        die = esper.try_component(entity, Die)
        if die and die.pose:
            self._shadow(picture, at, 4 + die.height * 0.5, alpha)
            size = die.size * k + die.height * k * 0.14
            at.y -= die.height * 0.35
            self._put(draw_die(die.solid, die.pose, size, die.tone), at, alpha)
            return
        angle, zoom = round(look.angle + motion.tilt) % 360, round(motion.zoom * 25) / 25
        if look.lift and not motion.squash:  # a squashed thing is flat on the table
            lift = (
                _CARRIED_LIFT if esper.has_component(entity, Carried) else look.lift + motion.rise
            )
            self._shadow(_posed(picture, angle, min(1, zoom)), at, lift, alpha)
        if look.glow:
            self._put(_posed(glow_of(picture, look.glow), angle, 1).at(k), at, alpha)
        body = _posed(squashed(picture, motion.squash) if motion.squash else picture, angle, zoom)
        self._put(body.at(k), at, alpha, look.blend)
        for _, offset, part in parts:
            self._put(_posed(part, angle, zoom).at(k), at + offset.rotate(angle) * zoom, alpha)
        if motion.flash:
            self._put(filled(body, CREAM).at(k), at, alpha * motion.flash * 0.85)

    def _shadow(self, picture: Picture, at: Vector2, lift: float, alpha: float) -> None:
        below = Vector2(at.x + lift / 2, at.y + lift)
        self._put(shadow_of(picture).at(self._k), below, alpha * _SHADOW_ALPHA)

    def _put(self, surface: Surface, centre: Vector2, alpha: float, blend: int = 0) -> None:
        x = round(centre.x * self._k + self._origin.x - surface.width / 2)
        y = round(centre.y * self._k + self._origin.y - surface.height / 2)
        self.stamps.append(Stamp(surface, x, y, round(alpha * 255), blend, self._clip, self._depth))

    def _pixel_rect(self, rect: FRect) -> tuple[int, int, int, int]:
        x, y = Vector2(rect.topleft) * self._k + self._origin
        return round(x), round(y), round(rect.w * self._k), round(rect.h * self._k)


def _posed(picture: Picture, angle: int, zoom: float) -> Picture:
    return turned(picture, angle, zoom) if angle or zoom != 1 else picture
