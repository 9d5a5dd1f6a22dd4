"""Pictures of the rolls that a Crystal Clash party can use."""

from itertools import product

from pygame import Surface

from game.ui import widgets
from game.ui.art import icon
from game.ui.canvas import Canvas
from game.ui.layout import spread
from game.ui.palette import CREAM, GILT, INK, LEGAL, MUTED
from game.ui.picture import painted
from game.ui.text import heading, label, numeral
from game.ui.vector import oval, path, rounded

_CELL = 32
_USED, _UNUSED = "#2c6a34", "#3a2a36"


@painted
def total(k: float, number: int, takers: int) -> Surface:
    """A total, over a dot for each member that takes it."""
    dots = (path(oval(x, 39, 2.8), LEGAL, INK, 1) for x in spread(min(takers, 5), 16, 6))
    tile = path(rounded(1.5, 1.5, 29, 31, 7), _USED if takers else _UNUSED, INK, 2)
    canvas = Canvas(k, 32, 44, tile, *dots)
    canvas.put(numeral(number, 21, CREAM if takers else "#98848c"), (16, 17))
    return canvas.surface


@painted
def grid(k: float, usable: tuple[tuple[int, int], ...]) -> Surface:
    """The 36 rolls of two dice."""
    canvas = Canvas.over(k, widgets.plate(270, 316, "#2a1c28").paint(k))
    canvas.put(heading("Rolls that you can use", 19, GILT), (135, 26))
    canvas.put(label("One die or both, before any trick", 16, MUTED), (135, 292))
    left, top, pips = 36, 60, range(1, 7)
    for n in pips:
        canvas.put(numeral(n, 20), (left + n * _CELL, top))
        canvas.put(numeral(n, 20), (left, top + n * _CELL))
    cells = {(a, b): (left + a * _CELL, top + b * _CELL) for a, b in product(pips, pips)}
    canvas.draw(
        *(
            path(rounded(x - 14, y - 14, 28, 28, 6), _USED if roll in usable else _UNUSED, INK, 2)
            for roll, (x, y) in cells.items()
        )
    )
    for roll in usable:
        canvas.put(icon("tick", 18), cells[roll])
    return canvas.surface
