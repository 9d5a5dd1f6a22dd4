"""The rulebook's plates, rules and markers."""

from pygame import Surface

from game.ui.art import icon
from game.ui.canvas import Canvas
from game.ui.layout import polar, spread
from game.ui.materials import tray
from game.ui.palette import FADED_INK, INK, TONES
from game.ui.picture import Picture, painted
from game.ui.vector import NONE, inset, mirrored, oval, path, polygon, render, sparkle

_RIM, _GAP = 13, 12


@painted
def plate(k: float, pieces: tuple[Picture, ...], w: float, h: float) -> Surface:
    """The game's own pieces on a tray, each as large as there is room for."""
    canvas = Canvas.over(k, tray(w, h, "#2f5a4a").paint(k))
    sizes = [piece.size(k) for piece in pieces]
    zooms = [min(1.0, (h - _RIM) / size.y) for size in sizes]
    widths = [size.x * zoom for size, zoom in zip(sizes, zooms, strict=True)]
    squeeze = min(1.0, (w - 3 * _RIM - _GAP * len(pieces)) / sum(widths))
    gap = min(2.5 * _GAP, (w - 3 * _RIM - squeeze * sum(widths)) / len(pieces))
    x = (w - squeeze * sum(widths) - gap * (len(pieces) - 1)) / 2
    for piece, zoom in zip(pieces, zooms, strict=True):
        image = piece.paint(k * zoom * squeeze)
        x = canvas.put(image, (x, h / 2 - 1), "midleft", lift=3).right + gap
    return canvas.surface


@painted
def flourish(k: float, w: float) -> Surface:
    middle, brass = w / 2, TONES["brass"].base
    curl = f"M{middle - 14} 8Q{middle - 34} 0 {middle - 54} 8T{middle - 94} 8H{middle - 190}"
    side = path(curl, NONE, brass, 1.8) + path(oval(middle - 196, 8, 2.4), brass, NONE)
    return render(k, w, 16, mirrored(w, side), sparkle(middle, 8, 8, TONES["red"].shade))


@painted
def tailpiece(k: float, symbol: str) -> Surface:
    """The game's emblem in a wreath of rays, for a page that its chapter leaves half bare."""
    hub, brass = (65, 65), TONES["brass"].base
    rays = (
        polygon(
            polar(hub, r, angle + turn) for r, turn in ((44, -5), (62 - angle % 30, 0), (44, 5))
        )
        for angle in range(0, 360, 15)
    )
    wreath = path("".join(rays), brass, NONE, opacity=0.55), path(oval(*hub, 39), NONE, brass, 2)
    canvas = Canvas(k, 130, 130, *wreath)
    canvas.put(icon(symbol, 50), hub)
    return canvas.surface


@painted
def leader(k: float, w: float) -> Surface:
    """The dots from a title to its page number."""
    dots = (path(oval(x, 14, 1.2), FADED_INK, NONE) for x in spread(int(w / 9), w / 2, 9))
    return render(k, max(1, w), 16, *dots)


@painted
def wash(k: float, w: float, h: float) -> Surface:
    """Gilding behind the rule that the reader was sent to."""
    edge = inset(w, h, 1.5, 8)
    return render(k, w, h, path(edge, "#ffe9a0", NONE), path(edge, NONE, TONES["gold"].shade, 2))


@painted
def marker(k: float) -> Surface:
    """A ribbon's end, which points at that rule from the margin."""
    return render(k, 34, 26, path("M2 3H21L32 13L21 23H2L8 13Z", "red", INK, 2))
