"""Finds lettering that overflows, on any screen and inside any picture.

with watching_painters() as faults:
    ...show the screen...
    faults += overflows(driver.top)
assert not faults
"""

from contextlib import contextmanager
from unittest.mock import patch

from pygame import FRect

from game.ecs.fitting import ink
from game.scenes.tooltips import TOOLTIP_Z
from game.ui.canvas import Canvas
from game.ui.layout import HEIGHT, WIDTH
from game.ui.picture import PICTURE_CACHE, Picture

LETTERING = ("line(", "paragraph(", "fitted(", "numeral(")
PLATES = ("plate(", "panel(", "plaque(")
BOXED = ("button(", "plaque(", "bubble(", "caption(")
GIVE = 1.5
"""An outline or a descender may graze its neighbour by this much."""


def is_a(picture, kinds):
    return isinstance(picture, Picture) and repr(picture).startswith(kinds)


def _core(rect):
    return rect.inflate(-2 * GIVE, -2 * GIVE)


def overflows(screen):
    """Lettering that leaves the stage or its plate, or runs into other lettering or a button."""
    screen.recompose()
    k, stage = screen.stage.viewport.scale, FRect(0, 0, WIDTH, HEIGHT)
    things = [
        (key, look.picture, place.z, rect.clip(look.clip) if look.clip else rect)
        for key, place, look in screen.stage.shown()
        if look.alpha
        for rect in [ink(look.picture, place, k)]
    ]
    faults = []
    for key, picture, z, rect in things:
        if not rect or not (is_a(picture, LETTERING + BOXED) or z >= TOOLTIP_Z + 1):
            continue
        if not stage.contains(_core(rect)):
            faults.append(f"{key} leaves the stage: {picture}")
        if not is_a(picture, LETTERING):
            continue
        for other_key, other, _, area in _on_the_same_plate(z, rect, things):
            if other_key == key or not area.colliderect(_core(rect)):
                continue
            if is_a(other, LETTERING) or (
                is_a(other, PLATES + BOXED) and not area.contains(_core(rect))
            ):
                faults.append(f"{key} runs into {other_key}: {picture}")
    return [f"{type(screen).__name__}: {fault}" for fault in faults]


def _on_the_same_plate(z, rect, things):
    """The thing that it lies on, and all from there up. What is far above is only passing over."""
    under = [thing[2] for thing in things if thing[2] < z and thing[3].contains(_core(rect))]
    floor = max(under, default=-1e9)
    return [thing for thing in things if floor <= thing[2] < z + 60]


@contextmanager
def watching_painters():
    """Collects lettering that a painter puts off its canvas, or on other lettering."""
    faults, put = [], Canvas.put

    def watched(canvas, picture, *args, **options):
        place = put(canvas, picture, *args, **options)
        if is_a(picture, LETTERING):
            marked = [side / canvas.k for side in picture.at(canvas.k).get_bounding_rect(128)]
            rect = _core(FRect(marked).move(place.topleft))
            earlier = vars(canvas).setdefault("lettering", [])
            if marked[2] and not FRect(0, 0, canvas.w, canvas.h).contains(rect):
                faults.append(f"{picture} is cut off")
            faults.extend(f"{picture} is on {one}" for one, at in earlier if at.colliderect(rect))
            earlier.append((picture, rect))
        return place

    PICTURE_CACHE.clear()
    with patch.object(Canvas, "put", watched):
        yield faults
