import pytest

from game.tools.figures.crystal_plans import offers_a_choice
from tests.rules.crystal.positions import position, side


@pytest.mark.parametrize(
    ("roll", "start", "offered"),
    [
        ((6, 1), "5/2/0/0/2", False),  # only the Dog
        ((6, 3), "5/2/0/0/2", False),  # the Dog and the Goose, with a die each
        ((4, 4), "5/2/0/0/2", False),  # the Beetle and the Goose
        ((4, 6), "5/2/0/0/2", True),  # the Beetle or the Goose
        ((4, 6), "5/5/0/0/2", False),  # but there is no room for the Beetle's barrier
    ],
)
def test_a_round_offers_a_choice_if_no_assignment_is_plainly_best(roll, start, offered):
    assert offers_a_choice(position(side(start=start, roll=roll), side()), 0) == offered
