"""The arrow with which a card or a piece is aimed."""

from pygame import Surface, Vector2

from game.ecs.stage import Stage
from game.ui.layout import Point
from game.ui.palette import INK
from game.ui.picture import painted
from game.ui.vector import oval, path, render

ARROW_Z = 950
_BEAD_GAP = 21
_HEAD = 46


@painted
def _bead(k: float, tone: str, radius: int) -> Surface:
    middle = radius + 2
    return render(k, 2 * middle, 2 * middle, path(oval(middle, middle, radius), tone, INK, 2))


@painted
def _head(k: float, tone: str) -> Surface:
    return render(k, _HEAD, _HEAD, path("M43 23L5 4L14 23L5 42Z", tone, INK, 3))


def show_arrow(
    stage: Stage, start: Point, end: Point, tone: str = "gold", z: float = ARROW_Z
) -> None:
    """A string of beads that arches from `start`, with its point on `end`. It is made of small
    pictures, so following the pointer paints nothing new."""
    tail, tip = Vector2(start), Vector2(end)
    length = tail.distance_to(tip)
    if length < _HEAD:
        return
    crest = tail.lerp(tip, 0.5) - (0, min(110, abs(tip.x - tail.x) * 0.3))
    heading = (tip - crest).normalize()
    neck = tip - heading * _HEAD * 0.45
    beads = round(length / _BEAD_GAP)
    for index in range(beads):
        t = index / beads
        at = tail.lerp(crest, t).lerp(crest.lerp(neck, t), t)
        stage.show(("arrow", index), _bead(tone, round(4 + 4 * t)), at, z, glide=0)
    angle = round(heading.as_polar()[1] / 5) * 5
    stage.show("arrow", _head(tone), neck, z, angle=angle, lift=4, glide=0)
