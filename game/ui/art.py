"""The drawings in assets/."""

import pygame
from pygame import Surface, transform

from game.paths import ASSETS
from game.ui.picture import Picture, painted
from game.ui.vector import pixels, with_alpha

# Below this many pixels a drawing is rendered double and shrunk, to smooth its cel shading.
_SUPERSAMPLE_UNDER = 260
_STAND_IN = "icons/question"


@painted
def drawing(k: float, name: str, w: float, h: float | None = None) -> Surface:
    """The file assets/<name>.svg at a size. A missing one shows as a question mark."""
    file = ASSETS / f"{name}.svg"
    if not file.is_file():
        file = ASSETS / f"{_STAND_IN}.svg"
    size = pixels(k, w, h or w)
    zoom = 2 if max(size) < _SUPERSAMPLE_UNDER else 1
    image = with_alpha(pygame.image.load_sized_svg(file, (size[0] * zoom, size[1] * zoom)))
    return image if image.size == size else transform.smoothscale(image, size)


def icon(name: str, size: float) -> Picture:
    return drawing(f"icons/{name}", size)


def prop(name: str, size: float) -> Picture:
    return drawing(f"props/{name}", size)


def portrait(who: str, size: float) -> Picture:
    """`who` is a folder and an id, such as "crystal/beetle"."""
    return drawing(f"portraits/{who}", size)


@painted
def scenery(k: float, name: str, w: float, h: float, aspect: float = 16 / 9) -> Surface:
    """An opaque picture from assets/scenery, cropped to cover the size.

    A JPEG of the same name stands in wherever it has pixels enough, since it loads far quicker.
    """
    across = max(w, h * aspect)
    size, quick = pixels(k, across, across / aspect), ASSETS / "scenery" / f"{name}.jpg"
    whole = pygame.image.load(quick) if quick.is_file() else None
    if whole is None or whole.width < size[0]:
        whole = drawing(f"scenery/{name}", across, across / aspect).paint(k)
    elif whole.size != size:
        whole = transform.smoothscale(with_alpha(whole), size)
    cover = Surface(pixels(k, w, h))
    cover.blit(whole, whole.get_rect(center=cover.get_rect().center))
    return cover
