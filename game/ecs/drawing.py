"""Turns a stage's entities into stamps: each one's shadow, glow, body and flash."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import fields
from operator import attrgetter, itemgetter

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
_LOOK = attrgetter(*(field.name for field in fields(Look) if field.name != "clip"))
_MOTION = attrgetter(*(field.name for field in fields(Motion) if field.type is float))


def stamps(stage: Stage) -> list[Stamp]:
    """Most things stand still, so each keeps its stamps until something about it changes."""
    stage.enter()
    brush = _Brush(stage.viewport)
    parts = defaultdict(list)
    attachments = sorted(esper.get_components(Attached, Look), key=itemgetter(0))
    for _, (attached, look) in attachments:
        parts[attached.parent].append((attached.offset, look.picture))
    carried = {entity for entity, _ in esper.get_component(Carried)}
    tumbling = {entity: die for entity, die in esper.get_component(Die) if die.pose}
    held_parts = {entity for entity, _ in attachments}
    things = [
        (place.z + CARRIED_Z * (entity in carried), entity, place, look, motion)
        for entity, (place, look, motion) in esper.get_components(Place, Look, Motion)
        if look.alpha * motion.fade > 0 and motion.zoom > 0.05 and entity not in held_parts
    ]
    before, stage.drawn = stage.drawn, {}
    for z, entity, place, look, motion in sorted(things, key=itemgetter(0, 1)):
        depth, die, own = round(z), tumbling.get(entity), parts.get(entity, ())
        state = (stage.viewport, depth, own, die and die.pose, *_state(place, look, motion))
        kept = before.get(entity)
        if kept is None or kept[0] != state:
            kept = state, brush.draw(depth, place, look, motion, own, die, entity in carried)
        stage.drawn[entity] = kept
    return [stamp for _, drawn in stage.drawn.values() for stamp in drawn]


def _state(place: Place, look: Look, motion: Motion) -> tuple[object, ...]:
    """Vectors and rectangles change in place, so this holds copies of them."""
    at, clip = place.at + motion.shake + motion.lunge, look.clip and look.clip.copy()
    return at, place.anchor, clip, _LOOK(look), _MOTION(motion)


class _Brush:
    """Makes the stamps of one entity."""

    def __init__(self, viewport: Viewport) -> None:
        self._stamps: list[Stamp] = []
        self._k = viewport.scale
        self._origin = viewport.origin
        self._clip: tuple[int, int, int, int] | None = None
        self._depth = 0

    def draw(
        self,
        depth: int,
        place: Place,
        look: Look,
        motion: Motion,
        parts: Sequence[tuple[Vector2, Picture]],
        die: Die | None,
        carried: bool,
    ) -> list[Stamp]:
        k, picture, self._stamps = self._k, look.picture, []
        self._depth, self._clip = depth, self._pixel_rect(look.clip) if look.clip else None
        at = place.at + motion.shake + motion.lunge
        if place.anchor != "center":
            at = Vector2(box(picture.size(k), at, place.anchor).center)
        at.y -= motion.rise
        alpha = look.alpha * motion.fade
        if die and die.pose:
            self._shadow(picture, at, 4 + die.height * 0.5, alpha)
            size = die.size * k + die.height * k * 0.14
            at.y -= die.height * 0.35
            self._put(draw_die(die.solid, die.pose, size, die.tone), at, alpha)
            return self._stamps
        angle, zoom = round(look.angle + motion.tilt) % 360, round(motion.zoom * 25) / 25
        if look.lift and not motion.squash:  # a squashed thing is flat on the table
            lift = _CARRIED_LIFT if carried else look.lift + motion.rise
            self._shadow(_posed(picture, angle, min(1, zoom)), at, lift, alpha)
        if look.glow:
            self._put(_posed(glow_of(picture, look.glow), angle, 1).at(k), at, alpha)
        body = _posed(squashed(picture, motion.squash) if motion.squash else picture, angle, zoom)
        self._put(body.at(k), at, alpha, look.blend)
        for offset, part in parts:
            self._put(_posed(part, angle, zoom).at(k), at + offset.rotate(angle) * zoom, alpha)
        if motion.flash:
            self._put(filled(body, CREAM).at(k), at, alpha * motion.flash * 0.85)
        return self._stamps

    def _shadow(self, picture: Picture, at: Vector2, lift: float, alpha: float) -> None:
        below = Vector2(at.x + lift / 2, at.y + lift)
        self._put(shadow_of(picture).at(self._k), below, alpha * _SHADOW_ALPHA)

    def _put(self, surface: Surface, centre: Vector2, alpha: float, blend: int = 0) -> None:
        x = round(centre.x * self._k + self._origin.x - surface.width / 2)
        y = round(centre.y * self._k + self._origin.y - surface.height / 2)
        self._stamps.append(
            Stamp(surface, x, y, round(alpha * 255), blend, self._clip, self._depth)
        )

    def _pixel_rect(self, rect: FRect) -> tuple[int, int, int, int]:
        x, y = Vector2(rect.topleft) * self._k + self._origin
        return round(x), round(y), round(rect.w * self._k), round(rect.h * self._k)


def _posed(picture: Picture, angle: int, zoom: float) -> Picture:
    return turned(picture, angle, zoom) if angle or zoom != 1 else picture
