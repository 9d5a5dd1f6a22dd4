"""Deck against deck."""

from collections.abc import Sequence
from itertools import combinations

import msgspec

from game.content.decklists import DeckList
from game.lab.balance.estimates import Estimate, mean_score
from game.lab.balance.runner import GameOutcome, GameRunner, share_of


class League(msgspec.Struct, frozen=True):
    """The games of every deck against every other."""

    decks: Sequence[DeckList]
    meetings: dict[tuple[int, int], list[GameOutcome]]
    """By the places of two decks, the earlier first."""

    @property
    def outcomes(self) -> list[GameOutcome]:
        return [outcome for meeting in self.meetings.values() for outcome in meeting]

    @property
    def games_a_pair(self) -> int:
        return len(self.outcomes) // len(self.meetings)

    def between(self, one: int, other: int) -> Estimate:
        return mean_score(self._scores(one, other))

    def overall(self, one: int) -> Estimate:
        others = (other for other in range(len(self.decks)) if other != one)
        return mean_score([score for other in others for score in self._scores(one, other)])

    def ranking(self) -> list[int]:
        """The decks' places, the best first."""
        return sorted(range(len(self.decks)), key=lambda place: -self.overall(place).value)

    def _scores(self, one: int, other: int) -> list[float]:
        if one < other:
            return [outcome.score for outcome in self.meetings[one, other]]
        return [1 - outcome.score for outcome in self.meetings[other, one]]


def play_league(
    runner: GameRunner, stage: str, decks: Sequence[DeckList], games: int, *, watch: bool = False
) -> League:
    """Every pair meets equally often, in about `games` games in all."""
    pairs = list(combinations(range(len(decks)), 2))
    each = share_of(games, len(pairs))
    groups = [[(decks[one], decks[other])] * each for one, other in pairs]
    return League(decks, dict(zip(pairs, runner.series(stage, groups, watch=watch), strict=True)))
