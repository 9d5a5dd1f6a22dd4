"""Measures and draws plain words in pixels, a font at a time."""

from functools import lru_cache
from pathlib import Path

import pygame
from pygame import Surface

from game.ui.fonts import EVERYDAY, SHIPPED, Face, Run, runs


@lru_cache(maxsize=48)
def own_font(face: Face, pixel_size: int) -> pygame.Font:
    return _font(SHIPPED[face][0], pixel_size, None)


def width(words: str, face: Face, pixel_size: int) -> int:
    if EVERYDAY.fullmatch(words):
        return own_font(face, pixel_size).size(words)[0]
    return sum(_font_of(run, pixel_size).size(run.words)[0] for run in runs(words, face))


def render(words: str, face: Face, pixel_size: int, colour: str) -> Surface:
    """Every font stands on the baseline of the face's own, and keeps to its height."""
    own = own_font(face, pixel_size)
    if EVERYDAY.fullmatch(words):
        return own.render(words, True, colour)
    drawn = [
        (font, font.render(run.words, True, colour))
        for run in runs(words, face)
        for font in [_font_of(run, pixel_size)]
        if font.size(run.words)[0]  # SDL refuses what has no width
    ]
    if len(drawn) == 1 and drawn[0][0] is own:
        return drawn[0][1]
    image = Surface((sum(part.width for _, part in drawn), own.get_height()), pygame.SRCALPHA)
    x = 0
    for font, part in drawn:
        image.blit(part, (x, own.get_ascent() - font.get_ascent()))
        x += part.width
    return image


def _font_of(run: Run, pixel_size: int) -> pygame.Font:
    return _font(run.file, pixel_size, run.leftward)


@lru_cache(maxsize=64)
def _font(file: Path, pixel_size: int, leftward: str | None) -> pygame.Font:
    pygame.font.init()
    font = pygame.Font(file, max(1, pixel_size))
    if leftward:
        font.set_script(leftward)
        font.set_direction(pygame.DIRECTION_RTL)
    return font
