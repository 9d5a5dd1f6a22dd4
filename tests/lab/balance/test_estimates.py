from random import Random

import pytest

from game.lab.balance.estimates import Regression, less, mean_of, mean_score

WORTHS = {"a": 0.15, "b": 0.05, "c": 0.0, "d": 0.0, "e": -0.05, "f": -0.15}


def coin_games(rng, games):
    for _ in range(games):
        one, other = (dict.fromkeys(rng.sample(list(WORTHS), 2), 1) for _ in range(2))
        terms = less(one, other)
        chance = 0.5 + sum(WORTHS[key] * sign for key, sign in terms.items())
        yield terms, (rng.random() < chance) - 0.5


def test_95_percent_of_the_regressions_intervals_hold_the_truth():
    rng, average = Random(1), mean_of(list(WORTHS))
    fits = [Regression(list(WORTHS), coin_games(rng, 200)) for _ in range(150)]
    held = [
        not fit.estimate(less({key: 1}, average)).excludes(worth)
        for fit in fits
        for key, worth in WORTHS.items()
    ]
    assert 0.925 < sum(held) / len(held) < 0.975


def test_a_card_that_never_played_is_not_called_average():
    fit = Regression([*WORTHS, "unseen"], coin_games(Random(1), 500))
    unseen = fit.estimate(less({"unseen": 1}, mean_of(list(WORTHS))))
    assert unseen.high - unseen.low > 1


def test_a_score_has_agresti_and_coulls_interval():
    score = mean_score([1] * 48 + [0] * 48)  # 50 of 100 once padded, so 1.96 * 0.05 either way
    assert (score.value, score.low, score.high) == pytest.approx((0.5, 0.402, 0.598), abs=1e-3)


def test_a_short_clean_sweep_is_not_certain():
    score = mean_score([1, 1])
    assert (score.value, score.high) == (1, 1)
    assert not score.excludes(0.5)
