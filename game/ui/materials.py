"""Wood, felt and candlelight. All noise is seeded, so a table always looks the same."""

from collections.abc import Iterable
from functools import cache, lru_cache
from math import exp, sin
from random import Random
from typing import NamedTuple

import pygame
from pygame import Color, Surface, Vector2, transform

from game.ui.canvas import Canvas
from game.ui.layout import HEIGHT, WIDTH, Point
from game.ui.palette import INK, SHADOW, mix
from game.ui.picture import Picture, painted
from game.ui.vector import NONE, inset, path, pixels, rounded

_PLANK = 120
_POOL_CELLS = 33
_LIGHT_CELL = 16


class Lamp(NamedTuple):
    at: tuple[float, float]
    radius: float
    colour: str


def noise(
    size: tuple[int, int], cells: tuple[int, int], dark: str, light: str, seed: int
) -> Surface:
    """Smooth blotches between two colours, so many cells across and down."""
    return _shaded(Random(seed).randbytes(cells[0] * cells[1]), cells, dark, light, size)


def _shaded(
    levels: bytes, cells: tuple[int, int], dark: str, light: str, size: tuple[int, int]
) -> Surface:
    """A grid of levels, coloured from dark to light and smoothly enlarged."""
    grid = pygame.image.frombytes(levels, cells, "P")
    grid.set_palette(_ramp(dark, light))
    return transform.smoothscale(grid.convert(Surface((1, 1))), size)


@cache
def _ramp(dark: str, light: str) -> list[Color]:
    return [Color(dark).lerp(light, step / 255) for step in range(256)]


@cache
def _falloff() -> bytes:
    """A disc of levels, brightest in the middle and exactly zero at the rim."""
    middle = _POOL_CELLS // 2
    cells = range(-middle, middle + 1)
    levels = (exp(-4 * (x * x + y * y) / middle**2) - exp(-4) for y in cells for x in cells)
    return bytes(max(0, round(255 * level)) for level in levels)


@painted
def pool(k: float, w: float, h: float, inner: str, outer: str = "#000000") -> Surface:
    """An opaque radial gradient. With black outside it is a light to add to the scene."""
    return _shaded(_falloff(), (_POOL_CELLS, _POOL_CELLS), outer, inner, pixels(k, w, h))


@lru_cache(maxsize=64)
def flames(size: float, seed: int) -> tuple[Picture, ...]:
    """The wavering light around a flame, to add to the scene."""
    rng = Random(seed)
    levels = (rng.choice((0.84, 0.92, 1.0, 1.08)) for _ in range(11))
    return tuple(pool(size, size, mix("#000000", "#a86420", level * 0.8)) for level in levels)


def relight(canvas: Canvas, ambient: str, lamps: Iterable[Lamp]) -> None:
    """Multiplies a backdrop by pools of light. Lamps are placed on the stage at its centre."""
    light = Canvas.over(1 / _LIGHT_CELL, Surface(pixels(1 / _LIGHT_CELL, canvas.w, canvas.h)))
    light.surface.fill(ambient)
    for lamp in lamps:
        glow = pool(lamp.radius * 4, lamp.radius * 4, lamp.colour).paint(light.k)
        light.put(glow, on_backdrop(canvas, lamp.at), blend=pygame.BLEND_RGB_ADD)
    whole = transform.smoothscale(light.surface, canvas.surface.size)
    canvas.surface.blit(whole, special_flags=pygame.BLEND_RGB_MULT)


def on_backdrop(canvas: Canvas, at: Point) -> Vector2:
    """Where a point of the stage falls on a backdrop that fills the window."""
    return Vector2(at) + Vector2(canvas.w - WIDTH, canvas.h - HEIGHT) / 2


@painted
def wood(k: float, w: float, h: float) -> Surface:
    boards, rng = Surface(pixels(k, w, h)), Random(3)
    for index, top in enumerate(range(0, int(h) + 1, _PLANK)):
        shade = rng.uniform(0, 0.3)
        dark, light = mix("#7a4424", "#52291a", shade), mix("#a86434", "#6e3c22", shade)
        plank = noise(pixels(k, w, _PLANK + 1), (9, 46), dark, light, index)
        _grain(plank, k, rng)
        plank.fill("#1c0e10", (0, 0, plank.width, round(3 * k)))
        plank.fill("#b87a48", (0, round(3 * k), plank.width, max(1, round(k))))
        boards.blit(plank, (0, round(top * k)))
    return boards


def _grain(plank: Surface, k: float, rng: Random) -> None:
    """Growth rings, which part around a knot."""
    knot = Vector2(rng.uniform(0, plank.width / k), rng.uniform(30, 90))
    phase = rng.uniform(0, 6)
    for ring in range(4, _PLANK, 9):
        rest = ring + rng.uniform(-3, 3)
        away = 17 * exp(-(((rest - knot.y) / 42) ** 2)) * (1 if rest > knot.y else -1)
        points = [
            (x * k, k * (rest + 4 * sin(x / 130 + phase) + away * exp(-(((x - knot.x) / 70) ** 2))))
            for x in range(0, int(plank.width / k) + 16, 16)
        ]
        for thickness in range(max(1, round(k * rng.uniform(0.6, 1.5)))):
            pygame.draw.aalines(plank, "#683820", False, [(x, y + thickness) for x, y in points])


@painted
def felt(k: float, w: float, h: float, colour: str, radius: float) -> Surface:
    """Cloth that darkens towards its edge."""
    size = pixels(k, w, h)
    nap = noise(size, (int(w / 1.4), int(h / 1.4)), mix(colour, INK, 0.16), colour, 1)
    nap.blit(noise(size, (14, 9), "#e0e0e0", "#ffffff", 2), special_flags=pygame.BLEND_RGB_MULT)
    cloth = Canvas(k, w, h)
    cloth.surface.blit(nap)
    rims = (path(rounded(0, 1, w, h + 3, radius), NONE, SHADOW, n, 0.11) for n in range(4, 34, 6))
    cloth.surface.blit(transform.smoothscale(Canvas(0.5, w, h, *rims).surface, size))
    cloth.cut(inset(w, h, 0, radius))
    return cloth.surface


@painted
def tray(k: float, w: float, h: float, colour: str = "#962c44", stitched: bool = False) -> Surface:
    """An oak rim around felt."""
    canvas = Canvas(k, w, h)
    canvas.put(felt(w - 18, h - 22, colour, 11).paint(k), (9, 9), "topleft")
    rim = rounded(7, 7, w - 14, h - 18, 14)
    stitches = path(rounded(20, 20, w - 40, h - 44, 8), NONE, "#e8c070", 1.5, 0.4, "7 6")
    canvas.draw(
        path(rounded(7, 11, w - 14, h - 18, 14), NONE, INK, 13),
        path(rim, NONE, INK, 13),
        path(rim, NONE, "#a8663a", 8),
        path(rounded(5, 5, w - 10, h - 14, 16), NONE, "#e8b47a", 1.4, 0.8),
        stitches if stitched else "",
    )
    return canvas.surface


@painted
def inn_table(k: float, w: float, h: float, cloth: str = "#4a3a78") -> Surface:
    """The backdrop of the menus: one great felt tray on the candlelit table."""
    canvas = Canvas.over(k, wood(w, h).paint(k))
    canvas.put(tray(WIDTH - 16, HEIGHT - 12, cloth, True).paint(k), (w / 2, h / 2))
    relight(canvas, "#6c6280", [Lamp((640, 330), 560, "#b8a470")])
    return canvas.surface
