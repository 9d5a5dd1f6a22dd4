"""Throws dice as rigid bodies, ahead of time, and numbers their faces to suit the roll.

Lengths are in die widths. A die meets the felt with its corners, and meets the tray's walls and
other dice as a ball, so that none can end on top of another or cocked against a wall.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from math import atan2, degrees
from random import Random
from typing import NamedTuple

import esper
from pygame import Vector2, Vector3

from game.ecs.components import Die, Motion, Place, Tumble
from game.ecs.motion import TimedSystem, ease_in_out
from game.ui.solids import Pose, Solid, posed, turn

STEP = 1 / 120
REACH = 0.62
"""The radius of the ball."""

_UP = Vector3(0, 0, 1)
_GRAVITY = 75.0
_INERTIA = 0.16
_FELT_BOUNCE, _WALL_BOUNCE, _DICE_BOUNCE = 0.38, 0.6, 0.55
_FRICTION = 0.5
_CALM_AFTER = 0.42
_LONGEST = 0.9
_LEVELLING_STEPS = 12


class Frame(NamedTuple):
    at: Vector3
    pose: Pose


class Knock(NamedTuple):
    time: float
    on_dice: bool
    force: float


class Throw(NamedTuple):
    paths: list[list[Frame]]
    """A frame a step for each die, in the order in which they end from left to right."""
    knocks: list[Knock]


@dataclass(slots=True)
class _Body:
    at: Vector3
    velocity: Vector3
    spin: Vector3
    pose: Pose
    path: list[Frame] = field(default_factory=list)


def throw(solid: Solid, values: Sequence[int], tray: Vector2, rng: Random) -> Throw:
    """Dice thrown in from the left of a tray of that size, ending with `values` on top."""
    return next(filter(None, throwing(solid, values, tray, rng)))


def throwing(
    solid: Solid, values: Sequence[int], tray: Vector2, rng: Random
) -> Iterator[Throw | None]:
    """As `throw`, giving None wherever the work may pause, and then the throw."""
    bodies = [_launch(solid, index, tray, rng) for index in range(len(values))]
    knocks: list[Knock] = []
    for step in range(round(_LONGEST / STEP)):
        time = step * STEP
        for body in bodies:
            _fly(body, time)
            if (force := _meet_felt(body, solid)) > 5:
                knocks.append(Knock(time, False, force))
        for first, second in combinations(bodies, 2):
            if (force := _meet_die(first, second)) > 2:
                knocks.append(Knock(time, True, force))
        for body in bodies:
            _meet_walls(body, tray)
            body.path.append(Frame(body.at.copy(), body.pose))
        if time > _CALM_AFTER and all(_is_still(body, solid) for body in bodies):
            break
        yield None
    bodies.sort(key=lambda body: body.at.x)
    paths = []
    for body, value in zip(bodies, values, strict=True):
        yield None
        paths.append(_numbered(_level(body.path, solid), solid, value))
    yield Throw(paths, knocks)


def _launch(solid: Solid, index: int, tray: Vector2, rng: Random) -> _Body:
    rows = max(1, int(tray.y / (2 * REACH)))
    column, row = divmod(index, rows)
    lane = (row + 0.5) * tray.y / rows + rng.uniform(-0.15, 0.15)
    at = Vector3(REACH * (1 + 2.1 * column), lane, rng.uniform(1.3, 2.2))
    velocity = Vector3(rng.uniform(1.5, 2.6) * tray.x, rng.uniform(-5, 5), rng.uniform(-2, 3))
    spin = Vector3(rng.uniform(-12, 12), rng.uniform(10, 22), rng.uniform(-9, 9))
    axis = Vector3(rng.uniform(-1, 1), rng.uniform(-1, 1), rng.uniform(0.1, 1))
    return _Body(at, velocity, spin, turn(solid.facets[0].facing_up(), rng.uniform(0, 360), axis))


def _fly(body: _Body, time: float) -> None:
    drag = 1 - STEP * (0.4 + 22 * max(0.0, time - _CALM_AFTER))
    body.velocity.x *= drag
    body.velocity.y *= drag
    body.velocity.z -= _GRAVITY * STEP
    body.spin.z *= drag * drag
    body.spin *= drag**0.6
    body.at += body.velocity * STEP
    if (rate := body.spin.length()) > 1e-3:
        body.pose = turn(body.pose, degrees(rate * STEP), body.spin)


def _meet_felt(body: _Body, solid: Solid) -> float:
    """An impulse at each corner that is sinking in. Gives the speed of the hardest hit."""
    x, y, z = body.pose
    upward, floor = Vector3(x.z, y.z, z.z), 0.005 - body.at.z
    arms = [posed(body.pose, v) for v in solid.vertices if upward.dot(v) < floor]
    hardest = 0.0
    for arm in arms * 2:
        speed = body.velocity + body.spin.cross(arm)
        if speed.z >= 0:
            continue
        hardest = max(hardest, -speed.z)
        bounce = _FELT_BOUNCE if speed.z < -3 else 0
        push = -(1 + bounce) * speed.z / _give(arm, _UP)
        impulse, slide = _UP * push, Vector3(speed.x, speed.y, 0)
        if (sliding := slide.length()) > 1e-4:
            slide /= sliding
            impulse -= slide * min(_FRICTION * push, sliding / _give(arm, slide))
        body.velocity += impulse
        body.spin += arm.cross(impulse) / _INERTIA
    if arms:
        body.at.z = max(body.at.z, -min(arm.z for arm in arms))
    return hardest


def _give(arm: Vector3, direction: Vector3) -> float:
    """How much speed a unit impulse gives the corner, by moving the die and by turning it."""
    return 1 + arm.cross(direction).length_squared() / _INERTIA


def _meet_die(first: _Body, second: _Body) -> float:
    gap = second.at - first.at
    gap.z = 0
    distance = gap.length()
    if distance >= 2 * REACH:
        return 0
    normal = gap / distance if distance else Vector3(1, 0, 0)
    parting = normal * (REACH - distance / 2)
    first.at -= parting
    second.at += parting
    closing = max(0.0, (first.velocity - second.velocity).dot(normal))
    impulse = normal * closing * (1 + _DICE_BOUNCE) / 2
    first.velocity -= impulse
    second.velocity += impulse
    graze = normal.cross(first.velocity - second.velocity) * min(0.6, closing / 10)
    first.spin += graze
    second.spin += graze
    return closing


def _meet_walls(body: _Body, tray: Vector2) -> None:
    for axis in (0, 1):
        inside = max(REACH, min(tray[axis] - REACH, body.at[axis]))
        if (body.at[axis] - inside) * body.velocity[axis] > 0:
            body.velocity[axis] *= -_WALL_BOUNCE
            body.spin[1 - axis] *= -0.3
        body.at[axis] = inside


def _is_still(body: _Body, solid: Solid) -> bool:
    flat = body.at.z < solid.inradius + 0.02
    return flat and body.velocity.xy.length() < 0.5 and body.spin.length() < 1.5


def _level(path: list[Frame], solid: Solid) -> list[Frame]:
    """Rocks the die the last little way on to its face."""
    at, pose = path[-1]
    normal = posed(pose, solid.top(pose).normal)
    axis = normal.cross(_UP)
    lean = degrees(atan2(axis.length(), normal.z))
    shares = [(step + 1) / _LEVELLING_STEPS for step in range(_LEVELLING_STEPS)]
    flat = Vector3(at.x, at.y, solid.inradius)
    return path + [Frame(at.lerp(flat, share), turn(pose, lean * share, axis)) for share in shares]


def _numbered(path: list[Frame], solid: Solid, value: int) -> list[Frame]:
    """The same motion, with the die turned inside its own shape so that `value` lands on top."""
    final = path[-1].pose
    landed, wanted = solid.top(final), solid.facet(value)
    rights = (
        landed.right.rotate(360 * i / solid.symmetry, landed.normal) for i in range(solid.symmetry)
    )
    right = max(rights, key=lambda direction: posed(final, direction).x)
    seat = (right, landed.normal.cross(right), landed.normal)
    x, y, z = (posed(seat, axis) for axis in wanted.facing_up())
    return [Frame(at, (posed(pose, x), posed(pose, y), posed(pose, z))) for at, pose in path]


def tidied(path: list[Frame], solid: Solid, home: Vector2, yaw: float) -> list[Frame]:
    """The path, then a pause, then a slide to a place in the row with its face upright."""
    at, pose = path[-1]
    reads = posed(pose, solid.top(pose).right)
    twist = (yaw - degrees(atan2(reads.y, reads.x)) + 180) % 360 - 180
    goal, steps = Vector3(home.x, home.y, at.z), round(0.22 / STEP)
    shares = (ease_in_out((step + 1) / steps) for step in range(steps))
    slide = [Frame(at.lerp(goal, share), turn(pose, twist * share, _UP)) for share in shares]
    return path + [path[-1]] * round(0.14 / STEP) + slide


class TumbleSystem(TimedSystem[Tumble]):
    """Moves each die along the throw that was worked out for it."""

    kind = Tumble

    def step(self, entity: int, timed: Tumble, place: Place, motion: Motion, t: float) -> None:
        die = esper.component_for_entity(entity, Die)
        if t < 1:
            at, die.height, die.pose = timed.frames[int(t * len(timed.frames))]
            place.at = at.copy()
        else:
            place.at, die.height, die.pose = place.home.copy(), 0, None
