"""The floors, walls and fog of each theme. All are drawn for a cell 100 units across."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import pairwise, product
from math import hypot, sin, tau
from random import Random
from typing import NamedTuple

import pygame
from pygame import Color, Surface, transform

from game.ui.art import prop
from game.ui.canvas import Canvas
from game.ui.layout import polar
from game.ui.palette import INK, SHADOW, mix
from game.ui.picture import painted
from game.ui.retouch import filled
from game.ui.vector import NONE, inset, oval, path, pixels, polygon, render, rounded, sparkle

CELL = 100
BEDROCK = "#17131f"
FOG_REPEAT = 4
"""The mist joins up with itself after this many cells."""
_FOG_STEPS = 16

Slab = tuple[str, float, float]
"""An outline, and a point on it."""


def _courses(rng: Random, rows: int, joints: Callable[[int], tuple[float, ...]]) -> Iterator[Slab]:
    h = CELL / rows
    for row in range(rows):
        for left, right in pairwise(joints(row)):
            outline = rounded(left + 1, row * h + 1, right - left - 2, h - 2, min(4, h / 6))
            yield outline, left + (right - left) * rng.uniform(0.3, 0.7), row * h + h / 2


def _flags(rng: Random) -> Iterator[Slab]:
    return _courses(rng, 3, lambda _: rng.choice(((0, 33, 66, 100), (0, rng.randint(35, 65), 100))))


def _bricks(rng: Random) -> Iterator[Slab]:
    return _courses(rng, 6, lambda row: (-17, 17, 50, 83, 117) if row % 2 else (0, 33, 66, 100))


def _planks(rng: Random) -> Iterator[Slab]:
    return _courses(rng, 6, lambda _: (0, rng.randint(20, 80), 100))


def _chequers(rng: Random) -> Iterator[Slab]:
    return _courses(rng, 4, lambda _: (0, 25, 50, 75, 100))


def _cobbles(rng: Random) -> Iterator[Slab]:
    for row, column in product(range(4), repeat=2):
        x, y, turn = 12.5 + 25 * column, 12.5 + 25 * row, rng.uniform(0, 60)
        yield polygon(polar((x, y), rng.uniform(10.5, 14), turn + 51 * i) for i in range(7)), x, y


class Stonework(NamedTuple):
    paving: Callable[[Random], Iterator[Slab]]
    floor: tuple[str, str]
    stone: str
    """The walls', which must stand out from every shade of the floor."""
    growth: str
    """Moss, soot, frost or the like."""
    mist: str


STONEWORK = {
    "halls": Stonework(_flags, ("#a08c64", "#c0a878"), "#a8c0b8", "#5f9a48", "#39466a"),
    "keep": Stonework(_chequers, ("#8c6890", "#d4b8c4"), "#d8b058", "#e0b050", "#502e60"),
    "crypt": Stonework(_flags, ("#7c8490", "#a4a8a8"), "#e4d8b8", "#566a5c", "#34504e"),
    "warren": Stonework(_cobbles, ("#966844", "#b88a58"), "#e0d0a0", "#687c38", "#54423c"),
    "forge": Stonework(_bricks, ("#8c5044", "#b46c4c"), "#545870", "#f08030", "#62323a"),
    "cistern": Stonework(_bricks, ("#548c94", "#78b0ac"), "#c0c8d8", "#3c8c68", "#26506e"),
    "library": Stonework(_planks, ("#9c6438", "#c08850"), "#6c3058", "#e0c070", "#483858"),
    "garden": Stonework(_cobbles, ("#648c48", "#90b060"), "#b8a8a0", "#e888a8", "#30543c"),
    "kitchens": Stonework(_chequers, ("#b06850", "#e0cca4"), "#5880a0", "#584038", "#5a4a38"),
    "icehouse": Stonework(_flags, ("#94bcd8", "#c8e4f0"), "#4870c8", "#f4ffff", "#446488"),
    "quilt": Stonework(_chequers, ("#d878a0", "#f4dcc0"), "#a8c8f4", "#ffffff", "#8a58b0"),
    "tide": Stonework(_planks, ("#3c94a4", "#68c8c0"), "#f49484", "#f4e890", "#2c78a8"),
    "stars": Stonework(_cobbles, ("#5048a8", "#8474d8"), "#f4d878", "#ffffff", "#5450b8"),
    "cellar": Stonework(_bricks, ("#94604c", "#b88464"), "#d8ccb0", "#7c2848", "#4c3040"),
    "undercroft": Stonework(_cobbles, ("#70687c", "#9890a0"), "#d8b890", "#7c2848", "#383050"),
}


@painted
def floor(k: float, look: str, seed: int) -> Surface:
    work, rng = STONEWORK[look], Random(seed)
    joint, shapes = mix(work.floor[0], INK, 0.62), []
    for index, (outline, x, y) in enumerate(work.paving(rng)):
        chequer = (index + index // 4) % 2 * 0.8 + rng.uniform(0, 0.2)
        colour = mix(*work.floor, chequer if work.paving is _chequers else rng.random())
        shapes.append(path(outline, colour, mix(colour, "#ffffff", 0.14), 0.8))
        shapes.append(path(oval(x + rng.uniform(-6, 6), y + rng.uniform(-5, 5), 1), joint, NONE))
        if rng.random() < 0.13:
            shapes.append(path(f"M{x} {y - 9}l-4 6 5 4 -3 6", NONE, joint, 1.2))
        elif rng.random() < 0.08:
            shapes.append(path(oval(x, y + 3, 6, 3), work.growth, NONE, opacity=0.45))
    paved = Surface(pixels(k, CELL, CELL))
    paved.fill(joint)
    paved.blit(render(k, CELL, CELL, *shapes))
    return paved


def _block(rng: Random, work: Stonework, x: float, y: float, w: float, h: float) -> str:
    """A stone with a lit top and a dark front."""
    top = mix(work.stone, rng.choice(("#ffffff", INK)), rng.uniform(0, 0.16))
    spot = (x + rng.uniform(5, w - 5), y + rng.uniform(5, h - 5))
    return (
        path(rounded(x, y, w, h + 6, 3), mix(work.stone, INK, 0.55), INK, 1.8)
        + path(rounded(x, y, w, h, 3), top, INK, 1.5)
        + path(f"M{x + 3} {y + 2.8}h{w - 6}", NONE, "#ffffff", 1.4, 0.4)
        + path(oval(*spot, 3.6, 2.6), work.growth, NONE, opacity=0.8) * (rng.random() < 0.45)
        + path(f"M{spot[0]} {y}l-2 5 3 3 -2 4", NONE, INK, 1.1, 0.7) * (rng.random() < 0.3)
    )


@painted
def wall(k: float, look: str, seed: int, upright: bool) -> Surface:
    """It runs through the middle of a square picture."""
    work, rng = STONEWORK[look], Random(seed)
    joints = (8, rng.randint(30, 40), rng.randint(58, 70), 92)
    area = (39, 0, 26, CELL) if upright else (0, 36, CELL, 33)
    shapes = [path(rounded(*area, 0), SHADOW, NONE, opacity=0.55)]  # it parts wall from floor
    for start, end in pairwise(joints):
        place = (42, start - 3, 16, end - start) if upright else (start, 39, end - start, 16)
        shapes.append(_block(rng, work, *place))
    return render(k, CELL, CELL, *shapes)


@painted
def post(k: float, look: str) -> Surface:
    work = STONEWORK[look]
    return render(
        k,
        40,
        40,
        path(rounded(11, 14, 24, 25, 6), SHADOW, NONE, opacity=0.3),
        path(rounded(9, 6, 22, 28, 4), mix(work.stone, INK, 0.55), INK, 2),
        path(rounded(9, 6, 22, 21, 4), mix(work.stone, "#ffffff", 0.08), INK, 1.8),
        path(rounded(14.5, 11, 11, 11, 2), NONE, mix(work.stone, INK, 0.4), 1.4),
    )


@painted
def tile_back(k: float, look: str, bare: bool = False) -> Surface:
    """An empty cell, which shows its theme."""
    mist = mix(STONEWORK[look].mist, "#2c3450", 0.42)
    canvas = Canvas.over(k, Surface(pixels(k, CELL, CELL)))
    canvas.surface.fill(mix(mist, BEDROCK, 0.8))
    canvas.draw(
        path(inset(CELL, CELL, 3, 7), mix(mist, BEDROCK, 0.46), NONE),
        path(inset(CELL, CELL, 11, 4), NONE, mist, 1.6),
    )
    if bare:
        return canvas.surface
    emblem = prop(f"theme_{look}", 40)
    canvas.put(emblem, (CELL / 2, CELL / 2))
    veil = filled(emblem, mist).paint(k)
    veil.set_alpha(220)
    canvas.put(veil, (CELL / 2, CELL / 2))
    return canvas.surface


@painted
def bedrock(k: float, seed: int) -> Surface:
    """What lies round the fortress."""
    rng = Random(seed)
    stones = (
        path(s, mix(BEDROCK, "#3a3450", rng.uniform(0.15, 0.5)), NONE) for s, *_ in _cobbles(rng)
    )
    rock = Surface(pixels(k, CELL, CELL))
    rock.fill(BEDROCK)
    rock.blit(render(k, CELL, CELL, *stones))
    return rock


@painted
def sky(k: float, seed: int) -> Surface:
    """What lies round a dream."""
    rng, dark = Random(seed), Surface(pixels(k, CELL, CELL))
    stars = ((rng.uniform(8, 92), rng.uniform(8, 92), rng.uniform(1.5, 5)) for _ in range(3))
    dark.fill("#100a24")
    dark.blit(render(k, CELL, CELL, *(sparkle(*star, "#a89cd8") for star in stars)))
    return dark


@cache
def _clouds() -> Surface:
    """Whole numbers of waves each way, so that opposite edges match."""
    rng, span = Random(4), FOG_REPEAT * _FOG_STEPS
    counts = ((1, 1), (-1, 2), (0, 3), (2, -3), (3, 2), (1, 5), (-4, 5), (5, 7), (-2, 9), (8, 3))
    waves = [(a, b, rng.uniform(0, tau)) for a, b in counts]
    clouds = Surface((span + 1, span + 1))
    for x, y in product(range(span + 1), repeat=2):
        level = sum(
            sin(tau * (a * x + b * y) / span + phase) / hypot(a, b) ** 0.7 for a, b, phase in waves
        )
        clouds.set_at((x, y), Color("black").lerp("#262c40", min(1, max(0, 0.32 + level / 4.5))))
    return clouds


def befog(surface: Surface, column: int, row: int) -> None:
    corner = (column % FOG_REPEAT * _FOG_STEPS, row % FOG_REPEAT * _FOG_STEPS)
    patch = _clouds().subsurface(corner, (_FOG_STEPS + 1, _FOG_STEPS + 1))
    surface.blit(transform.smoothscale(patch, surface.size), special_flags=pygame.BLEND_RGB_ADD)
