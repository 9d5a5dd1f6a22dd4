"""Chances outside a fight, worked from the rulebook, and the staged count of an exchange."""

from fractions import Fraction

from game.rules.advice import ADVISERS
from game.rules.chance import outcomes
from game.rules.fortress import actions as a
from game.rules.fortress import chances, odds, prospects
from game.rules.fortress.actor import Actor
from game.rules.fortress.cards import Perk
from tests.rules.fortress.positions import EAST, IN_KEEP, MID, Position


def test_a_hunch_shifts_the_search_roll():
    game = Position().lay(MID, "room", exits="S")
    assert prospects.of_searching(game.view()) == (
        "Nothing 38%, loot 33%, encounter 17%, hidden path 12%."  # a draught in 6, at 3 walls in 4
    )
    finds = chances.of_finds(game.trait(Perk("search", 2)).view())
    assert finds == {"nothing": Fraction(1, 6), "path": Fraction(1, 6), "loot": Fraction(4, 6)}


def test_a_face_that_is_up_cannot_be_flipped_again():
    assert prospects.of_a_good_flip(Position().hold("red").view(), a.Flip("red")) == Fraction(8, 12)
    fighting = Position().hold("red").facing("troll").view()
    assert prospects.of_a_good_flip(fighting, a.Flip("red")) == Fraction(5, 12)  # Stance and Fury
    faces = chances.of_faces(Position().hold("red", "red dash").view(), a.Flip("red"))
    assert ("dash" in faces, faces["junk"]) == (False, Fraction(3, 11))


def test_a_test_of_four_passes_half_the_time_and_the_third_try_always():
    assert chances.of_forcing(Position().lay(EAST, "door").view(), EAST) == Fraction(1, 2)
    assert chances.of_escape(Position().set(jail_tries=0).view()) == Fraction(1, 2)
    assert chances.of_escape(Position().set(jail_tries=2).view()) == 1


def test_the_bots_quick_counts_agree_with_the_rules():
    game = Position().lay(IN_KEEP)
    view = game.view()
    assert 0 < chances.of_trap(view, IN_KEEP) == odds.trap_chance(game.sheet, 8)
    risks = [chances.of_encounter(view, cell) for cell in (EAST, IN_KEEP)]
    assert risks == [Fraction(2, 6), Fraction(1, 6)]
    assert risks == [odds.encounter_chance(view, cell) for cell in (EAST, IN_KEEP)]
    assert view == game.view()


def step(state, *deeds):
    def run(table):
        actor = Actor(state.copy(), 0, table, [])
        for deed in deeds:
            deed(actor)
        return actor.state

    return outcomes(run)


def test_a_hint_quotes_the_worked_case():
    view, adviser = Position().facing("skeleton").view(), ADVISERS["fortress"]
    assert adviser.hint(view, [a.Attack()])[1:3] == (
        "Fight.",
        "60% to wound it now, and 8% to be hurt.",
    )
    assert adviser.rule_in_force(view) == "SF-22"
