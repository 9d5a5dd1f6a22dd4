"""The maze system. Only cells in view are entities, so a frame costs the same on any board."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from math import ceil, floor

import esper
from pygame import Vector2

from game.ecs.camera import CameraSystem, OnBoard, Spot
from game.ecs.components import Ground, Look, Motion, Place, Timed
from game.ecs.motion import System, TimedSystem, ease_in_out, ease_out
from game.ecs.stage import Stage
from game.ui.picture import Picture

BlockPainter = Callable[[Sequence[Spot], int], Picture]
"""Gives the picture of a square block of cells, from their spots row by row and a cell's pixels."""

LAYING_SECONDS = 0.5
_BLOCK = 90.0  # small cells are grouped, so that there are as few entities at any zoom


class Laying(Timed):
    """A tile leaves the bag, turns in the air by so many degrees, and drops into place."""

    start: Vector2
    turn: float


class LayingSystem(TimedSystem[Laying]):
    """Flies a tile from the bag to its cell."""

    kind = Laying

    def step(self, entity: int, timed: Laying, place: Place, motion: Motion, t: float) -> None:
        flown, turned = min(1.0, t / 0.45), min(1.0, max(0.0, (t - 0.35) / 0.45))
        dropped = max(0.0, (t - 0.8) / 0.2)
        place.at = timed.start.lerp(place.home, ease_out(flown))
        motion.tilt = -timed.turn * (1 - ease_in_out(turned))
        motion.zoom = 0.4 + 0.88 * ease_out(flown) - 0.28 * dropped**2


class MazeSystem(System):
    """Keeps a camera's view tiled with blocks of cells. It runs after the camera."""

    def __init__(self, stage: Stage, camera: CameraSystem, paint: BlockPainter, z: float) -> None:
        self._stage, self._camera, self._paint, self._z = stage, camera, paint, z
        self.blocks: dict[Spot, int] = {}
        self._tiled: tuple[object, ...] = ()
        self._size = 0.0

    def show(self, paint: BlockPainter) -> None:
        """Blocks keep their pictures until the painter is another, so a changed maze needs one."""
        self._paint = paint
        self._tile()

    def lay(
        self, tile: Picture, spot: Spot, start: Vector2, turn: float, z: float
    ) -> Iterator[float]:
        """A script that flies a tile to its cell. The painter must show it there from then on."""
        at, laying = self._camera.place_of(spot), Laying(start, turn, seconds=LAYING_SECONDS)
        self._stage.enter()
        entity = esper.create_entity(Place(at, at, z), Look(tile), Motion(), OnBoard(), laying)
        yield LAYING_SECONDS
        self._stage.enter()
        esper.delete_entity(entity, immediate=True)

    def process(self, dt: float) -> None:
        self.active = self._tile()

    def _tile(self) -> bool:
        """Says whether anything changed."""
        lens, view = self._camera.lens, self._camera.areas.view
        now = (lens.corner, lens.size, self._paint, self._stage.viewport, view)
        if now == self._tiled:
            return False
        if lens.size != self._size:  # cells of two sizes would not meet
            self._size = lens.size
            self._stage.ration.waive()
        repaint, self._tiled = now[1:] != self._tiled[1:], now
        across = ceil(_BLOCK / lens.size)
        first, last = lens.to_board(view.topleft), lens.to_board(view.bottomright)
        columns, rows = (range(floor(first[i] / across), ceil(last[i] / across)) for i in (0, 1))
        wanted = set(product(columns, rows))
        self._stage.enter()
        for block in self.blocks.keys() - wanted:
            esper.delete_entity(self.blocks.pop(block), immediate=True)
        for block in sorted(wanted):
            at = lens.to_stage(((block[0] + 0.5) * across, (block[1] + 0.5) * across))
            if (entity := self.blocks.get(block)) is None:
                parts = (Place(at, at, self._z), self._painted(block, across), Motion())
                self.blocks[block] = esper.create_entity(*parts, Ground())
                continue
            esper.component_for_entity(entity, Place).at = at
            if repaint:
                esper.add_component(entity, self._painted(block, across))
        return True

    def _painted(self, block: Spot, across: int) -> Look:
        left, top = block[0] * across, block[1] * across
        spots = [(left + x, top + y) for y, x in product(range(across), repeat=2)]
        pixels = round(self._camera.lens.size * self._stage.viewport.scale)
        return Look(self._paint(spots, pixels), clip=self._camera.areas.view)
