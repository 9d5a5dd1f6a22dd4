"""Fits a network to examples by Adam, and rounds it to whole numbers."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from game.ai.engine.network import UNIT, Layer, Weights

Array = NDArray[np.float32]

DECAY = 0.03
_BATCH, _RATE = 256, 0.004
_NEWTON_STEPS = 40
_MOMENTUM, _MEMORY = 0.9, 0.999
_LEAST_SPREAD = 0.1
"""A feature that hardly varied in training must not be magnified when a mod varies it."""


def fit(
    examples: Array,
    features: tuple[str, ...],
    hidden: Sequence[int],
    passes: int,
    seed: int,
    decay: float = DECAY,
) -> Weights:
    """Each example is its features and then its chance. The loss is the cross-entropy."""
    rng, rows, wanted = np.random.default_rng(seed), examples[:, :-1], examples[:, -1:]
    centre, spread = rows.mean(axis=0), np.maximum(rows.std(axis=0), _LEAST_SPREAD)
    rows = (rows - centre) / spread
    parts: list[Array] = []
    for inputs, outputs in pairwise((len(features), *hidden, 1)):
        drawn = rng.standard_normal((inputs, outputs), np.float32)
        parts += [drawn * np.float32(0.5 / inputs**0.5), np.zeros(outputs, np.float32)]
    drifts, sizes = ([np.zeros_like(part) for part in parts] for _ in range(2))
    steps = passes * -(-len(rows) // _BATCH)
    for step in range(1, steps + 1):
        batch, rate = rng.integers(len(rows), size=_BATCH), _RATE * (1 - step / steps)
        slopes = _slopes(parts, rows[batch], wanted[batch])
        for part, slope, drift, size in zip(parts, slopes, drifts, sizes, strict=True):
            drift += (1 - _MOMENTUM) * (slope - drift)
            size += (1 - _MEMORY) * (slope * slope - size)
            part *= 1 - rate * decay
            part -= rate * drift / (np.sqrt(size / (1 - _MEMORY**step)) + 1e-8)
    parts[0] = parts[0] / spread[:, None]
    parts[1] = parts[1] - centre @ parts[0]
    whole = [np.rint(part * UNIT).astype(int).tolist() for part in parts]
    return Weights(features, tuple(map(Layer, whole[::2], whole[1::2])))


def fit_line(
    examples: Array, features: tuple[str, ...], inkling: Sequence[float], decay: float
) -> Weights:
    """One layer, by Newton's method. Weights are drawn to the inkling, and keep its signs."""
    rows = np.column_stack([examples[:, :-1], np.ones(len(examples))])
    guess = np.array([*inkling, 0])
    weights, pulls = guess.copy(), np.array([*[decay] * len(inkling), 0])
    for step in range(_NEWTON_STEPS):
        chances = (1 + np.tanh(rows @ weights / 2)) / 2
        slope = rows.T @ (chances - examples[:, -1]) + pulls * (weights - guess)
        free = (weights != 0) | (slope * guess <= 0)
        bend = (rows.T * np.maximum(chances * (1 - chances), 1 / (step + 4) ** 3)) @ rows
        weights[free] -= np.linalg.solve((bend + np.diag(pulls))[free][:, free], slope[free]) / 2
        weights[weights * guess < 0] = 0
    *each, bias = np.rint(weights * UNIT).astype(int).tolist()
    return Weights(features, (Layer([[weight] for weight in each], [bias]),))


def _slopes(parts: list[Array], rows: Array, wanted: Array) -> list[Array]:
    """The loss's gradient for each layer's weights and biases."""
    weights, biases, inputs = parts[::2], parts[1::2], [rows]
    for weight, bias in zip(weights[:-1], biases[:-1], strict=True):
        inputs.append(np.maximum(inputs[-1] @ weight + bias, 0))
    scores = inputs[-1] @ weights[-1] + biases[-1]
    error = ((1 + np.tanh(scores / 2)) / 2 - wanted) / len(rows)
    slopes: list[Array] = []
    for weight, given in zip(weights[::-1], inputs[::-1], strict=True):
        slopes = [given.T @ error, error.sum(axis=0), *slopes]
        error = error @ weight.T * (given > 0)
    return slopes
