from fractions import Fraction

import pytest

from game.rules.chance import outcomes
from game.rules.crystal.cards import Deck, Effect, Member
from game.rules.crystal.chances import DICE_COUNTS, chance_to_fire
from game.rules.crystal.odds import within_reach


@pytest.mark.parametrize(
    ("numbers", "percents"),
    [((1,), [31, 42, 52, 60, 67]), ((12,), [3, 19, 56, 90, 98]), ((7, 8), [31, 74, 93, 98, 99])],
)
def test_the_chances_are_those_of_the_costing_guide(numbers, percents):
    assert [round(100 * chance_to_fire(numbers, dice)) for dice in DICE_COUNTS] == percents


@pytest.mark.parametrize("dice", [2, 3, 4])
def test_a_card_fires_on_just_the_rolls_that_offer_a_placement(dice):
    effects = (Effect("gold", 1),)
    card = Member(id="eft", name="Eft", rarity="rare", effects=effects, numbers=(2, 11))
    deck = Deck("", None, (card,))
    rolls = outcomes(lambda table: tuple(table.pick(6) + 1 for _ in range(dice)))
    assert chance_to_fire((2, 11), dice) == sum(p for roll, p in rolls if within_reach(deck, roll))


def test_cc30_a_condition_on_the_dice_narrows_the_chance():
    assert chance_to_fire((4, 5), 2, "doubles") == Fraction(1, 36)  # 2+2
    assert chance_to_fire((4,), 2, "trio") == 0
    assert chance_to_fire((4,), 3, "trio") == Fraction(3, 216)  # 1+1+2, in three orders
