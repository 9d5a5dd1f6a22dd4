"""A camera over a board of square cells: following, panning and zooming."""

from dataclasses import dataclass
from math import exp, floor
from typing import Any, NamedTuple

import esper
from pygame import FRect, Vector2

from game.ecs.components import Glide, Key, Place
from game.ecs.motion import System, is_calm
from game.ecs.stage import Stage
from game.ui.layout import Point
from game.ui.picture import Picture

Spot = tuple[int, int]
"""A column and row, which may be off the board."""

ZOOMS = (48.0, 68.0, 96.0, 128.0)
"""A cell's width, in stage units."""
USUAL_ZOOM = 96.0
_CHASE_SECONDS = 0.07
_FAR = 7.0  # in cells: the camera cuts to anything further
_ELBOW_ROOM = 2.5  # in cells: a followed cell and its neighbours
_RIM = 92.0  # outside the board, so that its last cells clear whatever lies over the view's edge


@dataclass(slots=True)
class OnBoard:
    """It moves with the board as the camera does."""


class Areas(NamedTuple):
    """The parts of the stage that a camera works with, each inside the last."""

    view: FRect
    """Where the board is drawn."""
    clear: FRect
    """What no card or button covers. The whole board is fitted into it."""
    steady: FRect
    """The camera stays put while a followed cell and its neighbours are in here."""


class Lens(NamedTuple):
    """Where the board's corner is on the stage, and how wide a cell is."""

    corner: Vector2
    size: float

    def to_stage(self, at: Point) -> Vector2:
        return self.corner + Vector2(at) * self.size

    def to_board(self, at: Point) -> Vector2:
        return (Vector2(at) - self.corner) / self.size


class CameraSystem(System):
    """Moves the lens over a board of so many columns and rows, and carries what is `OnBoard`."""

    def __init__(self, stage: Stage, extent: tuple[int, int], areas: Areas) -> None:
        self._stage, self._extent, self.areas = stage, Vector2(extent), areas
        self._zoom, self._closer = USUAL_ZOOM, USUAL_ZOOM
        self._centre = self._goal = self._extent / 2
        self.lens = self._focused()

    @property
    def is_whole(self) -> bool:
        return self._zoom == self._whole_zoom

    @property
    def moving(self) -> bool:
        return self._centre != self._goal

    def place_of(self, spot: Spot) -> Vector2:
        return self.lens.to_stage(_middle(spot))

    def resting_place_of(self, spot: Spot) -> Vector2:
        """Where a cell will be once the camera has stopped."""
        return self.areas.view.center + (_middle(spot) - self._goal) * self._zoom

    def spot_under(self, at: Point) -> Spot | None:
        column, row = self.lens.to_board(at)
        return (floor(column), floor(row)) if self.areas.view.collidepoint(at) else None

    def show(self, key: Key, picture: Picture, at: Point, z: float, **options: Any) -> int:
        """Like `Stage.show`, for a thing that stands on the board."""
        entity = self._stage.show(key, picture, at, z, clip=self.areas.view, **options)
        if not esper.has_component(entity, OnBoard):
            esper.add_component(entity, OnBoard())
        return entity

    def fit(self, areas: Areas) -> None:
        """A scene calls this as it composes, since its layout or the window may have changed."""
        was_whole, self.areas = self.is_whole, areas
        if was_whole and not self.is_whole:
            self._look(self._whole_zoom, self._centre)
        self._refocus()

    def follow(self, spot: Spot, *, always: bool = False) -> None:
        """Turns to a cell, unless it and its neighbours are clear to see already."""
        steady = self.areas.steady.inflate(Vector2(-_ELBOW_ROOM * self._zoom))
        if self.is_whole or (steady.collidepoint(self.resting_place_of(spot)) and not always):
            return
        self._goal = self._framing(spot, self._zoom)
        if self._centre.distance_to(self._goal) > _FAR:
            self._centre = self._goal
            self._refocus()

    def pan(self, by: Vector2, *, at_once: bool = True) -> None:
        """Slides the board by so many stage units."""
        self._goal = self._on_board((self._centre if at_once else self._goal) - by / self._zoom)
        if at_once:
            self._centre = self._goal

    def zoom(self, steps: int, about: Point | None = None) -> None:
        """What lies under `about` stays there. The widest zoom is the whole board."""
        middle = Vector2(self.areas.view.center)
        about = about if about and self.areas.view.collidepoint(about) else middle
        zooms = [self._whole_zoom, *(zoom for zoom in ZOOMS if zoom > self._whole_zoom * 1.1)]
        now = min(range(len(zooms)), key=lambda index: abs(zooms[index] - self._zoom))
        zoom = zooms[max(0, min(len(zooms) - 1, now + steps))]
        self._look(zoom, self.lens.to_board(about) - (Vector2(about) - middle) / zoom)

    def see_whole(self) -> None:
        if not self.is_whole:
            self._closer = self._zoom
        self._look(self._whole_zoom, self._centre)

    def close_in(self, spot: Spot) -> None:
        """Back to the zoom from before the whole board was shown."""
        if self.is_whole:
            self._look(self._closer, self._framing(spot, self._closer))

    def process(self, dt: float) -> None:
        if self.moving:
            self._centre = self._goal + (self._centre - self._goal) * exp(-dt / _CHASE_SECONDS)
            if self._centre.distance_to(self._goal) < 0.01 or is_calm():
                self._centre = self._goal
        self.active = self._refocus()

    @property
    def _whole_zoom(self) -> float:
        clear = self.areas.clear
        return min(clear.w / (self._extent.x + 0.3), clear.h / (self._extent.y + 0.3))

    @property
    def _off_centre(self) -> Vector2:
        """From the middle of what is clear to the middle of the view."""
        return Vector2(self.areas.view.center) - self.areas.clear.center

    def _framing(self, spot: Spot, zoom: float) -> Vector2:
        """As near the cell as the camera can be without showing much outside the board."""
        at = _middle(spot) + self._off_centre / zoom
        for i in (0, 1):
            margin = min((self.areas.view.size[i] / 2 - _RIM) / zoom, self._extent[i] / 2)
            at[i] = max(margin, min(self._extent[i] - margin, at[i]))
        return at

    def _on_board(self, at: Vector2) -> Vector2:
        return Vector2(max(0, min(self._extent.x, at.x)), max(0, min(self._extent.y, at.y)))

    def _look(self, zoom: float, centre: Vector2) -> None:
        self._zoom = zoom
        fitted = self._extent / 2 + self._off_centre / zoom
        self._centre = self._goal = fitted if self.is_whole else self._on_board(centre)
        self._refocus()

    def _focused(self) -> Lens:
        """Cells are a whole number of pixels wide, and start on a pixel."""
        viewport = self._stage.viewport
        size = max(1, floor(self._zoom * viewport.scale)) / viewport.scale
        x, y = viewport.to_pixels(self.areas.view.center - self._centre * size)
        return Lens(viewport.to_stage((round(x), round(y))), size)

    def _refocus(self) -> bool:
        """Says whether the lens moved."""
        old, self.lens = self.lens, self._focused()
        if old == self.lens:
            return False

        def moved(at: Vector2) -> Vector2:
            return self.lens.to_stage(old.to_board(at))

        self._stage.enter()
        for entity, (_, place) in esper.get_components(OnBoard, Place):
            place.at, place.home = moved(place.at), moved(place.home)
            if glide := esper.try_component(entity, Glide):
                glide.start = moved(glide.start)
        return True


def _middle(spot: Spot) -> Vector2:
    return Vector2(spot) + Vector2(0.5)
