"""A small neural network, from a position's features to a chance of winning.

Weights, inputs and activations are all whole numbers. Floats carry them, for speed, and hold
every sum exactly, so no order of adding can change an answer on any machine.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import msgspec
import numpy as np
from numpy.typing import NDArray

from game.ai import portable
from game.ai.search import WORK

WEIGHTS = Path(__file__).with_name("weights")
UNIT = 4096
"""The whole number that stands for 1."""
_LARGEST_FEATURE = 1000
"""A mod's extremes are clipped to this, which keeps every sum exact."""
_GRAIN, _SUREST = 16, 12 * UNIT

Row = Sequence[float]
Rows = Sequence[Row] | NDArray[np.float64]


class Layer(msgspec.Struct, frozen=True):
    weights: list[list[int]]
    """For each input, its weight in each output."""
    biases: list[int]


class Weights(msgspec.Struct, frozen=True):
    """What is shipped for a game."""

    features: tuple[str, ...]
    layers: tuple[Layer, ...]


class Network:
    """Rectified layers, and one output: the log of the odds of winning."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self._layers = [
            (np.array(layer.weights, float), np.array(layer.biases, float))
            for layer in weights.layers
        ]

    def scores(self, rows: Rows) -> list[int]:
        """Log odds, in `UNIT`s. Many rows at once cost little more than one."""
        WORK.simulations += len(rows)
        x = np.rint(np.array(rows, float).clip(-_LARGEST_FEATURE, _LARGEST_FEATURE) * UNIT)
        for depth, (weights, biases) in enumerate(self._layers):
            x = np.floor((np.maximum(x, 0) if depth else x) @ weights / UNIT) + biases
        scores: list[int] = x[:, 0].astype(np.int64).tolist()
        return scores

    def chances(self, rows: Rows) -> list[float]:
        return [chance_of(score) for score in self.scores(rows)]


def chance_of(score: int) -> float:
    """
    >>> chance_of(0), round(chance_of(UNIT), 3)
    (0.5, 0.731)
    """
    return _logistic(round(max(-_SUREST, min(_SUREST, score)) / _GRAIN))


@cache
def _logistic(grains: int) -> float:
    return 1 / (1 + portable.exp(-grains * _GRAIN / UNIT))


@cache
def shipped(game: str) -> Network:
    return Network(msgspec.json.decode((WEIGHTS / f"{game}.json").read_bytes(), type=Weights))
