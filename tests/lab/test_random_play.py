from statistics import median_low

import pytest

from game.content.shelf import Choices
from game.lab.simulate import Trial, deal, play_one, play_out, simulate
from game.rules.registry import GAMES


@pytest.mark.parametrize(("game", "seats"), [*((game, 2) for game in GAMES), ("shards", 3)])
def test_the_bare_rules_play_the_same_game_as_a_match(game, seats):
    trial = Trial(game, Choices(("random",) * seats), games=12)
    for index in range(0, trial.games, 3):
        match, bare = deal(trial, index), play_one(trial, index)
        result = play_out(match)
        assert (bare.result, bare.decisions, bare.rounds) == (result, len(match.steps), match.round)


@pytest.mark.parametrize("games", [1, 4, 7, 12])
def test_the_report_has_the_low_median_of_the_games(games):
    trial = Trial("daggers", Choices(("random", "random")), games)
    rounds = [play_one(trial, index).rounds for index in range(games)]
    assert simulate(trial).rounds.median == median_low(rounds)
