from game.content.shelf import Choices
from game.lab.simulate import SimulationRequest, simulate
from game.lab.summary import describe
from game.lab.thinking import Meter, Thinking, is_decision
from game.rules.shards.moves import PASS, Cast, Throw


def test_forced_moves_and_signs_are_not_decisions():
    assert is_decision([Cast(0), PASS])
    assert not is_decision([PASS])
    assert not is_decision([Throw("rock"), Throw("paper"), Throw("scissors")])


def test_a_plans_cost_is_shared_by_its_decisions():
    meter = Meter(decisions=3, seconds=0.3, simulations=600, longest=0.3)
    meter.add(Meter(decisions=1, seconds=0.1, simulations=200, longest=0.1))
    assert meter.reading(games=2) == Thinking(4, 100, 200, 200, 300)


def test_thinking_follows_the_order_of_seats_as_the_bots_change_sides():
    report = simulate(SimulationRequest("crystal", Choices(("ai:easy", "ai:normal")), games=4))
    easy, normal = report.thinking
    assert easy.simulations_per_decision == 0 < normal.simulations_per_decision
    assert 0 < easy.decisions + normal.decisions < report.decisions
    assert describe(report).splitlines()[-1].startswith("  ai:normal")


def test_random_play_is_not_timed():
    report = simulate(SimulationRequest("crystal", Choices(("random", "random")), games=1))
    assert report.thinking == [None, None]
    assert "Thinking" not in describe(report)
