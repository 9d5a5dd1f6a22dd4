"""A player's own pictures, of any shape, made to suit the game's frames.

A picture with clear parts is a figure, like the game's own, and is shown whole. One with none is
a photo, which is cropped to fill its frame.
"""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, transform

from game.content.faults import ContentError
from game.content.mods.pictures import is_svg, read_picture
from game.ui.canvas import Canvas
from game.ui.palette import INK
from game.ui.vector import NONE, oval, path, pixels, with_alpha

_LONGEST = 1024  # a card's window, printed at 300 dots an inch, is about 700 across
_LONGEST_DRAWN = 720  # resvg's time goes with the area, and the window waits for it
_HEADROOM = 0.25  # of what a crop takes off the height, so that faces stay in
_SOLID = 200


class Original(NamedTuple):
    image: Surface
    is_photo: bool


@lru_cache(maxsize=8)
def original(file: Path) -> Original | None:
    """None if the file has been spoiled or taken away since it was checked."""
    try:
        image = _decoded(file)
    except (ContentError, pygame.error):
        return None
    inner = image.get_rect().inflate(-2, -2)  # a drawing's edge is soft
    rimless = image.subsurface(inner) if min(image.size) > 2 else image
    solid = pygame.mask.from_surface(rimless, _SOLID).count()
    return Original(image, solid >= 0.995 * rimless.width * rimless.height)


def filling(image: Surface, size: tuple[int, int]) -> Surface:
    """Cropped to the shape, and scaled to the size."""
    kept = Rect((0, 0), size).fit(image.get_rect())
    kept.size = max(1, kept.w), max(1, kept.h)
    kept.top = round((image.height - kept.h) * _HEADROOM)
    return transform.smoothscale(image.subsurface(kept.clamp(image.get_rect())), size)


def standing(k: float, picture: Original, w: float, h: float) -> Surface:
    """As it stands with no frame. A photo becomes a brass medallion."""
    if picture.is_photo:
        canvas, side = Canvas(k, w, h), min(w, h)
        rim = oval(w / 2, h / 2, side * 0.45)
        canvas.put(filling(picture.image, pixels(k, side * 0.92, side * 0.92)), (w / 2, h / 2))
        canvas.cut(rim)
        canvas.draw(path(rim, NONE, INK, side * 0.075), path(rim, NONE, "brass", side * 0.045))
        return canvas.surface
    figure, whole = picture.image, Surface(pixels(k, w, h), pygame.SRCALPHA)
    if figure.width != figure.height:  # a square one is taken to be placed as its maker meant
        figure = figure.subsurface(figure.get_bounding_rect() or figure.get_rect())
    place = figure.get_rect().fit(whole.get_rect())
    whole.blit(transform.smoothscale(figure, (max(1, place.w), max(1, place.h))), place)
    return whole


def _decoded(file: Path) -> Surface:
    bitmap = read_picture(file, _LONGEST_DRAWN if is_svg(file) else _LONGEST)
    return with_alpha(pygame.image.frombytes(bitmap.tobytes(), bitmap.size, "RGBA"))
