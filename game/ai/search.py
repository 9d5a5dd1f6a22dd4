"""Search that any game's bot can use."""

from collections.abc import Callable, Sequence
from math import ceil, exp, log2
from random import Random
from typing import TypeVar

T = TypeVar("T")


class _Work:
    simulations = 0
    """Imagined lines of play that have been followed to a score."""


WORK = _Work()
"""Like the CPU clock, it only runs on: read it before and after a plan. No bot acts on it."""


def scaled(budget: int, effort: float) -> int:
    return max(1, round(budget * effort))


def race(options: Sequence[T], trial: Callable[[T, int], float], budget: int, rng: Random) -> T:
    """The option with the best mean score over about `budget` trials, by successive halving.

    `trial` is given a seed for all its chance. Every option meets the same seeds, so luck cancels
    between them. Ties go to the earlier option.
    """
    totals = dict.fromkeys(range(len(options)), 0.0)
    heats = ceil(log2(len(options)))
    for _ in range(heats):
        for _ in range(max(1, budget // (heats * len(totals)))):
            seed = rng.getrandbits(48)
            for index in totals:
                totals[index] += trial(options[index], seed)
        ranked = sorted(totals, key=lambda index: (-totals[index], index))
        totals = {index: totals[index] for index in ranked[: ceil(len(ranked) / 2)]}
    return options[next(iter(totals))]


def waver(options: Sequence[T], scores: Sequence[float], doubt: float, rng: Random) -> T:
    """A fallible choice: an option that scores `doubt` less is e times less likely."""
    best = max(scores)
    return rng.choices(options, [exp((score - best) / doubt) for score in scores])[0]
