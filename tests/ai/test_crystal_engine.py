from random import Random

import pytest
from msgspec.structs import replace

from game.ai.crystal.features import FEATURES, Features
from game.ai.registry import engine_of, plan
from game.content.registry import active_shelf
from game.content.shelf import Choices
from game.rules.chance import SeededTable
from game.rules.crystal import RULES
from game.rules.crystal.cards import Deck, Effect, Hero, Member
from game.rules.crystal.play import READY
from game.rules.crystal.state import Assign, Setup, Side, State


def member(key, kind, amount, *numbers):
    effects = (Effect(kind, amount),)
    return Member(id=key, name=key, rarity="common", effects=effects, numbers=numbers)


def deck(*party):
    blow = (Effect("direct", 1),)
    hero = Hero(id="new", name="New", rarity="common", effects=blow, cost=3, barrier_look="")
    return Deck("Unheard of", hero, party)


PLAIN = deck(member("spark", "energy", 1, 1, 2, 3), member("coin", "gold", 1, 1, 2, 3))


def test_cards_that_no_training_met_are_judged_by_what_they_do():
    strong = deck(member("blaze", "energy", 3, 1, 2, 3), PLAIN.party[1])
    even, uneven = (
        engine_of("crystal", 2).rate([State(Setup((own, PLAIN)), (Side(), Side()))])[0]
        for own in (PLAIN, strong)
    )
    assert even == 0.5
    assert uneven > 0.7


def test_a_cards_id_changes_no_feature():
    renamed = deck(*(replace(each, id=each.id.upper()) for each in PLAIN.party))
    rows = [Features().rows(State(Setup((d, PLAIN)), (Side(), Side()))) for d in (PLAIN, renamed)]
    assert rows[0] == rows[1]
    assert len(rows[0][0]) == len(FEATURES)


def test_master_takes_a_sure_win_and_passing_it_up_is_costly():
    sides = Side(health=1, energy=2, roll=(3, 6)), Side(health=1, roll=(6, 6))
    view = RULES.view(State(Setup((PLAIN, PLAIN)), sides), 0)
    assert plan("crystal", view, "ai:master", 1, 0.1) == [Assign("spark", (3,)), READY]
    engine = engine_of("crystal", 2)
    best = engine.options(view, 0.1, Random(1))[0]
    assert best.chances == pytest.approx((1, 0))
    assert engine.gain(view, best, READY, Random(1))[0] > 0.05


def test_no_answer_depends_on_an_earlier_question():
    setup = active_shelf("crystal").setup(Choices(("ai:master",) * 2), 5)
    table, used = SeededTable(5), engine_of("crystal", 2)
    state = RULES.start(setup, table)
    while not state.outcome:
        used.chances(state)
        view = RULES.view(state, RULES.to_move(state))
        options = used.options(view, 0.05, Random(1))
        assert options == engine_of("crystal", 2).options(view, 0.05, Random(1))
        RULES.apply(state, options[0].actions[0], table)
