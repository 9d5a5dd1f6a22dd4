import pytest

from game.lab.balance.estimates import Estimate
from game.lab.balance.rating import Rating, rate_card
from game.rules.crystal.cards import Effect, Hero, Member


def member(numbers, do, amount):
    effects = (Effect(do, amount),)
    return Member(id="new", name="New", rarity="common", effects=effects, numbers=numbers)


def test_an_overpowered_member_is_called_out():
    ratings = list(rate_card(member((4, 5, 6), "energy", 12), games=30))
    assert [rating.played for rating in ratings] == list(range(2, 31, 2))
    assert ratings[-1].effect.low > 0.15
    assert ratings[-1].advice == "Stronger than any legendary card. Tone it down."


def test_a_harmless_hero_is_called_out():
    effects = (Effect("tax", 1),)
    hero = Hero(id="new", name="New", rarity="rare", effects=effects, cost=6, barrier_look="smoke")
    *_, rating = rate_card(hero, games=30)
    assert rating.effect.high < -0.15
    assert rating.rarity == "common"


@pytest.mark.parametrize(
    ("effect", "words"),
    [(-0.05, "a common"), (0.0, "an uncommon"), (0.04, "a rare"), (0.09, "a legendary")],
)
def test_the_suggested_rarity_follows_the_effect(effect, words):
    assert Rating(Estimate(effect, -1, 1), 2, 2).advice == f"It plays like {words} card."
