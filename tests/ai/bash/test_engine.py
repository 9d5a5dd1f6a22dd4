from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from game.ai.bash.features import FEATURES, Features
from game.ai.bash.worlds import worlds
from game.ai.registry import engine_of, plan
from game.content.shelf import Choices
from game.lab.review.blunders.bash import blunder
from game.rules.bash import RULES
from game.rules.bash.actions import END_TURN
from game.rules.bash.cards import Card
from game.rules.chance import SeededTable
from tests.rules.bash.positions import (
    BLUE,
    CARDS,
    RED,
    SHELF,
    attack,
    do,
    on_map,
    position,
    seen,
)


def dealt(seed, **options):
    table = SeededTable(seed)
    return RULES.start(
        SHELF.setup(Choices(("ai:master",) * 2, options=options), seed), table
    ), table


def features(state):
    return dict(zip(FEATURES, Features(state.setup).rows([state])[0], strict=True))


def test_the_features_count_what_each_side_could_do_next():
    found = features(position("cereal_killer@X disappear", "muskedeer@B1 comedian@B3"))
    assert (found["atk on the map"], found["foe's atk on the map"]) == (8, 4 + 3)
    assert (found["blows"], found["foe's blows"]) == (8, 0)  # by way of B2
    assert (found["kills"], found["foe's kills"]) == (1, 0)
    assert (found["bounce in hand"], found["foe's bounce in hand"]) == (1, 0)


def test_a_cards_id_changes_no_feature():
    twin = replace(CARDS["banner_bear"], id="twin")
    plain, renamed = (
        features(position(f"{key}@X {key}", "miner@B1", cards=[twin]))
        for key in ("banner_bear", "twin")
    )
    assert plain == renamed


def test_a_mods_huge_card_spills_into_no_other_feature():
    giant = Card(id="giant", name="Giant", cost=8, atk=9999, defence=1, range=1, speed=1)
    found = features(position("giant@X", cards=[giant]))
    assert (found["atk on the map"], found["def on the map"]) == (50, 1)


def test_cards_that_no_training_met_are_judged_by_what_they_do():
    def chance(size):
        new = Card(id="new", name="New", cost=4, atk=size, defence=size, range=1, speed=1)
        state = position("new@R2 miner", "loan_shark@B2 comedian", cards=[new])
        return engine_of("bash", 2).chances(state)[RED]

    assert chance(7) > chance(1) + 0.1


def test_master_takes_a_win_and_passing_it_up_is_costly():
    state = position("hydra_gon@B2 knightmare@X", "tough_nut@B1 silencer@R2", health=(6, 10))
    state.sides[BLUE].hand = ("swordfish", "backstab")
    engine, view = engine_of("bash", 2), seen(state)
    [best] = engine.options(view, 0.1, Random(1))
    assert best.chances == engine.chances(state) == (1, 0)
    assert engine.gain(view, best, END_TURN, Random(1))[RED] > 0.99
    do(state, *best.actions)
    assert state.outcome.winners == (RED,)


def test_master_kills_the_one_that_would_end_the_game():
    state = position("miner@R1", "comedian@R2 loan_shark@B1", health=(3, 30))
    do(state, *plan("bash", seen(state), "ai:master", 1, 0.2))
    assert "comedian" not in on_map(state).values()


def test_the_hints_moves_cost_nothing_in_another_order():
    state = position("miner@B1 knightmare@B3", health=(30, 20))
    engine, view = engine_of("bash", 2), seen(state)
    best = engine.options(view, 1, Random(1))[0]
    blows = attack("B1", "BC"), attack("B3", "BC")
    assert {*blows} <= {*best.actions}
    assert [engine.gain(view, best, blow, Random(1)) for blow in blows] == [(0, 0)] * 2


@pytest.mark.parametrize(("first", "chance"), [(RED, 0), (BLUE, 1)])
def test_a_tie_after_the_last_turn_goes_to_the_second_player(first, chance):
    state = position(turn=40, first=first)
    engine = engine_of("bash", 2)
    assert engine.chances(state)[RED] == chance
    assert engine.options(seen(state), 1, Random(1))[0].chances[RED] == chance


def test_each_unseen_card_is_in_its_share_of_the_guessed_hands():
    state, _ = dealt(1)
    foe = 1 - state.active
    held = Counter(key for each in worlds(seen(state), 9) for key in each.state.sides[foe].hand)
    assert [*held.values()] == [4] * 9


@pytest.mark.parametrize("rule", ["none", "last_stand", "ill_wind"])
def test_no_answer_depends_on_an_earlier_question(rule):
    (state, table), used = dealt(5, house_rules=rule), engine_of("bash", 2)
    while not state.outcome and state.turn < 10:
        assert used.chances(state) == engine_of("bash", 2).chances(state)
        options = used.options(seen(state), 0.03, Random(1))
        assert options == engine_of("bash", 2).options(seen(state), 0.03, Random(1))
        assert options[0].actions[0] in RULES.legal(state)
        RULES.apply(state, options[0].actions[0], table)


def test_the_blunder_that_is_planted_is_a_plainly_bad_move():
    view = seen(position("cereal_killer@N2", "swordfish@B1", active=BLUE))
    found = {blunder(view, Random(seed)) for seed in range(30)}
    assert END_TURN in found
    assert attack("B1", "N2") not in found
