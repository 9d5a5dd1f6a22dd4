"""Cards that count, wake, grow, pay and change the next roll. The Mage costs 4, and so waits."""

from itertools import combinations, combinations_with_replacement

import pytest
from msgspec.structs import replace

from game.rules.chance import ScriptedTable
from game.rules.crystal import play
from game.rules.crystal.cards import Effect
from game.rules.crystal.events import Grew, Levelled, Paid, Woke
from game.rules.crystal.placing import sums
from game.rules.crystal.resolution import resolve
from game.rules.crystal.state import Side, UseTrick
from tests.rules.crystal.positions import (
    SHELF,
    after,
    member,
    party,
    play_round,
    position,
    refusal,
    shown,
)

IDLE = party(member("idle", "gold"))
SPARK = member("spark", "energy")


def of_kind(events, kind):
    return [event for event in events if isinstance(event, kind)]


def test_cc7_sums_are_every_handful_that_adds_up_smallest_first():
    for dice in combinations_with_replacement(range(1, 7), 5):
        handfuls = (h for size in range(1, 6) for h in combinations(dice, size))
        expected = tuple(dict.fromkeys(h for h in handfuls if sum(h) in (3, 7, 12)))
        assert sums(dice, (3, 7, 12)) == expected


def test_cc29_a_die_is_set_to_any_other_face():
    state = position(party(member("seer", "gold", trick="set"), roll=(2, 2)), IDLE)
    state.sides[0].tricks = ("seer",)
    assert [move.to for move in play.legal(state)[:-1]] == [1, 3, 4, 5, 6]
    assert refusal(state, UseTrick("seer", 2)).rule == "CC-29"
    play.apply(state, UseTrick("seer", 2, 6), ScriptedTable())
    assert state.sides[0].roll == (6, 2)


@pytest.mark.parametrize(
    ("when", "placed", "energy"),
    [
        ("alone", {}, 1),
        ("alone", {"a": 2}, 0),
        ("crowd", {"a": 2}, 0),
        ("crowd", {"a": 2, "b": 3}, 1),
        ("all_in", {"a": 2}, 0),
        ("all_in", {"a": (2, 3)}, 1),
    ],
)
def test_cc30_conditions_on_where_the_dice_went(when, placed, energy):
    members = member("it", "energy", when=when), member("a", "heal"), member("b", "heal")
    assert after(party(*members, roll=(1, 2, 3), it=1, **placed), IDLE)[0] == f"5/2/0/{energy}/2"


@pytest.mark.parametrize("foe", ["attack", "barrier", "gold", "energy"])
@pytest.mark.parametrize(
    ("when", "answers"),
    [
        ("foe_attacks", "attack"),
        ("foe_builds", "barrier"),
        ("foe_earns", "gold"),
        ("foe_charges", "energy"),
    ],
)
def test_cc30_a_card_answers_only_what_the_foe_put_dice_on(when, answers, foe):
    others = [member(kind, kind) for kind in ("attack", "barrier", "gold", "energy")]
    state, _ = play_round(
        party(member("it", "energy", when=when), it=1), party(*others, **{foe: 1})
    )
    assert state.sides[0].energy == (foe == answers)


@pytest.mark.parametrize(
    ("per", "energy"), [("beast", 2), ("staff", 1), ("undead", 0), ("member", 3)]
)
def test_cc31_kin_count_those_that_act_and_the_card_itself(per, energy):
    members = [member(key, "heal", kin=kin) for key, kin in (("a", "beast"), ("b", "staff"))]
    members += [
        member("resting", "heal", kin="beast"),
        member("it", "energy", per=per, kin="beast"),
    ]
    assert after(party(*members, roll=(1, 1, 1), a=1, b=1, it=1), IDLE)[0] == f"5/2/0/{energy}/2"


def test_cc31_a_hero_counts_woken_kin_and_one_that_acts_twice_once():
    hero = replace(SHELF.heroes["mage"], effects=(Effect("direct", 1, per="beast"),))
    members = member("bell", "wake_right"), member("a", "wake_right", kin="beast")
    a = party(*members, member("b", "heal", kin="beast"), hero=hero, start="5/2/0/4/2", bell=1, a=1)
    assert after(a, IDLE)[1] == "3/2/0/0/2"


@pytest.mark.parametrize(("placed", "energy"), [({"bell": 1}, 1), ({"bell": 1, "spark": 1}, 2)])
def test_cc32_a_neighbour_acts_without_dice_or_twice_with_them(placed, energy):
    members = member("left", "gold"), member("bell", "wake_right"), SPARK
    assert after(party(*members, **placed), IDLE)[0] == f"5/2/0/{energy}/2"


def test_cc32_waking_runs_along_the_row_and_each_member_wakes_once():
    members = SPARK, member("b", "wake_left"), member("c", "wake_left"), member("d", "wake_right")
    state, events = play_round(party(*members, roll=(1, 1, 1), c=1, b=1, d=1), IDLE)
    assert of_kind(events, Woke) == [Woke(0, "c", "b"), Woke(0, "b", "spark")]
    assert state.sides[0].energy == 1


def test_cc32_two_that_wake_each_other_stop():
    _, events = play_round(party(member("a", "wake_right"), member("b", "wake_left"), a=1), IDLE)
    assert of_kind(events, Woke) == [Woke(0, "a", "b"), Woke(0, "b", "a")]


@pytest.mark.parametrize(("per", "energy"), [("spare_die", 1), ("die_here", 3), ("foe_member", 2)])
def test_cc33_dice_and_the_foes_cards_are_counted(per, energy):
    a = party(member("it", "energy", per=per), roll=(1, 1, 2, 6), it=(1, 1, 2))
    b = party(member("a", "heal"), member("b", "heal"), a=1, b=1)
    assert after(a, b)[0] == f"5/2/0/{energy}/2"


def test_cc34_growth_counts_from_the_next_use_even_in_the_same_round():
    members = member("bell", "wake_right"), member("pig", "barrier", grows=True)
    state, events = play_round(party(*members, start="5/0/0/0/2", bell=1, pig=1), IDLE)
    assert shown(state)[0] == "5/3/0/0/2"  # 1 and then 2
    assert of_kind(events, Grew) == [Grew(0, "pig")] * 2
    assert state.sides[0].grown == ("pig", "pig")


@pytest.mark.parametrize(
    ("pay", "price", "start", "ends"),
    [
        ("barrier", 2, "5/2/0/0/2", "5/0/0/3/2"),
        ("barrier", 2, "5/1/0/0/2", "5/1/0/0/2"),
        ("health", 1, "2/2/0/0/2", "1/2/0/3/2"),
        ("health", 1, "1/2/0/0/2", "1/2/0/0/2"),
        ("gold", 1, "5/2/1/0/2", "5/2/0/3/2"),
        ("gold", 1, "5/2/0/0/2", "5/2/0/0/2"),
    ],
)
def test_cc35_a_price_is_paid_whole_and_never_with_the_last_health(pay, price, start, ends):
    it = member("it", "energy", 3, pay=pay, price=price)
    assert after(party(it, start=start, it=1), IDLE)[0] == ends


def test_cc35_the_rounds_gold_pays_a_price_before_it_buys_a_die():
    members = member("it", "energy", 3, pay="gold"), member("purse", "gold", 3)
    state, events = play_round(party(*members, it=1, purse=1), IDLE)
    assert of_kind(events, Paid | Levelled) == [Paid(0, "it", "gold", 1), Levelled(0, 2)]
    assert shown(state)[0] == "5/2/0/3/3"


def test_cc35_barrier_that_the_foe_knocks_down_first_cannot_pay_for_energy():
    a = party(member("it", "energy", 3, pay="barrier"), it=1)
    assert after(a, party(member("ram", "attack", 2), ram=1))[0] == "5/0/0/0/2"


@pytest.mark.parametrize(("placed", "kept"), [({"it": (2, 3)}, 3), ({"bell": 2}, 6)])
def test_cc36_a_kept_die_is_the_cards_highest_or_else_the_highest_spare(placed, kept):
    members = member("bell", "wake_right"), member("it", "keep")
    state, _ = play_round(party(*members, roll=(2, 3, 6), **placed), IDLE)
    assert state.sides[0].roll[2:] == (kept,)


def test_cc36_lent_and_jinxed_dice_last_one_round():
    a = party(member("lender", "lend", 2), member("imp", "jinx", 5), lender=1, imp=1)
    state, _ = play_round(a, IDLE)
    assert [len(side.roll) for side in state.sides] == [4, 1]
    play.roll(state, ScriptedTable(0, 0, 0, 0))
    assert [len(side.roll) for side in state.sides] == [2, 2]


def test_cc36_four_dice_are_kept_at_most_and_ten_fill_the_table():
    state = position(party(member("it", "keep"), roll=(5, 1), it=5), IDLE)
    state.sides[0].placed, state.sides[0].kept = party(it=5)[2], (1, 2, 3, 4)
    resolve(state)
    assert state.sides[0].kept == (1, 2, 3, 4)
    assert Side(dice=6, lent=3, kept=(1, 2, 3, 4)).to_roll() == 6
