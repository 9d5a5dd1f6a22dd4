"""The engine of Clash, Slash & Bash: the network rates the ends of turns, and a search plays on."""

from collections.abc import Sequence
from math import sqrt
from random import Random

from game.ai.bash.lookahead import Candidate, Lookahead
from game.ai.bash.rating import Rater, chance_at, distinct
from game.ai.bash.turns import Line
from game.ai.bash.worlds import worlds
from game.ai.engine.base import Engine, Option
from game.ai.engine.chances import Chances, in_duel, less
from game.ai.engine.network import Network, shipped
from game.ai.search import scaled
from game.rules.bash.actions import END_TURN, AnyAction
from game.rules.bash.knowledge import sample
from game.rules.bash.state import Position, State, View
from game.rules.chance import ScriptedTable
from game.rules.contract import AnyRules

MASTER_POSITIONS = 3_500
_A_TURN = 400
"""The most positions for each turn that there is to choose from."""
_WIDTH, _LINE_WIDTH, _LETHAL_WIDTH = 8, 4, 24
_WORLDS, _SHORTLIST = 4, 24
_NO_CHANCE = ScriptedTable()


class BashEngine(Engine[State, View, AnyAction]):
    """Each option is the rest of a turn."""

    def __init__(self, rules: AnyRules, seats: int, network: Network | None = None) -> None:
        super().__init__(rules, seats)
        self._network = network or shipped(rules.key)
        self._rater: Rater | None = None
        self._lookaheads: dict[int, Lookahead] = {}

    def estimate(self, state: State) -> Chances:
        rater = self._rater_for(state)
        [score] = rater.scores([rater.lines(state, _LINE_WIDTH, patience=2)[0].state])
        return in_duel(state.active, chance_at(score))

    def options(self, view: View, effort: float, rng: Random) -> Sequence[Option]:
        ranked = self._ranked(view, self._turns(view, effort), effort)
        return [Option(_in_full(each.line), in_duel(view.seat, each.chance)) for each in ranked]

    def gain(self, view: View, better: Option, chosen: AnyAction, rng: Random) -> Chances:
        """The rest of the turn is searched as the next hint will be, so a turn's costs add up."""
        rater, state = self._rater_for(view), sample(view, rng)
        after = state if chosen == END_TURN else self.after(state, chosen, _NO_CHANCE)
        seen = self.rules.view(after, view.seat)
        stay = Line(rater.scores([after], blind=True)[0], (), after)
        turns = [stay] if chosen == END_TURN or after.outcome else self._turns(seen, 1)
        hinted = state.copy()
        for action in better.actions:
            if action != END_TURN:
                self.rules.apply(hinted, action, _NO_CHANCE)
        if rater.scores([hinted], blind=True)[0] in [turn.score for turn in turns]:
            return 0, 0  # the better way's end is still in reach
        return less(better.chances, in_duel(view.seat, self._ranked(seen, turns, 1)[0].chance))

    def _turns(self, view: View, effort: float) -> list[Line]:
        rater, [world] = self._rater_for(view), worlds(view, 1)
        if kill := rater.kill(world.state, _LETHAL_WIDTH):
            return [kill]
        width = scaled(_WIDTH, sqrt(min(effort, 4)))
        return distinct(rater.lines(world.state, width, patience=2))[:_SHORTLIST]

    def _ranked(self, view: View, turns: Sequence[Line], effort: float) -> list[Candidate]:
        if view.turn not in self._lookaheads:
            self._lookaheads = {view.turn: Lookahead(self._rater_for(view))}
        budget = scaled(min(MASTER_POSITIONS, _A_TURN * len(turns)), effort)
        return self._lookaheads[view.turn].ranked(turns, worlds(view, _WORLDS), budget)

    def _rater_for(self, position: Position) -> Rater:
        if not self._rater or self._rater.features.setup is not position.setup:
            self._rater, self._lookaheads = Rater(position.setup, self._network), {}
        return self._rater


def _in_full(line: Line) -> tuple[AnyAction, ...]:
    return line.actions if line.state.outcome else (*line.actions, END_TURN)
