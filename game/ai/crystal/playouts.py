"""Games played on for a few rounds, for the hard bot to judge a round by."""

from random import Random

from game.ai.crystal.evaluator import Evaluator, after
from game.ai.crystal.options import party_of
from game.rules.crystal.house import TABLE_DICE
from game.rules.crystal.resolution import SEATS
from game.rules.crystal.state import State

_ROUNDS = 3
_MOST_TRIED = 6
_PRICING = 2
"""Rolling a round and pricing its position costs about as much as resolving this many."""


class Playouts:
    """Plays on from a resolved round, with each side answering one guess at the other's dice."""

    def __init__(self, state: State) -> None:
        self.work = 0
        """In rounds resolved. Budgets count this, so many dice take no longer to judge."""
        self._parties = [party_of(state, seat) for seat in SEATS]

    def lead(self, state: State, seat: int, rng: Random) -> float:
        """Tricks are too slow to weigh here, and go unused."""
        for _ in range(_ROUNDS):
            if not state.outcome:
                state = self._next_round(state, rng)
        self.work += _PRICING
        return Evaluator(state).lead(state, seat)

    def _next_round(self, state: State, rng: Random) -> State:
        state.round += 1
        for seat, side in enumerate(state.sides):
            # All are thrown, so that a die bought in one line shifts no later roll.
            thrown = rng.choices(state.figures(seat).faces, k=TABLE_DICE)
            side.roll, side.placed = (*thrown[: side.to_roll()], *side.kept), ()
            side.kept, side.lent = (), 0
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
