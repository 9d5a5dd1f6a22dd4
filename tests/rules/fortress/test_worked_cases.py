from collections import Counter
from fractions import Fraction

import pytest

from game.rules.chance import ScriptedTable
from game.rules.fortress import events as e
from game.rules.fortress import exchanges, odds
from game.rules.fortress.actions import Attack, Explore, Nudge, Raise
from game.rules.fortress.actor import FACES, Actor
from game.rules.fortress.board import Tile
from game.rules.fortress.state import Pile
from tests.rules.fortress.positions import EAST, FIRST, MID, SOUTH, Position, d6, ed6


def figures(sheet):
    return sheet.combat, [sheet.damage(strike) for strike in range(3)]


def test_case_1_the_twelve_sided_ed6_matches_the_rerolled_d6():
    rerolled = Counter(
        {1: int(second > 3), 6: 6 + (second > 3)}.get(first, first)
        for first in range(1, 7)
        for second in range(1, 7)
    )
    assert Counter(FACES["ed6"] * 3) == rerolled


def test_case_2_winning_an_exchange():
    def wins(lead):
        return 144 * sum(p for v, p in exchanges.verdicts(lead, (0, 0), False).items() if v.won)

    def on_totals(lead):
        return sum(own + lead >= theirs for own in FACES["ed6"] for theirs in FACES["ed6"])

    below = [1, 3, 8, 16, 28, 44, 62]
    assert list(map(on_totals, range(-7, 8))) == [*below, 82, 100, 116, 128, 136, 141, 143, 144]
    assert list(map(wins, range(-7, 8))) == [*below, 81, 99, 115, 127, 135, 140, 142, 142]


def test_case_3_jayne_against_a_skeleton():
    view = Position().facing("skeleton").view()
    chances = odds.exchange_odds(view)
    assert chances.win == Fraction(115, 144)
    assert (chances.wound, chances.hurt) == (Fraction(3133, 5184), Fraction(11, 144))
    assert odds.exchange_odds(view, strike=2).wound == Fraction(163, 216)


def test_case_4_the_designers_example():
    game = Position().hold(*["red"] * 3).facing("skeleton")
    game.do(Attack(), ed6(2, 4), d6(2), ed6(1, 7))
    assert (game.state.contest.own.total, game.state.contest.foe.total) == (8, 10)
    assert game.refusal(Nudge(2)).rule == "SF-33"
    assert game.do(Nudge(3)).hero.exp == 1


@pytest.mark.parametrize(
    ("number", "start", "side", "met"), [(25, MID, "E", 0), (26, MID, "E", 1), (1, SOUTH, "S", 1)]
)
def test_case_5_explore(number, start, side, met):
    game = Position(bag=Tile("halls", 1, "SW", "corridor")).lay(start).set(round=number, cell=start)
    game.hold("red").stack("halls encounters", "troll").stack("keep encounters", "troll")
    game.do(Explore(side), FIRST, d6(4), (FIRST, *d6(3)) * met)
    assert len(game.told(e.Met)) == met
    assert side == "S" or game.state.tiles[EAST].exits == "NW"


def test_case_6_burden():
    sheet = Position().carry("mail", "buckler").sheet
    assert (sheet.burden, sheet.grace, figures(sheet)) == (6, 2, (5, [6, 7, 6]))


def test_case_7_spear():
    game = Position("oda").lay(MID, "cramped").facing("pilfer_imp", exchanges=1)
    own, imp = odds.next_footings(game.view())
    assert game.sheet.combat == 8
    assert (sum(m.amount for m in own.modifiers), own.dice) == (4, ["terrain"])
    assert (sum(m.amount for m in imp.modifiers), imp.dice) == (10, [])


def test_cases_8_and_9_armour_and_a_level():
    game = Position().set(exp=2).facing("rust_sentry").do(Attack(), ed6(7, 3), d6(1), ed6(2, 3))
    contests = [event.contest for event in game.told(e.Contested)]
    assert [(c.own.total, c.foe.total) for c in contests] == [(13, 7), (10, 9)]
    game.do(Raise(("brutality", "grace")))
    assert (game.hero.exp, game.hero.level, game.hero.life) == (4, 2, 5)
    assert figures(game.sheet) == (8, [10, 8, 10])


def test_case_10_deck():
    state = Position().state
    state.piles["horrors"] = Pile((1, 2, 3, 4), tuple(range(5, 21)))
    assert Actor(state, 0, ScriptedTable(FIRST), []).draw("horrors") == 1
    assert state.piles["horrors"] == Pile(tuple(range(2, 21)))
