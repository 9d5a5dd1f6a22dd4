"""The carved slate on which the duel is laid."""

from random import Random

from pygame import FRect, Surface

from game.scenes.shards import layout
from game.scenes.shards.layout import SLATE, WELL, Side
from game.ui.art import icon
from game.ui.canvas import Canvas
from game.ui.layout import box, polar
from game.ui.materials import Lamp, noise, on_backdrop, relight, wood
from game.ui.palette import INK, SHADOW, mix
from game.ui.picture import painted
from game.ui.retouch import filled
from game.ui.text import heading
from game.ui.vector import (
    NONE,
    in_corners,
    inset,
    moved,
    oval,
    path,
    pixels,
    polygon,
    rounded,
)

_CHISEL, _RECESS = "#8f92dc", "#15133a"


def _recess(area: FRect, radius: float = 11) -> str:
    """A hollow in the slate: dark above, with light on its lower lip."""
    x, y, w, h = area
    return (
        path(rounded(x + 1, y + 2, w, h, radius), NONE, _CHISEL, 2, 0.55)
        + path(rounded(x, y, w, h, radius), _RECESS, INK, 2, 0.72)
        + path(f"M{x + 3} {y + h - 12}V{y + 12}q0 -9 9 -9H{x + w - 12}", NONE, SHADOW, 5, 0.4)
    )


def _rune_ring(x: float, y: float, r: float) -> str:
    ticks = "".join(
        polygon(
            polar((x, y), r * far, angle + turn) for far, turn in ((0.8, -5), (0.95, 0), (0.8, 5))
        )
        for angle in range(0, 360, 30)
    )
    rings = path(oval(x, y, r) + oval(x, y, r * 0.74), NONE, _CHISEL, 1.6, 0.3)
    return rings + path(ticks, _CHISEL, NONE, opacity=0.3)


def _lanes(side: Side) -> str:
    """Four carved zones, each joined to the slot that it feeds."""
    shapes = ""
    for x in side.columns:
        zone = box(side.zone_size, (x, side.zone_y)).inflate(6, 6)
        slot = box(side.slot_size, (x, side.slot_y)).inflate(6, 6)
        shapes += _recess(zone.union(slot))
        mat = zone.inflate(-16, -16)
        shapes += path(rounded(mat.x, mat.y, mat.w, mat.h, 6), NONE, _CHISEL, 1.5, 0.25, "7 6")
        shapes += _rune_ring(*slot.center, min(slot.size) * 0.4)
    return shapes


def _veins(rng: Random) -> str:
    lines = ""
    for _ in range(46):
        lines += f"M{rng.uniform(0, SLATE.w):.0f} {rng.uniform(0, SLATE.h):.0f}"
        lines += "".join(f"l{rng.uniform(8, 40):.0f} {rng.uniform(-16, 8):.0f}" for _ in range(4))
    return path(lines, NONE, _RECESS, 1.4, 0.3) + moved(
        "translate(0 1.5)", path(lines, NONE, _CHISEL, 1, 0.2)
    )


@painted
def _slate(k: float, seats: int, colour: str) -> Surface:
    w, h = SLATE.size
    canvas = Canvas(k, w, h)
    dark, light = (mix(colour, INK, 0.25), colour) if colour else ("#383a80", "#484c9a")
    canvas.surface.blit(noise(pixels(k, w, h), (22, 70), dark, light, 5))
    sides = layout.sides(seats)
    carving = [_veins(Random(4)), *map(_lanes, sides), _recess(WELL, 16)]
    carving.append(_rune_ring(*WELL.center, 80))
    carving += [_recess(side.panel.inflate(4, 2)) for side in sides]
    if seats == 2:
        mouth, _ = layout.bowl(seats)
        carving.append(_rune_ring(mouth.x, mouth.y - 16, 100))
    canvas.draw(moved(f"translate({-SLATE.x} {-SLATE.y})", *carving))
    for side in sides:
        for index, x in enumerate(side.columns):
            number = heading(str(index + 1), 26 if side.compact else 34, "#5d60ac")
            canvas.put(number, (x - SLATE.x, side.slot_y - SLATE.y))
            canvas.put(filled(icon("deck", 40), "#33346e"), (x - SLATE.x, side.zone_y - SLATE.y))
    rim = inset(w, h, 6, 16)
    canvas.cut(rim)
    stud = path("M1 34V14Q1 1 14 1H34L28 11H17Q11 11 11 17V28Z", "steel", INK, 2)
    canvas.draw(
        path(rim, NONE, INK, 11),
        path(rim, NONE, "#6c70b8", 6),
        path(inset(w, h, 4.5, 17), NONE, "#c4c8ff", 1.2, 0.7),
        in_corners(w, h, stud, path(oval(9, 9, 2.6), "ice", INK, 1.2)),
    )
    return canvas.surface


@painted
def backdrop(k: float, seats: int, colour: str, w: float, h: float) -> Surface:
    """All that never moves, lit once."""
    canvas = Canvas.over(k, wood(w, h).paint(k))
    canvas.put(_slate(seats, colour).paint(k), on_backdrop(canvas, SLATE.center), lift=4)
    mouth, _ = layout.bowl(seats)
    lamps = [Lamp((520, 380), 520, "#988868"), Lamp((mouth.x, mouth.y), 170, "#3888a0")]
    relight(canvas, "#787090", lamps)
    return canvas.surface
