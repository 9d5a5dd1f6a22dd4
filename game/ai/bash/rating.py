"""The best ways to play a turn, by what the network makes of the map as each ends."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import astuple

from game.ai.bash.features import Features
from game.ai.bash.lethal import find_lethal
from game.ai.bash.turns import Line, Searcher
from game.ai.engine.network import UNIT, Network, chance_of
from game.rules.bash.actions import END_TURN
from game.rules.bash.play import apply
from game.rules.bash.state import Setup, State
from game.rules.chance import ScriptedTable

WON = 1000 * UNIT
"""The score of a game that is over. Any other is the log of the odds, in the network's units."""

_NO_CHANCE = ScriptedTable()


class Rater:
    """For one set-up."""

    def __init__(self, setup: Setup, network: Network) -> None:
        self.features, self.searcher, self._network = Features(setup), Searcher(), network

    def scores(self, states: Sequence[State], *, blind: bool = False) -> list[int]:
        """For the active seat, were it to end its turn. See `Features.rows` for `blind`."""
        if states and states[0].turn >= states[0].setup.last_turn:
            states = [state if state.outcome else _ended(state) for state in states]
        going = [state for state in states if not state.outcome]
        scores = self._network.scores(self.features.rows(going, blind=blind)) if going else []
        if len(going) == len(states):
            return scores
        rest = iter(scores)
        return [_final(state) if state.outcome else next(rest) for state in states]

    def lines(
        self, state: State, width: int, patience: int = 1, *, blind: bool = True
    ) -> list[Line]:
        """Best first. A win is looked for separately, as its first steps may rate badly."""
        if state.outcome:  # an effect ended the game as the turn began
            return [Line(_final(state), (), state)]
        scores = partial(self.scores, blind=blind)
        lines = self.searcher.lines_in_batches(state, scores, width, patience)
        if lines[0].score < WON and (kill := self.kill(state, width)):
            return [kill]
        return lines

    def kill(self, state: State, width: int) -> Line | None:
        if not (actions := find_lethal(self.searcher, state, self.features.reach, width)):
            return None
        end = state.copy()
        for action in actions:
            apply(end, action, _NO_CHANCE)
        return Line(WON, actions, end)


def chance_at(score: float) -> float:
    return float(score > 0) if abs(score) == WON else chance_of(int(score))


def distinct(lines: Sequence[Line]) -> list[Line]:
    """The first for each score. The rest differ only in unused actions, or are its mirror image."""
    firsts: dict[float, Line] = {}
    for line in lines:
        firsts.setdefault(line.score, line)
    return list(firsts.values())


def key_of(state: State) -> object:
    sides = (astuple(side) for side in state.sides)
    return state.turn, state.coins, state.pending, state.moments, *state.units, *sides


def _ended(state: State) -> State:
    """After the last turn, which no draw follows."""
    state = state.copy()
    apply(state, END_TURN, _NO_CHANCE)
    return state


def _final(state: State) -> int:
    winners = state.outcome.winners if state.outcome else ()
    return WON if state.active in winners else -WON * bool(winners)
