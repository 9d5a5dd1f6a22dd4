"""Passing effects. They change nothing that lasts, so skipping one loses nothing."""

from collections.abc import Generator, Iterator, Sequence
from itertools import chain
from random import Random
from typing import NamedTuple

import esper
from pygame import FRect, Surface, Vector2

from game.ecs import dice_physics
from game.ecs.components import (
    Calm,
    Die,
    FadeIn,
    Flash,
    Glide,
    Key,
    Lifetime,
    Look,
    Lunge,
    Motion,
    Particle,
    Place,
    Pop,
    Shake,
    Squash,
    Timed,
    Tumble,
)
from game.ecs.dice_physics import Knock
from game.ecs.motion import CALM_FADE, ease_in_out, ease_out, is_calm
from game.ecs.stage import Stage
from game.ui.layout import Point
from game.ui.palette import CREAM, INK, TONES
from game.ui.picture import Picture, painted
from game.ui.text import Style, line
from game.ui.vector import path, render, sparkle

EFFECT_Z = 500
LUNGE_LANDS = 0.21
"""Seconds from the start of a lunge to its blow."""
_A_FRAME = 1 / 60

Handful = tuple[Sequence[Key], FRect]
"""Dice of one kind, and their tray."""


class Rolling(NamedTuple):
    """How long thrown dice take, and what is heard on the way."""

    seconds: float
    knocks: list[Knock]


@painted
def shard(k: float, tone: str, size: float) -> Surface:
    outline = f"M{size / 2} 1L{size - 2} {size * 0.6}L{size * 0.4} {size - 1}L2 {size * 0.45}Z"
    return render(k, size, size, path(outline, tone, INK, 1.3))


@painted
def twinkle(k: float, tone: str, size: float) -> Surface:
    return render(k, size, size, sparkle(size / 2, size / 2, size / 2, TONES[tone].light))


class Effects:
    """An effect on a key that is not on the stage does nothing."""

    def __init__(self, stage: Stage, seed: int = 0) -> None:
        self._stage = stage
        self._rng = Random(seed)

    @property
    def calm(self) -> bool:
        """Reduced motion, in which the systems cut or fade instead."""
        self._stage.enter()
        return is_calm()

    @calm.setter
    def calm(self, wanted: bool) -> None:
        if wanted and not self.calm:
            esper.create_entity(Calm())
        elif self.calm and not wanted:
            esper.delete_entity(esper.get_component(Calm)[0][0], immediate=True)

    def pop(self, key: Key, peak: float = 1.25) -> None:
        self._add(key, Pop(peak, seconds=0.22))

    def sprout(self, key: Key, delay: float = 0) -> None:
        if entity := self._add(key, Pop(0, seconds=0.3, elapsed=-delay)):
            esper.component_for_entity(entity, Motion).zoom = 0

    def shake(self, key: Key, reach: float = 6) -> None:
        self._add(key, Shake(reach, seconds=0.26))

    def flash(self, key: Key) -> None:
        self._add(key, Flash(seconds=0.2))

    def lunge(self, key: Key, target: Point, reach: float = 34) -> None:
        if self._stage.entity(key) and (aim := Vector2(target) - self._stage.rect(key).center):
            self._add(key, Lunge(aim.normalize() * reach, seconds=0.45))

    def hop(self, key: Key, seconds: float, height: float) -> None:
        """Jumps from where it is to where it is shown, and lands with a squash."""
        if entity := self._stage.entity(key):
            start = esper.component_for_entity(entity, Place).at.copy()
            self._add(key, Glide(start, ease_in_out, height, seconds=seconds))
            self.squash(key, delay=seconds)

    def squash(self, key: Key, depth: float = 0.25, delay: float = 0) -> None:
        self._add(key, Squash(depth, seconds=0.18, elapsed=-delay))

    def fly(
        self,
        picture: Picture,
        start: Point,
        end: Point,
        seconds: float = 0.36,
        *,
        arc: float = 40,
        delay: float = 0,
        angle: float = 0,
    ) -> None:
        glide = Glide(Vector2(start), ease_in_out, arc, seconds=seconds, elapsed=-delay)
        life = Lifetime(seconds=seconds, elapsed=-delay)
        self._spawn(Look(picture, lift=10, angle=angle), start, end, glide, life)

    def announce(self, picture: Picture, at: Point, seconds: float = 1.0, climb: float = 0) -> None:
        """Springs up, drifts upward by `climb`, and fades."""
        glide = Glide(Vector2(at), ease_out, seconds=seconds)
        end = Vector2(at) - (0, climb)
        life = Lifetime(0.25, seconds=seconds)
        self._spawn(Look(picture), at, end, glide, life, Pop(0, seconds=0.2), z=EFFECT_Z + 2)

    def say(self, words: str, at: Point, colour: str = CREAM, size: float = 30) -> None:
        """A rising number or word."""
        self.announce(line(words, Style(size, colour, "bold", size / 11)), at, 1.1, 38)

    def burst(self, tone: str, at: Point, count: int = 12, speed: float = 260) -> None:
        """Shards that fly out and fall."""
        self.scatter([shard(tone, size) for size in (10, 14, 19)], at, count, speed, gravity=900)

    def confetti(self) -> None:
        """Over the top of a victory's panel."""
        for x, tone in ((330, "gold"), (640, "ice"), (950, "rose")):
            self.burst(tone, (x, 130), 16, 420)

    def glitter(self, tone: str, at: Point, count: int = 8) -> None:
        self.scatter([twinkle(tone, size) for size in (12, 18)], at, count, 110, gravity=-60)

    def scatter(
        self, pictures: Sequence[Picture], at: Point, count: int, speed: float, gravity: float
    ) -> None:
        rng = self._rng
        for _ in range(0 if self.calm else count):
            velocity = Vector2(speed * rng.uniform(0.35, 1), 0).rotate(rng.uniform(0, 360))
            velocity.y -= gravity * 0.16
            seconds = rng.uniform(0.45, 0.8)
            flight = Particle(velocity, gravity, rng.uniform(-500, 500), seconds=seconds)
            self._spawn(Look(rng.choice(pictures)), at, at, flight, Lifetime(0.4, seconds=seconds))

    def throw(self, handfuls: Sequence[Handful]) -> Generator[float, None, Rolling]:
        """A script that sets dice tumbling into their trays, and on to where they were shown.

        Working the throws out may take a few frames, for which the dice are off the table.
        """
        entities = [[*filter(None, map(self._stage.entity, keys))] for keys, _ in handfuls]
        if not any(entities):
            return Rolling(0, [])
        if self.calm:
            for key in (key for keys, _ in handfuls for key in keys):
                self._add(key, FadeIn(seconds=2 * CALM_FADE))
            return Rolling(3 * CALM_FADE, [Knock(time=CALM_FADE, force=8, on_dice=False)])
        motions = [esper.component_for_entity(each, Motion) for each in chain(*entities)]
        tumbles: dict[int, Tumble] = {}
        knocks: list[Knock] = []
        work = [
            self._work_out(_dice_from_left(thrown), tray, tumbles, knocks)
            for thrown, (_, tray) in zip(entities, handfuls, strict=True)
            if thrown
        ]
        for _ in chain(*work):
            if self._stage.ration.is_spent:
                for motion in motions:
                    motion.fade = 0
                yield _A_FRAME
        self._stage.enter()
        for motion in motions:
            motion.fade = 1
        for entity in filter(esper.entity_exists, tumbles):
            esper.try_remove_component(entity, Glide)
            esper.add_component(entity, tumbles[entity])
        return Rolling(max(tumble.seconds for tumble in tumbles.values()), sorted(knocks))

    def _work_out(
        self,
        dice: list[tuple[int, Die, Vector2]],
        tray: FRect,
        tumbles: dict[int, Tumble],
        knocks: list[Knock],
    ) -> Iterator[None]:
        """Adds a handful's tumbles and knocks, a little at a time."""
        solid, size, corner = dice[0][1].solid, dice[0][1].size, Vector2(tray.topleft)
        values = [die.value for _, die, _ in dice]
        throwing = dice_physics.throwing(solid, values, Vector2(tray.size) / size, self._rng)
        while not (thrown := next(throwing)):
            yield
        knocks += thrown.knocks
        for (entity, die, home), way in zip(dice, thrown.paths, strict=True):
            yield
            frames = [
                (corner + at.xy * size, (at.z - solid.inradius) * size, pose)
                for at, pose in dice_physics.tidied(way, solid, (home - corner) / size, die.yaw)
            ]
            tumbles[entity] = Tumble(frames, seconds=len(frames) * dice_physics.STEP)

    def _add(self, key: Key, effect: Timed) -> int | None:
        if entity := self._stage.entity(key):
            esper.add_component(entity, effect)
        return entity

    def _spawn(
        self, look: Look, at: Point, home: Point, *parts: Timed, z: float = EFFECT_Z
    ) -> None:
        self._stage.enter()
        esper.create_entity(Place(Vector2(at), Vector2(home), z), look, Motion(fade=0), *parts)


def _dice_from_left(entities: list[int]) -> list[tuple[int, Die, Vector2]]:
    """Each with its home."""
    part = esper.component_for_entity
    dice = [(entity, part(entity, Die), part(entity, Place).home) for entity in entities]
    return sorted(dice, key=lambda each: each[2].x)
