"""Search that any game's bot can use."""

from collections.abc import Callable, Sequence
from math import fsum, sqrt
from operator import mul, sub
from random import Random
from typing import TypeVar

from game.ai.portable import exp

T = TypeVar("T")

_REVIEW_EVERY = 50
_SURE = 2.0
"""In standard errors."""


class _Work:
    simulations = 0
    """Imagined lines of play that have been followed to a score."""


WORK = _Work()
"""Like the CPU clock, it only runs on: read it before and after a plan."""


def scaled(budget: int, effort: float) -> int:
    return max(1, round(budget * effort))


def race(
    options: Sequence[T],
    trial: Callable[[T, int], float],
    spent: Callable[[], int],
    budget: int,
    rng: Random,
) -> T:
    """The option with the best mean score, by successive halving, as `spent` grows by `budget`.

    `trial` is given a seed for all its chance. Every option meets the same seeds, so luck cancels
    between them, and one that is plainly behind drops out early. Ties go to the earlier option.
    """
    scores: dict[int, list[float]] = {index: [] for index in range(len(options))}
    heats, began, trials = (len(options) - 1).bit_length(), spent(), 0
    for heat in range(1, heats + 1):
        while len(scores) > 2 ** (heats - heat):
            seed, trials = rng.getrandbits(48), trials + 1
            for index, run in scores.items():
                run.append(trial(options[index], seed))
            if spent() - began >= budget:
                return options[_ranked(scores)[0]]
            if spent() - began >= budget * heat / heats:
                scores = {index: scores[index] for index in _ranked(scores)[: 2 ** (heats - heat)]}
            elif trials % _REVIEW_EVERY == 0:
                leader = scores[_ranked(scores)[0]]
                scores = {i: s for i, s in scores.items() if s is leader or not _trails(s, leader)}
    return options[next(iter(scores))]


def _ranked(scores: dict[int, list[float]]) -> list[int]:
    return sorted(scores, key=lambda index: (-fsum(scores[index]), index))


def _trails(run: list[float], leader: list[float]) -> bool:
    gaps = list(map(sub, leader, run))
    total = fsum(gaps)
    spread = fsum(map(mul, gaps, gaps)) - total * total / len(gaps)
    return total >= _SURE * sqrt(max(0.0, spread))


def waver(options: Sequence[T], scores: Sequence[float], doubt: float, rng: Random) -> T:
    """A fallible choice: an option that scores `doubt` less is e times less likely."""
    best = max(scores)
    return rng.choices(options, [exp((score - best) / doubt) for score in scores])[0]
