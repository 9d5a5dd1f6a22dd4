"""Lettering. Words may hold the marks of `game.ui.markup`, such as icons."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

import pygame
from pygame import Surface, transform

from game.ui import typeset
from game.ui.art import icon
from game.ui.fonts import Face
from game.ui.markup import UNDERLINE, UNDERLINE_END, parts_of
from game.ui.palette import CREAM
from game.ui.picture import TEXT_ZOOM, ZOOM_STEP, Picture, lettered
from game.ui.retouch import outline

Align = Literal["left", "center"]

SMALLEST = 16
_UNDERLINED = re.compile(f"{UNDERLINE}(.*?){UNDERLINE_END}")
_ICON_SIZE = 1.2
_LEADING = 1.2
_LARGEST_READING = 20
_LONGEST_LINE = 1000


class Style(NamedTuple):
    size: float = SMALLEST
    colour: str = CREAM
    face: Face = "text"
    edge: float = 0
    """The width of an ink contour."""


def enlarged(size: float) -> float:
    """A size of lettering under the player's text size. Headings are large already."""
    return max(size, min(size, _LARGEST_READING) * TEXT_ZOOM.get())


def extra_room(at_largest: float) -> float:
    """What a layout adds to a length: nothing at the usual text size, and this at 150%."""
    return at_largest * 2 * (TEXT_ZOOM.get() - 1)


def line_height(style: Style) -> float:
    return enlarged(style.size) * _LEADING


def within(k: float, picture: Picture, w: float, h: float) -> Picture:
    """The picture, with its lettering enlarged only as far as fits a box."""
    zoom = TEXT_ZOOM.get()
    while zoom > 1 and ((size := picture.size(k)).x > w or size.y > h):
        zoom -= ZOOM_STEP
        picture = picture.capped(zoom)
    return picture


def marked(words: str, pattern: re.Pattern[str]) -> str:
    """Has each match drawn with a dotted underline. Each word is marked, so a phrase may wrap."""
    gap = f"{UNDERLINE_END} {UNDERLINE}"
    return pattern.sub(lambda found: UNDERLINE + found[0].replace(" ", gap) + UNDERLINE_END, words)


def marks(k: float, words: str, style: Style) -> list[tuple[str, float, float]]:
    """Each marked word of a line, with its left and right edges."""
    return [
        (
            mark[1],
            width_of(k, words[: mark.start()], style),
            width_of(k, words[: mark.end()], style),
        )
        for mark in _UNDERLINED.finditer(words)
    ]


def width_of(k: float, words: str, style: Style) -> float:
    return _width(k, words, style.face, enlarged(style.size))


@lru_cache(maxsize=16384)
def _width(k: float, words: str, face: Face, size: float) -> float:
    parts = parts_of(words)
    lettering = sum(typeset.width(part, face, round(size * k)) for part in parts[::2]) / k
    return lettering + len(parts[1::2]) * size * _ICON_SIZE


@lettered
def line(k: float, words: str, style: Style) -> Surface:
    size = enlarged(style.size)
    font = typeset.own_font(style.face, round(size * k))
    parts = [
        icon(part, size * _ICON_SIZE).at(k)
        if index % 2
        else typeset.render(part, style.face, round(size * k), style.colour)
        for index, part in enumerate(parts_of(words[:_LONGEST_LINE]))
        if part
    ]
    height = max([font.get_height(), *(part.height for part in parts)])
    image, x = Surface((max(1, sum(part.width for part in parts)), height), pygame.SRCALPHA), 0
    for part in parts:
        image.blit(part, (x, (height - part.height) // 2))
        x += part.width
    dot = max(1, round(size * k / 16))
    under = (height - font.get_height()) // 2 + font.get_ascent() + dot
    for _, left, right in marks(k, words, style):
        for x in range(round(left * k), round(right * k) - dot, 3 * dot):
            image.fill(style.colour, (x, under, dot, dot))
    return outline(image, style.edge * k) if style.edge else image


def label(words: str, size: float = SMALLEST, colour: str = CREAM, edge: float = 0) -> Picture:
    return line(words, Style(size, colour, "text", edge))


def heading(words: str, size: float = 21, colour: str = CREAM, edge: float = 0) -> Picture:
    return line(words, Style(size, colour, "display", edge))


@lettered
def numeral(k: float, value: object, size: float, colour: str = CREAM, edge: float = 0) -> Surface:
    """Cropped to its ink, so that it centres exactly."""
    image = line(str(value), Style(size, colour, "bold", edge)).paint(k)
    return image.subsurface(image.get_bounding_rect() or image.get_rect()).copy()


@lettered
def fitted(
    k: float,
    words: str,
    width: float,
    size: float = 17,
    colour: str = CREAM,
    face: Face = "display",
) -> Surface:
    """A name that must fit. A long one changes face; only an outsize one is narrowed."""
    faces: tuple[Face, ...] = (face,) if face == "italic" else ("display", "bold", "text")
    styles = [Style(size, colour, each) for each in faces[faces.index(face) :]]
    style = next((s for s in styles if width_of(k, words, s) <= width), None)
    if style is None and (zoom := TEXT_ZOOM.get()) > 1:
        return fitted(words, width, size, colour, face).capped(zoom - ZOOM_STEP).paint(k)
    image = line(words, style or Style(SMALLEST, colour)).paint(k)
    return transform.smoothscale(image, (min(image.width, round(width * k)), image.height))


def wrap(k: float, words: str, width: float, style: Style) -> list[str]:
    lines = []
    for block in words.split("\n"):
        current = ""
        for word in block.split():
            longer = f"{current} {word}".lstrip()
            if current and width_of(k, longer, style) > width:
                lines.append(current)
                longer = word
            while len(longer) > 1 and width_of(k, longer, style) > width:  # such as a path
                cut = max(1, int(len(longer) * 0.9 * width / width_of(k, longer, style)))
                lines.append(longer[:cut])
                longer = longer[cut:]
            current = longer
        lines.append(current)
    return lines


@lettered
def paragraph(k: float, words: str, width: float, style: Style, align: Align = "center") -> Surface:
    """Wrapped to the width, and as tall as it needs to be."""
    rows = [line(row, style).paint(k) for row in wrap(k, words, width, style)]
    step = round(line_height(style) * k)
    size = (max(row.width for row in rows), step * (len(rows) - 1) + rows[-1].height)
    image = Surface(size, pygame.SRCALPHA)
    for index, row in enumerate(rows):
        image.blit(row, ((image.width - row.width) // 2 if align == "center" else 0, index * step))
    return image
