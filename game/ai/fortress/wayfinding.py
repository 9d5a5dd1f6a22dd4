"""The cheapest way to every cell, through the known maze, the unknown and the walls."""

from heapq import heappop, heappush
from math import ceil

from game.ai.fortress.outlook import Outlook
from game.rules.fortress import odds, travel
from game.rules.fortress.actions import AnyAction, Dig, Explore, Move, Use
from game.rules.fortress.board import Border
from game.rules.fortress.maze import entering, exits_of, ground, is_guarded
from game.rules.fortress.places import other_portal
from game.rules.fortress.state import BRIDGE

BLIND_EXIT = 0.7
"""The turns lost, on average, when a tile not yet drawn lacks the exit that a route needs."""


class Chart:
    """Costs are in turns, with danger counted as the turns that it is worth."""

    def __init__(self, outlook: Outlook) -> None:
        self._outlook, self._seen = outlook, outlook.seen
        self._pace = 1 / (outlook.sheet.move + 0.5)
        self._dig_rate = max(1, 1 + outlook.sheet.totals["dig"])
        self._tolls: dict[int | str, float] = {}
        self.costs: dict[int, float] = {}
        self._before: dict[int, int] = {}
        self._survey()

    def _survey(self) -> None:
        seen, start = self._seen, self._outlook.hero.cell
        escape = self._outlook.hero.escape
        frontier = [(0.0, start, start)]
        while frontier:
            cost, cell, before = heappop(frontier)
            if cell in self.costs:
                continue
            self.costs[cell], self._before[cell] = cost, before
            if cell != start and is_guarded(seen, cell):
                continue
            exits = exits_of(seen, cell)
            for border in seen.setup.board.borders[cell]:
                barred = cell == start and escape not in (None, border.side)
                if border.beyond not in self.costs and not barred:
                    heappush(frontier, (cost + self._step(exits, border), border.beyond, cell))
            if ground(seen, cell) == "portal" and not (escape and cell == start):
                heappush(frontier, (cost + 1.5, other_portal(seen, cell), cell))

    def _step(self, exits: str | None, border: Border) -> float:
        theirs = exits_of(self._seen, border.beyond)
        cost = self._toll(border.beyond, known=theirs is not None)
        dug = self._seen.walls.get(border.wall, 0)
        if (exits and border.side not in exits) or (theirs and border.back not in theirs):
            return cost + ceil((BRIDGE - dug) / self._dig_rate)
        return cost if exits else cost + BLIND_EXIT

    def _toll(self, cell: int, *, known: bool) -> float:
        key = cell if known else self._seen.theme(cell).id
        if key not in self._tolls:
            self._tolls[key] = self._known_toll(cell) if known else 1 + self._risk(cell)
        return self._tolls[key]

    def _known_toll(self, cell: int) -> float:
        steps, stops = entering(self._seen, cell)
        trap = self._outlook.trap_cost(cell) if ground(self._seen, cell) == "hazard" else 0
        return (0.8 if stops else steps * self._pace) + trap

    def _risk(self, cell: int) -> float:
        chance = float(odds.encounter_chance(self._seen, cell))
        return max(0, -chance * self._outlook.encounter_worth(cell))

    def path_to(self, goal: int) -> list[int]:
        """Less the cell that the hero is on."""
        path = []
        while goal != self._outlook.hero.cell:
            path.append(goal)
            goal = self._before[goal]
        return path[::-1]

    def step_towards(self, goal: int, *, stop_short: bool = False) -> AnyAction | None:
        """None when there is nothing more to do but, with `stop_short`, to walk in."""
        seen, hero, path = self._seen, self._outlook.hero, self.path_to(goal)
        if not path:
            return None
        border = next((b for b in seen.setup.board.borders[hero.cell] if b.beyond == path[0]), None)
        if border is None:
            return Use()
        for action in (Dig(border.side), Explore(border.side)):
            if action in self._outlook.legal:
                return action
        moves = travel.moves_of(seen, hero)
        ahead = [cell for cell in path[: len(path) - stop_short] if cell in moves]
        return Move(ahead[-1]) if ahead else None
