"""The drawings in assets/, and the pictures that mods lay over them."""

import re
from functools import cache, partial
from io import BytesIO
from pathlib import Path
from zlib import crc32

import pygame
from pygame import Surface, transform

from game.content.mods.active import mod_picture
from game.paths import ASSETS
from game.ui.palette import TONES
from game.ui.picture import PICTURE_CACHE, Picture, painted
from game.ui.ration import rasterised
from game.ui.vector import pixels, with_alpha

# Below this many pixels a drawing is rendered double and shrunk, to smooth its cel shading.
_SUPERSAMPLE_UNDER = 260
_NAME = re.compile(r"[\w-]{1,99}(/[\w-]{1,99})*", re.ASCII)
_DYES = ("blue", "red", "green", "teal", "violet", "steel")
_STAND_INS = {"gear": "props/treasure.svg", "barriers": "barriers/shield_wall.svg"}
_lent: dict[str, Path] = {}


@painted
def drawing(k: float, name: str, w: float, h: float | None = None) -> Surface:
    """The file assets/<name>.svg at a size, unless a mod replaces it. Any may be missing."""
    if own := _own_file(name):
        from game.ui import own_art  # with no mods, the title does not wait for Pillow

        if picture := own_art.original(own):
            return own_art.standing(k, picture, w, h or w)
    file = _source(name)
    size = pixels(k, w, h or w)
    zoom = 2 if max(size) < _SUPERSAMPLE_UNDER else 1
    large = (size[0] * zoom, size[1] * zoom)
    load = partial(pygame.image.load_sized_svg, file, large)
    image = with_alpha(rasterised((name, large), large, load))
    return image if image.size == size else transform.smoothscale(image, size)


def lend_portrait(who: str, file: Path) -> None:
    """Has a file that is in no mod drawn just as it would be if it were in one."""
    _lent[f"portraits/{who}"] = file


def _own_file(name: str) -> Path | None:
    return _lent.get(name) or mod_picture(name)


def _source(name: str) -> Path | BytesIO:
    if _NAME.fullmatch(name) and (file := ASSETS / f"{name}.svg").is_file():
        return file
    if name.startswith("portraits/"):  # a pawn, dyed so that two on a table are likely to differ
        pawn = (ASSETS / "props" / "stand_in.svg").read_text("utf-8")
        blue, dye = TONES["blue"], TONES[_DYES[crc32(name.encode()) % len(_DYES)]]
        return BytesIO(pawn.replace(blue.base, dye.base).replace(blue.shade, dye.shade).encode())
    return ASSETS / _STAND_INS.get(name.partition("/")[0], "icons/question.svg")


def photo(k: float, who: str, w: float, h: float) -> Surface | None:
    """A mod's portrait cropped to fill a window, if it brings a background of its own."""
    if own := _own_file(f"portraits/{who}"):
        from game.ui import own_art

        if (picture := own_art.original(own)) and picture.is_photo:
            return own_art.filling(picture.image, pixels(k, w, h))
    return None


@painted
def illustration(k: float, name: str, w: float, h: float) -> Surface:
    """An opaque scene. A mod's photo is cropped to it, and a figure stands on a plain ground."""
    ground = Surface(pixels(k, w, h), pygame.SRCALPHA)
    ground.fill(TONES["plum"].shade)
    if own := _own_file(name):
        from game.ui import own_art

        if (picture := own_art.original(own)) and picture.is_photo:
            return own_art.filling(picture.image, ground.size)
    is_drawn = own or (ASSETS / f"{name}.svg").is_file()
    wide = w if own or name.startswith("events/") else h  # any other drawing is square
    scene = (drawing(name, wide, h) if is_drawn else prop("clue", h * 0.7)).paint(k)
    ground.blit(scene, scene.get_rect(center=ground.get_rect().center))
    return ground


def forget_pictures() -> None:
    """After a change of mods, or of their files."""
    from game.ui import own_art

    own_art.original.cache_clear()
    PICTURE_CACHE.clear()


def icon(name: str, size: float) -> Picture:
    return drawing(f"icons/{name}", size)


def prop(name: str, size: float) -> Picture:
    return drawing(f"props/{name}", size)


def portrait(who: str, size: float) -> Picture:
    """`who` is a folder and an id, such as "crystal/beetle"."""
    return drawing(f"portraits/{who}", size)


def looking(who: str, expression: str) -> str:
    """The portrait with that face, such as "inn/hit/dodo", if one is drawn. A mod's has none."""
    folder, _, name = who.rpartition("/")
    variant = f"{folder}/{expression}/{name}"
    return variant if _is_drawn(variant) and not _own_file(f"portraits/{who}") else who


@cache
def _is_drawn(who: str) -> bool:
    return bool(_NAME.fullmatch(who)) and (ASSETS / "portraits" / f"{who}.svg").is_file()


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
