"""A floor of the Dream under the maze system: its cells, its signs and the dreamer."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import Vector2

from game.ecs.camera import Areas, CameraSystem, Spot
from game.ecs.components import Hotspot
from game.ecs.maze import LayingSystem, MazeSystem
from game.rules.dream import floors
from game.rules.dream.state import Floor, Tile
from game.scenes.dream import pieces
from game.scenes.dream.layout import BAG, CELLS_Z, FIGURE_Z, MAZE, PANEL_Z, SIGNS_Z
from game.scenes.maze.masonry import FOG_REPEAT
from game.scenes.maze.mist import Mist
from game.scenes.maze.squares import Square, Wall, block, loose_tile
from game.scenes.screen import Screen, Script
from game.ui import widgets
from game.ui.cards import cut_out
from game.ui.palette import LEGAL_GLOW
from game.ui.picture import Picture

_AREAS = Areas(MAZE, MAZE, MAZE)
_OPPOSITE = dict(zip("NESW", "SWNE", strict=True))
_CORNERS = ((0, 0), (1, 0), (1, 1), (0, 1))


class _Cells:
    """The looks of the cells at one moment of a floor."""

    def __init__(self, floor: Floor) -> None:
        self.floor = floor
        self._tiles = {floors.position(floor.board, tile.cell): tile for tile in floor.tiles}

    def block(self, spots: Sequence[Spot], cell_pixels: int) -> Picture:
        return block(tuple(map(self._square, spots)), cell_pixels)

    def _square(self, spot: Spot) -> Square:
        (x, y), look, board = spot, self.floor.look, self.floor.board
        walls = tuple(Wall(look, 0) if self._is_walled(spot, side) else None for side in "NESW")
        posts = tuple(look if self._has_post((x + dx, y + dy)) else None for dx, dy in _CORNERS)
        grain = (x % FOG_REPEAT, y % FOG_REPEAT)
        if tile := self._tiles.get(spot):
            return Square("floor", look, grain, walls, posts, tile.room.prop)
        inside = x in range(board.columns) and y in range(board.rows)
        is_open = inside and y * board.columns + x not in board.blocked
        return Square("fog" if is_open else "sky", look, grain, walls, posts, bare=True)

    def _is_walled(self, spot: Spot, side: str) -> bool:
        beyond = (spot[0] + floors.STEPS[side][0], spot[1] + floors.STEPS[side][1])
        pairs = ((self._tiles.get(spot), side), (self._tiles.get(beyond), _OPPOSITE[side]))
        return any(tile and facing not in tile.exits for tile, facing in pairs)

    def _has_post(self, corner: Spot) -> bool:
        return any((corner[0] - dx, corner[1] - dy) in self._tiles for dx, dy in _CORNERS)


class DreamMaze:
    """Keeps the whole of one floor in view."""

    def __init__(self, screen: Screen, floor: Floor) -> None:
        self._screen, self._cells, stage = screen, _Cells(floor), screen.stage
        self._camera = CameraSystem(stage, (floor.board.columns, floor.board.rows), _AREAS)
        self._maze = MazeSystem(stage, self._camera, self._cells.block, CELLS_Z)
        stage.add_systems(self._camera, self._maze, LayingSystem())
        self._camera.see_whole()
        self.mist = Mist(stage, MAZE, CELLS_Z + 2)

    def show(self, floor: Floor, hero: str, go: Callable[[int], None] | None) -> None:
        """With no `go`, nothing on it can be pointed at."""
        self._camera.fit(_AREAS)
        if floor.tiles != self._cells.floor.tiles:
            self._cells = _Cells(floor)
        self._maze.show(self._cells.block)
        laid, ways = {tile.cell for tile in floor.tiles}, sorted(floors.ways(floor))
        for cell in sorted({*range(len(floor.under))} - laid):
            self._show_sign(floor, cell, ways.index(cell) if cell in ways else None, go)
        figure = cut_out(f"crystal/{hero}", round(self._camera.lens.size * 0.62))
        at = self._place_of(floor.tiles[-1].cell) + Vector2(-0.16, -0.1) * self._camera.lens.size
        self._camera.show("dreamer", figure, at, FIGURE_Z, lift=5)

    def lay(self, tile: Tile) -> Script:
        look, board = self._cells.floor.look, self._cells.floor.board
        walls = tuple(None if side in tile.exits else Wall(look, 0) for side in "NESW")
        square = Square("floor", look, (0, 0), walls, (look,) * 4, tile.room.prop)
        loose = loose_tile(square, self._camera.lens.size)
        return self._maze.lay(loose, floors.position(board, tile.cell), BAG, 180, PANEL_Z)

    def _place_of(self, cell: int) -> Vector2:
        return self._camera.place_of(floors.position(self._cells.floor.board, cell))

    def _show_sign(
        self, floor: Floor, cell: int, way: int | None, go: Callable[[int], None] | None
    ) -> None:
        if not (sign := floors.sign_of(floor, cell)):
            return
        size, lit = self._camera.lens.size, way is not None and go is not None
        hot = Hotspot(tip=pieces.sign_tip(sign), size=(size - 8, size - 8), rise=0) if go else None
        if hot and go and way is not None:
            press, keys = partial(go, cell), (pygame.K_1 + way,)
            hot = Hotspot(press, keys, hot.tip, size=hot.size, rise=5, first=not way)
        mark, key = pieces.sign_mark(sign, round(size * (0.56 if lit else 0.44))), ("sign", cell)
        glow, alpha = LEGAL_GLOW if lit else None, 1 if lit or not sign.icon else 0.6
        at = self._place_of(cell)
        self._camera.show(key, mark, at, SIGNS_Z, lift=3, glow=glow, alpha=alpha, hot=hot, fade=0.3)
        if lit and way is not None and self._screen.app.controls.device == "keyboard":
            name = widgets.badge(self._screen.spell(f"[{way + 1}]"), "green").capped(1)
            self._screen.stage.attach(("shortcut", cell), name, key, (size * 0.28, size * 0.28))
