"""Games played on for a few rounds, for the hard bot to judge a round by."""

from random import Random

from game.ai.crystal.evaluator import WIN, Evaluator, after
from game.ai.crystal.options import party_of
from game.rules.crystal.house import TABLE_DICE
from game.rules.crystal.resolution import SEATS
from game.rules.crystal.state import State

_ROUNDS = 3
_FLOURISH = 3.0
"""What a win gains by coming a round sooner, or by costing a point less health."""
_MOST_TRIED = 6
_PRICING = 2
"""Rolling a round and pricing its position costs about as much as resolving this many."""


class Playouts:
    """Plays on from a resolved round, with each side answering one guess at the other's dice."""

    def __init__(self, state: State) -> None:
        self.work = 0
        """In rounds resolved. Budgets count this, so many dice take no longer to judge."""
        self._parties = [party_of(state, seat) for seat in SEATS]
        self._leads = [Evaluator(state).lead(state, seat) for seat in SEATS]
        self._health = [side.health for side in state.sides]

    def lead(self, state: State, seat: int, rng: Random) -> float:
        """What the seat gains. Tricks are too slow to weigh here, and go unused."""
        left = _ROUNDS
        while left and not state.outcome:
            state, left = self._next_round(state, rng), left - 1
        self.work += _PRICING
        if not state.outcome:
            gain = Evaluator(state).lead(state, seat) - self._leads[seat]
            return max(-WIN, min(WIN, gain))
        if not (winners := state.outcome.winners):
            return 0.0
        wounds = self._health[winners[0]] - state.sides[winners[0]].health
        margin = max(WIN, 1.5 * WIN + _FLOURISH * (left - wounds))
        return margin if seat in winners else -margin

    def _next_round(self, state: State, rng: Random) -> State:
        roll_again(state, rng)
        ways = [self._parties[seat].worthwhile(state.sides[seat].roll) for seat in SEATS]
        evaluator, chosen = Evaluator(state), [ways[0][0], ways[1][0]]
        for seat in SEATS:
            self.work += _PRICING + len(state.sides[seat].roll) ** 2 // 8
            if len(tried := ways[seat][:_MOST_TRIED]) > 1:
                guess = ways[1 - seat][:1]
                leads = [evaluator.mean_lead(state, seat, way, guess) for way in tried]
                chosen[seat] = tried[leads.index(max(leads))]
                self.work += len(tried)
        return after(state, 0, *chosen)


def roll_again(state: State, rng: Random) -> None:
    """Begins the next round. All dice are thrown, so that one more in a line shifts no other."""
    state.round += 1
    state.turn = state.setup.opener(state.round)
    for seat, side in enumerate(state.sides):
        thrown = rng.choices(state.figures(seat).faces, k=TABLE_DICE)
        side.roll, side.placed = (*thrown[: side.to_roll()], *side.kept), ()
        side.kept, side.lent = (), 0
