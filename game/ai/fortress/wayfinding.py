"""The cheapest way to every cell, through the known maze, the unknown and the walls."""

from collections.abc import Collection
from heapq import heappop, heappush
from math import ceil

from game.ai.fortress.event_choices import company_worth
from game.ai.fortress.gifts import effects_worth
from game.ai.fortress.valuation import Valuation
from game.rules.fortress import signs, travel
from game.rules.fortress.actions import AnyAction, Dig, Explore, Move, Use
from game.rules.fortress.maze import entering, exits_of, ground, hazard_at, is_guarded
from game.rules.fortress.places import other_portal
from game.rules.fortress.state import BRIDGE

PORTAL = 1.5
CHEAPEST = 0.7
BLIND_EXIT = 0.7
"""The turns lost, on average, when a tile not yet drawn lacks the exit that a route needs."""


class PathCosts:
    """The cheapest way to each cell, in turns, with danger counted as the turns it is worth."""

    def __init__(self, valuation: Valuation, start: int | None = None) -> None:
        self._valuation, self._seen = valuation, valuation.seen
        sites = valuation.setup.board.sites
        self._pace = 1 / (valuation.sheet.move + 0.5)
        self._dig_rate = max(1, 1 + valuation.sheet.totals["dig"])
        self.costs: dict[int, float] = {}
        self._before: dict[int, int] = {}
        self._blind_exits: dict[int, float] = {}
        self._known = {x: exits_of(self._seen, x) for x in (*self._seen.tiles, *sites)}
        self.tolls = self._tolls(self._known)
        self._survey(valuation.hero.cell if start is None else start)

    def _survey(self, start: int) -> None:
        seen, costs, known, tolls = self._seen, self.costs, self._known, self.tolls
        board, hero = seen.setup.board, self._valuation.hero
        escape = hero.escape if start == hero.cell else None
        frontier = [(0.0, start, start)]
        while frontier:
            cost, cell, before = heappop(frontier)
            if cell in costs:
                continue
            costs[cell], self._before[cell] = cost, before
            exits, only = known.get(cell), escape if cell == start else None
            if exits and cell != start and is_guarded(seen, cell):
                continue
            for border in board.borders[cell]:
                side, beyond = border.side, border.beyond
                if beyond in costs or (only and only != side):
                    continue
                toll, theirs = tolls[beyond], known.get(beyond)
                if (exits and side not in exits) or (theirs and border.back not in theirs):
                    toll += ceil((BRIDGE - seen.walls.get(border.wall, 0)) / self._dig_rate)
                elif not exits:
                    toll += self._blind_exits.get(cell, BLIND_EXIT)
                heappush(frontier, (cost + toll, beyond, cell))
            if exits and not only and ground(seen, cell) == "portal":
                heappush(frontier, (cost + PORTAL, other_portal(seen, cell), cell))

    def _tolls(self, known: Collection[int]) -> list[float]:
        """The cost of entering each cell. A theme's unknown cells cost the same, but for signs."""
        seen, themes = self._seen, self._seen.setup.board.themes
        told = {*known, *(cell for cell, sign in seen.signs.items() if sign)}
        unknown = {theme: cell for cell, theme in enumerate(themes) if theme and cell not in told}
        risks = {theme: 1 + self._risk(cell) for theme, cell in unknown.items()}
        tolls = [risks.get(theme or "", 0.0) for theme in themes]
        for cell in told:
            tolls[cell] = self._known_toll(cell) if cell in known else self._signed_toll(cell)
        return tolls

    def _signed_toll(self, cell: int) -> float:
        """A good prospect makes the turn cheaper, though never free."""
        valuation, sign = self._valuation, signs.promise_of(self._seen, cell)
        if not (sign and valuation.style.reads_signs):
            return 1 + self._risk(cell)
        if sign.exits:
            self._blind_exits[cell] = BLIND_EXIT * (4 - sign.exits) / 2
        trap = valuation.trap_cost(cell) * (sign.tiles == ("hazard",))
        return max(CHEAPEST, 1 + trap - company_worth(valuation, cell))

    def _known_toll(self, cell: int) -> float:
        steps, stops = entering(self._seen, cell)
        trap = 0.0
        if hazard := hazard_at(self._seen, cell):
            entering_it = [effect for effect in hazard.effects if effect.on == "enter"]
            trap = max(0, -effects_worth(self._valuation, entering_it))
        elif ground(self._seen, cell) == "hazard":
            trap = self._valuation.trap_cost(cell)
        return (0.8 if stops else steps * self._pace) + trap

    def _risk(self, cell: int) -> float:
        return max(0, -company_worth(self._valuation, cell))

    def path_to(self, goal: int) -> list[int]:
        """Less the cell that the hero is on."""
        path = []
        while goal != self._valuation.hero.cell:
            path.append(goal)
            goal = self._before[goal]
        return path[::-1]

    def step_towards(self, goal: int, *, stop_short: bool = False) -> AnyAction | None:
        """None when there is nothing more to do but, with `stop_short`, to walk in."""
        seen, hero, path = self._seen, self._valuation.hero, self.path_to(goal)
        if not path:
            return None
        border = next((b for b in seen.setup.board.borders[hero.cell] if b.beyond == path[0]), None)
        if border is None:
            return Use()
        for action in (Dig(border.side), Explore(border.side)):
            if action in self._valuation.legal:
                return action
        moves = travel.moves_of(seen, hero)
        ahead = [cell for cell in path[: len(path) - stop_short] if cell in moves]
        return Move(ahead[-1]) if ahead else None
