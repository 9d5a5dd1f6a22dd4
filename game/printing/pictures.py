"""The game's drawings as images for paper, in colour or as line art."""

from math import ceil, log
from typing import NamedTuple

import pygame
from PIL import Image, ImageChops, ImageFilter

from game.ui.art import drawing, illustration, photo

DPI = 300
_SCENES = "events/"
_MM_AN_INCH = 25.4
_LOGARITHM = [round(255 * log(1 + level / 12) / log(1 + 255 / 12)) for level in range(256)]
_FAINTEST, _SOLID, _GREYS = 14, 44, 3
_PEN = [
    255 - 255 * round(_GREYS * min(1, max(0, (gap - _FAINTEST) / (_SOLID - _FAINTEST)))) // _GREYS
    for gap in range(256)
]


class Art(NamedTuple):
    name: str
    """Its path in assets/."""
    fills: bool = False
    """For a photo: the whole square, and not the medallion that it is elsewhere."""


def is_photo(name: str) -> bool:
    """Whether it has a background of its own: an event's scene, or a mod's portrait."""
    return name.startswith(_SCENES) or photo(1, name.removeprefix("portraits/"), 1, 1) is not None


def image_of(art: Art, size: float, *, line_art: bool) -> Image.Image:
    """A square, with pixels enough for `size` millimetres."""
    side = ceil(size / _MM_AN_INCH * DPI)
    whole = photo(1, art.name.removeprefix("portraits/"), side, side) if art.fills else None
    if art.name.startswith(_SCENES):
        whole = _squared(illustration(art.name, side * 1.2, side * 0.8).paint(1), side)
    surface = whole or drawing(art.name, side).paint(1)
    image = Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))
    return _traced(image) if line_art else image


def _squared(scene: pygame.Surface, side: int) -> pygame.Surface:
    """A card's window shows the part of a square that is a little above its middle."""
    square = pygame.Surface((side, side), pygame.SRCALPHA)
    square.blit(scene, ((side - scene.width) // 2, (side - scene.height) // 4))
    return square


def _traced(image: Image.Image) -> Image.Image:
    """Keeps what is darker than its surroundings, so any flat colour, even black, turns white.

    It needs no outlines to be there, so a mod's photograph comes out as a pencil sketch.
    """
    grey = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("L")
    around = grey.filter(ImageFilter.GaussianBlur(max(2, image.width / 110)))
    return ImageChops.subtract(around.point(_LOGARITHM), grey.point(_LOGARITHM)).point(_PEN)
