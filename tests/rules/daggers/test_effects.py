"""Powers and house rules."""

import pytest

from game.rules.contract import Result
from game.rules.daggers import events
from game.rules.daggers.events import Fired
from game.rules.house import MomentCame
from tests.rules.daggers.duels import (
    ATTACK,
    BLUE,
    BOOST,
    HOLD,
    INTERRUPT,
    RED,
    Duel,
    effect,
    rule,
    under,
)


@pytest.mark.parametrize(
    ("boosts", "hp"), [((BOOST, HOLD), 0), ((BOOST, BOOST), 3), ((HOLD, HOLD), 3)]
)
def test_dl16_macks_hit_fells_anyone_but_only_with_a_lone_boost(boosts, hp):
    duel = Duel("mack", "anvil", best_of=1).red_first()
    assert duel.play(HOLD, *boosts, dice=(10, 1)).blue.hp == hp


def test_dl16_sal_steals_as_she_dodges():
    duel = Duel(blue="sal").red_first().play(HOLD, HOLD, BOOST, dice=(1, 10))
    assert (duel.stands, duel.told(Fired)) == ([(3, 1), (3, 2)], [Fired(BLUE, None, "steal", 1)])
    duel.play(ATTACK, HOLD, BOOST, dice=(1, 10, 1, 10))
    assert len(duel.told(Fired)) == 1  # nothing was left to steal


def test_dl16_anvil_can_fell_an_attacker_who_misses():
    duel = Duel(blue="anvil", best_of=1)
    duel.red.hp = 1
    duel.red_first().play(HOLD, HOLD, BOOST, dice=(1, 10))
    assert duel.state.outcome == Result((BLUE,), "fall")


def test_dl16_tuesday_adds_5_in_even_rounds():
    duel = Duel("tuesday").quiet_round().red_first().roll(1, 10)
    rolled = [each.attack.total for each in duel.told(events.AttackRolled) if each.attacker == RED]
    assert rolled == [1, 6]


def test_dl16_eddie_steals_before_he_activates():
    duel = Duel("eddie").play(BOOST, HOLD, dice=(10, 1))
    assert (duel.told(events.Activated), duel.blue.rp) == ([events.Activated(RED, 2, 3)], 1)


def test_dl16_nothing_more_happens_once_a_gangster_has_fallen():
    duel = Duel("mack", best_of=1, house=(rule(effect("hurt", "harm", 9)),))
    assert duel.red_first().play(HOLD, BOOST, HOLD, dice=(10, 1)).stands[RED] == (3, 1)


def test_dl16_what_is_stolen_beyond_the_strict_cap_is_lost():
    duel = Duel(strict_cap=True, house=(rule(effect("lead", "steal", 2)),))
    assert duel.red_first().stands == [(3, 1), (3, 0)]


def test_dl11_top_up_takes_back_rp_over_the_starting_amount():
    duel = Duel(house=(rule(effect("stop", "rp", 3), seats=(BLUE,)),)).quiet_round()
    assert (duel.told(events.ToppedUp)[0].rp, duel.blue.rp) == ((0, -3), 2)


def test_dl17_agness_attack_is_rolled_after_the_interrupt_with_boosts_of_its_own():
    duel = Duel("agnes").red_first().play(INTERRUPT).roll(10, 1)
    assert (duel.stands, duel.asks) == ([(1, 2), (3, 1)], (RED, "boost"))
    duel.play(BOOST, HOLD, dice=(10, 1))
    assert (duel.stands, duel.asks) == ([(1, 1), (1, 1)], (RED, "again"))


def test_dl17_her_attack_is_cancelled_if_she_went_second():
    duel = Duel(blue="agnes").red_first().roll(1, 10).play(HOLD, INTERRUPT).roll(1, 10)
    assert duel.asks == (BLUE, "again")


def test_dl17_a_fall_ends_the_attacks_that_still_stood():
    duel = Duel("agnes")
    duel.red.hp = 2
    duel.red_first().play(INTERRUPT).roll(10, 1)
    assert (duel.state.duel, duel.state.chain, duel.state.standing) == (2, (), ())


def test_dl18_a_moment_comes_once_for_its_seat_and_lasts_for_the_duel():
    duel = under("cornered_rat@2").red_first().roll(10, 1)
    assert duel.events[-2:] == [
        MomentCame(BLUE, "half_health"),
        Fired(BLUE, "cornered_rat", "rp", 1),
    ]
    duel.play(HOLD).roll(1, 10).play(HOLD)
    assert (duel.stands[BLUE], duel.blue.moments) == ((2, 2), ("half_health",))
    assert duel.red_first().roll(10, 1).blue.moments == ()


def test_dl18_a_lost_duel_counts_for_the_rest_of_the_match():
    duel = under("sore_loser").red_fells_blue()
    assert (duel.red.moments, duel.blue.moments) == ((), ("duel_lost",))
    assert duel.play(HOLD, HOLD, dice=(1, 10)).roll(10, 1).stands == [(1, 1), (3, 3)]


def test_dl18_a_second_phase_can_take_over_from_a_first():
    first = rule(seats=(BLUE,), until="wounded", adds={"reflex": 5})
    second = rule(effect("begin", "heal"), seats=(BLUE,), moment="wounded", sets={"wound": 3})
    duel = Duel(house=(first, second))
    assert duel.state.terms(BLUE).figures.reflex == 7
    figures = duel.red_first().roll(10, 1).state.terms(BLUE).figures
    assert (duel.blue.hp, figures.reflex, figures.wound) == (2, 2, 3)


def test_the_watch_ends_a_duel_after_three_rounds_with_no_healing():
    duel = under("the_watch")
    duel.red.hp = 2
    duel.quiet_round().quiet_round().quiet_round()
    assert duel.told(events.DuelEnded) == [events.DuelEnded(BLUE, "fewer_wounds", (0, 1))]


@pytest.mark.parametrize(("gangster", "rp"), [("agnes", 1), ("mack", 1), ("standard", 2)])
def test_dl19_the_designers_rp_are_reflex_and_at_least_1_and_cap_it(gangster, rp):
    duel = under("designer", gangster)
    assert duel.red.rp == rp
    assert duel.play(HOLD, HOLD, dice=(10, 1)).red.rp == rp


def test_dl19_attacks_are_rolled_last_first_and_one_duel_settles_it():
    duel = under("designer").red_first().play(ATTACK, INTERRUPT, INTERRUPT)
    duel.play(INTERRUPT, dice=(1, 10, 10, 1, 1, 10, 10, 1))
    assert [each.attacker for each in duel.told(events.AttackRolled)] == [BLUE, RED, BLUE, RED]
    assert duel.state.outcome == Result((RED,), "fall")


def test_dl19_nobody_need_attack_and_round_100_ends_in_a_draw():
    duel = under("designer")
    for _ in range(100):
        duel.red_first().play(HOLD, HOLD)
    assert (duel.state.outcome, duel.told(events.Attacked)) == (Result((), "stalemate"), [])
