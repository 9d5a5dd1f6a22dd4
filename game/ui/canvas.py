"""A surface that painters draw on in stage units."""

import pygame
from pygame import FRect, Surface, Vector2

from game.ui import vector
from game.ui.layout import Anchor, Point, box
from game.ui.palette import SHADOW
from game.ui.picture import Picture
from game.ui.retouch import blurred


class Canvas:
    """A surface that is drawn on in stage units."""

    def __init__(self, k: float, w: float, h: float, *shapes: str) -> None:
        self.k, self.w, self.h = k, w, h
        self.surface = (
            vector.render(k, w, h, *shapes)
            if shapes
            else Surface(vector.pixels(k, w, h), pygame.SRCALPHA)
        )

    @classmethod
    def over(cls, k: float, surface: Surface) -> "Canvas":
        """Carries on drawing on a surface that nothing else holds."""
        canvas = cls(k, 0, 0)
        canvas.surface, canvas.w, canvas.h = surface, surface.width / k, surface.height / k
        return canvas

    def draw(self, *shapes: str) -> None:
        self.surface.blit(vector.render(self.k, self.w, self.h, *shapes))

    def put(
        self,
        picture: Picture | Surface,
        at: Point,
        anchor: Anchor = "center",
        *,
        lift: float = 0,
        blend: int = 0,
    ) -> FRect:
        """Lays a picture down, over a shadow if it has `lift`, and says where it went."""
        image = picture.at(self.k) if isinstance(picture, Picture) else picture
        place = box(Vector2(image.size) / self.k, at, anchor)
        if lift:
            shade = blurred(image, (3 + lift / 2) * self.k, SHADOW, 0.745)
            self.put(shade, place.center + Vector2(lift / 2, lift))
        self.surface.blit(image, (round(place.x * self.k), round(place.y * self.k)), None, blend)
        return place

    def cut(self, outline: str) -> None:
        """Keeps only what lies inside an outline."""
        stencil = vector.render(self.k, self.w, self.h, vector.path(outline, "#fff", vector.NONE))
        self.surface.blit(stencil, special_flags=pygame.BLEND_RGBA_MULT)
