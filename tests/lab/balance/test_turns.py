import pytest

from game.games import SPECS
from game.lab.balance.turns import choice_in
from game.rules.crystal.state import Assign, Ready
from game.rules.registry import GAMES

READY = Ready()
DOG, DOG_6, COOK, RAT = (
    Assign(*move) for move in (("dog", (5,)), ("dog", (6,)), ("cook", (5,)), ("rat", (1,)))
)
DONE = ([READY], READY)


@pytest.mark.parametrize(
    ("turn", "choice"),
    [
        ([DONE], "forced"),
        ([([DOG, READY], DOG), DONE], "free"),
        ([([DOG, DOG_6, READY], DOG), DONE], "free"),  # either die does the same
        ([([DOG, RAT, READY], DOG), ([RAT, READY], RAT), DONE], "free"),  # it can have both
        ([([DOG, COOK, READY], DOG), DONE], "real"),  # one 5, and two who want it
    ],
)
def test_a_choice_is_real_when_one_move_rules_out_another(turn, choice):
    assert choice_in(turn, SPECS["crystal"].balance) == choice


@pytest.mark.parametrize("game", GAMES)
def test_every_pass_that_a_profile_names_is_an_action_of_its_game(game):
    actions = {kind.__name__ for kind in GAMES[game].action_type.__args__}
    assert set(SPECS[game].balance.passes) < actions
