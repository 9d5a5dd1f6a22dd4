"""What the table promises, against what the rules then do."""

from fractions import Fraction
from random import Random

import pytest

from game.content.registry import active_shelf
from game.rules.chance import ScriptedTable, SeededTable
from game.rules.crystal import RULES
from game.rules.crystal.advice import reason
from game.rules.crystal.cards import Deck
from game.rules.crystal.events import Charged, Levelled
from game.rules.crystal.odds import best_hope, trick_odds
from game.rules.crystal.play import READY
from game.rules.crystal.state import Assign, Setup, UseTrick
from game.rules.crystal.tricks import trick_of
from game.scenes.crystal import forecast
from tests.rules.probes.crystal import DEALS

SHELF = active_shelf("crystal")


def decisions(choices):
    rng, table = Random(1), SeededTable(1)
    state = RULES.start(SHELF.setup(choices, 1), table)
    while not RULES.result(state):
        yield state.copy(), RULES.view(state, RULES.to_move(state))
        RULES.apply(state, rng.choice(RULES.legal(state)), table)


def position(members, *roll):
    deck = Deck("", SHELF.heroes["fighter"], tuple(SHELF.members[key] for key in members))
    return RULES.start(Setup((deck, deck)), ScriptedTable(*[face - 1 for face in roll] * 2))


@pytest.mark.parametrize("choices", DEALS)
def test_each_badge_is_what_the_round_brings_if_the_foe_places_nothing(choices):
    for state, view in decisions(choices):
        if view.own.tricks:
            continue
        shown, events = forecast.expected(view), []
        state.sides[1 - view.seat].placed = ()
        while state.round == view.round and not state.outcome:
            events += RULES.apply(state, READY, SeededTable(0))
        for seat, (before, after) in enumerate(zip(view.sides, state.sides, strict=True)):
            mine = [event for event in events if getattr(event, "seat", None) == seat]
            for stat, spent_by in (
                ("health", ()),
                ("barrier", ()),
                ("gold", Levelled),
                ("energy", Charged),
            ):
                spent = sum(event.paid for event in mine if isinstance(event, spent_by))
                change = getattr(after, stat) - getattr(before, stat) + spent
                assert shown.changes[seat][stat] == change
            acts = sum(isinstance(event, Charged) for event in mine)
            assert seat != view.seat or shown.by_phase.get("hero", "×0") == f"×{acts}"


def test_each_chance_of_a_reroll_is_the_share_of_faces_that_bring_it():
    checked = 0
    for state, view in (each for choices in DEALS for each in decisions(choices)):
        for move in RULES.legal(state):
            if isinstance(move, UseTrick) and trick_of(view.deck, move.member) == "reroll":
                reached = []
                for face in range(6):
                    after = state.copy()
                    RULES.apply(after, move, ScriptedTable(face))
                    after.sides[0].tricks = after.sides[1].tricks = ()
                    after.turn = view.seat
                    reached += {m.member for m in RULES.legal(after) if isinstance(m, Assign)}
                for member, chance in trick_odds(view, move).reach.items():
                    assert chance == Fraction(reached.count(member), 6)
                checked += 1
    assert checked > 20


def test_a_badge_gives_the_hints_figure_when_a_reroll_only_brings_another_member_in_reach():
    view = RULES.view(position(("kitten", "carter", "imp"), 1, 4), 0)
    move = UseTrick("kitten", 1)
    assert best_hope(view, move) == (Fraction(2, 6), "carter")  # a 4 or a 5 makes 8 or 9
    assert reason(view, [move]).startswith("33% to reach Hob")


def test_an_attack_on_no_barrier_is_not_worth_a_warning():
    state = position(("goose", "dog", "cook"), 3, 5)
    state.sides[1].barrier = 0
    view = RULES.view(state, 0)
    assert not forecast.is_useful(view, Assign("goose", (3,)))
    assert forecast.is_useful(view, Assign("cook", (5,)))


def test_the_threat_is_what_the_foes_dice_could_cost_and_a_barrier_lessens_it():
    state = position(("pony", "beetle", "dog"), 4, 4)
    state.sides[0].barrier, state.sides[1].energy = 0, 1
    assert forecast.expected(RULES.view(state, 0)).threat == 3
    RULES.apply(state, Assign("beetle", (4,)), ScriptedTable())
    assert forecast.expected(RULES.view(state, 0)).threat == 0


@pytest.mark.parametrize(("foes_roll", "least"), [((4, 4), 0), ((), 3)])
def test_the_least_dealt_allows_for_a_barrier_that_the_foes_dice_can_raise(foes_roll, least):
    state = position(("pony", "beetle", "dog"), 4, 4)
    state.sides[0].energy, state.sides[1].barrier, state.sides[1].roll = 1, 0, foes_roll
    RULES.apply(state, Assign("pony", (4,)), ScriptedTable())
    shown = forecast.expected(RULES.view(state, 0))
    assert (shown.changes[1]["health"], shown.least_dealt) == (-3, least)
