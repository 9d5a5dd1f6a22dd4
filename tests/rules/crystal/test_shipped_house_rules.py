"""Each house rule does what its text says. The hero is a Mage, who costs 4."""

from random import Random

import pytest

from game.content.shelf import Choices
from game.rules.chance import SeededTable, outcomes
from game.rules.crystal import play
from game.rules.crystal.state import Setup
from tests.rules.crystal.positions import SHELF, after, member, party, play_round, shown

IDLE = party(member("idle", "heal"))
ROW = member("wall", "barrier", 3), member("spark", "energy"), member("coin", "gold")


def house(key):
    return SHELF.house(Choices(("human",) * 2, options={"house_rules": key}))


@pytest.mark.parametrize(
    ("key", "start", "placed", "ends"),
    [
        ("happy_hour", "5/2/0/0/2", {"spark": 1}, ["5/2/1/1/2", "5/2/0/0/3"]),
        ("broken_glass", "5/2/0/4/2", {}, ["5/2/0/2/2", "2/0/0/0/2"]),
        ("encore", "5/2/0/0/2", {"spark": 1}, ["5/2/0/2/2", "5/2/0/0/2"]),
        ("encore", "5/2/0/0/2", {"spark": 1, "coin": 1}, ["5/2/1/1/2", "5/2/0/0/2"]),
        ("snap", "5/2/0/0/2", {"spark": (1, 1)}, ["5/5/1/1/2", "5/2/0/0/2"]),
        ("snap", "5/2/0/0/2", {"spark": 1}, ["5/2/0/1/2", "5/2/0/0/2"]),
        ("waste_not", "5/2/0/0/2", {"wall": 1}, ["5/3/0/2/2", "5/2/0/0/2"]),
        ("firewood", "5/0/0/0/2", {}, ["5/0/0/0/2", "5/1/0/2/2"]),
        ("your_round", "5/2/0/0/2", {"coin": 1}, ["5/2/0/0/3", "5/2/0/2/2"]),
    ],
)
def test_a_round_under_a_house_rule(key, start, placed, ends):
    assert after(party(*ROW, start=start, **placed), IDLE, house=house(key)) == ends


def test_thin_walls_let_the_rest_of_a_hit_through():
    fighter = party(*ROW, hero="fighter", start="5/2/0/3/2")
    assert after(fighter, IDLE, house=house("thin_walls"))[1] == "4/0/0/0/2"


def test_leftovers_keep_the_highest_unused_die():
    state, _ = play_round(party(*ROW, roll=(6, 4), spark=6), IDLE, house=house("leftovers"))
    assert state.sides[0].roll[2:] == (4,)


def test_small_beer_rolls_three_low_dice():
    setup = Setup((IDLE[0], IDLE[0]), house=house("small_beer"))
    totals = {total for total, _ in outcomes(lambda t: sum(play.start(setup, t).sides[0].roll))}
    assert totals == set(range(3, 10))


def test_an_early_night_ends_after_round_6():
    state, _ = play_round(
        party(*ROW, start="4/2/0/0/2"), IDLE, number=6, house=house("early_night")
    )
    assert state.outcome.winners == (1,)


def test_the_designer_has_no_last_orders_and_ten_dice():
    rich = party(*ROW, start="5/2/40/0/6", wall=1, coin=1)
    state, _ = play_round(rich, IDLE, number=15, house=house("designer"))
    assert (shown(state)[0], state.outcome) == ("5/5/11/0/10", None)  # 41 - 6 - 7 - 8 - 9


@pytest.mark.parametrize("deck", SHELF.decks)
def test_cc38_sudden_death_has_a_winner_within_two_rounds(deck):
    drawn = SHELF.setup(Choices(("human",) * 2, (deck, deck), {"house_rules": "designer"}), 1)
    table, rng = SeededTable(1), Random(1)
    state = play.start(SHELF.decider(drawn), table)
    assert shown(state) == ["1/0/0/1/3"] * 2
    while not state.outcome:
        play.apply(state, rng.choice(play.legal(state)), table)
    assert (len(state.outcome.winners), state.round <= 2) == (1, True)
