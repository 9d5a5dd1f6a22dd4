from statistics import median_low

import pytest

from game.content.shelf import Choices
from game.lab.simulate import SimulationRequest, deal, play_one, play_out, simulate
from game.rules.registry import GAMES


@pytest.mark.parametrize(("game", "seats"), [*((game, 2) for game in GAMES), ("shards", 3)])
def test_the_bare_rules_play_the_same_game_as_a_match(game, seats):
    request = SimulationRequest(game, Choices(("random",) * seats), games=12)
    for index in range(0, request.games, 3):
        match, bare = deal(request, index), play_one(request, index)
        result = play_out(match)
        assert (bare.result, bare.decisions, bare.rounds) == (result, len(match.steps), match.round)


@pytest.mark.parametrize("games", [1, 4, 7, 12])
def test_the_report_has_the_low_median_of_the_games(games):
    request = SimulationRequest("daggers", Choices(("random", "random")), games)
    rounds = [play_one(request, index).rounds for index in range(games)]
    assert simulate(request).rounds.median == median_low(rounds)
