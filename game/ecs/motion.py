"""Systems that move things. One long `dt` ends where many short ones would, so a skip is safe."""

from math import inf, pi, sin
from typing import ClassVar, Generic, TypeVar

import esper
from pygame import Vector2

from game.ecs.components import (
    Calm,
    FadeIn,
    Flash,
    Glide,
    Hotspot,
    Hovered,
    Lifetime,
    Lunge,
    Motion,
    Particle,
    Place,
    Pop,
    Shake,
    Squash,
    Timed,
)

T = TypeVar("T", bound=Timed)

_HOVER_SPEED = 90.0  # stage units a second
_CUT_FADES_BEYOND = 40.0
CALM_FADE = 0.18
"""The seconds of the fade that stands in for a movement."""


def is_calm() -> bool:
    """Whether motion is reduced in the current world."""
    return bool(esper.get_component(Calm))


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def ease_in_out(t: float) -> float:
    return t * t * (3 - 2 * t)


def ease_back(t: float) -> float:
    """Overshoots a little, like a spring."""
    return 1 + 2.4 * (t - 1) ** 3 + 1.4 * (t - 1) ** 2


class System(esper.Processor):
    active = False
    """Whether the last step changed anything."""


class TimedSystem(System, Generic[T]):
    """Drives one kind of timed component from 0 to 1, then removes it."""

    kind: ClassVar[type[Timed]]
    gentle: ClassVar[bool] = False
    """Whether it still runs when motion is reduced. The rest cut to their end."""

    def process(self, dt: float) -> None:
        running = esper.get_components(self.kind, Place, Motion)
        self.active = bool(running)
        for entity, (timed, place, motion) in running:
            timed.elapsed += dt
            if timed.elapsed >= 0 and not self.gentle and is_calm():
                timed.elapsed = timed.seconds
            progress = min(1.0, max(0.0, timed.elapsed / timed.seconds))
            self.step(entity, timed, place, motion, progress)  # type: ignore[arg-type]
            if progress == 1:
                esper.try_remove_component(entity, self.kind)

    def step(self, entity: int, timed: T, place: Place, motion: Motion, t: float) -> None:
        raise NotImplementedError


class GlideSystem(TimedSystem[Glide]):
    """Moves a thing to its home, along an arc if it has one."""

    kind = Glide

    def step(self, entity: int, timed: Glide, place: Place, motion: Motion, t: float) -> None:
        if t == 1 and is_calm() and place.at.distance_to(place.home) > _CUT_FADES_BEYOND:
            esper.add_component(entity, FadeIn(seconds=CALM_FADE))
        along = timed.easing(t)
        hop = Vector2(0, -4 * timed.arc * along * (1 - along))
        place.at = timed.start + (place.home - timed.start) * along + hop


class PopSystem(TimedSystem[Pop]):
    """Swells a thing, or grows it from nothing."""

    kind = Pop

    def step(self, entity: int, timed: Pop, place: Place, motion: Motion, t: float) -> None:
        swell = 1 + (timed.peak - 1) * 4 * t * (1 - t)
        motion.zoom = swell if timed.peak else ease_back(t)


class ShakeSystem(TimedSystem[Shake]):
    """Rattles a thing from side to side."""

    kind = Shake

    def step(self, entity: int, timed: Shake, place: Place, motion: Motion, t: float) -> None:
        motion.shake = Vector2(sin(t * 7 * pi), 0.4 * sin(t * 11 * pi)) * timed.reach * (1 - t)


class LungeSystem(TimedSystem[Lunge]):
    """Winds up, darts out, freezes for an instant, and comes back."""

    kind = Lunge
    _REACH = ((0.0, 0.0), (0.27, -0.25), (0.47, 1.0), (0.6, 1.0), (1.0, 0.0))

    def step(self, entity: int, timed: Lunge, place: Place, motion: Motion, t: float) -> None:
        index = next(i for i, (when, _) in enumerate(self._REACH) if i and t <= when)
        (start, low), (end, high) = self._REACH[index - 1 : index + 1]
        motion.lunge = timed.towards * (
            low + (high - low) * ease_in_out((t - start) / (end - start))
        )


class SquashSystem(TimedSystem[Squash]):
    """Flattens a thing and lets it recover."""

    kind = Squash

    def step(self, entity: int, timed: Squash, place: Place, motion: Motion, t: float) -> None:
        motion.squash = round(timed.depth * 4 * t * (1 - t) * 16) / 16  # few shapes to paint


class FlashSystem(TimedSystem[Flash]):
    """Whitens a thing for an instant."""

    kind = Flash

    def step(self, entity: int, timed: Flash, place: Place, motion: Motion, t: float) -> None:
        motion.flash = min(1.0, 1.4 * (1 - t))


class FadeInSystem(TimedSystem[FadeIn]):
    """Brings a thing up from clear."""

    kind = FadeIn
    gentle = True

    def step(self, entity: int, timed: FadeIn, place: Place, motion: Motion, t: float) -> None:
        motion.fade = t


class ParticleSystem(TimedSystem[Particle]):
    """Throws a particle along its parabola."""

    kind = Particle

    def step(self, entity: int, timed: Particle, place: Place, motion: Motion, t: float) -> None:
        age = t * timed.seconds
        place.at = place.home + timed.velocity * age + Vector2(0, timed.gravity * age * age / 2)
        motion.tilt = round(timed.spin * age / 30) * 30  # few angles, so few surfaces to paint


class LifetimeSystem(TimedSystem[Lifetime]):
    """Fades a passing effect and deletes it."""

    kind = Lifetime
    gentle = True

    def step(self, entity: int, timed: Lifetime, place: Place, motion: Motion, t: float) -> None:
        left = (1 - t) / timed.fading if timed.fading else 1.0
        motion.fade = 0 if timed.elapsed < 0 else min(1.0, left)
        if t == 1:
            esper.delete_entity(entity)


class HoverSystem(System):
    """Lifts what is pointed at."""

    def process(self, dt: float) -> None:
        self.active = False
        goals = {entity: hot.rise for entity, (_, hot) in esper.get_components(Hovered, Hotspot)}
        for entity, motion in esper.get_component(Motion):
            goal = goals.get(entity, 0)
            if motion.rise != goal:
                gap, stride = goal - motion.rise, inf if is_calm() else _HOVER_SPEED * dt
                motion.rise = goal if abs(gap) <= stride else motion.rise + stride * gap / abs(gap)
                self.active = True


SYSTEMS: tuple[type[System], ...] = (
    GlideSystem,
    PopSystem,
    ShakeSystem,
    LungeSystem,
    SquashSystem,
    FlashSystem,
    FadeInSystem,
    ParticleSystem,
    HoverSystem,
    LifetimeSystem,
)
