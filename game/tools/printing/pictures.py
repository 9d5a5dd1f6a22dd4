"""The game's drawings as images for paper, in colour or as line art."""

from math import ceil, log

import pygame
from PIL import Image, ImageChops, ImageFilter

from game.ui.art import drawing

DPI = 300
_MM_AN_INCH = 25.4
_LOGARITHM = [round(255 * log(1 + level / 12) / log(1 + 255 / 12)) for level in range(256)]
_FAINTEST, _SOLID, _GREYS = 14, 44, 3
_PEN = [
    255 - 255 * round(_GREYS * min(1, max(0, (gap - _FAINTEST) / (_SOLID - _FAINTEST)))) // _GREYS
    for gap in range(256)
]


def image_of(name: str, size: float, *, line_art: bool) -> Image.Image:
    """A square drawing, with pixels enough for `size` millimetres."""
    surface = drawing(name, ceil(size / _MM_AN_INCH * DPI)).paint(1)
    image = Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))
    return _traced(image) if line_art else image


def _traced(image: Image.Image) -> Image.Image:
    """Keeps what is darker than its surroundings, so any flat colour, even black, turns white.

    It needs no outlines to be there, so a mod's photograph comes out as a pencil sketch.
    """
    grey = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("L")
    around = grey.filter(ImageFilter.GaussianBlur(max(2, image.width / 110)))
    return ImageChops.subtract(around.point(_LOGARITHM), grey.point(_LOGARITHM)).point(_PEN)
