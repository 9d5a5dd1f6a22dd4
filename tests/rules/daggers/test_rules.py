from collections import Counter
from random import Random

import pytest

from game.rules.chance import SeededTable, outcomes
from game.rules.contract import Result
from game.rules.daggers import events, play
from game.rules.daggers.dice import roll_initiative
from game.rules.daggers.state import Pick
from tests.rules.daggers.duels import ATTACK, BLUE, BOOST, HOLD, INTERRUPT, RED, ROSTER, Duel


def test_dl1_each_boss_fields_one_gangster_and_the_rival_is_always_in_reach():
    duel = Duel("mack", "anvil").red_first()
    assert [duel.state.gangster(seat).name for seat in (0, 1)] == ["Mack the Spoon", "Old Anvil"]
    assert duel.told(events.Attacked) == [events.Attacked(RED)]


def test_dl2_the_standard_gangster():
    assert (ROSTER["standard"].reflex, ROSTER["standard"].brawl) == (2, 2)
    assert Duel().stands == [(3, 2), (3, 2)]


def test_dl3_a_round_is_initiative_activation_and_top_up():
    phases = events.InitiativeRolled | events.Activated | events.ToppedUp | events.RoundBegan
    order = [type(event).__name__ for event in Duel().quiet_round().told(phases)]
    assert order == ["InitiativeRolled", "Activated", "Activated", "ToppedUp", "RoundBegan"]


@pytest.mark.parametrize(
    ("moves", "dice", "first"),
    [((HOLD, HOLD), (6, 5), RED), ((HOLD, BOOST), (6, 5), BLUE), ((BOOST, BOOST), (6, 5), RED)],
)
def test_dl4_the_higher_total_activates_first(moves, dice, first):
    assert Duel().play(*moves, dice=dice).state.active == first


def test_dl4_a_dice_off_is_any_unequal_pair_and_has_no_boosts():
    ways = outcomes(lambda table: roll_initiative((True, False), table))
    offs = {(rolled.dice_off, rolled.first) for rolled, _ in ways if rolled.dice_off}
    faces = range(1, 11)
    assert offs == {((a, b), RED if a > b else BLUE) for a in faces for b in faces if a != b}


def test_dl5_a_boost_is_secret_until_both_are_in():
    boosted, held = Duel().play(BOOST), Duel().play(HOLD)
    assert boosted.view(BLUE) == held.view(BLUE)
    assert [event for event in boosted.events if event.seen_by(BLUE)] == [events.Locked(RED)]
    assert boosted.view(RED).own.boosting


def test_dl5_a_boost_adds_2_and_is_spent_whatever_happens():
    duel = Duel().play(BOOST, HOLD, dice=(1, 10))
    assert duel.told(events.InitiativeRolled)[0].rolls[RED].total == 3
    assert duel.red.rp == 1


def test_dl5_a_side_with_no_rp_is_not_asked():
    assert Duel().red_first(rp=1).play(HOLD).asks == (BLUE, "boost")


@pytest.mark.parametrize(("had", "gets"), [(0, 1), (1, 1), (2, 3)])
def test_dl6_activating_replaces_rp(had, gets):
    assert Duel().red_first(had).told(events.Activated) == [events.Activated(RED, had, gets)]


def test_dl7_an_activation_allows_three_attacks():
    duel = Duel().red_first().roll(1, 10).play(ATTACK).roll(1, 10).play(ATTACK).roll(1, 10)
    assert duel.told(events.Attacked) == [events.Attacked(RED)] * 3 + [events.Attacked(BLUE)]


def test_dl7_unspent_rp_are_kept_for_the_rivals_activation():
    duel = Duel().red_first().roll(1, 10).play(HOLD)
    assert (duel.red.rp, duel.asks) == (2, (RED, "interrupt"))


def test_dl8_an_interrupt_cancels_without_refund_and_the_active_side_stays_active():
    duel = Duel().red_first().play(INTERRUPT)
    assert duel.state.chain == (RED, BLUE)
    duel.roll(5, 5)
    assert [rolled.attacker for rolled in duel.told(events.AttackRolled)] == [BLUE]
    assert duel.stands == [(1, 2), (3, 1)]
    assert duel.asks == (RED, "again")


def test_dl8_interrupts_come_before_boosts():
    duel = Duel().red_first()
    assert play.why_not(duel.view(BLUE), BOOST).rule == "DL-8"
    assert play.why_not(duel.play(HOLD, HOLD).view(BLUE), INTERRUPT).rule == "DL-8"


@pytest.mark.parametrize(("face", "hp"), [(3, 3), (4, 1), (5, 1)])
def test_dl9_brawl_meets_reflex_and_a_tie_hits(face, hp):
    # Eddie has Brawl +4. Sal has Reflex 2, so her 6 makes 8.
    assert Duel("eddie", "sal").red_first().roll(face, 6).stands[BLUE] == (hp, 2)


def test_dl9_a_target_may_boost_every_roll_that_it_can_pay_for():
    duel = Duel().red_first().play(HOLD, HOLD, BOOST, dice=(6, 5))
    duel.play(ATTACK, HOLD, HOLD, BOOST, dice=(6, 5))
    assert duel.stands[BLUE] == (3, 0)


def test_dl10_a_fall_ends_the_duel_at_once_and_hp_stop_at_0():
    duel = Duel(best_of=1).red_fells_blue()
    assert duel.events[-3:] == [
        events.Wounded(BLUE, lost=1, hp=0),
        events.DuelEnded(RED, "fall", (1, 0)),
        events.Ended(Result((RED,), "fall")),
    ]


def test_dl11_top_up_never_passes_the_starting_amounts():
    duel = Duel(blue="anvil")
    duel.blue.hp = 2
    assert duel.quiet_round().stands == [(3, 2), (3, 2)]
    assert duel.told(events.ToppedUp) == [events.ToppedUp(hp=(0, 1), rp=(0, 0))]


@pytest.mark.parametrize(("had", "gets"), [(0, 1), (1, 2), (2, 2)])
def test_dl12_the_strict_cap_adds_and_caps(had, gets):
    duel = Duel(strict_cap=True).red_first(had)
    assert duel.told(events.Activated) == [events.Activated(RED, had, gets)]


def test_dl13_twelve_level_rounds_go_to_the_second_to_activate():
    duel = Duel(best_of=1)
    for _ in range(12):
        duel.quiet_round()
    assert duel.state.outcome == Result((BLUE,), "acted_second")
    assert len(duel.told(events.ToppedUp)) == 11


def test_dl13_counts_missing_hp_not_remaining_hp():
    duel = Duel("eddie", "anvil", best_of=1)
    duel.state.duel_round, duel.blue.hp = 12, 4
    assert duel.quiet_round().state.outcome == Result((RED,), "fewer_wounds")


def test_dl14_a_match_is_the_best_of_three_fresh_duels():
    duel = Duel().quiet_round().red_fells_blue()
    assert (duel.state.duel, duel.state.duel_round, duel.state.round) == (2, 1, 3)
    assert duel.stands == [(3, 2), (3, 2)]
    duel.play(HOLD, HOLD, dice=(1, 10)).roll(10, 1).play(ATTACK).roll(10, 1)
    assert not duel.state.outcome
    assert duel.red_fells_blue().state.outcome.winners == (RED,)
    assert [end.score for end in duel.told(events.DuelEnded)] == [(1, 0), (1, 1), (2, 1)]


def test_dl14_picks_are_secret_and_may_be_the_same():
    duel = Duel(None, None).play(Pick("sal"))
    assert duel.view(BLUE) == Duel(None, None).play(Pick("mack")).view(BLUE)
    duel.play(Pick("sal"))
    assert duel.told(events.GangstersRevealed) == [events.GangstersRevealed(("sal", "sal"))]
    assert play.why_not(duel.view(RED), Pick("mack")).rule == "DL-14"


def test_dl14_a_gangster_that_was_brought_skips_the_pick_and_is_as_secret():
    assert Duel("sal", None).asks == (BLUE, "pick")
    assert Duel("sal", None).view(BLUE) == Duel("mack", None).view(BLUE)
    assert Duel(None, "sal").view(RED) == Duel(None, "mack").view(RED)
    assert Duel(None, "anvil").play(Pick("eddie")).stands == [(2, 2), (5, 2)]


def test_dl14_an_unknown_pick_is_told_the_choices():
    assert "sal, agnes" in play.why_not(Duel(None, None).view(RED), Pick("agnus")).reason


@pytest.mark.parametrize("gangster", ROSTER)
def test_dl15_every_gangster_starts_with_2_rp(gangster):
    assert Duel(gangster).red.rp == 2


@pytest.mark.parametrize("seed", range(20))
def test_the_events_alone_account_for_every_hp_and_rp(seed):
    state, rng, table = (
        Duel("anvil", "sal", strict_cap=seed % 2).state,
        Random(seed),
        SeededTable(seed),
    )
    fresh = {("hp", RED): 5, ("hp", BLUE): 3, ("rp", RED): 2, ("rp", BLUE): 2}
    shown = Counter(fresh)
    while not state.outcome:
        for event in play.apply(state, rng.choice(play.legal(state)), table):
            match event:
                case events.DuelBegan():
                    shown = Counter(fresh)
                case events.Attacked(seat) | events.Interrupted(seat):
                    shown["rp", seat] -= 1
                case events.Activated(seat, had, rp):
                    shown["rp", seat] += rp - had
                case events.Wounded(seat, lost):
                    shown["hp", seat] -= lost
                case events.Fired(seat, _, "steal", amount):
                    shown.update({("rp", seat): amount, ("rp", 1 - seat): -amount})
                case events.BoostsRevealed(boosts):
                    shown.subtract({("rp", seat): boosts[seat] for seat in (RED, BLUE)})
                case events.ToppedUp(hp, rp):
                    shown.update({("hp", seat): hp[seat] for seat in (RED, BLUE)})
                    shown.update({("rp", seat): rp[seat] for seat in (RED, BLUE)})
        for seat, side in enumerate(state.sides):
            assert (shown["hp", seat], shown["rp", seat]) == (side.hp, side.rp)
