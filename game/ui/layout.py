"""Scenes are laid out on a 1280 x 720 stage, which is scaled and centred in the window."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from pygame import FRect, Vector2

WIDTH, HEIGHT = 1280, 720
CENTRE = (WIDTH / 2, HEIGHT / 2)

Point = tuple[float, float] | Vector2
Anchor = Literal[
    "center", "topleft", "midtop", "topright", "midleft", "midright", "bottomleft", "midbottom"
]


@dataclass(frozen=True)
class Viewport:
    """A window's size in pixels, and so where the stage lies in it."""

    width: int
    height: int

    @cached_property
    def scale(self) -> float:
        return min(self.width / WIDTH, self.height / HEIGHT)

    @property
    def size(self) -> tuple[float, float]:
        """The whole window in stage units. A backdrop of this size fills it."""
        return self.width / self.scale, self.height / self.scale

    @cached_property
    def origin(self) -> tuple[float, float]:
        return (self.width - WIDTH * self.scale) / 2, (self.height - HEIGHT * self.scale) / 2

    def to_stage(self, pixel: Point) -> Vector2:
        return (Vector2(pixel) - self.origin) / self.scale

    def to_pixels(self, point: Point) -> Vector2:
        return Vector2(point) * self.scale + self.origin


def box(size: Point, at: Point, anchor: Anchor = "center") -> FRect:
    rect = FRect((0, 0), size)
    setattr(rect, anchor, at)
    return rect


def spread(count: int, middle: float, step: float) -> list[float]:
    """Evenly spaced positions about a middle.

    >>> spread(3, 100, 20)
    [80.0, 100.0, 120.0]
    """
    return [middle + (index - (count - 1) / 2) * step for index in range(count)]


def polar(centre: Point, radius: float, degrees: float) -> Vector2:
    """0 degrees is up, and angles run clockwise."""
    return Vector2(centre) + Vector2(0, -radius).rotate(degrees)
