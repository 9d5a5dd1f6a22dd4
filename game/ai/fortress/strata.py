"""Imagined dice that cover their faces evenly, so that a few falls give a close mean."""

from collections.abc import Iterator
from random import Random


class Stratum:
    """One of several tables. Between them, their nth picks fall once in each equal range."""

    def __init__(self, place: int, ways: int, columns: list[list[float]], rng: Random) -> None:
        self._place, self._ways, self._columns, self._rng = place, ways, columns, rng
        self.picks = 0

    def pick(self, n: int) -> int:
        if self.picks == len(self._columns):
            order, offset = self._rng.sample(range(self._ways), self._ways), self._rng.random()
            self._columns.append([(rank + offset) / self._ways for rank in order])
        self.picks += 1
        return min(n - 1, int(self._columns[self.picks - 1][self._place] * n))


def strata(ways: int, rng: Random) -> Iterator[Stratum]:
    """A Latin hypercube.

    >>> sorted(table.pick(3) for table in strata(6, Random(1)))
    [0, 0, 1, 1, 2, 2]
    """
    columns: list[list[float]] = []
    return (Stratum(place, ways, columns, rng) for place in range(ways))
