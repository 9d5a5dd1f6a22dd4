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


class Matrix:
    """Each side's few best assignments, how likely each is, and the chance that they make."""

    def __init__(self, state: State, rate: Rate) -> None:
        """Dice that are already placed are overlooked."""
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
