from random import Random

import numpy as np
import pytest

from game.ai.engine.network import UNIT, Network, shipped
from game.lab.training.course import COURSES, train
from game.lab.training.fitting import fit


def by_hand(weights, row):
    """The same sums in Python's own whole numbers, which cannot round."""
    x = [round(feature * UNIT) for feature in row]
    for depth, layer in enumerate(weights.layers):
        x = [max(0, each) for each in x] if depth else x
        columns = zip(zip(*layer.weights, strict=True), layer.biases, strict=True)
        x = [sum(map(int.__mul__, x, column)) // UNIT + bias for column, bias in columns]
    return x[0]


@pytest.mark.parametrize("game", COURSES)
def test_the_shipped_weights_are_for_todays_features_and_add_up_exactly(game):
    network, rng = shipped(game), Random(1)
    assert network.weights.features == COURSES[game].features
    rows = [[rng.uniform(-most, most) for _ in COURSES[game].features] for most in (1, 30, 999)]
    assert network.scores(rows) == [by_hand(network.weights, row) for row in rows]


def test_a_fit_learns_what_no_straight_line_could():
    rows = np.random.default_rng(1).uniform(-1, 1, (4000, 2))
    wanted = np.where(rows[:, :1] * rows[:, 1:] > 0, 0.9, 0.1)
    network = Network(fit(np.hstack([rows, wanted], dtype=np.float32), ("a", "b"), (16,), 60, 1))
    corners = [(0.5, 0.5), (-0.5, -0.5), (0.5, -0.5), (-0.5, 0.5)]
    assert network.chances(corners) == pytest.approx([0.9, 0.9, 0.1, 0.1], abs=0.08)


def test_a_seed_trains_the_same_weights_with_any_jobs():
    alone, shared = (next(train("crystal", 3, jobs, scale=0.02))[0] for jobs in (1, 2))
    assert alone == shared != next(train("crystal", 4, 1, scale=0.02))[0]
