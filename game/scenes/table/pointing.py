"""The ring that a hint or a lesson draws round a piece."""

import esper
from pygame import Surface

from game.ecs.components import Key, Look, Place
from game.ecs.stage import Stage
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.palette import GILT, INK, TONES
from game.ui.picture import painted
from game.ui.vector import NONE, inset, path

_OVER_NEIGHBOURS = 12


@painted
def ring(k: float, w: float, h: float, colour: str = GILT) -> Surface:
    edge = inset(w, h, 5, 12)
    return Canvas(k, w, h, path(edge, NONE, INK, 9), path(edge, NONE, colour, 5)).surface


@painted
def _badged(k: float, w: float, h: float, symbol: str, *, worse: bool) -> Surface:
    """The badge tells it from the glow of what is merely playable. Two can share a piece."""
    canvas = Canvas(k, w + 28, h + 28)
    canvas.put(ring(w, h, TONES["red"].base if worse else GILT), (14, 14), "topleft")
    badge = widgets.icon_button(symbol, 32, "red" if worse else "gold")
    canvas.put(badge, (canvas.w - 18 if worse else 18, 18))
    return canvas.surface


def point_at(stage: Stage, key: Key, piece: Key, symbol: str, *, worse: bool = False) -> None:
    """Rings a piece that is on the stage."""
    area, entity = stage.rect(piece).inflate(14, 14), stage.entities[piece]
    picture = _badged(max(44, round(area.w)), max(44, round(area.h)), symbol, worse=worse)
    if esper.component_for_entity(entity, Look).clip:  # it pans, and its ring must go along
        stage.attach(key, picture, piece, (0, 0))
    else:
        z = esper.component_for_entity(entity, Place).z + _OVER_NEIGHBOURS
        stage.show(key, picture, area.center, z, fade=0.15, glide=0.1)
