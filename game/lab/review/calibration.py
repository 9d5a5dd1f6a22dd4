"""How well the chances on the graph foretell who wins."""

from collections.abc import Iterable
from random import Random
from statistics import fmean
from typing import NamedTuple

from game.ai.registry import engine_of
from game.match.timeline import ReplayTimeline

_POSITIONS_A_GAME = 10
_BINS = 10

Forecast = tuple[float, float]
"""A chance of winning, and the share of a win that came of it."""


class Band(NamedTuple):
    low: float
    high: float
    chance: float
    won: float
    share: float
    """Of all the forecasts."""


class Calibration(NamedTuple):
    brier: float
    base_brier: float
    """Of always giving the games' own rate of wins."""
    error: float
    """The expected calibration error: the mean gap between forecast and outcome, over ten bins."""


def forecasts(timelines: Iterable[ReplayTimeline]) -> list[Forecast]:
    """For every seat at a few positions of each game."""
    pairs: list[Forecast] = []
    for timeline in timelines:
        engine = engine_of(timeline.rules.key, len(timeline.record.seats))
        rng = Random(timeline.record.seed)
        *places, last = timeline.places
        outcome = engine.chances(timeline.state(last))
        for place in rng.choices(places, k=_POSITIONS_A_GAME):
            pairs += zip(engine.chances(timeline.state(place)), outcome, strict=True)
    return pairs


def bands(pairs: list[Forecast], count: int) -> list[Band]:
    """Equal ranges of chance, less those that hold no forecast.

    >>> bands([(0.5, 0), (1.0, 1)], 2)
    [Band(low=0.5, high=1.0, chance=0.75, won=0.5, share=1.0)]
    """
    held: dict[int, list[Forecast]] = {}
    for chance, won in sorted(pairs):
        held.setdefault(min(count - 1, int(chance * count)), []).append((chance, won))
    return [
        Band(
            low=index / count,
            high=(index + 1) / count,
            chance=fmean(chance for chance, _ in each),
            won=fmean(won for _, won in each),
            share=len(each) / len(pairs),
        )
        for index, each in held.items()
    ]


def calibration(pairs: list[Forecast]) -> Calibration:
    """
    >>> calibration([(0.75, 1), (0.75, 1), (0.25, 0), (0.25, 0)])
    Calibration(brier=0.0625, base_brier=0.25, error=0.25)
    """
    base = fmean(won for _, won in pairs)
    return Calibration(
        fmean((chance - won) ** 2 for chance, won in pairs),
        fmean((base - won) ** 2 for _, won in pairs),
        sum(abs(band.chance - band.won) * band.share for band in bands(pairs, _BINS)),
    )
