"""The replay screen's ledge, its scrub track and its bar for the chance of winning."""

from pygame import Surface

from game.ui.canvas import Canvas
from game.ui.palette import GILT, INK, MUTED, SHADOW, TONES
from game.ui.picture import painted
from game.ui.vector import NONE, oval, path, rounded

_CLOSEST_TICKS = 4


@painted
def ledge(k: float, w: float, h: float) -> Surface:
    return Canvas(
        k,
        w,
        h,
        path(f"M-9 -9H{w + 9}V{h + 9}H-9Z", "#2e1f2c", NONE),
        path(f"M-9 -9H{w + 9}V5H-9Z", "brass", INK, 2),
    ).surface


@painted
def track(k: float, w: float, ticks: tuple[float, ...], *, lit: bool) -> Surface:
    """A groove, with a notch at each share of its length."""
    notches, last = "", 0.0
    for x in (w * tick for tick in ticks):
        if last + _CLOSEST_TICKS <= x < w - _CLOSEST_TICKS:
            notches, last = notches + f"M{x:.1f} 5v6", x
    return Canvas(
        k,
        w,
        16,
        path(rounded(1.5, 1.5, w - 3, 13, 6.5), "gold" if lit else SHADOW, INK, 2.5),
        path(notches, NONE, INK if lit else MUTED, 1.4, 0.7) if notches else "",
    ).surface


@painted
def knob(k: float) -> Surface:
    return Canvas(
        k, 26, 26, path(oval(13, 13, 11), "bone", INK, 3), path(oval(13, 13, 4), GILT, INK, 1.5)
    ).surface


@painted
def band(k: float, w: float, h: float, tone: str) -> Surface:
    """One side's share of the bar for the chance of winning."""
    shine = path(f"M0 4.5H{w}", NONE, TONES[tone].light, 1.5, 0.6)
    body = path(f"M-9 1H{w - 1}V{h - 1}H-9Z", TONES[tone].base, INK, 2)
    return Canvas(k, w, h, body, shine).surface


@painted
def notch(k: float, h: float) -> Surface:
    return Canvas(k, 8, h, path(rounded(2, 1, 4, h - 2, 1), "bone", INK, 1.5)).surface
