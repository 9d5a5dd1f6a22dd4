"""Each seat's chance of winning, and sums over it."""

from collections.abc import Sequence
from math import fsum

Chances = tuple[float, ...]


def in_duel(seat: int, chance: float) -> Chances:
    """Both seats' chances, from one seat's."""
    return (1 - chance, chance) if seat else (chance, 1 - chance)


def less(first: Chances, second: Chances) -> Chances:
    return tuple(a - b for a, b in zip(first, second, strict=True))


def mixed(weighted: Sequence[tuple[Chances, float]]) -> Chances:
    """
    >>> mixed([((1, 0), 0.75), ((0, 1), 0.25)])
    (0.75, 0.25)
    """
    seats = range(len(weighted[0][0]))
    return tuple(fsum(chances[seat] * weight for chances, weight in weighted) for seat in seats)


def mean(samples: Sequence[Chances]) -> Chances:
    return mixed([(sample, 1 / len(samples)) for sample in samples])
