import pytest

from game.content.shelf import Choices
from game.rules.bash import RULES
from game.rules.bash.actions import DECLINE, END_TURN, Pick
from game.rules.bash.cards import Ability
from game.rules.bash.previews import Threat, threats
from game.rules.bash.state import NO_END
from game.rules.chance import SeededTable
from game.rules.contract import Result
from game.rules.house import HouseRule, MomentCame
from tests.rules.bash.positions import (
    BLUE,
    GRID,
    RED,
    SHELF,
    aim,
    attack,
    do,
    health,
    hire,
    kinds,
    move,
    on_map,
    position,
    seen,
)


def rule(key="mine", seats=(RED,), **fields):
    return HouseRule(id=key, name=key.title(), text="", seats=seats, **fields)


def begun(*rules):
    return RULES.start(position(house=rules).setup, SeededTable(1))


def test_csb27_a_rule_for_one_seat_changes_only_its_figures():
    state = begun(rule(sets=(("health", 45), ("hand", 2), ("coins", 11), ("draws", 2))))
    assert (health(state), state.coins, len(state.sides[RED].hand)) == ((45, 30), 11, 2)
    RULES.apply(state, END_TURN, table := SeededTable(2))
    assert state.coins == 8
    RULES.apply(state, END_TURN, table)
    assert len(state.sides[RED].hand) == 4


def test_csb27_changed_cards_stay_within_their_limits_and_lungers_still_lunge():
    changes = (("cost", -5), ("defence", -5), ("range", 1), ("atk", 1), ("speed", -5))
    red, blue = position(house=[rule(adds=changes)]).cards
    figures = [(c.cost, c.atk, c.defence, c.range, c.speed) for c in (red["miner"], blue["miner"])]
    assert figures == [(1, 4, 1, 2, 0), (4, 3, 5, 1, 1)]
    assert (red["cereal_killer"].range, red["disappear"]) == (0, blue["disappear"])


def test_csb27_a_moment_comes_as_its_sides_turn_begins_and_is_foreseen():
    state = position("miner@B1", "comedian", health=(30, 18), house="last_stand")
    assert threats(seen(state)) == {}
    assert MomentCame(BLUE, "half_health") not in do(state, attack("B1", "BC"))
    assert threats(seen(state))[GRID["B1"]] == (Threat("comedian", None),)
    assert MomentCame(BLUE, "half_health") in do(state, END_TURN)
    do(state, hire("comedian", "B2"), move("B2", "X"), END_TURN, END_TURN)
    assert (health(state), state.moments) == ((30, 18), ((), ("half_health",)))


@pytest.mark.parametrize(
    ("moment", "before", "when"),
    [
        ("quarter_health", {"health": (8, 1)}, {"health": (7, 30)}),
        ("foe_half_health", {"health": (1, 16)}, {"health": (30, 15)}),
        ("late", {"turn": 11}, {"turn": 12}),
        ("outnumbered", {"blue": "miner@X"}, {"blue": "miner@X comedian@B1"}),
    ],
)
def test_csb27_each_moment(moment, before, when):
    for given, comes in ((before, False), (when, True)):
        state = position(active=BLUE, house=[rule(moment=moment, adds=(("coins", 1),))], **given)
        do(state, END_TURN)
        assert state.coins == 8 + comes


def test_csb27_a_second_phase_replaces_the_first_and_its_effects_wait_their_turn():
    first = rule("first", until="half_health", effects=(Ability("turn", "heal", 1),))
    effects = (Ability("turn", "damage", 2), Ability("begin", "blast", 3))
    second = rule("second", moment="half_health", effects=effects)
    state = position("", "comedian@X", active=BLUE, health=(15, 30), house=[first, second])
    do(state, END_TURN)
    assert (RULES.legal(state), health(state)) == ([aim("X"), DECLINE], (15, 30))
    do(state, aim("X"))
    assert (on_map(state), health(state)) == ({}, (15, 28))
    do(state, END_TURN, END_TURN)
    assert (state.pending, health(state)) == (None, (15, 26))


def test_csb27_a_granted_effect_follows_the_cards_own():
    state = position("boomerangutan@R2", "tough_nut@B2", house="argy_bargy@1")
    assert kinds(do(state, attack("R2", "B2"))) == ["Attacked", "Shifted"]
    assert state.pending is None  # its push finds the target gone from B2


def test_squatters_are_paid_for_grey_grids_and_can_win_as_a_turn_begins():
    red = "miner@X comedian@N1 knightmare@B1"
    state = position(red, "silencer@S1", active=BLUE, health=(30, 4), house="squatters_rights@1")
    assert kinds(do(state, END_TURN))[-3:] == ["Damaged", "Damaged", "Ended"]
    assert health(state) == (30, 0)


def test_the_little_black_book_opens_after_the_draw():
    state = position(active=BLUE, house="little_black_book")
    state.sides[RED].deck = ("miner", "backstab", "disappear")
    do(state, END_TURN, Pick("disappear"))
    assert (state.sides[RED].hand, state.sides[RED].deck) == (("miner",), ("disappear", "backstab"))


def test_csb28_by_the_designers_rules_turn_1_draws_and_only_a_far_turn_ends_it():
    choices = Choices(("human", "human"), (), {"house_rules": "designer", "first": "red"})
    assert len(RULES.start(SHELF.setup(choices, 1), SeededTable(1)).sides[RED].hand) == 5
    for turn, result in ((40, None), (299, None), (300, Result((), NO_END))):
        state = position(health=(30, 1), turn=turn, house="designer")
        do(state, END_TURN)
        assert state.outcome == result
