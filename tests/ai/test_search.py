from random import Random

from game.ai.search import race


def raced(means, budget, noise):
    """The winner, and the number of trials."""
    tried = []

    def trial(mean, seed):
        tried.append(mean)
        return mean + noise(mean, seed)

    return race(means, trial, tried.__len__, budget, Random(1)), len(tried)


def shared(mean, seed):
    return Random(seed).gauss(0, 50)


def own(mean, seed):
    return Random(f"{mean} {seed}").gauss(0, 1)


def test_the_race_sees_through_noise_that_is_far_larger_than_the_gaps():
    assert raced([3, 9, 10, 1, 7], 60, shared)[0] == 10


def test_it_overruns_its_budget_by_less_than_one_trial_each():
    assert raced([3, 9, 10, 1, 7], 1, shared) == (10, 5)
    assert 40 <= raced([3, 9, 10, 1, 7], 40, shared)[1] < 45


def test_a_plain_gap_ends_it_early_and_a_close_one_does_not():
    assert raced([0, 5], 1000, own) == (5, 100)
    assert raced([0, 0.001], 400, own)[1] == 400


def test_a_lone_option_costs_nothing():
    assert raced([4], 100, own) == (4, 0)
