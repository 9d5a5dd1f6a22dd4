"""A quick account of where mercenaries could attack next turn. A set of grids is an int's bits."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.bash.board import Board
from game.rules.bash.cards import Card, Effect

Army = Sequence[tuple[int, Card]]

AURAS: frozenset[Effect] = frozenset(("guard", "root", "toll", "ambush", "haste", "rally"))
"""The effects that work on adjacent grids."""


class Ground(NamedTuple):
    """What one side's effects do to the grids beside them."""

    guarded: int = 0
    rooted: int = 0
    tolled: int = 0
    ambushes: tuple[tuple[int, int], ...] = ()
    """Each one's grids and ATK."""
    hasted: tuple[tuple[int, int], ...] = ()
    rallied: tuple[tuple[int, int], ...] = ()


PLAIN = Ground()


class Reach:
    """Works out each mercenary's reach on one map, and remembers it."""

    def __init__(self, board: Board) -> None:
        self._homes = sum(1 << home for home in board.homes)
        self.adjacent = [sum(1 << near for near in grids) for grids in board.adjacent]
        self._around: dict[int, int] = {}
        self._zones: dict[tuple[int, ...], int] = {}

    def ground(self, army: Army) -> Ground:
        guarded = guards = rooted = tolled = 0
        ambushes, hasted, rallied = [], [], []
        for grid, card in army:
            if AURAS.isdisjoint(powers := card.powers):
                continue
            near = self.adjacent[grid]
            guarded |= near * ("guard" in powers)
            guards |= ("guard" in powers) << grid
            rooted |= near * ("root" in powers)
            tolled |= near * ("toll" in powers)
            ambushes += [(near, card.atk)] * ("ambush" in powers)
            hasted += [(near, powers["haste"])] if "haste" in powers else []
            rallied += [(near, powers["rally"])] if "rally" in powers else []
        return Ground(guarded & ~guards, rooted, tolled, (*ambushes,), (*hasted,), (*rallied,))

    def zone(
        self, grid: int, card: Card, taken: int, own: Ground = PLAIN, foe: Ground = PLAIN
    ) -> int:
        """The grids that a ready mercenary could attack, paying no toll. `taken` are occupied."""
        speed, walls, stops = card.speed, 0 if "slip" in card.powers else taken, taken
        if own is not PLAIN:
            speed += amount_on(grid, own.hasted)
        if foe is not PLAIN:
            speed *= not foe.rooted >> grid & 1
            walls |= foe.tolled
            for grids, atk in foe.ambushes:
                stops |= grids * (atk >= card.defence and card.range > 0)
        key = (grid, speed, card.range, walls, stops) if speed else (grid, 0, card.range, 0, 0)
        if (zone := self._zones.get(key)) is None:
            zone = self._zones[key] = self._zone(*key)
        return zone & ~foe.guarded

    def _zone(self, grid: int, speed: int, range_: int, walls: int, stops: int) -> int:
        speed, reach = (speed, range_) if range_ else (speed - 1, 1)
        zone = start = 1 << grid
        for _ in range(speed):
            zone |= self._widened(zone) & ~(walls | self._homes)
        zone = zone & ~stops | start
        for _ in range(reach):
            zone = self._widened(zone)
        return zone if speed >= 0 else 0

    def _widened(self, grids: int) -> int:
        """Those grids, and all that are adjacent to one."""
        if (wider := self._around.get(grids)) is None:
            wider = grids
            for grid, near in enumerate(self.adjacent):
                wider |= near * (grids >> grid & 1)
            self._around[grids] = wider
        return wider


def amount_on(grid: int, areas: tuple[tuple[int, int], ...]) -> int:
    return sum(amount for grids, amount in areas if grids >> grid & 1) if areas else 0
