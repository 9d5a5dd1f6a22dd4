import msgspec
import pytest

from game.content.shelf import Choices
from game.lab.simulate import SimulationRequest, deal, simulate
from game.lab.summary import interval

SEATS = ("ai:easy", "random")


def untimed(report):
    work = [cost and (cost.decisions, cost.simulations_per_decision) for cost in report.thinking]
    return msgspec.structs.replace(report, seconds=0, thinking=work)


def test_any_number_of_jobs_gives_the_same_tally():
    request = SimulationRequest("crystal", Choices(SEATS), games=30, seed=4)
    alone = simulate(request)
    assert untimed(simulate(request, jobs=2)) == untimed(alone)
    assert sum(alone.wins) + alone.draws == sum(alone.causes.values()) == 30


def test_bots_change_sides_on_the_same_deal():
    request = SimulationRequest("crystal", Choices(SEATS), games=4)
    first, second, third = (deal(request, index) for index in range(3))
    assert (first.seats, second.seats) == (SEATS, SEATS[::-1])
    assert first.view(0) == second.view(0)
    assert first.seed != third.seed


def test_a_named_deck_goes_with_its_bot_and_wins_follow_the_order_of_seats():
    request = SimulationRequest("crystal", Choices(SEATS[::-1], ("gold", "wake")), games=20)
    assert [deck.name for deck in deal(request, 1).setup.decks] == ["Wake", "Gold"]
    assert simulate(request).wins[1] >= 18


def test_a_house_rule_for_one_seat_goes_with_its_bot():
    choices = Choices(SEATS, options={"House rules": "all_in@1,quick_draw"})
    request = SimulationRequest("daggers", choices, games=2)
    for match in (deal(request, index) for index in range(2)):
        alone, shared = match.view(0).setup.house
        assert [match.seats[seat] for seat in alone.seats] == ["ai:easy"]
        assert shared.seats == (0, 1)


def test_an_interrupt_gives_the_games_that_were_finished():
    def stop_at_three(done):
        if done == 3:
            raise KeyboardInterrupt

    report = simulate(
        SimulationRequest("crystal", Choices(SEATS), games=50), progress=stop_at_three
    )
    assert (report.games, report.interrupted) == (3, True)


def test_the_interval_is_wilsons():
    assert interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
