"""Games played on to their end by rule of thumb, for the hard bot to judge a round by."""

from random import Random

from game.ai.crystal.evaluator import Evaluator
from game.ai.crystal.options import Assignment, party_of
from game.rules.crystal.resolution import resolve
from game.rules.crystal.state import MAX_DICE, Setup, State

_ALL_DICE = range(MAX_DICE)
_A_ROUND = 8
"""Rolling and resolving a round costs about as much as pricing this many assignments."""


class Playouts:
    """Plays games on to their end by rule of thumb."""

    def __init__(self, setup: Setup, evaluator: Evaluator) -> None:
        self.work = 0
        """In assignments priced. Budgets count this, so a long game takes no longer to judge."""
        self._parties = [party_of(deck.party) for deck in setup.decks]
        self._evaluator = evaluator

    def finish(self, state: State, rng: Random) -> None:
        """Plays on from a resolved round. Tricks are too slow to weigh here, and go unused."""
        random, (first, second) = rng.random, state.sides
        self.work += _A_ROUND
        while not state.outcome:
            state.round += 1
            for side in state.sides:
                # All six are thrown, so that a die bought in one line shifts no later roll.
                side.roll = tuple([int(6 * random()) + 1 for _ in _ALL_DICE][: side.dice])
            ours, theirs = self._parties[0].full(first.roll), self._parties[1].full(second.roll)
            first.placed = self._choice(state, 0, ours, theirs).placed
            second.placed = self._choice(state, 1, theirs, ours).placed
            resolve(state)
            self.work += _A_ROUND + len(ours) + len(theirs)

    def _choice(
        self, state: State, seat: int, options: list[Assignment], replies: list[Assignment]
    ) -> Assignment:
        if len(options) == 1:
            return options[0]
        appeal = self._evaluator.appeal
        threat = self._evaluator.threat(state, seat, replies)
        return max(options, key=lambda option: appeal(state, seat, option, threat))
