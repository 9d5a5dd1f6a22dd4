"""What a thing looked like when it was last drawn, which is cheap to put somewhere else."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect, Surface, Vector2

from game.ui.compositor import Stamp
from game.ui.layout import Anchor, Viewport, box


class Layer(NamedTuple):
    """A shadow, a glow or a body, and how far its centre is from the thing's in stage units."""

    surface: Surface
    offset: Vector2
    alpha: float
    blend: int = 0


@dataclass(slots=True)
class Drawn:
    """A thing's layers and the state that they show, and their stamps where it last stood."""

    state: object
    layers: list[Layer]
    size: Vector2
    z: float = 0
    placed: object = None
    stamps: list[Stamp] = field(default_factory=list)

    def place(
        self, viewport: Viewport, z: float, at: Vector2, anchor: Anchor, clip: FRect | None
    ) -> None:
        self.z, self.placed = z, (z, at, anchor, clip and clip.copy())
        x, y = at if anchor == "center" else box(self.size, at, anchor).center
        k, (left, top), depth = viewport.scale, viewport.origin, round(z)
        seen = _in_pixels(k, left, top, *clip) if clip else None
        self.stamps = stamps = []
        for surface, (across, down), alpha, blend in self.layers:
            w, h = surface.size
            column, row = (
                round((x + across) * k + left - w / 2),
                round((y + down) * k + top - h / 2),
            )
            stamps.append(Stamp(surface, column, row, round(alpha * 255), blend, seen, depth))


@lru_cache(maxsize=16)
def _in_pixels(
    k: float, left: float, top: float, x: float, y: float, w: float, h: float
) -> tuple[int, int, int, int]:
    """A maze's things all share one clip."""
    return round(x * k + left), round(y * k + top), round(w * k), round(h * k)
