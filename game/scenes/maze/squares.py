"""The picture of one cell. Walls and posts straddle its edges, so each neighbour draws a share."""

from math import isqrt
from typing import Literal, NamedTuple

import pygame
from pygame import Color, Surface, transform

from game.scenes.maze import masonry
from game.scenes.maze.masonry import CELL
from game.ui.art import icon, prop
from game.ui.canvas import Canvas
from game.ui.materials import pool
from game.ui.picture import Picture, painted
from game.ui.retouch import shadow_of, tinted, turned
from game.ui.widgets import badge

BRIGHTEST = 12
_TINY = 0.6  # pixels to the unit, below which a feature fills its cell so as to be made out
_MIDDLE = (CELL / 2, CELL / 2)
_EDGES = ((CELL / 2, 0), (CELL, CELL / 2), (CELL / 2, CELL), (0, CELL / 2))
_CORNERS = ((0, 0), (CELL, 0), (CELL, CELL), (0, CELL))
_LIGHTS = [Color("#585c78").lerp("#fff4cc", level / BRIGHTEST) for level in range(BRIGHTEST + 1)]


class Wall(NamedTuple):
    look: str
    seed: int
    torch: bool = False
    digging: str = ""
    """How far the work on it has come, such as "1/3"."""
    bridged: bool = False


class Square(NamedTuple):
    """Walls run clockwise from the north, and posts from the north-west."""

    ground: Literal["outside", "sky", "rubble", "fog", "floor"]
    look: str
    grain: tuple[int, int]
    walls: tuple[Wall | None, ...]
    posts: tuple[str | None, ...]
    feature: str = ""
    spent: bool = False
    ornament: bool = False
    light: tuple[int, ...] = (BRIGHTEST,) * 9
    """Three rows of three levels, from corner to corner."""
    bare: bool = False
    """Whether fog leaves off its theme's emblem, for a sign to stand there."""


@painted
def square(k: float, cell: Square) -> Surface:
    canvas = Canvas.over(k, _ground(k, cell))
    if cell.ornament:
        _stand(canvas, tinted(prop(f"theme_{cell.look}", 30), "#c8c0c8"), (27, 30))
    for side, (wall, at) in enumerate(zip(cell.walls, _EDGES, strict=True)):
        if wall and wall.bridged:
            canvas.put(turned(prop("bridge", 52), 0 if side % 2 else 90), at)
        elif wall:
            canvas.put(masonry.wall(wall.look, wall.seed, bool(side % 2)), at)
    for look, at in zip(cell.posts, _CORNERS, strict=True):
        if look:
            canvas.put(masonry.post(look), at)
    if cell.feature:
        thing = prop(cell.feature, 64 if k > _TINY else 90)
        _stand(canvas, tinted(thing, "#847c90") if cell.spent else thing, _MIDDLE)
        if cell.spent:
            canvas.put(icon("tick", 24), (72, 72))
    for wall, at in zip(cell.walls, _EDGES, strict=True):
        if wall and wall.digging:
            canvas.put(prop("rubble", 40), at)
            canvas.put(badge(wall.digging, "oak"), (at[0], at[1] + 16))
        elif wall and wall.torch:
            canvas.put(pool(CELL, CELL * 1.5, "#a86420"), at, blend=pygame.BLEND_RGB_ADD)
            canvas.put(prop("torch", 44), (at[0], at[1] - 2))
    return canvas.surface


def _stand(canvas: Canvas, thing: Picture, at: tuple[float, float]) -> None:
    canvas.put(shadow_of(thing), (at[0] + 1, at[1] + 3))
    canvas.put(thing, at)


def _ground(k: float, cell: Square) -> Surface:
    column, row = cell.grain
    if cell.ground == "floor":
        paved = masonry.floor(cell.look, (column + 2 * row) % 4).at(k).copy()
        levels = Surface((3, 3))
        for index, level in enumerate(cell.light):
            levels.set_at((index % 3, index // 3), _LIGHTS[level])
        paved.blit(transform.smoothscale(levels, paved.size), special_flags=pygame.BLEND_RGB_MULT)
        return paved
    if cell.ground == "fog":
        back = masonry.tile_back(cell.look, cell.bare).at(k).copy()
        masonry.befog(back, column, row)
        return back
    if cell.ground == "sky":
        sky = masonry.sky(column + masonry.FOG_REPEAT * row).at(k).copy()
        masonry.befog(sky, column, row)
        return sky
    rock = Canvas.over(k, masonry.bedrock((column + 2 * row) % 4).at(k).copy())
    if cell.ground == "rubble":
        rock.put(tinted(prop("rubble", 88), "#8884a0"), _MIDDLE)
        masonry.befog(rock.surface, column, row)
    return rock.surface


@painted
def block(k: float, cells: tuple[Square, ...], cell_pixels: int) -> Surface:
    """A square of cells, row by row. It is sized in pixels, so that blocks meet with no seam."""
    across = isqrt(len(cells))
    parts = [square(cell).paint(cell_pixels / CELL) for cell in cells]
    if across == 1:
        return parts[0]
    whole = Surface((across * cell_pixels, across * cell_pixels))
    for index, part in enumerate(parts):
        whole.blit(part, (index % across * cell_pixels, index // across * cell_pixels))
    return whole


@painted
def loose_tile(k: float, cell: Square, size: float) -> Surface:
    """A tile on its way from the bag."""
    canvas = Canvas(k, size + 28, size + 28)
    canvas.put(
        square(cell).paint(k * size / CELL).convert(canvas.surface), (size / 2 + 14,) * 2, lift=4
    )
    return canvas.surface
