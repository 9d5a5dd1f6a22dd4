from fractions import Fraction

import pytest

from game.rules.daggers.dice import hit_chance
from game.rules.daggers.odds import Odds, coming_rp, odds
from game.rules.daggers.state import Pick
from tests.rules.daggers.duels import ATTACK, BLUE, BOOST, HOLD, INTERRUPT, RED, Duel


def percent(of, chance, if_boosted):
    return Odds(of, Fraction(chance, 100), if_boosted and Fraction(if_boosted, 100))


@pytest.mark.parametrize("lead", range(-10, 10))
def test_the_chance_to_hit_follows_the_rulebooks_formula(lead):
    expected = 100 - (9 - lead) * (10 - lead) / 2 if lead >= 0 else (10 + lead) * (11 + lead) / 2
    assert hit_chance(max(lead, 0), max(-lead, 0), False, False) * 100 == expected


def test_a_lone_initiative_boost_goes_first_68_times_in_100():
    assert odds(Duel().view(RED), BOOST) == percent("first", 68, 50)
    assert odds(Duel().view(RED), HOLD) == percent("first", 50, 32)


def test_each_side_sees_its_own_chances_before_boosting():
    duel = Duel().red_first().play(HOLD)
    assert odds(duel.view(RED), HOLD) == percent("hit", 55, 36)
    assert odds(duel.view(RED), BOOST) == percent("hit", 72, 55)
    duel.play(BOOST)
    assert odds(duel.view(BLUE), HOLD) == percent("be_hit", 55, 72)
    assert odds(duel.view(BLUE), BOOST) == percent("be_hit", 36, 55)


def test_an_interrupt_turns_the_roll_round():
    seen = Duel("eddie", "standard").red_first().view(BLUE)
    assert odds(seen, HOLD) == percent("be_hit", 72, 85)  # Brawl 4 on Reflex 2
    assert odds(seen, INTERRUPT) == percent("hit", 64, 45)  # Brawl 2 on Reflex 1


def test_a_rival_with_no_rp_cannot_change_the_chance():
    assert odds(Duel().red_first(rp=1).view(BLUE), INTERRUPT) == percent("hit", 55, None)


def test_a_stop_or_a_pick_leads_to_no_roll():
    seen = Duel().red_first().roll(1, 10).view(RED)
    assert (odds(seen, ATTACK), odds(seen, HOLD)) == (percent("hit", 55, 36), None)
    assert odds(Duel(None).view(RED), Pick("sal")) is None


def test_coming_rp_are_shown_until_a_seat_has_activated():
    duel = Duel()
    assert [coming_rp(duel.view(RED), RED, spending) for spending in (0, 1)] == [3, 1]
    duel.red_first()
    assert [coming_rp(duel.view(RED), seat) for seat in (RED, BLUE)] == [None, 3]
    duel.roll(1, 10).play(HOLD)
    assert [coming_rp(duel.view(RED), seat) for seat in (RED, BLUE)] == [None, None]
