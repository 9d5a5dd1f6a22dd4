"""What a turn in the maze gives up against the best errand, in the bots' prices."""

from functools import cached_property
from math import ceil, inf

from game.ai.fortress.insight import Insight
from game.ai.fortress.roaming import WORTH_A_TURN, Errand, Roamer, take_turn
from game.ai.fortress.wayfinding import PathCosts
from game.rules.fortress import travel
from game.rules.fortress.actions import FREE, AnyAction, Dig, Explore, Move
from game.rules.fortress.state import BRIDGE

_MOST_A_TURN = 3.0
"""A prize at one's feet does not make every turn as dear as itself."""


class Routes:
    """An action is as good as the best errand that it serves, less the turns still to be spent."""

    def __init__(self, insight: Insight) -> None:
        self._insight, self._roamer = insight, Roamer(insight)
        self._paths = self._roamer.paths

    def usual(self) -> AnyAction:
        """What hard would do, with master's patience."""
        return take_turn(self._insight, self._roamer)

    @cached_property
    def _bar(self) -> float:
        """What an errand must bring in a turn. A guard may stand between hero and quarry."""
        is_open = self._insight.quarry_cell in self._paths.costs
        return min(_MOST_A_TURN, self._roamer.bar()) if is_open else WORTH_A_TURN

    @cached_property
    def _pace(self) -> float:
        """What a turn brings in."""
        best = max(map(self._roamer.appeal, self._roamer.errands), default=0)
        return min(_MOST_A_TURN, max(best, self._bar))

    @cached_property
    def _goals(self) -> list[Errand]:
        """The way to the quarry, or out with the objective, pays just what an errand must."""
        insight, costs = self._insight, self._paths.costs
        ends = insight.setup.board.cells_of("entrance") if insight.objective_met else ()
        cells = [cell for cell in ends or [insight.quarry_cell] if cell in costs]
        nearest = sorted(cells, key=costs.__getitem__)[:1]
        most = {x: self._pace * self._roamer.turns(x) for x in self._roamer.errands}
        errands = [x._replace(worth=min(x.worth, worth)) for x, worth in most.items()]
        return [*errands, *(Errand(self._bar * costs[cell], cell, None) for cell in nearest)]

    def _net(self, goal: Errand, turns: float) -> float:
        return goal.worth - self._pace * (turns + self._roamer.takes_a_turn(goal))

    def best(self, count: int) -> dict[AnyAction, float]:
        """The first steps of the best errands, with their worths."""
        worths, found = {x: self._net(x, self._paths.costs[x.cell]) for x in self._goals}, {}
        for goal in sorted(worths, key=lambda goal: -worths[goal]):
            step = self._paths.step_towards(goal.cell) or goal.action
            if step and step in self._insight.legal and step not in found:
                found[step] = worths[goal]
            if len(found) == count:
                break
        return found

    def given_up(self, better: AnyAction, chosen: AnyAction) -> float:
        """A free action can wait, and then it is the best errand that has been passed up."""
        best = [*self.best(1).values()] if type(better) in FREE else [self._worth(better)]
        return max([0, *(worth - self._worth(chosen) for worth in best)])

    def _worth(self, action: AnyAction) -> float:
        """Of any action that takes the turn."""
        hero, (cell, turns) = self._insight.hero, self._end_of(action)
        costs = self._paths.costs if cell == hero.cell else PathCosts(self._insight, cell).costs
        worths = [
            self._net(goal, 0 if is_done else turns + costs.get(goal.cell, inf))
            for goal in self._goals
            for is_done in [goal.cell == hero.cell and goal.action == action]
        ]
        return max([*worths, -self._pace * (2 * turns + 1)])

    def _end_of(self, action: AnyAction) -> tuple[int, float]:
        """The cell that it leads to, and the turns that it takes with its dangers counted."""
        insight, hero = self._insight, self._insight.hero
        if isinstance(action, Move):
            return action.cell, max(1, self._paths.tolls[action.cell])
        if isinstance(action, Explore | Dig):
            border = insight.setup.board.border(hero.cell, action.side)
            assert border
            left = (BRIDGE - insight.seen.walls.get(border.wall, 0)) * isinstance(action, Dig)
            digging = ceil(left / travel.digging_of(insight.sheet))
            return border.beyond, self._paths.tolls[border.beyond] + digging
        return hero.cell, 1
