"""The one tip that a screen shows, and where it goes."""

from collections.abc import Iterator
from typing import NamedTuple

import esper
from pygame import FRect

from game.ecs.components import Key, Look
from game.ecs.cursor import Cursor
from game.ecs.stage import Stage
from game.ui import widgets
from game.ui.free_room import clear_place, gap_between
from game.ui.layout import HEIGHT, WIDTH
from game.ui.picture import Picture
from game.ui.retouch import resized
from game.ui.tips import Tip

TOOLTIP_Z = 2000
PROMPT = "prompt"
"""The key of what says what to do next. Nothing is ever shown over it."""
_TIP_DELAY = 0.35
_CLOSE_BY = 200
_LARGEST_CHOICE = WIDTH * HEIGHT / 6
"""Anything larger that can be pressed is the ground on which the choices lie, as a map is."""


class ShownTip(NamedTuple):
    about: Key
    tip: Tip
    picture: Picture
    area: FRect
    is_whole: bool


class Tooltips:
    """Shows the tip of what is pointed at, clear of it, of every choice and of the prompt."""

    def __init__(self, stage: Stage, cursor: Cursor) -> None:
        self._stage, self._cursor = stage, cursor
        self.excusing: Key | None = None
        """The disabled button whose reason is up, because it was pressed."""
        self.cramped: dict[Key, Picture] = {}
        """The lettering that had no room for the player's text size, at its usual size."""
        self.shown: ShownTip | None = None
        self._placed_for: object = None
        self._magnified: Key | None = None
        self._pointed = 0.0

    @property
    def loupe_is_stale(self) -> bool:
        return self._magnified != self._cramped_under_pointer()

    def delay_tip(self) -> None:
        self._pointed = 0

    def advance(self, dt: float) -> bool:
        """Says whether there is something new to show."""
        before, self._pointed = self._pointed, self._pointed + dt
        return before < _TIP_DELAY <= self._pointed and self._pointed_tip() is not None

    def show(self, zoom: float, how: str, *, wanted: bool) -> None:
        """`how` names the way to ask for more. Unless tips are `wanted`, only reasons are shown."""
        self._magnified = self._cramped_under_pointer()
        key, tip = self._subject(wanted=wanted)
        if tip is None:
            self.shown = None
            return
        target, (barred, spared) = self._stage.rect(key), self.obstacles()
        question = (key, tip, zoom, how, target, barred, self._stage.viewport)
        if not self.shown or question != self._placed_for:
            self._placed_for = question
            self.shown = self._place(key, tip, zoom, how, [target, *barred], spared)
        if shown := self.shown:
            at = shown.area.center
            self._stage.show(
                ("tip", key), shown.picture, at, TOOLTIP_Z + 1, lift=12, fade=0.1, glide=0
            )

    def obstacles(self) -> tuple[list[FRect], list[FRect]]:
        """What nothing may be shown over, and what had better stay in sight too."""
        stage, barred, spared = self._stage, list[FRect](), list[FRect]()
        for key, hot in self._cursor.hotspots():
            if stage.is_shown(key):
                clip = esper.component_for_entity(stage.entities[key], Look).clip
                area = stage.rect(key).clip(clip) if clip else stage.rect(key)
                if 0 < area.w * area.h < _LARGEST_CHOICE:
                    (barred if hot.press or hot.drag else spared).append(area)
        if stage.is_shown(PROMPT):
            barred.append(stage.rect(PROMPT))
        return barred, spared

    def _subject(self, *, wanted: bool) -> tuple[Key, Tip | None]:
        if self._stage.is_shown(self.excusing) and (excuse := self._cursor.hotspot(self.excusing)):
            return self.excusing, excuse.tip
        if self._magnified is not None:
            return self._magnified, Tip(picture=widgets.loupe(self.cramped[self._magnified]))
        due = wanted and self._pointed >= _TIP_DELAY and self._stage.is_shown(self._cursor.over)
        return self._cursor.over, self._pointed_tip() if due else None

    def _pointed_tip(self) -> Tip | None:
        hot = self._cursor.hotspot(self._cursor.over) if self._cursor.asking else None
        return hot.tip if hot else None

    def _cramped_under_pointer(self) -> Key | None:
        stage, cursor = self._stage, self._cursor
        if not self.cramped or cursor.by_keyboard or self._pointed_tip():
            return None
        shown = filter(stage.is_shown, self.cramped)
        return next((key for key in shown if stage.rect(key).collidepoint(cursor.at)), None)

    def _place(
        self, key: Key, tip: Tip, zoom: float, how: str, barred: list[FRect], spared: list[FRect]
    ) -> ShownTip | None:
        """The fullest shape that has room close by, or else anywhere, or else only its name."""
        target, k, far = barred[0], self._stage.viewport.scale, None
        for shape in _shapes(tip, zoom, how):
            if area := clear_place(shape.picture.size(k), target, barred, spared):
                found = ShownTip(key, tip, shape.picture, area, shape.is_whole)
                if far and shape.is_stub:
                    break
                if gap_between(area, target) <= _CLOSE_BY:
                    return found
                far = far or found
        return far


class _Shape(NamedTuple):
    picture: Picture
    is_whole: bool
    is_stub: bool = False


def _shapes(tip: Tip, zoom: float, how: str) -> Iterator[_Shape]:
    """Large text gives way only where no shape of it has room."""
    for size in dict.fromkeys((zoom, (1 + zoom) / 2, 1)):
        for index, shape in enumerate(tip.shapes(how)):
            is_whole = not tip.terms and not (index and tip.picture)
            yield _Shape(magnified(shape, size), is_whole)
    yield _Shape(tip.stub(how).capped(1), is_whole=False, is_stub=True)


def magnified(picture: Picture, zoom: float) -> Picture:
    """All of a picture enlarged, where lettering alone would no longer fit its plate."""
    return resized(picture.capped(1), zoom) if zoom != 1 else picture.capped(1)
