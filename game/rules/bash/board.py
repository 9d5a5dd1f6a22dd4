"""The map: grids joined by roads. Everything else names a grid by its index in `grids`."""

from collections.abc import Sequence
from functools import cached_property
from typing import Literal

import msgspec

CANVAS = (1280, 720)
COLOURS = ("red", "blue")
"""The colour of each seat."""

Kind = Literal["character", "deploy", "field"]
Path = tuple[int, ...]
"""Grids in the order walked, the first being where the walk began."""


class Grid(msgspec.Struct, frozen=True):
    name: str
    kind: Kind
    seat: int | None
    x: int
    y: int


class Road(msgspec.Struct, frozen=True):
    ends: tuple[int, int]
    bends: tuple[tuple[int, int], ...] = ()
    """Where it is drawn to turn, from the first end to the second."""


class Board(msgspec.Struct, frozen=True, dict=True):
    """A map's grids and roads, and the distances along them."""

    name: str
    grids: tuple[Grid, ...]
    roads: tuple[Road, ...]

    @cached_property
    def homes(self) -> tuple[int, ...]:
        """Each seat's round grid."""
        return tuple(self._of("character", seat)[0] for seat in (0, 1))

    @cached_property
    def deploys(self) -> tuple[tuple[int, ...], ...]:
        """Each seat's coloured grids."""
        return tuple(self._of("deploy", seat) for seat in (0, 1))

    @cached_property
    def fields(self) -> tuple[int, ...]:
        return self._of("field", None)

    @cached_property
    def adjacent(self) -> tuple[tuple[int, ...], ...]:
        near: list[set[int]] = [set() for _ in self.grids]
        for one, other in (road.ends for road in self.roads):
            near[one].add(other)
            near[other].add(one)
        return tuple(tuple(sorted(grids)) for grids in near)

    @cached_property
    def steps(self) -> tuple[tuple[int, ...], ...]:
        """CSB-8: the adjacent grids that are not round."""
        return tuple(tuple(g for g in near if g not in self.homes) for near in self.adjacent)

    @cached_property
    def distances(self) -> tuple[dict[int, int], ...]:
        """CSB-9: the roads on the shortest route from each grid to each that it can reach."""
        tables = []
        for start in range(len(self.grids)):
            table, queue = {start: 0}, [start]
            for here in queue:
                for there in self.adjacent[here]:
                    if there not in table:
                        table[there] = table[here] + 1
                        queue.append(there)
            tables.append(table)
        return tuple(tables)

    @cached_property
    def within(self) -> "_Within":
        return _Within(self.distances)

    def walks(self, start: int, speed: int, occupants: Sequence[object]) -> dict[int, Path]:
        """CSB-8: a shortest open path to each grid within `speed`, and to `start` itself."""
        paths: dict[int, Path] = {start: (start,)}
        queue, steps = [start] if speed > 0 else [], self.steps
        for here in queue:
            path = paths[here]
            for there in steps[here]:
                if occupants[there] is None and there not in paths:
                    paths[there] = (*path, there)
                    if len(path) < speed:
                        queue.append(there)
        return paths

    def _of(self, kind: Kind, seat: int | None) -> tuple[int, ...]:
        return tuple(
            i for i, grid in enumerate(self.grids) if (grid.kind, grid.seat) == (kind, seat)
        )


class _Within(dict[tuple[int, int], tuple[int, ...]]):
    """The grids within so many roads of one, nearest first: `within[grid, roads]`."""

    def __init__(self, distances: Sequence[dict[int, int]]) -> None:
        self._distances = distances

    def __missing__(self, key: tuple[int, int]) -> tuple[int, ...]:
        start, roads = key
        self[key] = tuple(grid for grid, away in self._distances[start].items() if away <= roads)
        return self[key]
