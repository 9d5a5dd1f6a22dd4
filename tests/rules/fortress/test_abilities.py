"""Jayne has combat 6, strikes of 8 pierce, 7 blunt and 8 blunt, 5 LP, and 4 in every stat."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from game.rules.chance import SeededTable
from game.rules.fortress import RULES, effects, exchanges, meeting, odds, play
from game.rules.fortress import actions as a
from game.rules.fortress import events as e
from game.rules.fortress.abilities import Condition, Effect, Ref
from game.rules.fortress.ability_text import move_text
from game.rules.fortress.actor import Actor
from game.rules.fortress.cards import Card
from game.rules.fortress.guards import foe_life
from game.rules.fortress.opening import full_piles
from game.rules.fortress.shops import stock_up
from tests.rules.fortress.positions import (
    CARDS,
    EAST,
    FIRST,
    LAIR,
    MID,
    QUIET,
    Position,
    d6,
    dealt,
    ed6,
)
from tests.rules.fortress.test_combat import FOREHAND, GLANCES, LANDS, NO_ESCAPE, totals, values

WIN, LOSE, NOTHING = ed6(6, 1), ed6(1, 6), ed6(0, 0)
PASSES, FAILS = ed6(4), ed6(3)
DODGE, BLOCK, CHARGE = map(a.Respond, ("dodge", "block", "charge"))


def strong():
    """Combat 14, strikes of 18, 12 and 18."""
    return Position().set(brutality=9, grace=9)


def in_region(theme, game=None):
    game = game or Position()
    board = game.state.setup.board
    themes = tuple(theme if each == "halls" else each for each in board.themes)
    game.rules(board=replace(board, themes=themes), themes=CARDS.themes)
    return game.set(piles=full_piles(game.state.setup))


def using(game, *listed):
    actor = Actor(game.state, 0, SeededTable(0), [])
    effects.use(actor, Card(id="x", name="X"), listed)
    play.run_on(actor)
    return game


def at_the_boss(boss, game=None):
    game = (game or strong()).lay(19).set(cell=19, boss=boss).carry("thunderstone")
    return game.do(a.Move(LAIR), FIRST)


@pytest.mark.parametrize(
    ("asked", "holds"),
    [
        (Condition(hero=(Ref("oda", ""), Ref("jayne", ""))), True),
        (Condition(hero=(Ref("oda", ""),)), False),
        (Condition(carries=Ref("leather", ""), gear="two_hands", brutality=4), True),
        (Condition(carries=Ref("gem", "")), False),
        (Condition(gear="heavy"), False),
        (Condition(grace=5), False),
        (Condition(gold=1), False),
        (Condition(level=2), False),
        (Condition(life_at_most=4), False),
        (Condition(foe="beast"), False),
    ],
)
def test_sf46_a_condition_asks_who_you_are_and_what_you_carry(asked, holds):
    game = using(Position(), Effect("gold", 5, when=asked), Effect("exp", unless=asked))
    assert (game.hero.gold, game.hero.exp) == ((5, 0) if holds else (0, 1))


def test_sf46_effects_happen_in_order_and_death_stops_them():
    game = using(Position(), Effect("stat", -2, stat="grace"), Effect("lose", item="leather"))
    assert (game.hero.grace, game.hero.armour) == (2, None)
    assert using(Position(), Effect("clue", 2)).hero.knows == ("element", "nature")
    assert using(Position(), Effect("hurt", 9), Effect("exp")).hero.exp == 0


def test_sf46_a_thief_robs_on_meeting_and_runs_unless_wounded():
    game = Position().set(gold=200).hold("red").stack("halls encounters", "pilfer_imp")
    game.do(a.Explore("N"), FIRST, d6(5), FIRST, d6(3)).do(a.Attack(), NOTHING)
    assert (game.hero.gold, game.told(e.FightEnded)[0].how) == (150, "bolted")


def test_sf46_help_comes_once_the_caller_is_dead():
    game = Position().facing("orch_pikeman").do(a.Attack(), NOTHING)
    game.carry("thunderstone").do(a.Throw("thunderstone"), d6(3))
    assert (game.hero.exp, game.hero.fight.exchanges, game.hero.marks) == (1, 0, ())


def test_sf47_marks_stack_to_their_most_and_end_with_the_fight():
    game = Position().facing("rime_eel").do(a.Attack(), NOTHING).do(a.Attack(), NOTHING)
    assert (game.hero.marks, values(game)[0]) == (("chill",) * 3, (3, 0))
    assert game.do(a.Throw("thunderstone")).hero.marks == ()


def test_sf47_poison_lasts_until_a_rest_and_a_ring_keeps_off_its_mark():
    game = Position().facing("grave_ghoul").do(a.Attack(), LOSE, GLANCES, NO_ESCAPE)
    assert game.do(a.Throw("thunderstone")).hero.marks == ("poison",)
    assert game.do(a.Meditate(), FIRST).hero.marks == ()
    ringed = Position().carry("rime_ring").facing("rime_eel")
    assert ringed.do(a.Attack(), NOTHING).hero.marks == ()


def test_sf47_a_web_holds_one_who_lost():
    game = Position().set(marks=("web",)).facing("skeleton").do(a.Attack(), LOSE, GLANCES)
    assert game.options(a.Flee) == []


def test_sf48_a_champion_makes_its_moves_in_turn():
    game = Position().facing("head_chef", move=2)
    combat = CARDS.monsters["head_chef"].combat
    assert values(game)[1] == (combat - 4, 0)  # he tastes the soup
    assert values(game.do(a.Attack(), NOTHING))[1] == (combat, 0)  # and then chops


def test_sf48_a_wound_foils_what_it_was_preparing():
    def life_after(*dice):
        game = Position().facing("head_chef", move=2, wounds=2).do(a.Attack(), *dice)
        return foe_life(game.state, game.hero) - CARDS.monsters["head_chef"].life

    assert (life_after(NOTHING), life_after(WIN, FOREHAND, LANDS)) == (0, -3)


@pytest.mark.parametrize(("dice", "life"), [((PASSES, LOSE), 5), ((FAILS, LOSE, LANDS), 4)])
def test_sf49_a_dodge_is_a_grace_test(dice, life):
    game = Position().facing("head_chef", move=2).do(DODGE, *dice, NO_ESCAPE)
    assert (totals(game)[0], game.hero.life, game.hero.marks) == (1 + 6 - 2, life, ())


def test_sf49_a_block_sheds_ailments_and_staggers_a_foe_whose_blow_fails():
    game = Position().set(marks=("burn", "edge")).facing("head_chef")
    game.do(BLOCK, LOSE, ed6(0, 3), NO_ESCAPE)
    assert (totals(game, 1)[0], game.hero.marks) == (3 + 5 + 4, ("edge", "stagger"))
    assert strong().facing("head_chef").do(BLOCK, WIN).told(e.Spared)


def test_sf49_a_charge_doubles_the_stakes():
    game = strong().facing("head_chef").do(CHARGE, PASSES, WIN, FOREHAND, LANDS)
    assert game.hero.fight.wounds == 2
    assert (
        Position().facing("head_chef", move=2).do(CHARGE, FAILS, LOSE, LANDS, NO_ESCAPE).hero.life
        == 3
    )


def test_sf49_an_answer_is_spent_until_a_plain_attack_and_a_common_foe_takes_none():
    game = Position().facing("dowager").do(BLOCK, NOTHING)
    assert game.refusal(BLOCK).rule == "SF-49"
    assert BLOCK in game.do(a.Attack(), NOTHING).legal
    assert Position().facing("skeleton").options(a.Respond) == []


def test_sf50_the_sixth_plain_attack_is_to_the_finish_and_twelve_exchanges_end_it():
    game = Position().facing("skeleton")
    for _ in range(5):
        game.do(a.Attack(), NOTHING)
    assert game.do(a.Attack(), NOTHING * 7).told(e.FightEnded)[0].how == "bolted"


def test_sf50_a_guard_drives_out_a_hero_who_is_spent():
    game = Position(sites={MID: "den"}).facing("troll", guard=True, exchanges=11)
    assert game.do(a.Attack(), NOTHING).options(a.Explore | a.Wait) == [a.Explore("N")]


@pytest.mark.parametrize("habit", ["first", "last", "answers"])
def test_sf50_no_fight_is_more_than_six_presses_of_one_button(habit):
    most, rng = 0, Random(0)
    foes = [*CARDS.bosses, *(key for key, foe in CARDS.monsters.items() if foe.moves), "troll"]
    for seed, foe in enumerate(foes * 2):
        game, presses = Position("borrik").set(persistence=9, brutality=7, grace=7), Counter()
        state, table = game.hold(*["red", "green", "blue"] * 2).state, SeededTable(seed)
        state.agenda = []
        meeting.be_ambushed(Actor(state, 0, table, []), foe)
        while game.hero.fight:
            legal = [x for x in game.legal if type(x) not in a.FREE | {a.Flee}] or game.legal
            answers = game.options(a.Respond) if habit == "answers" else []
            action = rng.choice(answers) if answers else legal[-(habit == "last")]
            presses[action] += 1
            play.apply(state, action, table)
        most = max(most, *presses.values())
    assert 3 <= most <= 6


def test_sf51_a_power_is_paid_for_in_its_colour():
    game = strong().hold("red", "blue").facing("troll")
    assert game.refusal(a.Respond("knock_twice")).reason == "Knock Twice costs 2 red, face down."
    game.hold("red", "red").do(a.Respond("knock_twice"), WIN, FOREHAND, LANDS)
    assert (game.hero.exp, game.hero.hand) == (2, ())


def test_sf51_a_draught_is_an_answer_and_a_roaming_power_comes_once_a_level():
    game = Position().set(life=2).carry("draught").facing("troll").do(a.Respond("swig"), WIN)
    assert (game.hero.life, game.hero.count("draught")) == (3, 0)
    cook = Position("cook_marl").set(life=1).hold(*["green", "blue"] * 2).do(a.Invoke("elevenses"))
    assert (cook.hero.life, cook.state.round, cook.options(a.Invoke)) == (2, 1, [])


def test_sf52_a_level_draws_three_talents_and_a_clue_brings_one_that_answers_it():
    def levelled(**fields):
        game = Position().rules(talents=CARDS.talents).set(exp=2, **fields).facing("skeleton")
        return game.do(a.Throw("thunderstone")).do(a.Raise(("brutality", "grace")), (FIRST,) * 3)

    game = levelled()
    assert game.hero.offered == ("battering_ram", "born_lucky", "both_hands")
    assert game.do(a.Learn("born_lucky")).sheet.totals["test"] == 2
    assert levelled(knows=("element",)).hero.offered[0] == "fire_walker"


def test_sf53_a_clue_brings_out_its_pair_of_remedies_and_only_a_staple_is_always_there():
    setup = dealt(map="old_fortress")
    for stock in stock_up(setup, SeededTable(1)).values():
        assert len(stock) == 1 + 4 + 6
        assert set(stock[5:]) == {kind.remedies[0] for kind in CARDS.kinds.values()}
    game = Position(sites={MID: "shop"}).set(gold=900).do(a.Use())
    assert game.refusal(a.Buy("ember_ring")).rule == "SF-53"
    assert a.Buy("ember_ring") in game.set(secrecy="unknowable").legal
    assert a.Buy("rime_ring") in game.set(secrecy="mystery", knows=("element",)).legal
    game.do(a.Buy("draught")).do(a.Buy("ember_ring"))
    assert (a.Buy("draught") in game.legal, game.refusal(a.Buy("ember_ring")).rule) == (
        True,
        "SF-36",
    )


def test_sf54_an_illusion_hides_among_decoys_until_a_lens_is_used():
    game = at_the_boss("mirage_wyrm").set(marks=("decoy",) * 2)
    assert at_the_boss("mirage_wyrm").hero.marks == game.hero.marks
    game.carry("true_lens").do(a.Respond("look_closely"), WIN, FOREHAND, LANDS)
    assert (game.hero.marks, game.state.guard_wounds) == ((), {LAIR: 1})


def test_sf54_the_undead_get_up_once_unless_the_bell_has_tolled():
    def felled(game):
        life = foe_life(game.state, game.hero)
        game.set(guard_wounds={LAIR: life - 1}).do(a.Throw("thunderstone"))
        return game.hero.fight and foe_life(game.state, game.hero)

    assert felled(at_the_boss("ashen_legion")) == 3
    game = at_the_boss("ashen_legion").carry("sextons_bell")
    assert felled(game.do(a.Respond("toll"), NOTHING)) is None


def test_sf54_a_swarm_thins_a_beast_is_maddened_and_frost_creeps():
    game = at_the_boss("winter_pack")
    assert game.hero.marks == ("throng",) * 3
    game.set(fight=replace(game.hero.fight, move=1))  # not its Howl
    game.set(guard_wounds={LAIR: foe_life(game.state, game.hero) - 4}).do(a.Throw("thunderstone"))
    assert game.hero.marks == ("chill", "frenzy", "throng", "throng")


def test_sf54_fire_burns_on():
    game = at_the_boss("ashen_legion", Position()).do(a.Attack(), LOSE, GLANCES, NO_ESCAPE)
    life = game.hero.life
    assert game.do(a.Attack(), FAILS, NOTHING).hero.life == life - 1


@pytest.mark.parametrize(("strike", "slain"), [(1, False), (3, True)])
def test_sf55_in_the_crypt_only_a_blunt_blow_keeps_the_dead_down(strike, slain):
    game = in_region("crypt").facing("skeleton").do(a.Attack(), WIN, d6(strike), LANDS)
    assert game.hero.exp == slain


def test_sf55_a_rule_counts_only_in_its_region_and_a_delve_ends_on_the_miniboss():
    game = in_region("warren").facing("skeleton")
    assert (values(game)[0], values(game.lay(22).set(cell=22))[0]) == ((4, 0), (6, 0))
    for setup in (dealt(seed=seed, format="delve") for seed in range(8)):
        (side,) = (theme for theme in setup.themes.values() if theme.side)
        assert setup.format.den_guard == side.miniboss


@pytest.mark.parametrize(
    ("hazard", "dice", "harm"),
    [
        ("pit", (FAILS, FIRST), (5, ("limp",), 50)),
        ("lava", (FAILS,), (4, (), 0)),
        ("acid", (), (5, ("rust",), 0)),
        ("spikes", (FAILS, LANDS), (4, (), 0)),
    ],
)
def test_sf56_each_hazard_does_its_own_harm(hazard, dice, harm):
    hero = Position().lay(EAST, hazard).do(a.Move(EAST), *dice, QUIET).hero
    assert (hero.life, hero.marks, hero.gold) == harm


def test_sf57_the_designers_rules_have_no_hand_limit_and_draw_the_objective():
    game = Position(house_rules="designer").hold(*["red"] * 9).do(a.Meditate(), FIRST)
    assert (len(game.hero.hand), game.state.prompt) == (10, "turn")
    assert len({dealt(seed=seed, house_rules="designer").objective for seed in range(6)}) > 1


def test_sf57_a_house_rule_may_wait_for_a_moment_and_bind_one_seat():
    game = Position("jayne", "oda", house_rules="last_stand@1").set(life=2).facing("skeleton")
    game.do(a.Attack(), LOSE, LANDS, NO_ESCAPE)
    assert (RULES.moments(game.view(), 0), values(game)[0]) == (("last_life",), (8, 0))


def test_each_level_of_danger_keeps_all_of_the_one_before():
    levels = [dealt(house_rules=f"danger_{n}").house[0] for n in range(1, 6)]
    parts = [{*rule.sets, *rule.effects} for rule in levels]
    assert all(lower < higher for lower, higher in pairwise(parts))


def test_sf54_every_boss_has_a_move_that_one_answer_stops():
    for boss in CARDS.bosses.values():
        assert any(x.unless and x.unless.answer for x in boss.moves[0].effects), boss.id
    assert move_text(CARDS.bosses["mirage_wyrm"].moves[0]) == (
        "It has -3 combat. Unless you wound it or use Dodge: lose 2 LP."
    )
    now = odds.facing(at_the_boss("candle_king").view())
    dodge, block = (CARDS.powers[key] for key in ("dodge", "block"))
    assert all(end.hurt for end, _ in exchanges.exchange(now, block))
    assert not all(end.hurt for end, _ in exchanges.exchange(now, dodge))
