from game.rules.daggers import events
from tests.rules.daggers.duels import ATTACK, BLUE, BOOST, HOLD, INTERRUPT, RED, Duel


def sums(duel):
    return [(e.attack.total, e.defence.total, e.hit) for e in duel.told(events.AttackRolled)]


def test_case_1_a_boosted_tie_is_diced_off():
    duel = Duel().play(BOOST, HOLD, dice=(5, 7), dice_off=(3, 8))
    [rolled] = duel.told(events.InitiativeRolled)
    assert [roll.total for roll in rolled.rolls] == [7, 7]
    assert (rolled.dice_off, rolled.first) == ((3, 8), BLUE)
    assert duel.stands[RED] == (3, 1)


def test_case_2_with_no_rp_a_gangster_attacks_once():
    duel = Duel().red_first(rp=0).roll(4, 4)
    assert sums(duel) == [(6, 6, True)]
    assert duel.told(events.Activated) == [
        events.Activated(RED, 0, 1),
        events.Activated(BLUE, 2, 3),
    ]
    assert (duel.stands[RED], duel.blue.hp) == ((3, 0), 1)


def test_case_3_a_boosted_defence():
    duel = Duel().red_first().play(HOLD, HOLD, BOOST, dice=(7, 6))
    assert sums(duel) == [(9, 10, False)]
    assert duel.stands == [(3, 2), (3, 1)]
    assert duel.asks == (RED, "again")


def test_case_4_only_the_last_of_a_chain_is_rolled():
    duel = Duel().red_first().play(INTERRUPT, INTERRUPT, INTERRUPT, HOLD, BOOST, dice=(9, 6, 1, 10))
    assert sums(duel)[0] == (11, 10, True)  # the other roll is Blue's own forced attack
    assert duel.told(events.Wounded) == [events.Wounded(RED, 2, 1)]
    assert duel.told(events.Stopped)[0] == events.Stopped(RED, 0)
    assert duel.told(events.Activated)[-1] == events.Activated(BLUE, 0, 1)


def test_case_5_two_hits_in_one_activation():
    duel = Duel(best_of=1).red_first().roll(8, 2).play(ATTACK).roll(6, 6)
    assert (duel.state.outcome.winners, duel.state.duel_round) == ((RED,), 1)
    assert duel.stands[RED] == (3, 1)


def test_case_6_top_up():
    duel = Duel().red_first(rp=0).roll(1, 10).roll(10, 1).play(ATTACK).roll(1, 10)
    assert duel.stands == [(1, 0), (3, 1)]
    assert duel.play(HOLD).stands == [(2, 2), (3, 2)]
    duel.play(HOLD, HOLD, dice=(1, 10)).roll(10, 1)
    assert duel.told(events.DuelEnded) == [events.DuelEnded(BLUE, "fall", (0, 1))]


def test_case_7_the_strict_cap():
    assert Duel(strict_cap=True).red_first(rp=1).stands[RED] == (3, 1)
    assert Duel().red_first(rp=1).stands[RED] == (3, 0)


def test_case_8_level_on_wounds_after_round_12():
    duel = Duel(blue="anvil", best_of=1)
    duel.state.duel_round, duel.red.hp, duel.blue.hp = 12, 1, 3
    assert duel.quiet_round().state.outcome.winners == (BLUE,)
