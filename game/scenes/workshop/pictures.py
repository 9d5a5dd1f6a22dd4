"""The workshop's own furniture."""

from itertools import pairwise

from pygame import Surface

from game.lab.balance.estimates import MARGIN
from game.ui.canvas import Canvas
from game.ui.palette import CREAM, INK, MUTED
from game.ui.picture import painted
from game.ui.vector import NONE, inset, path, rounded

_FURTHEST = 0.25
_WELL = "#1a1018"


@painted
def room(k: float, w: float, h: float) -> Surface:
    """Where a row could go."""
    return Canvas(k, w, h, path(inset(w, h, 2, 10), NONE, MUTED, 1.6, 0.3, "7 6")).surface


@painted
def column(k: float, w: float, h: float, percent: int) -> Surface:
    """A glass, so full."""
    depth = (h - 8) * percent / 100
    fill = path(rounded(4, h - 4 - depth, w - 8, depth, min(4, depth / 2)), "green", NONE)
    glass = path(inset(w, h, 1.2, 7), _WELL, "brass", 2)
    return Canvas(k, w, h, glass, fill * (percent > 0)).surface


@painted
def scale(k: float, w: float, reading: tuple[float, ...]) -> Surface:
    """From too weak to too strong. A reading is an effect between its limits."""

    def x(effect: float) -> float:
        return 9 + (w - 18) * max(0, min(1, 0.5 + effect / _FURTHEST / 2))

    shapes = [path(rounded(4, 26, w - 8, 28, 8), _WELL, "brass", 2)]
    edges = pairwise((-_FURTHEST, -MARGIN, MARGIN, _FURTHEST))
    for (left, right), tone in zip(edges, ("blue", "green", "red"), strict=True):
        shapes.append(path(rounded(x(left), 30, x(right) - x(left), 20, 4), tone, INK, 2))
    if reading:
        low, middle, high = map(x, reading)
        bracket = f"M{low} 8V20M{low} 14H{high}M{high} 8V20"
        shapes += [path(bracket, NONE, INK, 6), path(bracket, NONE, CREAM, 2.5)]
        shapes.append(path(f"M{middle - 8} 6h16v12l-8 13l-8 -13Z", "red", INK, 2))
    return Canvas(k, w, 58, *shapes).surface


@painted
def folder(k: float, w: float, h: float) -> Surface:
    back = f"M14 {h - 14}V18Q14 12 20 12H{w * 0.42}l9 10H{w - 20}q6 0 6 6V{h - 14}Z"
    front = rounded(10, 34, w - 20, h - 44, 7)
    return Canvas(k, w, h, path(back, "oak", INK, 3), path(front, "gold", INK, 3)).surface
