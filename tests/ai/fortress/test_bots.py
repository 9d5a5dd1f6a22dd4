from random import Random

import pytest

from game.ai.fortress import decide
from game.ai.fortress.appraisal import Rates, win_chance
from game.ai.fortress.play_style import STYLES
from game.ai.registry import plan
from game.content.shelf import Choices
from game.lab.simulate import SimulationRequest, simulate
from game.rules.fortress.actions import (
    Answer,
    Attack,
    Buy,
    ChooseStrike,
    Consume,
    Dig,
    Equip,
    Flee,
    Meditate,
    Move,
    Nudge,
    Offer,
    Respond,
    Use,
)
from game.tools.figures.fortress_handicaps import style_of, wins
from tests.rules.fortress.positions import EAST, MID, WEST, Position, d6, ed6

HARD = STYLES["hard"]


def choice(game, seat=0):
    return decide(game.view(seat), HARD, Random(0))


def test_win_chance_is_a_race_of_wounds():
    assert win_chance(Rates(0.2, 0.2), life=2, foe_life=1) == pytest.approx(3 / 4)
    assert win_chance(Rates(0.4, 0.2), life=1, foe_life=2) == pytest.approx(4 / 9)


def test_it_spends_fuel_to_save_a_wound():
    game = Position().hold("blue").facing("skeleton").do(Attack(), ed6(1, 6), ed6(5, 3))
    assert choice(game) == Nudge(1)


def test_it_takes_a_hammer_to_a_skeleton_and_chooses_the_stab_against_a_knight():
    game = Position().set(brutality=5).carry(weapon="hatchet").facing("skeleton")
    assert choice(game) == Equip("weapon", "warhammer")
    chosen = choice(Position().hold("red").facing("bone_knight"))
    assert (type(chosen), chosen.strike) == (ChooseStrike, 2)


def test_it_flees_a_horror_when_nearly_dead():
    game = Position().set(life=1).facing("gibbering_mass")
    assert isinstance(choice(game.do(Attack(), ed6(1, 6), ed6(0, 7), d6(6))), Flee)


def test_the_answer_to_one_move_hangs_on_the_heros_build_life_and_things():
    def answer(*items, **fields):
        game = Position(sites={MID: "den"}, delve=True).set(**{"brutality": 6} | fields)
        game.facing("dowager", guard=True, move=2, exchanges=1).hero.items = game.hero.items[:2]
        return choice(game.carry(*items)).power

    assert answer(grace=8) == "dodge"
    assert answer(marks=("burn",), persistence=3, life=2) == "block"
    assert answer(life=1, brutality=9, grace=2, persistence=1) == "charge"


def test_it_uses_what_it_brought_for_the_boss():
    game = Position().set(cell=24, brutality=8, grace=7, marks=("decoy", "decoy")).lay(19)
    game.carry("true_lens").facing("glass_widow", guard=True, move=3, exchanges=1)
    game.hero.items = game.hero.items[:-1]
    assert choice(game) == Respond("look_closely")


def test_only_attacking_loses_delves_that_answering_wins():
    def won(handicap):
        return wins(style_of(handicap, "delve"), range(12), format="delve")

    assert won("hard") >= won("fight") + 3


def test_it_heals_when_hurt():
    assert choice(Position().set(life=2).carry("draught")) == Consume("draught")
    assert choice(Position(sites={EAST: "pool"}).set(life=2)) == Move(EAST)


@pytest.mark.parametrize(("boss", "ring"), [("ember_brood", "ember"), ("winter_pack", "rime")])
def test_it_buys_what_the_clues_call_for(boss, ring):
    game = Position(sites={MID: "shop"}).set(
        gold=300, boss=boss, knows=("element", "nature", "form")
    )
    game.set(items=(), brutality=6).carry(
        weapon="assassins_dagger", armour="plate", offhand="buckler"
    )
    assert choice(game) == Use()
    assert choice(game.do(Use())) == Buy(f"{ring}_ring")


def test_it_digs_when_walled_in():
    game = (
        Position().hold(*["red stance"] * 3, *["blue"] * 5).lay(MID, exits="S").lay(17, exits="S")
    )
    assert isinstance(choice(game), Dig)


def test_it_carries_a_finished_objective_to_an_entrance():
    game = Position(sites={WEST: "entrance"}, objective="alms").set(gold=1000)
    assert choice(game) == Move(WEST)


@pytest.mark.parametrize(("give", "take", "accepts"), [(100, None, True), (50, "sword", False)])
def test_a_rival_accepts_only_what_pays(give, take, accepts):
    game = Position("jayne", "borrik", mode="rivals").set(gold=100).do(Offer(1, give, take))
    assert choice(game, seat=1) == Answer(accepts)


def test_in_a_delve_it_does_not_linger_at_the_last_door():
    game = Position(sites={EAST: "den"}, delve=True)
    game.state.round = 50
    assert choice(game) == Meditate()  # as it would before a boss
    assert plan("fortress", game.view(), "ai:hard", seed=0) == [Move(EAST)]


def test_hard_wins_delves_that_random_loses():
    def won(bot):
        return simulate(
            SimulationRequest("fortress", Choices((bot,), (), {"format": "delve"}), 16)
        ).wins[0]

    assert won("ai:hard") >= won("random") + 8


def test_rushing_the_lair_does_worse_than_preparing():
    assert wins(HARD, range(6)) >= wins(style_of("rush"), range(6)) + 2
