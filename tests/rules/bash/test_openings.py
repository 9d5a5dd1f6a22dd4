"""What the shipped cards can do on the default map."""

import pytest
from msgspec.structs import replace

from game.content.shelf import Choices
from game.rules.bash import RULES
from game.rules.bash.actions import Attack, Cast, Hire, Move
from game.rules.bash.cards import Deck
from game.rules.bash.state import Side, State, Unit
from game.rules.chance import ScriptedTable
from tests.rules.bash.positions import BLUE, RED, SHELF


def empty_map(active, **options):
    """Turn 1, with the whole pool for both decks and nothing in either hand."""
    setup = SHELF.setup(Choices(("human", "human"), (), options), 1)
    pool = Deck("Pool", tuple(SHELF.cards.values()))
    setup = replace(setup, decks=(pool, pool), first=active)
    sides = (Side(30, (), 0, (), ()), Side(30, (), 0, (), ()))
    return State(setup, [None] * len(setup.board.grids), 1, active, 8, None, None, sides)


def after(state, action):
    later = state.copy()
    RULES.apply(later, action, ScriptedTable())
    return later


def first_turn_hit(start):
    """The actions of any first turn that hurts the foe, whichever cards the hand holds.

    Each card is offered once. Left out are the spells that only change a noble's health.
    """
    seat = start.active
    pool = [
        k for k, c in SHELF.cards.items() if not (c.is_spell and c.effect in ("damage", "heal"))
    ]
    waiting, met = [(start, frozenset(), ())], set()
    while waiting:
        state, used, line = waiting.pop()
        offered, hand = state.copy(), state.sides[seat].hand
        offered.sides[seat].hand += tuple(key for key in pool if key not in used)
        for action in RULES.legal(offered)[: None if state.pending else -1]:
            dealt, is_new = (
                state.copy(),
                isinstance(action, Hire | Cast) and action.card not in hand,
            )
            dealt.sides[seat].hand += (action.card,) if is_new else ()
            later, spent = after(dealt, action), used | ({action.card} if is_new else set())
            if later.sides[1 - seat].health < 30:
                return (*line, action)
            key = (*later.units, later.coins, later.pending, later.sides[seat].hand, spent)
            if key not in met:
                met.add(key)
                waiting.append((later, spent, (*line, action)))
    return None


def test_no_mercenary_hits_a_noble_before_its_owners_first_turn():
    """The map is the same from either side, which test_boards.py checks."""
    assert first_turn_hit(empty_map(RED)) is None


def test_the_search_finds_such_a_hit_on_crossroads():
    assert isinstance(first_turn_hit(empty_map(RED, map="crossroads"))[-1], Attack)


@pytest.mark.parametrize("board", ["high_street", "crossroads"])
def test_swordfish_from_the_hand_kills_cereal_killer_unharmed_wherever_it_stands(board):
    start = empty_map(BLUE, map=board)
    chart = start.setup.board
    for grid in (*chart.fields, *chart.deploys[RED], *chart.deploys[BLUE]):
        state = start.copy()
        state.units[grid], state.sides[BLUE].hand = Unit("cereal_killer", RED), ("swordfish",)
        lines = [state]
        for kinds in (Hire, Move, Attack):
            lines += [after(s, a) for s in lines for a in RULES.legal(s) if isinstance(a, kinds)]
        assert any([u.card for u in s.units if u] == ["swordfish"] for s in lines), grid


def test_swordfish_is_deck_bs_only_answer_that_lives():
    killer = SHELF.cards["cereal_killer"]
    able = [card for card in SHELF.decks["b"].cards if card.atk >= killer.defence]
    assert [c.id for c in able if c.range > killer.range or c.defence > killer.atk] == ["swordfish"]
