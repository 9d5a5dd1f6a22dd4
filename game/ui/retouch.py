"""Pictures made from other pictures: outlines, shadows, glows and turns."""

from math import ceil

import pygame
from pygame import Color, Surface, Vector2, transform

from game.ui.layout import polar
from game.ui.palette import INK, SHADOW
from game.ui.picture import Picture, painted


def silhouette(image: Surface, colour: str, opacity: float = 1) -> Surface:
    flat = image.copy()
    flat.fill((0, 0, 0, round(255 * opacity)), special_flags=pygame.BLEND_RGBA_MULT)
    flat.fill(Color(colour), special_flags=pygame.BLEND_RGB_ADD)
    return flat


def marked_clear(image: Surface) -> Surface:
    """Notes where a large picture's ink lies, so that the rest is neither drawn nor turned."""
    image.set_clip(image.get_bounding_rect())
    return image


def padded(image: Surface, margin: int) -> Surface:
    wide = Surface((image.width + 2 * margin, image.height + 2 * margin), pygame.SRCALPHA)
    wide.blit(image, (margin, margin))
    return wide


def outline(image: Surface, width: float, colour: str = INK) -> Surface:
    """The image inside a contour so many pixels wide."""
    margin, stamp = ceil(width), silhouette(image, colour)
    inked = padded(stamp, margin)
    around = (polar((margin, margin), width, angle) for angle in range(0, 360, 20))
    for spot in sorted({(round(x), round(y)) for x, y in around}):
        inked.blit(stamp, spot)
    inked.blit(image, (margin, margin))
    return inked


def blurred(image: Surface, radius: float, colour: str, opacity: float = 1) -> Surface:
    """A soft silhouette. Blurring it small is many times quicker, and looks the same."""
    wide = padded(image, ceil(radius * 2))
    shrink = max(1.0, radius / 2)
    size = Vector2(ceil(wide.width / shrink), ceil(wide.height / shrink))
    sampled = transform.scale(wide, size * 2) if shrink > 2 else wide
    soft = transform.box_blur(transform.box_blur(transform.smoothscale(sampled, size), 2), 1)
    return transform.smoothscale(silhouette(soft, colour, opacity), wide.size)


@painted
def outlined(k: float, picture: Picture, width: float, colour: str = INK) -> Surface:
    return outline(picture.at(k), width * k, colour)


@painted
def filled(k: float, picture: Picture, colour: str) -> Surface:
    return silhouette(picture.at(k), colour)


@painted
def tinted(k: float, picture: Picture, colour: str) -> Surface:
    """Multiplied by a colour, as if in a poorer light."""
    dim = picture.at(k).copy()
    dim.fill(Color(colour), special_flags=pygame.BLEND_RGB_MULT)
    return dim


@painted
def shadow_of(k: float, picture: Picture, opacity: float = 1) -> Surface:
    return blurred(picture.at(k), 5 * k, SHADOW, opacity)


@painted
def glow_of(k: float, picture: Picture, colour: str) -> Surface:
    light = blurred(picture.at(k), 9 * k, colour)
    light.blit(light.copy())
    light.blit(light.copy())
    return light


@painted
def turned(k: float, picture: Picture, degrees: float, zoom: float = 1.0) -> Surface:
    """Turned clockwise and zoomed from the painted surface. Use `resized` for a lasting zoom."""
    if degrees:
        image = picture.at(k)
        whole, ink = image.get_rect(), image.get_clip()
        x, y = min(ink.left, whole.w - ink.right), min(ink.top, whole.h - ink.bottom)
        middle = image.subsurface(whole.inflate(-2 * x, -2 * y))
        return transform.rotozoom(padded(middle, 2), -degrees, zoom)
    return transform.smoothscale_by(picture.at(k), zoom)


@painted
def squashed(k: float, picture: Picture, depth: float) -> Surface:
    """Shorter and wider, with its foot where it was."""
    image = picture.at(k)
    flat = transform.smoothscale_by(image, (1 + depth, 1 - depth))
    whole = Surface((flat.width, image.height), pygame.SRCALPHA)
    whole.blit(flat, (0, image.height - flat.height))
    return whole


@painted
def resized(k: float, picture: Picture, zoom: float) -> Surface:
    """Painted afresh at another size, so it stays sharp."""
    return picture.paint(k * zoom)


@painted
def flipped(k: float, picture: Picture) -> Surface:
    return transform.flip(picture.at(k), True, False)
