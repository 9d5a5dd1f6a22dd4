"""Turns a stage's entities into stamps: each one's shadow, glow, body and flash."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from dataclasses import fields
from operator import attrgetter, itemgetter

import esper
from pygame import Vector2

from game.ecs.components import Attached, Carried, Die, Ground, Look, Motion, Place
from game.ecs.drawn import Drawn, Layer
from game.ecs.stage import Stage
from game.ui.compositor import Stamp
from game.ui.dice import draw_die
from game.ui.palette import CREAM
from game.ui.picture import Picture
from game.ui.ration import OutOfTimeError
from game.ui.retouch import filled, glow_of, shadow_of, squashed, turned

CARRIED_Z = 900
_CARRIED_LIFT = 18
_SHADOW_ALPHA = 0.7
_LOOK = attrgetter(*(field.name for field in fields(Look) if field.name != "clip"))
_MOTION = attrgetter(*(field.name for field in fields(Motion) if field.type is float))


def stamps(stage: Stage) -> list[Stamp]:
    """Most things stand still, so each keeps its stamps until something about it changes.

    A thing that there is no time to paint goes on looking as it did. A new one waits, and what
    has gone stays until it comes, so that replacing a thing leaves no hole.
    """
    stage.enter()
    viewport, ration = stage.viewport, stage.ration
    parts = defaultdict(list)
    attachments = sorted(esper.get_components(Attached, Look), key=itemgetter(0))
    for _, (attached, look) in attachments:
        parts[attached.parent].append((attached.offset, look.picture))
    carried = {entity for entity, _ in esper.get_component(Carried)}
    ground = {entity for entity, _ in esper.get_component(Ground)}
    tumbling = {entity: die for entity, die in esper.get_component(Die) if die.pose}
    held_parts = {entity for entity, _ in attachments}
    things = [
        (place.z + CARRIED_Z * (entity in carried), entity, place, look, motion)
        for entity, (place, look, motion) in esper.get_components(Place, Look, Motion)
        if look.alpha * motion.fade > 0 and motion.zoom > 0.05 and entity not in held_parts
    ]
    if viewport != stage.drawn_in:
        stage.drawn, stage.drawn_in = {}, viewport
        ration.waive()
    before, stage.drawn, waiting = stage.drawn, {}, False
    for z, entity, place, look, motion in things:
        die, own = tumbling.get(entity), parts.get(entity, ())
        drawn = before.pop(entity, None)
        state = (
            own,
            die and (die.pose, die.height),
            entity in carried,
            _LOOK(look),
            _MOTION(motion),
        )
        if drawn is None or drawn.state != state:
            # A picture that changes every frame would never catch up.
            outrun = drawn and drawn.awaited not in (None, look.picture)
            try:
                with nullcontext() if outrun or entity in ground else ration.applied():
                    layers = _layers(viewport.scale, look, motion, own, die, entity in carried)
                    drawn = Drawn(state, [*layers], look.picture.size(viewport.scale))
            except OutOfTimeError:
                if drawn is None:
                    waiting = True
                    continue
                drawn.awaited = look.picture
        at = place.at + motion.shake + motion.lunge
        if drawn.placed != (z, at, place.anchor, look.clip):
            drawn.place(viewport, z, at, place.anchor, look.clip)
        stage.drawn[entity] = drawn
    if waiting:
        stage.drawn |= before
    ration.close()
    ordered = sorted((drawn.z, entity, drawn.stamps) for entity, drawn in stage.drawn.items())
    return [stamp for _, _, own_stamps in ordered for stamp in own_stamps]


def _layers(
    k: float,
    look: Look,
    motion: Motion,
    parts: Sequence[tuple[Vector2, Picture]],
    die: Die | None,
    carried: bool,
) -> Iterator[Layer]:
    picture, alpha, at = look.picture, look.alpha * motion.fade, Vector2(0, -motion.rise)

    def shadow(caster: Picture, lift: float) -> Layer:
        return Layer(shadow_of(caster).at(k), at + Vector2(lift / 2, lift), alpha * _SHADOW_ALPHA)

    if die and die.pose:
        yield shadow(picture, 4 + die.height * 0.5)
        solid = draw_die(die.solid, die.pose, die.size * k + die.height * k * 0.14, die.tone)
        yield Layer(solid, at - Vector2(0, die.height * 0.35), alpha)
        return
    angle, zoom = round(look.angle + motion.tilt) % 360, round(motion.zoom * 25) / 25
    if look.lift and not motion.squash:  # a squashed thing is flat on the table
        lift = _CARRIED_LIFT if carried else look.lift + motion.rise
        yield shadow(_posed(picture, angle, min(1, zoom)), lift)
    if look.glow:
        yield Layer(_posed(glow_of(picture, look.glow), angle, 1).at(k), at, alpha)
    body = _posed(squashed(picture, motion.squash) if motion.squash else picture, angle, zoom)
    yield Layer(body.at(k), at, alpha, look.blend)
    for offset, part in parts:
        yield Layer(_posed(part, angle, zoom).at(k), at + offset.rotate(angle) * zoom, alpha)
    if motion.flash:
        yield Layer(filled(body, CREAM).at(k), at, alpha * motion.flash * 0.85)


def _posed(picture: Picture, angle: int, zoom: float) -> Picture:
    return turned(picture, angle, zoom) if angle or zoom != 1 else picture
