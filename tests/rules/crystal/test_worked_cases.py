"""Section 3 of the rulebook. A result with no mode holds in both."""

import pytest

from game.rules.contract import Refusal, Result
from game.rules.crystal import play
from game.rules.crystal.state import Assign
from tests.rules.crystal.positions import after, play_round, position, refusal, shown, side

both_modes = pytest.mark.parametrize("human", [None, 0])


@both_modes
def test_case_1_exact_sums(human):
    a, b = side("fighter", roll=(2, 2), beetle=(2, 2)), side("thief", roll=(3, 3))
    state = position(a, b)
    state.turn = 1

    assert refusal(state, Assign("beetle", (3, 3))) == Refusal(
        "Barrel Beetle needs 4 or 5, not 6.", "CC-7"
    )
    assert after(a, b, human=human) == ["5/4/0/0/2", "5/2/0/0/2"]


@both_modes
def test_case_2_one_use_and_cap_before_attack(human):
    a = side("thief", "3/4/0/0/2", (4, 5), beetle=4)
    b = side("fighter", "5/2/0/0/2", (3, 6), goose=3, dog=6)
    state = position(a, b)
    play.apply(state, Assign("beetle", (4,)), None)

    assert refusal(state, Assign("beetle", (5,))).rule == "CC-8"
    assert after(a, b, human=human) == ["3/2/0/0/2", "5/2/0/1/2"]


@both_modes
def test_case_3_two_levels_and_the_dice_cap(human):
    a = side("thief", "5/2/1/0/2", (3, 5), owl=(3, 5))
    b = side("mage", "5/2/5/0/6", (1, 1, 2, 3, 6, 6), clerk=(1, 1, 2))
    assert after(a, b, human=human) == ["5/2/0/0/4", "5/2/7/0/6"]


@both_modes
def test_case_4_hero_gold_and_no_spill(human):
    a = side("merchant", "5/2/1/3/2", (1, 6), cricket=1)
    b = side("mage", "5/1/0/0/2", (2, 6), dog=6)
    assert after(a, b, human=human) == ["5/2/1/0/3", "5/0/0/1/2"]


@both_modes
def test_case_5_spare_attack_and_direct(human):
    a = side("fighter", "5/2/0/2/2", (2, 6), rat=2, dog=6)
    b = side("thief", "5/1/0/2/2", (3, 4), pony=(3, 4))
    assert after(a, b, human=human) == ["4/2/0/0/2", "2/0/0/1/2"]


@both_modes
def test_case_6_two_activations(human):
    a = side("fighter", "5/2/0/2/3", (4, 4, 5), carter=(4, 4), cook=5)
    b = side("mage", "5/2/0/0/2", (1, 3))
    assert after(a, b, human=human) == ["5/2/0/1/3", "2/0/0/0/2"]


@both_modes
def test_case_7_drain_before_energy(human):
    a = side("mage", "5/2/0/3/2", (3, 6), fiddler=3, dog=6)
    b = side("fighter", "5/2/0/0/2", (5, 6), cook=5, fiddler=6)
    assert after(a, b, human=human) == ["5/2/0/2/2", "5/2/0/2/2"]


@pytest.mark.parametrize(
    ("human", "a_ends", "result"),
    [
        (None, "0/0/0/0/2", Result((), "both_broken")),
        (0, "3/0/0/0/2", Result((0,), "crystal_broken")),
    ],
)
def test_case_8_both_lethal(human, a_ends, result):
    a = side("thief", "3/0/0/2/2", (1, 4), cricket=1)
    b = side("fighter", "1/3/0/2/2", (4, 6), dog=6)
    state, _ = play_round(a, b, human=human)
    assert (shown(state), state.outcome) == ([a_ends, "0/3/0/0/2"], result)


@pytest.mark.parametrize(("human", "b_ends"), [(None, "5/0/0/0/2"), (0, "2/1/0/0/2")])
def test_case_9_support_timing(human, b_ends):
    a = side("fighter", "5/2/0/2/2", (1, 6), dog=6)
    b = side("demon", "5/0/0/3/2", (2, 3), cricket=2)
    assert after(a, b, human=human) == ["5/0/0/0/2", b_ends]


@both_modes
def test_case_10_round_15(human):
    a = side("thief", "2/1/0/2/2", (3, 4), comfrey=3, beetle=4)
    b = side("mage", "3/0/0/0/2", (1, 5), toad=1, dog=5)
    state, _ = play_round(a, b, human=human, number=15)
    assert shown(state) == ["2/1/0/0/2", "2/0/0/2/2"]
    assert state.outcome == Result((0,), "closing_barrier")
