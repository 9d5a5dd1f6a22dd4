from game.lab.balance.rating import rate_card
from game.rules.crystal.cards import Effect, Hero, Member


def member(numbers, do, amount):
    effects = (Effect(do, amount),)
    return Member(id="new", name="New", rarity="common", effects=effects, numbers=numbers)


def test_an_overpowered_member_is_called_out():
    ratings = list(rate_card(member((4, 5, 6), "energy", 12), games=30))
    assert [rating.played for rating in ratings] == list(range(2, 31, 2))
    assert ratings[-1].effect.low > 0.15


def test_a_harmless_hero_is_called_out():
    effects = (Effect("tax", 1),)
    hero = Hero(id="new", name="New", rarity="rare", effects=effects, cost=6, barrier_look="smoke")
    *_, rating = rate_card(hero, games=30)
    assert rating.effect.high < -0.15
