"""The ring that a hint or a lesson draws round a piece."""

from pygame import Surface

from game.ui.canvas import Canvas
from game.ui.palette import GILT, INK
from game.ui.picture import painted
from game.ui.vector import NONE, inset, path


@painted
def ring(k: float, w: float, h: float) -> Surface:
    edge = inset(w, h, 5, 12)
    return Canvas(k, w, h, path(edge, NONE, INK, 9), path(edge, NONE, GILT, 5)).surface
