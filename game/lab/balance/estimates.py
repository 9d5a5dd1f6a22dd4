"""Figures with their 95% intervals, and the regression that weighs every card at once."""

from collections.abc import Iterable, Mapping, Sequence
from math import sqrt
from statistics import NormalDist

import msgspec

Z_95 = NormalDist().inv_cdf(0.975)
MARGIN = 0.05
"""Decks within this of an even score are a match, and a card within it of the average is fair."""

Terms = Mapping[str, float]


class Estimate(msgspec.Struct, frozen=True):
    """A figure and its 95% interval."""

    value: float
    low: float
    high: float

    @classmethod
    def around(cls, value: float, variance: float) -> "Estimate":
        reach = Z_95 * sqrt(variance)
        return cls(value, value - reach, value + reach)

    def excludes(self, value: float) -> bool:
        return not self.low <= value <= self.high


def mean_score(scores: Sequence[float]) -> Estimate:
    """The mean of scores from 0 to 1, with Agresti and Coull's interval.

    It adds two wins and two losses, so that a clean sweep of a few games is not taken as certain.
    """
    padded = [*scores, 0, 0, 1, 1]
    centre = sum(padded) / len(padded)
    spread = sum((score - centre) ** 2 for score in padded) / len(padded)
    wide = Estimate.around(centre, spread / len(padded))
    value = sum(scores) / len(scores) if scores else centre
    return Estimate(value, max(0, min(value, wide.low)), min(1, max(value, wide.high)))


def mean_of(keys: Sequence[str]) -> dict[str, float]:
    return dict.fromkeys(keys, 1 / len(keys))


def less(one: Terms, other: Terms) -> dict[str, float]:
    """
    >>> less({"a": 1}, mean_of(["a", "b"]))
    {'a': 0.5, 'b': -0.5}
    """
    return {key: one.get(key, 0) - other.get(key, 0) for key in {**one, **other}}


class Regression:
    """Least squares on named terms.

    Decks are all of one size, so only differences between cards can be known. A ridge as light as
    one game keeps the equations solvable, and gives a card that never played a very wide interval.
    """

    def __init__(self, names: Sequence[str], rows: Iterable[tuple[Terms, float]]) -> None:
        self._place = place = {name: index for index, name in enumerate(names)}
        gram = _identity(len(names))
        moments, squares, count = [0.0] * len(names), 0.0, 0
        for terms, outcome in rows:
            used = [(place[name], amount) for name, amount in terms.items() if amount]
            squares, count = squares + outcome**2, count + 1
            for row, amount in used:
                moments[row] += amount * outcome
                for column, other in used:
                    gram[row][column] += amount * other
        self._inverse = _inverted(gram)
        self._weights = [_dot(row, moments) for row in self._inverse]
        # One coin toss is added here too, so that a handful of games never looks noiseless.
        unexplained = squares - _dot(self._weights, moments) + 0.25
        fitted = len(names) - sum(row[index] for index, row in enumerate(self._inverse))
        self._noise = unexplained / (count - fitted + 1)

    def estimate(self, terms: Terms) -> Estimate:
        """A weighted sum of the fitted weights, such as one card less the mean of all."""
        used = [(self._place[name], amount) for name, amount in terms.items()]
        value = sum(self._weights[index] * amount for index, amount in used)
        spread = sum(a * b * self._inverse[row][column] for row, a in used for column, b in used)
        return Estimate.around(value, self._noise * spread)


def _dot(one: Sequence[float], other: Sequence[float]) -> float:
    return sum(a * b for a, b in zip(one, other, strict=True))


def _identity(size: int) -> list[list[float]]:
    return [[float(row == column) for column in range(size)] for row in range(size)]


def _inverted(matrix: list[list[float]]) -> list[list[float]]:
    """By Gauss and Jordan. The matrix is positive definite, so no pivot is ever zero."""
    size = len(matrix)
    rows = [row + unit for row, unit in zip(matrix, _identity(size), strict=True)]
    for index in range(size):
        pivot = rows[index] = [cell / rows[index][index] for cell in rows[index]]
        for other, row in enumerate(rows):
            if other != index and (factor := row[index]):
                rows[other] = [a - factor * b for a, b in zip(row, pivot, strict=True)]
    return [row[size:] for row in rows]
