"""Reads a screen at the largest text size: how large its prompts are, and what fits."""

from functools import cache
from unittest.mock import patch

from pygame import FRect

from game.ecs.fitting import ink
from game.ui.canvas import Canvas
from game.ui.layout import HEIGHT, WIDTH
from game.ui.picture import Picture, text_zoomed
from game.ui.text import enlarged
from tests.scenes.layout import LETTERING, is_a, overflows

LINE_TO_TYPE = 1.2
LEAST_MAGNIFIED = 1.5
_OVERLAYS_Z = 700


@cache
def type_sizes(picture):
    """The size of each piece of lettering, by its words."""
    _, args, _, zoom = picture._recipe
    if is_a(picture, ("line(", "paragraph(")):
        style = args[1] if is_a(picture, "line(") else args[2]
        with text_zoomed(zoom):
            return {args[0]: enlarged(style.size)} if args[0] else {}
    if is_a(picture, LETTERING):
        return {args[0]: picture.size(1).y / LINE_TO_TYPE} if is_a(picture, "fitted(") else {}
    parts, put = [], Canvas.put

    def watched(canvas, part, *where, **options):
        if isinstance(part, Picture):
            with patch.object(Canvas, "put", put):
                part.at(canvas.k)
            parts.append(part)
        return put(canvas, part, *where, **options)

    with patch.object(Canvas, "put", watched):
        picture.paint(1)
    return {words: size for part in parts for words, size in type_sizes(part).items()}


class Proofreader:
    """Reads one screen after another at the largest text size, and each of their tips once."""

    def __init__(self, prompts):
        self._prompts, self._read = prompts, set()
        self.faults = []
        self.prompts_seen = set()

    def read(self, screen):
        self.faults += overflows(screen) + _hidden_by_roomy_things(screen)
        for key, _, look in list(screen.stage.shown()):
            family = key[0] if type(key) is tuple else key
            if family in self._prompts and self._is_new(look.picture):
                self.prompts_seen.add(family)
                self.faults += [
                    f"{key} has {words!r} at only {size:.0f} px"
                    for words, size in type_sizes(look.picture).items()
                    if round(size) < self._prompts[family]
                ]
        for key, hot in screen.cursor.hotspots():
            if hot.tip:
                self.read_tip(key, hot.tip)

    def read_tip(self, name, tip):
        """A tip is magnified whole, so the stage must have room for it."""
        if self._is_new(tip := tip.whole().capped(1)):
            w, h = tip.size(1) * LEAST_MAGNIFIED
            if w > WIDTH - 8 or h > HEIGHT - 8:
                self.faults.append(f"the tip of {name} is too large to magnify: {tip.size(1)}")

    def _is_new(self, picture):
        new = picture not in self._read
        self._read.add(picture)
        return new


def _hidden_by_roomy_things(screen):
    """Nothing steps these down, so they must keep to the stage and off what can be pressed."""
    stage, faults = screen.stage, []
    pressable = {key for key, hot in screen.cursor.hotspots() if hot.press and hot.focusable}
    things = [
        (key, look, ink(look.picture, place, 1).inflate(-8, -8))
        for key, place, look in stage.shown()
        if look.roomy or (key in pressable and not look.clip and place.z < _OVERLAYS_Z)
    ]
    for key, look, area in things:
        if look.roomy and not FRect(0, 0, WIDTH, HEIGHT).contains(area):
            faults.append(f"{key} leaves the stage")
        faults += [
            f"{key} runs into {other}"
            for other, _, beside in things
            if look.roomy and other != key and beside.w > 0 and area.colliderect(beside)
        ]
    return faults
