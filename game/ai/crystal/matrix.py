"""A round as a table of chances: one seat's assignments against the other's."""

from collections.abc import Callable, Sequence
from math import fsum
from operator import mul
from random import Random

from game.ai.crystal.evaluator import after
from game.ai.crystal.options import Assignment, party_of
from game.rules.crystal.state import State

Rate = Callable[[Sequence[State]], list[float]]
"""Seat 0's chance in each of some resolved rounds."""

_MOST_WAYS, _MOST_SIFTED = 5, 24
_RETHINKS = 4
_DOUBT, _EASE = 0.03, 2.4
"""An assignment that wins `_DOUBT` less often is about a quarter as likely."""
_HELD, _SWAYED = 0.35, 0.65
_MATCHINGS, _FALLIBLE = 32, 0.1


class Matrix:
    """Each side's few best assignments, how likely each is, and the chance that they make."""

    def __init__(self, state: State, rate: Rate, *, settled: bool = False) -> None:
        """Dice that are already placed are overlooked.

        Where each side must outguess the other, the quick mixes swing to and fro. `settled` ones
        are mostly the equilibrium's.
        """
        self.state, self._rate = state, rate
        ways = [party_of(state, seat).worthwhile(state.sides[seat].roll) for seat in (0, 1)]
        for seat in (0, 1):
            if len(ways[seat]) > _MOST_WAYS:
                tried, guess = ways[seat][:_MOST_SIFTED], ways[1 - seat][:1]
                chances = dict(zip(tried, self.table(seat, tried, guess), strict=True))
                ways[seat] = sorted(tried, key=lambda way: -chances[way][0])[:_MOST_WAYS]
        self.ways = ways
        rows = self.table(0, *ways)
        columns = [[1 - chance for chance in column] for column in zip(*rows, strict=True)]
        first, second = ([1 / len(each)] * len(each) for each in ways)
        for _ in range(_RETHINKS * (len(rows) * len(columns) > 1)):
            first, second = _rethought(first, rows, second), _rethought(second, columns, first)
        if settled and min(len(rows), len(columns)) > 1:
            first, second = map(_blended, _equilibrium(rows, columns), (first, second))
        self.mixes = first, second
        best = max(_means(rows, second)), max(_means(columns, first))
        self.best = best
        """Each seat's chance if it answers the other's mix as well as it can."""
        self.chance = (best[0] + 1 - best[1]) / 2
        """Seat 0's."""

    def table(
        self, seat: int, ways: Sequence[Assignment], replies: Sequence[Assignment]
    ) -> list[list[float]]:
        """The seat's chance for each of its ways, against each reply."""
        flat = self._rate([after(self.state, seat, way, r) for way in ways for r in replies])
        flat = [1 - chance for chance in flat] if seat else flat
        return [flat[start : start + len(replies)] for start in range(0, len(flat), len(replies))]

    def drawn(self, seat: int, rng: Random) -> Assignment:
        return rng.choices(self.ways[seat], self.mixes[seat])[0]

    def worths(self, seat: int, ways: Sequence[Assignment]) -> list[float]:
        """The seat's chance for each, against the foe's mix."""
        return _means(self.table(seat, ways, self.ways[1 - seat]), self.mixes[1 - seat])


def _means(rows: Sequence[Sequence[float]], mix: Sequence[float]) -> list[float]:
    return [fsum(map(mul, row, mix)) for row in rows]


def _rethought(mix: list[float], rows: list[list[float]], foe: list[float]) -> list[float]:
    """Most of the way from a mix to a fallible answer to the foe's."""
    means = _means(rows, foe)
    best = max(means)
    doubts = [1 + (best - each) / _DOUBT / _EASE for each in means]
    odds = [1 / (d * d * d * d) for d in doubts]
    total = fsum(odds)
    return [_HELD * old + _SWAYED * new / total for old, new in zip(mix, odds, strict=True)]


def _equilibrium(rows: list[list[float]], columns: list[list[float]]) -> list[list[float]]:
    """By regret matching plus, with later mixes counting for more.

    >>> mixes = _equilibrium([[1, 0], [0, 0.25]], [[0, 1], [1, 0.75]])
    >>> [[round(chance, 1) for chance in mix] for mix in mixes]
    [[0.2, 0.8], [0.2, 0.8]]
    """
    tables = rows, columns
    mixes, regrets, totals = ([[0.0] * len(table) for table in tables] for _ in range(3))
    mixes = [_in_shares(mix) for mix in mixes]
    for step in range(1, _MATCHINGS + 1):
        for seat, table in enumerate(tables):
            means = _means(table, mixes[1 - seat])
            [usual] = _means([means], mixes[seat])
            regrets[seat] = [
                max(0, r + m - usual) for r, m in zip(regrets[seat], means, strict=True)
            ]
            mixes[seat] = _in_shares(regrets[seat])
            totals[seat] = [t + step * p for t, p in zip(totals[seat], mixes[seat], strict=True)]
    return [_in_shares(total) for total in totals]


def _in_shares(weights: list[float]) -> list[float]:
    total = fsum(weights)
    return [weight / total if total else 1 / len(weights) for weight in weights]


def _blended(exact: list[float], quick: list[float]) -> list[float]:
    """A little doubt is kept, so that a move is still rated against the foe's slips."""
    return [a + _FALLIBLE * (b - a) for a, b in zip(exact, quick, strict=True)]
