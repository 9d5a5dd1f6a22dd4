import re
from fractions import Fraction

import pygame
import pytest

from game.rules.fortress import actions as a
from game.rules.fortress.actions import Intuition
from game.rules.fortress.state import Contest, Modifier, Score, Task
from game.rules.phrases import percent
from tests.rules.fortress.positions import CARDS, MID, Position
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


def crowded():
    game = Position("jayne", "oda").facing("ashen_legion", may_flee=True, aim=1, exchanges=9)
    game.set(marks=("burn", "edge", "throng", "throng"), life=2).hold("red", "red", "blue stance")
    return game.carry("draught", "strong_tea", "bee_smoker", "sextons_bell")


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
    a.ChooseStrike(0, Intuition("red")): lambda: Position().facing("skeleton").hold("blue", "red"),
    a.Respond("block"): lambda: Position().facing("glass_widow").set(marks=("chill", "decoy")),
    a.Respond("knock_twice"): crowded,
    a.Invoke("elevenses"): lambda: Position("cook_marl").hold("green", "blue"),
    a.Learn("riposte"): lambda: asked(
        Position()
        .rules(talents=CARDS.talents)
        .set(offered=("dirty_tricks", "riposte", "last_word")),
        "talent",
    ),
    a.Strike(): lambda: asked(Position().facing("troll"), "strike"),
    a.Stay(): lambda: asked(Position().facing("troll"), "flight"),
    a.Press(sure=False): lambda: asked(Position().facing("troll"), "critical"),
    a.Flee("W"): lambda: Position().facing("troll", may_flee=True),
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
    with seated(home, Position().facing("skeleton").hold("red")) as driver:
        assert re.search(r"Aim \S*75%", shown(driver))


def test_a_ware_is_compared_with_the_heros_gear_and_warns_of_its_weight(home):
    with seated(
        home, asked(Position(sites={MID: "shop"}).set(knows=("element",)), "shop")
    ) as driver:
        assert "Too heavy: −2 Grace" in shown(driver)  # the Greataxe: burden 6 against B 4
        assert "Combat 6 to 5" in shown(driver)
        assert "Only against Frost" in shown(driver)  # the Rime Ring


def test_a_level_shows_all_that_each_choice_changes(home):
    with seated(home, asked(Position(), "level")) as driver:
        for change in ("Damage 8/7/8 to 10/8/10", "Resists 5/5/5 to 6/6/6", "50% to 67%"):
            assert change in shown(driver)
        assert "Damage: forehand/backhand/stab" in shown(driver)


def test_a_shield_that_no_hand_can_take_says_why(home):
    with seated(home, Position().carry("buckler")) as driver:
        driver.click(("spare", "buckler"))
        assert "Your Warhammer needs both hands." in shown(driver)


def test_a_roll_that_must_beat_a_total_says_so(home):
    with seated(home, short_by_one()) as driver:
        assert "Your damage of 8 must beat 8. Intuition can add the 1" in shown(driver)


def test_meditating_with_a_full_hand_warns_of_the_limit(home):
    with seated(home, Position("oda").hold(*["red"] * 6)) as driver:
        assert "Your hand is full: 6 of 6" in shown(driver)


def test_a_champion_shows_its_next_move_its_decoys_and_a_hurt_hero(home):
    position = Position().facing("glass_widow").set(marks=("decoy", "decoy"), life=1)
    with seated(home, position) as driver:
        for part in ("Splinters", "Then: Deep Freeze", "battered"):
            assert part in shown(driver)
        assert driver.table.stage.is_shown(("double", 1))


def test_a_game_resumed_at_a_nudge_shows_the_dice_and_the_sums(home):
    with seated(home, short_by_one()) as driver:
        assert [roll.face for roll in driver.table.staging.dice] == [1, 5]
        assert "8 against 8" in shown(driver)


def test_only_a_certainty_reads_as_one():
    chances = [Fraction(n, 1000) for n in (0, 1, 604, 999, 1000)]
    assert list(map(percent, chances)) == ["0%", "<1%", "60%", ">99%", "100%"]
