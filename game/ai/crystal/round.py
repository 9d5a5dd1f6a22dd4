"""One round as a seat foresees it: what the foe may place, and what would then follow."""

from collections.abc import Sequence
from functools import cached_property

from game.ai.crystal.evaluator import Evaluator
from game.ai.crystal.options import Assignment, party_of
from game.rules.crystal.state import State

_MOST_REPLIES = 4
_MOST_WEIGHED = 10


class RoundAhead:
    """Ranks a seat's assignments by resolving the round against the foe's likeliest."""

    def __init__(self, state: State, seat: int) -> None:
        self.state, self.seat, self.party = state, seat, party_of(state, seat)
        self.evaluator = Evaluator(state)

    @cached_property
    def replies(self) -> Sequence[Assignment]:
        """The foe's likeliest assignments. Easy never asks for them."""
        state, foe = self.state, 1 - self.seat
        own = self.party.worthwhile(state.sides[self.seat].roll)
        replies = party_of(state, foe).worthwhile(state.sides[foe].roll)
        return self._best(foe, replies, own[:1], _MOST_REPLIES)

    def ranked(self, options: Sequence[Assignment]) -> list[tuple[float, Assignment]]:
        """Best first, each with its mean lead after this round. Ties go to the earlier."""
        weighed = self._best(self.seat, options, self.replies[:1], _MOST_WEIGHED)
        lead = self.evaluator.mean_lead
        leads = [(lead(self.state, self.seat, way, self.replies), way) for way in weighed]
        return sorted(leads, key=lambda each: -each[0])

    def _best(
        self, seat: int, ways: Sequence[Assignment], replies: Sequence[Assignment], most: int
    ) -> Sequence[Assignment]:
        if len(ways) <= most:
            return ways
        lead = self.evaluator.mean_lead
        return sorted(ways, key=lambda way: -lead(self.state, seat, way, replies))[:most]
