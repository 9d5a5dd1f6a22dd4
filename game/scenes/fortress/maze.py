"""The maze's systems. Only cells in view are entities, so a frame costs the same on any board."""

from dataclasses import dataclass
from itertools import product
from math import ceil, exp, floor
from typing import NamedTuple

import esper
from pygame import Vector2

from game.ecs.components import Glide, Look, Motion, Place, Timed
from game.ecs.motion import System, TimedSystem, ease_in_out, ease_out, is_calm
from game.ecs.stage import Stage
from game.rules.fortress.state import State
from game.scenes.fortress.layout import CELLS_Z, Middle
from game.scenes.fortress.squares import block
from game.scenes.fortress.survey import Spot, Survey, cell_at
from game.ui.layout import Point

ZOOMS = (48.0, 68.0, 96.0, 128.0)
"""A cell's width, in stage units."""
USUAL_ZOOM = 96.0
_BLOCK = 90.0  # small cells are grouped, so that there are as few entities at any zoom
_CHASE_SECONDS = 0.07
_FAR = 7.0  # in cells: the camera cuts to anything further
_ELBOW_ROOM = 2.5
_ROOM_FOR_ODDS = Vector2(80, 136)  # beyond the arrows, at the largest text
_RIM = 92.0  # outside the board, so that its last cells clear the hand and the buttons


@dataclass(slots=True)
class OnBoard:
    """It moves with the maze as the camera does."""


@dataclass(slots=True)
class Laying(Timed):
    """A tile leaves the bag, turns in the air by so many degrees, and drops into place."""

    start: Vector2
    turn: float


class LayingSystem(TimedSystem[Laying]):
    kind = Laying

    def step(self, entity: int, timed: Laying, place: Place, motion: Motion, t: float) -> None:
        flown, turned = min(1.0, t / 0.45), min(1.0, max(0.0, (t - 0.35) / 0.45))
        dropped = max(0.0, (t - 0.8) / 0.2)
        place.at = timed.start.lerp(place.home, ease_out(flown))
        motion.tilt = -timed.turn * (1 - ease_in_out(turned))
        motion.zoom = 0.4 + 0.88 * ease_out(flown) - 0.28 * dropped**2


class Lens(NamedTuple):
    """Where the board's corner is on the stage, and how wide a cell is."""

    corner: Vector2
    size: float

    def to_stage(self, at: Point) -> Vector2:
        return self.corner + Vector2(at) * self.size

    def to_board(self, at: Point) -> Vector2:
        return (Vector2(at) - self.corner) / self.size


class MazeSystem(System):
    """Moves the camera, carries what is on the board along, and keeps the view tiled."""

    def __init__(self, stage: Stage, state: State, room: Middle) -> None:
        self._stage, self._state, self.survey = stage, state, Survey(state)
        self._room = room
        board = state.setup.board
        self._extent = Vector2(board.columns, board.rows)
        self._zoom, self._closer = USUAL_ZOOM, USUAL_ZOOM
        self._centre = self._goal = self._extent / 2
        self.blocks: dict[Spot, int] = {}
        self.lens = self._focused()
        self._tiled: tuple[object, ...] = ()

    @property
    def _whole_zoom(self) -> float:
        return min(
            self._room.clear.w / (self._extent.x + 0.3), self._room.clear.h / (self._extent.y + 0.3)
        )

    @property
    def _above_the_hand(self) -> Vector2:
        return Vector2(self._room.view.center) - self._room.clear.center

    @property
    def is_whole(self) -> bool:
        return self._zoom == self._whole_zoom

    @property
    def moving(self) -> bool:
        return self._centre != self._goal

    def is_low(self, cell: int) -> bool:
        """Whether a cell will be in the lower half of the view, once the camera is at rest."""
        return (
            self._room.view.centery + (self._middle(cell).y - self._goal.y) * self._zoom
            > self._room.clear.centery + 1
        )

    def place_of(self, cell: int) -> Vector2:
        return self.lens.to_stage(self._middle(cell))

    def cell_under(self, at: Point) -> int | None:
        column, row = self.lens.to_board(at)
        return (
            cell_at(self._state, (floor(column), floor(row)))
            if self._room.view.collidepoint(at)
            else None
        )

    def show(self, state: State, room: Middle) -> None:
        was_whole, self._state, self._room = self.is_whole, state, room
        if was_whole and not self.is_whole:
            self._look(self._whole_zoom, self._centre)
        if not self.survey.shows(state):
            self.survey = Survey(state)
        self._refocus()

    def follow(self, cell: int, *, always: bool = False) -> None:
        """Turns the camera to a cell, unless it and its neighbours are clear to see already."""
        at = self._room.view.center + (self._middle(cell) - self._goal) * self._zoom
        comfortable = self._room.clear.inflate(-_ROOM_FOR_ODDS - Vector2(_ELBOW_ROOM * self._zoom))
        if self.is_whole or (comfortable.collidepoint(at) and not always):
            return
        self._goal = self._framing(cell, self._zoom)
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
        about = about or self._room.view.center
        zooms = [self._whole_zoom, *(zoom for zoom in ZOOMS if zoom > self._whole_zoom * 1.1)]
        now = min(range(len(zooms)), key=lambda index: abs(zooms[index] - self._zoom))
        zoom = zooms[max(0, min(len(zooms) - 1, now + steps))]
        self._look(
            zoom, self.lens.to_board(about) - (Vector2(about) - self._room.view.center) / zoom
        )

    def see_whole(self) -> None:
        if not self.is_whole:
            self._closer = self._zoom
        self._look(self._whole_zoom, self._centre)

    def close_in(self, cell: int) -> None:
        """Back to the zoom from before the whole board was shown."""
        if self.is_whole:
            self._look(self._closer, self._framing(cell, self._closer))

    def process(self, dt: float) -> None:
        if self.moving:
            self._centre = self._goal + (self._centre - self._goal) * exp(-dt / _CHASE_SECONDS)
            if self._centre.distance_to(self._goal) < 0.01 or is_calm():
                self._centre = self._goal
        self.active = self._refocus()

    def _middle(self, cell: int) -> Vector2:
        return Vector2(self._state.setup.board.position(cell)) + Vector2(0.5)

    def _framing(self, cell: int, zoom: float) -> Vector2:
        """As near the cell as the camera can be without showing much outside the board."""
        at = self._middle(cell) + self._above_the_hand / zoom
        for i in (0, 1):
            margin = min((self._room.view.size[i] / 2 - _RIM) / zoom, self._extent[i] / 2)
            at[i] = max(margin, min(self._extent[i] - margin, at[i]))
        return at

    def _on_board(self, at: Vector2) -> Vector2:
        return Vector2(max(0, min(self._extent.x, at.x)), max(0, min(self._extent.y, at.y)))

    def _look(self, zoom: float, centre: Vector2) -> None:
        self._zoom = zoom
        fitted = self._extent / 2 + self._above_the_hand / zoom
        self._centre = self._goal = fitted if self.is_whole else self._on_board(centre)
        self._refocus()

    def _focused(self) -> Lens:
        """Cells are a whole number of pixels wide, and start on a pixel."""
        viewport = self._stage.viewport
        size = max(1, floor(self._zoom * viewport.scale)) / viewport.scale
        x, y = viewport.to_pixels(self._room.view.center - self._centre * size)
        return Lens(viewport.to_stage((round(x), round(y))), size)

    def _refocus(self) -> bool:
        """Says whether anything changed."""
        old, self.lens = self.lens, self._focused()
        now = (self.lens, self.survey, self._stage.viewport, self._room)
        if now == self._tiled:
            return False
        self._stage.enter()
        if old != self.lens:
            self._carry(old)
        self._tile(repaint=old.size != self.lens.size or now[1:] != self._tiled[1:])
        self._tiled = now
        return True

    def _carry(self, old: Lens) -> None:
        def moved(at: Vector2) -> Vector2:
            return self.lens.to_stage(old.to_board(at))

        for entity, (_, place) in esper.get_components(OnBoard, Place):
            place.at, place.home = moved(place.at), moved(place.home)
            if glide := esper.try_component(entity, Glide):
                glide.start = moved(glide.start)

    def _tile(self, *, repaint: bool) -> None:
        lens = self.lens
        across = ceil(_BLOCK / lens.size)
        first, last = (
            lens.to_board(self._room.view.topleft),
            lens.to_board(self._room.view.bottomright),
        )
        columns, rows = (range(floor(first[i] / across), ceil(last[i] / across)) for i in (0, 1))
        wanted = set(product(columns, rows))
        for spot in self.blocks.keys() - wanted:
            esper.delete_entity(self.blocks.pop(spot), immediate=True)
        for spot in sorted(wanted):
            at = lens.to_stage((Vector2(spot) + Vector2(0.5)) * across)
            if (entity := self.blocks.get(spot)) is None:
                parts = (Place(at, at, CELLS_Z), self._painted(spot, across), Motion())
                self.blocks[spot] = esper.create_entity(*parts)
                continue
            esper.component_for_entity(entity, Place).at = at
            if repaint:
                esper.add_component(entity, self._painted(spot, across))

    def _painted(self, spot: Spot, across: int) -> Look:
        cells = tuple(
            self.survey.square((spot[0] * across + x, spot[1] * across + y))
            for y, x in product(range(across), repeat=2)
        )
        pixels = round(self.lens.size * self._stage.viewport.scale)
        return Look(block(across, cells, pixels), clip=self._room.view)
