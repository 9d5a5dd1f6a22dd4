"""How well the chances on the graph foretell who wins."""

from collections.abc import Iterable
from random import Random
from statistics import fmean
from typing import NamedTuple

from game.lab.review.judges import judge_of
from game.match.film import Film

_POSITIONS_A_GAME = 10
_BINS = 10


class Calibration(NamedTuple):
    brier: float
    base_brier: float
    """Of always giving the games' own rate of wins."""
    error: float
    """The expected calibration error: the mean gap between forecast and outcome, over ten bins."""


def forecasts(films: Iterable[Film]) -> list[tuple[float, float]]:
    """A chance and what came of it, for every seat at a few positions of each game."""
    pairs: list[tuple[float, float]] = []
    for film in films:
        judge, rng = judge_of(film.rules.key, len(film.record.seats)), Random(film.record.seed)
        *places, last = film.places
        outcome = judge.chances(film.state(last))
        for place in rng.choices(places, k=_POSITIONS_A_GAME):
            pairs += zip(judge.chances(film.state(place)), outcome, strict=True)
    return pairs


def calibration(pairs: list[tuple[float, float]]) -> Calibration:
    """
    >>> calibration([(0.75, 1), (0.75, 1), (0.25, 0), (0.25, 0)])
    Calibration(brier=0.0625, base_brier=0.25, error=0.25)
    """
    base, gaps = fmean(won for _, won in pairs), [0.0] * _BINS
    for chance, won in pairs:
        gaps[min(_BINS - 1, int(chance * _BINS))] += chance - won
    return Calibration(
        fmean((chance - won) ** 2 for chance, won in pairs),
        fmean((base - won) ** 2 for _, won in pairs),
        sum(map(abs, gaps)) / len(pairs),
    )
