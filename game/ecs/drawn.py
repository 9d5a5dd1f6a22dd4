"""What a thing looked like when it was last drawn, which is cheap to put somewhere else."""

from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import FRect, Surface, Vector2

from game.ui.compositor import Stamp
from game.ui.layout import Anchor, Viewport, box
from game.ui.picture import Picture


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
    awaited: Picture | None = None
    """What it should have shown last, had there been time to paint it."""
    z: float = 0
    placed: object = None
    stamps: list[Stamp] = field(default_factory=list)

    def place(
        self, viewport: Viewport, z: float, at: Vector2, anchor: Anchor, clip: FRect | None
    ) -> None:
        self.z, self.placed = z, (z, at, anchor, clip and clip.copy())
        x, y = at if anchor == "center" else box(self.size, at, anchor).center
        k, (left, top), depth, seen = viewport.scale, viewport.origin, round(z), None
        if clip:
            corner = round(clip.x * k + left), round(clip.y * k + top)
            seen = (*corner, round(clip.w * k), round(clip.h * k))
        self.stamps = [
            Stamp(
                surface,
                round((x + offset.x) * k + left - surface.width / 2),
                round((y + offset.y) * k + top - surface.height / 2),
                round(alpha * 255),
                blend,
                seen,
                depth,
            )
            for surface, offset, alpha, blend in self.layers
        ]
