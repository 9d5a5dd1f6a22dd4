"""The backdrop: a sunny, creased road map, drawn round whatever grids and roads a board has."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import sin
from random import Random

import pygame
from pygame import FRect, Surface, Vector2

from game.rules.bash.board import Board, Grid
from game.scenes.bash.layout import RAIL, SHEET, SIDE_TONES, MapLayout, map_layout
from game.ui.art import drawing
from game.ui.canvas import Canvas
from game.ui.layout import box, polar
from game.ui.materials import Lamp, felt, noise, on_backdrop, relight, wood
from game.ui.palette import CREAM, INK, PAPER, TONES, mix
from game.ui.picture import painted
from game.ui.text import fitted
from game.ui.vector import NONE, inset, moved, oval, path, polygon, rounded
from game.ui.widgets import plate

_DOODLES = ("oak", "pines", "sheep", "flowers", "peaks", "oak", "cottage", "flowers", "windmill")
_CROPS = ("#ecd878", "#a4cc62", "#d6e08a", "#92c060")
_ROAD_EDGE, _DIRT = "#8a6038", "#f8e6b4"
_RIVER = 26
_MARGIN = 11
_ON_SHEET = f"translate({-SHEET.x} {-SHEET.y})"


@painted
def backdrop(k: float, board: Board, w: float, h: float, cloth: str = "") -> Surface:
    canvas = Canvas.over(k, wood(w, h).paint(k))
    if cloth:
        canvas.put(felt(w, h, cloth, 0).paint(k), (w / 2, h / 2))
    relight(canvas, "#7a6c84", [Lamp((560, 420), 600, "#a89460")])
    canvas.put(_sheet(k, board), on_backdrop(canvas, SHEET.center), lift=5)
    canvas.put(plate(RAIL.w, RAIL.h).paint(k), on_backdrop(canvas, RAIL.center), lift=2)
    return canvas.surface


@painted
def miniature(k: float, board: Board, width: float) -> Surface:
    return _sheet(k * width / SHEET.w, board)


def tile_outline(x: float, y: float, zoom: float, *, is_round: bool) -> str:
    if is_round:
        return oval(x, y, 58 * zoom, 30 * zoom)
    return rounded(x - 45 * zoom, y - 25 * zoom, 90 * zoom, 50 * zoom, 11 * zoom)


def _sheet(k: float, board: Board) -> Surface:
    plan, rng = map_layout(board), Random(board.name)
    w, h = SHEET.size
    canvas = Canvas(k, w, h)
    canvas.surface.blit(noise(canvas.surface.size, (13, 7), "#a8d068", "#d4e48c", 4))
    river = [Vector2(_river_x(y), y) for y in range(int(SHEET.top) - 8, int(SHEET.bottom) + 16, 8)]
    lands = (_land(plan, home, tone) for home, tone in zip(board.homes, SIDE_TONES, strict=True))
    canvas.draw(moved(_ON_SHEET, *_fields(rng), *lands, _river(river), *_roads(plan)))
    _scatter_doodles(canvas, plan, board.homes, river, rng)
    tiles = (_tile(grid, at, plan.zoom) for grid, at in zip(board.grids, plan.spots, strict=True))
    canvas.draw(moved(_ON_SHEET, *tiles))
    for grid, at in zip(board.grids, plan.spots, strict=True):
        if grid.kind != "character":
            name = fitted(grid.name, 78 * plan.zoom, 16 + 4 * plan.zoom, _ink_on(grid))
            canvas.put(name, at - SHEET.topleft)
    _age(canvas)
    return canvas.surface


def _line(points: Sequence[Vector2]) -> str:
    return polygon(points).removesuffix("Z")


def _land(plan: MapLayout, home: int, tone: str) -> str:
    """A noble's estate."""
    (x, y), (light, base, _) = plan.spots[home], TONES[tone]
    return path(oval(x, y - 16, 130 * plan.zoom, 120 * plan.zoom), light, base, 3, 0.4, "2 9")


def _river_x(y: float) -> float:
    down = y - SHEET.centery
    return SHEET.centerx + 26 * sin(down / 44) - down * 0.06


def _river(points: Sequence[Vector2]) -> str:
    course = _line(points)
    return (
        path(course, NONE, "#ece0a0", _RIVER + 13)
        + path(course, NONE, "#3a7cac", _RIVER + 4)
        + path(course, NONE, "#74c8ec", _RIVER)
        + path(course, NONE, "#e8ffff", 2.5, 0.8, "9 23")
    )


def _fields(rng: Random) -> Iterator[str]:
    """A patchwork of ploughed fields, and tufts of grass."""
    for _ in range(20):
        w, h = rng.uniform(70, 130), rng.uniform(44, 70)
        x, y = rng.uniform(SHEET.left, SHEET.right), rng.uniform(SHEET.top, SHEET.bottom)
        furrows = "".join(f"M9 {row}H{w - 9:.0f}" for row in range(10, int(h) - 5, 9))
        yield moved(
            f"translate({x - w / 2:.0f} {y - h / 2:.0f}) rotate({rng.randint(-18, 18)})",
            path(rounded(0, 0, w, h, 12), rng.choice(_CROPS), NONE, opacity=0.6),
            path(furrows, NONE, "#6a9040", 1.5, 0.22),
        )
    for _ in range(110):
        x, y = rng.uniform(SHEET.left, SHEET.right), rng.uniform(SHEET.top, SHEET.bottom)
        yield path(f"M{x:.0f} {y:.0f}l-3 -5m6 5v-7m3 7l3 -5", NONE, "#5c9444", 1.4, 0.6)


def _paces(plan: MapLayout, step: float) -> Iterator[tuple[Vector2, Vector2]]:
    """Points along every road, each with the road's heading."""
    for points in plan.roads.values():
        for start, end in pairwise(points):
            count = int(start.distance_to(end) / step)
            for index in range(count):
                yield start.lerp(end, index / count), end - start


def _roads(plan: MapLayout) -> Iterator[str]:
    lines, width = [_line(points) for points in plan.roads.values()], 6 + 12 * plan.zoom
    yield path("".join(lines), NONE, _ROAD_EDGE, width + 5)
    yield path("".join(lines), NONE, _DIRT, width)
    yield from (path(line, NONE, "#d0905c", 2.2, dashes="7 9") for line in lines)
    for at, heading in _paces(plan, 8):
        if abs(at.x - _river_x(at.y)) < _RIVER:
            plank = path(rounded(-4, -width * 0.8, 8, width * 1.6, 2), "#d09a5c", "#623526", 1.6)
            angle = heading.as_polar()[1]
            yield moved(f"translate({at.x:.1f} {at.y:.1f}) rotate({angle:.0f})", plank)


def _scatter_doodles(
    canvas: Canvas, plan: MapLayout, homes: Sequence[int], river: Sequence[Vector2], rng: Random
) -> None:
    """Scenery goes only where it hides no road, and where no standee would hide it."""
    taken = [box(Vector2(112, 128) * plan.zoom, at - (0, 26 * plan.zoom)) for at in plan.spots]
    taken += [box((124, 66), plan.spots[home] + Vector2(0, 44)) for home in homes]
    taken += [box((16, 16), at) for at, _ in _paces(plan, 10)] + [box((34, 10), p) for p in river]
    land = SHEET.inflate(-2 * _MARGIN - 6, -2 * _MARGIN - 6)
    corners = [(land.left + 46, land.top + 46), (land.right - 46, land.top + 46)]
    corners += [(land.right - 42, land.bottom - 42), (land.left + 42, land.bottom - 42)]
    wishes = [("sun", 88, corners), ("compass", 72, corners[2:])]
    for name in _DOODLES * 5:
        tries = [
            (rng.uniform(land.left, land.right), rng.uniform(land.top, land.bottom))
            for _ in range(14)
        ]
        wishes.append((name, {"flowers": 26, "sheep": 34, "peaks": 58}.get(name, 46), tries))
    for name, size, tries in wishes:
        places: Iterator[FRect] = (box((size, size), at) for at in tries)
        if place := next(
            (p for p in places if land.contains(p) and p.collidelist(taken) < 0), None
        ):
            taken.append(place)
            doodle = drawing(f"doodles/{name}", size).paint(canvas.k)
            doodle.set_alpha(255 if name == "sun" else 205)  # printed, so that pieces stand out
            canvas.put(doodle, Vector2(place.center) - SHEET.topleft)


def _tone_of(grid: Grid) -> str:
    return "steel" if grid.seat is None else SIDE_TONES[grid.seat]


def _ink_on(grid: Grid) -> str:
    return mix(TONES[_tone_of(grid)].shade, INK, 0.45)


def _tile(grid: Grid, at: Vector2, zoom: float) -> str:
    light, base, shade = TONES[_tone_of(grid)]
    is_round = grid.kind == "character"
    studs = (
        polar((0, 0), 1, angle).elementwise() * Vector2(51, 25) * zoom + at
        for angle in range(0, 360, 24)
    )
    return (
        path(tile_outline(at.x, at.y + 5 * zoom, zoom, is_round=is_round), shade)
        + path(tile_outline(at.x, at.y, zoom, is_round=is_round), mix(light, base, 0.45))
        + (
            path("".join(oval(x, y, 2.2 * zoom) for x, y in studs), TONES["gold"].light, NONE)
            if is_round
            else path(tile_outline(at.x, at.y, zoom * 0.84, is_round=False), NONE, CREAM, 1.5, 0.7)
        )
    )


def _age(canvas: Canvas) -> None:
    """A paper margin, and the folds of a map that has lived in a pocket."""
    w, h = canvas.w, canvas.h
    canvas.draw(
        path(inset(w, h, _MARGIN / 2, 3), NONE, PAPER, _MARGIN + 1),
        path(inset(w, h, _MARGIN, 2), NONE, _ROAD_EDGE, 3.5),
        path(inset(w, h, _MARGIN, 2), NONE, CREAM, 1.6, dashes="22 22"),
    )
    folds = Surface((60, 2))
    for x in range(folds.width):
        for y in range(folds.height):
            level = 255 - (x % 12) * (2 if (x // 12 + y) % 2 else 1)
            folds.set_at((x, y), (level, level, level - 6))
    shading = pygame.transform.scale(folds, canvas.surface.size)
    canvas.surface.blit(shading, special_flags=pygame.BLEND_RGB_MULT)
    creases = "".join(f"M{w * n / 5} 0V{h}" for n in range(1, 5)) + f"M0 {h / 2}H{w}"
    canvas.draw(
        path(creases, NONE, "#5a4424", 1.2, 0.25),
        moved("translate(1.4 1.4)", path(creases, NONE, "#fff", 1.6, 0.45)),
        path(inset(w, h, 1, 5), NONE, INK, 2.5),
    )
    canvas.cut(inset(w, h, 0, 6))
