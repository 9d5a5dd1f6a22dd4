import pytest

from game.ai.crystal.options import Party
from game.ai.registry import plan
from game.content.shelf import Choices
from game.lab.simulate import SimulationRequest, simulate
from game.rules.crystal import play
from game.rules.crystal.state import Assign, Ready
from tests.rules.crystal.positions import position, side


def chosen(bot, mine, theirs):
    return plan("crystal", play.view(position(mine, theirs), 0), bot, seed=1, effort=0.1)


@pytest.mark.parametrize("bot", ["ai:normal", "ai:hard"])
def test_a_bot_finds_the_lethal_assignment(bot):
    # The Goose must clear the barrier, and the Dog must fill the hero. The Beetle is a distraction.
    mine = side("fighter", "5/0/0/2/2", (4, 5), goose=4, dog=5)
    moves = chosen(bot, mine, side("thief", "3/2/0/0/2", (1, 1)))
    assert set(moves) == {Assign("goose", (4,)), Assign("dog", (5,)), Ready()}


@pytest.mark.parametrize("bot", ["ai:normal", "ai:hard"])
def test_a_bot_blocks_a_blow_that_it_can_see_coming(bot):
    mine = side("mage", "3/0/0/0/2", (5, 2), cook=5)
    moves = chosen(bot, mine, side("fighter", "5/2/0/2/2", (6, 6)))
    assert Assign("beetle", (5,)) in moves


def test_full_assignments_are_those_that_cannot_be_enlarged():
    deck, _, _ = side()  # Beetle 4,5; Dog 5,6; Goose 3,4,5
    full = Party(deck).worthwhile((3, 5))
    assert {frozenset(move.member for move in option.placed) for option in full} == {
        frozenset({"goose", "beetle"}),
        frozenset({"goose", "dog"}),
    }


@pytest.mark.parametrize("seats", [("ai:easy", "random"), ("ai:normal", "ai:easy")])
def test_a_level_beats_the_one_below(seats):
    better, worse = simulate(SimulationRequest("crystal", Choices(seats), games=100)).wins
    assert better > 2 * worse
