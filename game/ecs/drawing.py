"""Turns a stage's entities into stamps: each one's shadow, glow, body and flash."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from operator import attrgetter, itemgetter
from typing import NamedTuple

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
LATEST_FRAMES = 6
"""Whatever has been put off so often is painted, however long it takes."""
_CARRIED_LIFT = 18
_SHADOW_ALPHA = 0.7
_LOOK = attrgetter(*(name for name in Look.__struct_fields__ if name != "clip"))
_MOTION = attrgetter(*(name for name in Motion.__struct_fields__ if name not in ("shake", "lunge")))


class _Change(NamedTuple):
    """A thing that no longer looks as it was drawn."""

    entity: int
    state: object
    look: Look
    motion: Motion
    parts: Sequence[tuple[Vector2, Picture]]
    die: Die | None
    carried: bool


def stamps(stage: Stage) -> list[Stamp]:
    """Most things stand still, so each keeps its stamps until something about it changes.

    A thing that there is no time to paint goes on looking as it did. A new one waits, and what
    has gone stays until it comes, so that replacing a thing leaves no hole.
    """
    stage.enter()
    viewport = stage.viewport
    if viewport != stage.drawn_in:
        stage.drawn, stage.drawn_in = {}, viewport
        stage.ration.waive()
    parts = defaultdict(list)
    attachments = sorted(esper.get_components(Attached, Look), key=itemgetter(0))
    for _, (attached, look) in attachments:
        parts[attached.parent].append((attached.offset, look.picture))
    carried = {entity for entity, _ in esper.get_component(Carried)}
    tumbling = {entity: die for entity, die in esper.get_component(Die) if die.pose}
    held_parts = {entity for entity, _ in attachments}
    things, changed, drawn = {}, [], stage.drawn
    for entity, (place, look, motion) in esper.get_components(Place, Look, Motion):
        if look.alpha * motion.fade <= 0 or motion.zoom <= 0.05 or entity in held_parts:
            continue
        things[entity] = place, look, motion
        die, own, is_carried = tumbling.get(entity), parts.get(entity, ()), entity in carried
        state = (own, die and (die.pose, die.height), is_carried, _LOOK(look), _MOTION(motion))
        if entity not in drawn or drawn[entity].state != state:
            changed.append(_Change(entity, state, look, motion, own, die, is_carried))
    _repaint(stage, changed, gone=drawn.keys() - things.keys())
    ordered = []
    for entity, each in drawn.items():
        if entity in things:
            place, look, motion = things[entity]
            z = place.z + CARRIED_Z if entity in carried else place.z
            placed = (z, place.at + motion.shake + motion.lunge, place.anchor, look.clip)
            if each.placed != placed:
                each.place(viewport, *placed)
        ordered.append((each.z, entity, each.stamps))
    ordered.sort()
    return [stamp for _, _, own_stamps in ordered for stamp in own_stamps]


def _repaint(stage: Stage, changes: list[_Change], gone: set[int]) -> None:
    """Whatever has waited longest goes first. A tumbling die never misses two poses running.

    If composing has used the frame up, even what is painted waits, since it must be drawn too.
    """
    k, waited, stage.waited = stage.viewport.scale, stage.waited, {}
    leaves_a_hole, began_late = False, stage.ration.is_spent
    for change in sorted(changes, key=lambda change: -waited.get(change.entity, 0)):
        entity, picture = change.entity, change.look.picture
        old, frames = stage.drawn.get(entity), waited.get(entity, 0)
        is_ground = esper.has_component(entity, Ground)
        overdue = frames >= (1 if change.die and old else LATEST_FRAMES) or (is_ground and not old)
        try:
            with stage.ration.applied(overdue=overdue):
                if (change.die and old) or (began_late and not frames):
                    stage.ration.stop_if_spent()
                stage.drawn[entity] = Drawn(change.state, [*_layers(k, change)], picture.size(k))
        except OutOfTimeError:
            stage.waited[entity] = frames + 1
            leaves_a_hole |= is_ground or not old
    for entity in gone:
        if leaves_a_hole and (frames := waited.get(entity, 0)) < LATEST_FRAMES:
            stage.waited[entity] = frames + 1
        else:
            del stage.drawn[entity]
    if not (stage.waited or stage.ration.is_spent):
        _paint_ahead(stage)
    stage.ration.close()


def _paint_ahead(stage: Stage) -> None:
    with suppress(OutOfTimeError), stage.ration.applied():
        while stage.ahead and stage.ration.is_limited:
            stage.ahead[0].at(stage.viewport.scale)
            del stage.ahead[0]


def _layers(k: float, change: _Change) -> Iterator[Layer]:
    _, _, look, motion, parts, die, carried = change
    picture, alpha, at = look.picture, look.alpha * motion.fade, Vector2(0, -motion.rise)

    def shadow(caster: Picture, lift: float) -> Layer:
        shade = shadow_of(caster, _SHADOW_ALPHA).at(k)
        return Layer(shade, at + Vector2(lift / 2, lift), alpha)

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
