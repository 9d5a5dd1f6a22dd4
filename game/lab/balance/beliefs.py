"""What the search believes each card, and each pair of cards in one deck, to be worth.

Each worth is a normal distribution, updated after every game as in TrueSkill: a deck is a team,
and its cards and pairs are the players. The beliefs only steer. No reported figure rests on them.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations_with_replacement
from math import sqrt
from random import Random
from statistics import NormalDist

from game.lab.balance.effects import Sample
from game.lab.balance.pool import Build, Pool

Worths = dict[str, dict[str, float]]
"""By two cards, in either order. A card with itself is its worth alone."""

_Pair = tuple[str, str]
_NORMAL = NormalDist()
# Doubt before any game, where 0.1 is about 4 points of score.
_ALONE, _WITH_LEADER, _TOGETHER = 0.25, 0.1, 0.06
_SUREST = 6.0


class Beliefs:
    """Learns from games what each card, and each pair of cards, is worth."""

    def __init__(self, pool: Pool) -> None:
        self._cards = sorted(pool.cards)
        self._variance = {pair: _doubt(pool, *pair) ** 2 for pair in _pairs(self._cards)}
        self._mean = dict.fromkeys(self._variance, 0.0)

    def learn(self, samples: Iterable[Sample]) -> None:
        for one, other, outcome in samples:
            if outcome.score != 0.5:
                self._update(*((one, other) if outcome.score else (other, one)))

    def likeliest(self) -> Worths:
        return self._table(self._mean.items())

    def guess(self, rng: Random) -> Worths:
        """One set of worths that the games so far allow. Acting on it is Thompson sampling."""
        means = self._mean.items()
        return self._table((p, rng.gauss(mean, sqrt(self._variance[p]))) for p, mean in means)

    def _update(self, winner: Build, loser: Build) -> None:
        signs = dict.fromkeys(_pairs(winner), 1)
        for pair in _pairs(loser):
            if not signs.pop(pair, 0):
                signs[pair] = -1
        spread = sqrt(1 + sum(self._variance[pair] for pair in signs))
        lead = max(-_SUREST, sum(sign * self._mean[p] for p, sign in signs.items()) / spread)
        surprise = _NORMAL.pdf(lead) / _NORMAL.cdf(lead)
        for pair, sign in signs.items():
            share = self._variance[pair] / spread
            self._mean[pair] += sign * share * surprise
            self._variance[pair] *= 1 - share / spread * surprise * (surprise + lead)

    def _table(self, worths: Iterable[tuple[_Pair, float]]) -> Worths:
        table: Worths = {key: {} for key in self._cards}
        for (one, other), worth in worths:
            table[one][other] = table[other][one] = worth
        return table


def strength(build: Build, worths: Worths) -> float:
    return sum(worths[one][other] for one, other in _pairs(build))


def _pairs(cards: Iterable[str]) -> Iterator[_Pair]:
    return combinations_with_replacement(cards, 2)


def _doubt(pool: Pool, one: str, other: str) -> float:
    if one == other:
        return _ALONE
    return _WITH_LEADER if pool.cards[one].leads or pool.cards[other].leads else _TOGETHER
