"""Shapes as SVG markup, so that every edge is anti-aliased at any size.

A fill is a colour, or the name of a tone for a top-lit gradient. Shapes are inked by default.
"""

from collections.abc import Iterable
from functools import partial
from io import BytesIO

import pygame
from pygame import Surface

from game.ui.dashes import dashed
from game.ui.layout import Point, polar
from game.ui.palette import CREAM, INK, TONES
from game.ui.picture import painted
from game.ui.ration import rasterised

NONE = "none"
_CACHED_PIXELS = 300_000


def path(
    outline: str,
    fill: str = NONE,
    stroke: str = INK,
    width: float = 2.5,
    opacity: float = 1,
    dashes: str = "",
) -> str:
    """`dashes` is the length of a dash and of a gap, such as "4 3"."""
    if dashes:
        strokes = dashed(outline, *map(float, dashes.split()))
        return path(outline, fill, NONE, 0, opacity) + path(strokes, NONE, stroke, width, opacity)
    paint = f"url(#{fill})" if fill in TONES else fill
    line = f"url(#{stroke})" if stroke in TONES else stroke
    return (
        f'<path d="{outline}" fill="{paint}" stroke="{line}" stroke-width="{width}" '
        f'opacity="{opacity}"/>'
    )


def rounded(x: float, y: float, w: float, h: float, r: float) -> str:
    """The outline of a rectangle with round corners."""
    corner = f"a{r} {r} 0 0 1"
    across, down = w - 2 * r, h - 2 * r
    return (
        f"M{x + r} {y}h{across}{corner} {r} {r}v{down}{corner} {-r} {r}"
        f"h{-across}{corner} {-r} {-r}v{-down}{corner} {r} {-r}Z"
    )


def inset(w: float, h: float, by: float, r: float) -> str:
    """The outline that runs `by` inside the edge of a w x h picture."""
    return rounded(by, by, w - 2 * by, h - 2 * by, r)


def oval(x: float, y: float, rx: float, ry: float | None = None) -> str:
    arc = f"a{rx} {ry or rx} 0 0 0"
    return f"M{x - rx} {y}{arc} {2 * rx} 0{arc} {-2 * rx} 0Z"


def polygon(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points) + "Z"


def sector(centre: Point, inner: float, outer: float, start: float, end: float) -> str:
    """The outline of part of a ring, between two angles."""
    angles = [start + (end - start) * step / 10 for step in range(11)]
    outside = [polar(centre, outer, angle) for angle in angles]
    return polygon(outside + [polar(centre, inner, angle) for angle in reversed(angles)])


def sparkle(x: float, y: float, radius: float, colour: str = CREAM) -> str:
    points = (polar((x, y), radius * (0.28 if step % 2 else 1), step * 45) for step in range(8))
    return path(polygon(points), colour, NONE)


def moved(transform: str, *shapes: str) -> str:
    return f'<g transform="{transform}">{"".join(shapes)}</g>'


def mirrored(width: float, *shapes: str) -> str:
    """The shapes, and their reflection across a picture of that width."""
    return "".join(shapes) + moved(f"matrix(-1 0 0 1 {width} 0)", *shapes)


def in_corners(width: float, height: float, *shapes: str) -> str:
    """Shapes drawn for the top left corner, reflected into all four."""
    top = mirrored(width, *shapes)
    return top + moved(f"matrix(1 0 0 -1 0 {height})", top)


def pixels(k: float, w: float, h: float) -> tuple[int, int]:
    return max(1, round(w * k)), max(1, round(h * k))


def render(k: float, w: float, h: float, *shapes: str) -> Surface:
    """A fresh surface. Small ones are cached, as many cards and badges share their shapes."""
    picture = _rendered(w, h, "".join(shapes))
    return picture.at(k).copy() if w * h * k * k < _CACHED_PIXELS else picture.paint(k)


@painted
def _rendered(k: float, w: float, h: float, body: str) -> Surface:
    gradients = "".join(
        f'<linearGradient id="{name}" x1="0%" y1="0%" x2="0%" y2="100%">'
        f'<stop offset="0" stop-color="{tone.light}"/><stop offset=".35" stop-color="{tone.base}"/>'
        f'<stop offset="1" stop-color="{tone.shade}"/></linearGradient>'
        for name, tone in TONES.items()
        if f"(#{name})" in body
    )
    width, height = pixels(k, w, h)
    document = (
        f'<svg width="{width}" height="{height}"><defs>{gradients}</defs>'
        f'<g transform="scale({k})" stroke-linejoin="round" stroke-linecap="round">{body}</g></svg>'
    )
    load = partial(pygame.image.load, BytesIO(document.encode()), "svg")
    return with_alpha(rasterised(document, (width, height), load))


def with_alpha(surface: Surface) -> Surface:
    """The surface in the one pixel format that all our fast blits assume."""
    return surface.convert(Surface((1, 1), pygame.SRCALPHA))
