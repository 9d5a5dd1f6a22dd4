from statistics import median_low

import pytest
from msgspec.structs import replace

from game.content.shelf import Choices
from game.lab.simulate import SimulationRequest, play_one, simulate
from game.rules.registry import GAMES


@pytest.mark.parametrize(("game", "seats"), [*((game, 2) for game in GAMES), ("shards", 3)])
def test_a_recorded_simulation_plays_the_same_games(game, seats, tmp_path):
    request = SimulationRequest(game, Choices(("random",) * seats), games=12)
    for index in range(0, request.games, 3):
        assert play_one(replace(request, record=tmp_path), index) == play_one(request, index)
    assert len(list(tmp_path.iterdir())) == 4


@pytest.mark.parametrize("games", [1, 4, 7, 12])
def test_the_report_has_the_low_median_of_the_games(games):
    request = SimulationRequest("daggers", Choices(("random", "random")), games)
    rounds = [play_one(request, index).rounds for index in range(games)]
    assert simulate(request).rounds.median == median_low(rounds)
