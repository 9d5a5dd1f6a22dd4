"""A map of grids and roads, from its Tiled file."""

from dataclasses import dataclass, field
from math import dist
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from game.content.faults import Faults, Place
from game.content.shapes import fit, word
from game.content.text import as_it_looks
from game.content.tiled import MapObject, TiledMap, read_map
from game.content.tiled.model import MapNames, Properties
from game.rules.bash.board import CANVAS, COLOURS, Board, Grid, Kind, Road

MAX_GRIDS = 64
LONGEST_NAME = 12
SNAP = 8
LEAST_GAP = 40
OBJECT_LAYERS = ("grids", "roads")
MAP_PROPERTIES, GRID_PROPERTIES = ("game", "name", "description"), ("kind", "side")
MAP_NAMES = MapNames(OBJECT_LAYERS, MAP_PROPERTIES, GRID_PROPERTIES)

_Point = tuple[float, float]


class _GridEntry(msgspec.Struct):
    kind: Kind
    side: Literal["red", "blue", "none", ""] = "none"


class _MapEntry(msgspec.Struct):
    game: Literal["bash"] = "bash"
    name: Annotated[str, Meta(max_length=160)] = ""
    description: Annotated[str, Meta(max_length=400)] = ""


def read_board(path: Path) -> tuple[Board, str]:
    """The board and its description."""
    drawn, faults = read_map(path), Faults()
    given = {key: str(value) for key, value in _known(drawn.properties, MAP_PROPERTIES).items()}
    about = fit(given, _MapEntry, drawn.place, faults) or _MapEntry()
    with faults.noting():
        drawn.require((), OBJECT_LAYERS)
        board = _board(drawn, about.name or as_it_looks(path.stem), faults)
    faults.raise_any()
    return board, about.description or board.name


def _known(properties: Properties, names: tuple[str, ...]) -> Properties:
    """Any others are the map-maker's own."""
    return {key: value for key, value in properties.items() if word(key) in names}


def _board(drawn: TiledMap, name: str, faults: Faults) -> Board:
    points, lines = drawn.object_layer("grids"), drawn.object_layer("roads")
    if len(points.pieces) > MAX_GRIDS:
        faults.add(points.place, f"has {len(points.pieces)} grids. Use at most {MAX_GRIDS}.")
        faults.raise_any()
    plan = _Plan(faults)
    for point in points.pieces:
        plan.add_grid(point)
    if not faults.lines:
        plan.check_sides(points.place)
    for line in lines.pieces:
        plan.add_road(line)
    faults.raise_any()
    board = Board(name, tuple(plan.grids), tuple(plan.roads.values()))
    plan.check_joined(board)
    return board


@dataclass
class _Plan:
    """Gathers a map's grids and roads, noting each fault."""

    faults: Faults
    grids: list[Grid] = field(default_factory=list)
    points: list[MapObject] = field(default_factory=list)
    roads: dict[frozenset[int], Road] = field(default_factory=dict)

    def add_grid(self, point: MapObject) -> None:
        if problem := self._misplaced(point):
            self.faults.add(point.place, problem)
        given = _known(point.properties, GRID_PROPERTIES)
        # A faulty grid still has its place, or each road to it would be blamed too.
        entry = fit(given, _GridEntry, point.place, self.faults) or _GridEntry("field")
        seat = COLOURS.index(entry.side) if entry.side in COLOURS else None
        if entry.kind == "field" and seat is not None:
            self.faults.add(point.place / "side", "a field is grey. Set it to none.")
        elif entry.kind != "field" and seat is None:
            self.faults.add(point.place / "side", f"a {entry.kind} grid needs red or blue.")
        self.grids.append(Grid(point.name.strip(), entry.kind, seat, *_whole(point.centre)))
        self.points.append(point)

    def _misplaced(self, point: MapObject) -> str | None:
        name, (x, y) = point.name.strip(), point.centre
        if point.shape != "point":
            return f"is a {point.shape}. Draw each grid with Tiled's Insert Point tool."
        if not 1 <= len(name) <= LONGEST_NAME:
            return f"needs a Name of 1 to {LONGEST_NAME} letters."
        if not (0 <= x <= CANVAS[0] and 0 <= y <= CANVAS[1]):
            return f"is at ({x:g}, {y:g}). Move it inside {CANVAS[0]} x {CANVAS[1]} pixels."
        for other in self.points:
            if word(other.name) == word(name):
                return f"object {other.id} has this name too. Rename one."
            if dist(other.centre, point.centre) < LEAST_GAP:
                return f"is too near {other.name}. Keep grids {LEAST_GAP} pixels apart or more."
        return None

    def check_sides(self, layer: Place) -> None:
        for seat, colour in enumerate(COLOURS):
            kinds = [grid.kind for grid in self.grids if grid.seat == seat]
            if (homes := kinds.count("character")) != 1:
                self.faults.add(layer, f"{colour} has {homes} character grids. Give it one.")
            if "deploy" not in kinds:
                self.faults.add(layer, f"{colour} has no deploy grid. Give it at least one.")

    def add_road(self, line: MapObject) -> None:
        if line.shape != "polyline" or len(line.points) < 2:
            self.faults.add(line.place, "is no polyline. Draw each road as an open polygon.")
            return
        first, *bends, last = line.points
        start, end = self._grid_at(first), self._grid_at(last)
        crossed = [grid for grid in map(self._grid_at, bends) if grid not in (None, start, end)]
        if start is None or end is None:
            x, y = first if start is None else last
            fix = f"Move that end to within {SNAP} pixels of one."
            self.faults.add(line.place, f"ends at ({x:g}, {y:g}), where there is no grid. {fix}")
        elif crossed:
            self.faults.add(line.place, "bends on a third grid. Draw one road for each pair.")
        elif start == end:
            self.faults.add(line.place, f"joins {self.grids[start].name} to itself. Remove it.")
        elif (pair := frozenset((start, end))) in self.roads:
            names = f"{self.grids[start].name} and {self.grids[end].name}"
            self.faults.add(line.place, f"another road joins {names} already. Keep one.")
        else:
            self.roads[pair] = Road((start, end), tuple(map(_whole, bends)))

    def _grid_at(self, spot: _Point) -> int | None:
        near = (i for i, point in enumerate(self.points) if dist(point.centre, spot) <= SNAP)
        return next(near, None)

    def check_joined(self, board: Board) -> None:
        start, size = board.deploys[0][0], len(board.grids)
        walked = board.walks(start, size, [None] * size)
        for grid, point in enumerate(self.points):
            if grid not in walked and not any(near in walked for near in board.adjacent[grid]):
                problem = f"no road leads here from {board.grids[start].name}"
                self.faults.add(point.place, f"{problem}, round grids aside. Add one.")


def _whole(point: _Point) -> tuple[int, int]:
    return round(point[0]), round(point[1])
