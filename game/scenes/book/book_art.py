"""The book itself: its cover, its paper and its tabs."""

import pygame
from pygame import FRect, Surface

from game.ui.art import icon
from game.ui.canvas import Canvas
from game.ui.layout import HEIGHT, WIDTH
from game.ui.materials import Lamp, felt, noise, on_backdrop, relight, wood
from game.ui.palette import CREAM, GILT, INK, MUTED, PAPER, SHADOW, TONES, mix
from game.ui.picture import painted
from game.ui.text import Style, fitted, line
from game.ui.vector import NONE, in_corners, inset, mirrored, oval, path, pixels, render, rounded

SPINE = WIDTH / 2
LEFT, RIGHT = FRect(46, 62, 594, 588), FRect(SPINE, 62, 594, 588)
TAB = (240, 46)
_COVER = FRect(14, 46, WIDTH - 28, 622)


@painted
def shade(k: float, w: float, h: float, towards: int, depth: int) -> Surface:
    """A shadow that deepens to the right if `towards` is 1, or to the left if it is -1."""
    steps = 16
    ramp = Surface((steps, 1), pygame.SRCALPHA)
    for x in range(steps):
        ramp.set_at((x, 0), (52, 26, 24, round(depth * (x / (steps - 1)) ** 2.4)))
    ramp = pygame.transform.flip(ramp, towards < 0, False)
    return pygame.transform.smoothscale(ramp, pixels(k, w, h))


@painted
def page(k: float, side: int) -> Surface:
    """Opaque. `side` is -1 for the left-hand page and 1 for the right."""
    w, h = LEFT.size
    canvas = Canvas.over(k, noise(pixels(k, w, h), (26, 26), "#e8d7b0", PAPER, 5 + side))
    canvas.draw(path(inset(w, h, 0, 0), NONE, TONES["bone"].shade, 9, 0.35))
    gutter = shade(70, h, -side, 150).paint(k)
    canvas.put(gutter, (0, 0) if side > 0 else (w, 0), "topleft" if side > 0 else "topright")
    canvas.draw(path(inset(w, h, 0, 0), NONE, INK, 2.4))
    return canvas.surface


@painted
def _cover(k: float) -> Surface:
    w, h = _COVER.size
    canvas = Canvas.over(k, felt(w, h, "#7c2438", 16).paint(k))
    cap = path("M2 62V16Q2 2 16 2H62Q52 12 40 13Q36 30 24 24Q30 36 13 40Q12 52 2 62Z", "brass")
    left, top = LEFT.left - _COVER.left, LEFT.top - _COVER.top
    leaves = (
        path(rounded(left - 4 * n, top + 2 * n, w - 2 * left + 8 * n, LEFT.h, 3), tone, INK, 1.2)
        for n, tone in ((4, "#bfa586"), (3, "#dcc8a0"), (2, "#cdb894"), (1, "#e8d7b0"))
    )
    canvas.draw(
        path(inset(w, h, 1.5, 15), NONE, INK, 3),
        path(inset(w, h, 8, 10), NONE, "#e8c070", 1.5, 0.6, "7 5"),
        path(rounded(w / 2 - 26, 1.5, 52, h - 3, 4), "#521828", INK, 2),
        in_corners(w, h, cap, path(oval(11, 11, 3), "gold", INK, 1.2)),
        *leaves,
    )
    return canvas.surface


@painted
def open_book(k: float, w: float, h: float) -> Surface:
    """The whole backdrop, with both pages blank."""
    canvas = Canvas.over(k, wood(w, h).paint(k))
    relight(canvas, "#584c68", [Lamp((SPINE, HEIGHT / 2), 620, "#a08858")])
    canvas.put(_cover().paint(k), on_backdrop(canvas, _COVER.center), lift=6)
    for side, area in ((-1, LEFT), (1, RIGHT)):
        canvas.put(page(side), on_backdrop(canvas, area.center))
    return canvas.surface


@painted
def stitches(k: float) -> Surface:
    """The thread down the spine."""
    thread = "".join(f"M5 {y}v44" for y in range(40, int(LEFT.h) - 40, 116))
    return render(k, 10, LEFT.h, path(thread, NONE, INK, 5), path(thread, NONE, "#e8c070", 2.4))


@painted
def tab(k: float, symbol: str, title: str, count: str, tone: str, *, open_: bool) -> Surface:
    w, h = TAB
    fill = TONES[tone].shade if open_ else mix(TONES[tone].shade, SHADOW, 0.55)
    edge = f"M2 {h + 9}V13Q2 2 13 2H{w - 13}Q{w - 2} 2 {w - 2} 13V{h + 9}Z"
    seam = path(f"M7 {h}V14Q7 7 14 7H{w / 2}", NONE, GILT if open_ else MUTED, 1.3, 0.6, "5 4")
    canvas = Canvas(k, w, h, path(edge, fill, INK, 3), mirrored(w, seam))
    canvas.put(icon(symbol, 22), (23, 24))
    tally = line(count, Style(16, GILT if open_ else MUTED, "bold"))
    end = canvas.put(tally, (w - 12, 24), "midright").left
    canvas.put(fitted(title, end - 48, 18, CREAM if open_ else MUTED), (38, 24), "midleft")
    return canvas.surface
