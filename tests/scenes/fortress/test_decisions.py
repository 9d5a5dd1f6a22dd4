from fractions import Fraction

import pygame
import pytest

from game.rules.fortress import actions as a
from game.rules.fortress.actions import Intuition
from game.rules.fortress.state import Contest, Modifier, Score, Task, Verdict
from game.rules.phrases import percent
from tests.rules.fortress.positions import MID, Position
from tests.scenes.fortress.seating import seated, shown, taken
from tests.scenes.players.fortress import by_keyboard, by_mouse


def asked(position, prompt):
    return position.set(agenda=[Task("turn", 0), Task(prompt, 0)])


def short_by_one():
    contest = Contest(
        "damage", Score(1, (Modifier("Warhammer", 7),)), Score(5, (Modifier("x", 3),))
    )
    position = Position().facing("skeleton").hold("red").set(contest=contest)
    return position.set(agenda=[Task("harm", 0), Task("nudge", 0)])


DECISIONS = {
    a.Buy("mail"): lambda: asked(Position(sites={MID: "shop"}).set(gold=200), "shop"),
    a.Sell("leather"): lambda: asked(Position(sites={MID: "shop"}), "shop"),
    a.Use("gold"): lambda: Position(sites={MID: "altar"}).set(gold=200, curse="butterfingers"),
    a.Struggle(): lambda: Position(sites={MID: "jail"}).set(jail_tries=0),
    a.Offer(1, "leather", 50): lambda: _with_gold(Position("jayne", "oda")),
    a.SwapClues(1): lambda: Position("jayne", "oda", mode="rivals").set(knows=("form",)),
    a.Answer(accept=False): lambda: asked(
        Position("jayne", "oda").set(offer=a.SwapClues(0), turn=1), "offer"
    ),
    a.Sneak(): lambda: asked(Position().facing("skeleton"), "meeting"),
    a.Throw("thunderstone"): lambda: Position().facing("skeleton"),
    a.Play(Intuition("red", "stance"), "offensive"): lambda: (
        Position().facing("skeleton").hold("red stance")
    ),
    a.Nudge(1): short_by_one,
    a.Strike(2, Intuition("red")): lambda: asked(
        Position().facing("skeleton").hold("blue", "blue", "red"), "strike"
    ),
    a.Press(sure=False): lambda: asked(Position().facing("troll"), "critical"),
    a.Flee("W"): lambda: asked(Position().facing("troll"), "flight"),
    a.Raise(("grace",)): lambda: asked(Position(), "blessing"),
    a.Discard(Intuition("red")): lambda: asked(Position().hold("blue", "red"), "offering"),
    a.Dump("plate"): lambda: asked(Position().carry("plate", "mail", "mail"), "burden"),
}


def _with_gold(position):
    position.state.heroes[1].gold = 50
    return position


@pytest.mark.parametrize("way", [by_mouse, by_keyboard])
@pytest.mark.parametrize("action", DECISIONS, ids=repr)
def test_every_rare_question_can_be_answered(home, action, way):
    with seated(home, DECISIONS[action]()) as driver:
        way(driver, action)
        assert taken(driver) == [action]


def test_gear_is_dragged_on_and_off_and_a_misfit_springs_back(home):
    with seated(home, Position().carry("mail")) as driver:
        driver.drag(("spare", "mail"), ("slot", "weapon"))
        assert taken(driver) == []
        assert "That does not go there." in shown(driver)
        driver.drag(("spare", "mail"), ("slot", "armour"))
        driver.until_asked()
        driver.drag(("worn", "weapon"), "pack")
        driver.until_asked()
        assert taken(driver) == [a.Equip("armour", "mail"), a.Equip("weapon", None)]
        driver.key(pygame.K_u)
        assert driver.table.match.view.own.weapon == "warhammer"
        driver.key(pygame.K_BACKSPACE)
        assert taken(driver) == []


def test_gear_goes_on_by_a_click_and_then_a_click(home):
    with seated(home, Position().carry("mail")) as driver:
        driver.click(("spare", "mail"))
        driver.click(("slot", "armour"))
        assert taken(driver) == [a.Equip("armour", "mail")]


def test_the_shop_takes_drags_both_ways_and_names_a_price_too_high(home):
    with seated(home, asked(Position(sites={MID: "shop"}).set(gold=50), "shop")) as driver:
        driver.click(("shelf", "trinkets"))
        driver.click(("ware", "draught"))
        assert "That costs 100 gold, and you have 50." in shown(driver)
        driver.drag(("worn", "armour"), "counter")
        driver.until_asked()
        driver.drag(("ware", "draught"), "pack")
        assert taken(driver) == [a.Sell("leather"), a.Buy("draught")]


def test_the_odds_are_the_rulebooks_before_the_exchange_and_the_strike(home):
    # Worked case 3: Jayne against a Skeleton.
    with seated(home, Position().facing("skeleton")) as driver:
        words = shown(driver)
        assert "win 115/144, wound it 3133/5184, be hurt 11/144" in words
        assert "('Warhammer', '+6')" in words
        assert "('Skeleton', '+4')" in words
    # The stab is 8 blunt against 3, so it fails only if the foe's die is 5 or more ahead: 8 in 144.
    won = Position().facing("skeleton", verdict=Verdict(won=True)).hold("red")
    with seated(home, asked(won, "strike")) as driver:
        assert "Stab: 94%" in shown(driver)


def test_a_game_resumed_at_a_nudge_shows_the_dice_and_the_sums(home):
    with seated(home, short_by_one()) as driver:
        assert [roll.face for roll in driver.table.staging.dice] == [1, 5]
        assert "8 against 8" in shown(driver)


def test_only_a_certainty_reads_as_one():
    chances = [Fraction(n, 1000) for n in (0, 1, 604, 999, 1000)]
    assert list(map(percent, chances)) == ["0%", "<1%", "60%", ">99%", "100%"]
