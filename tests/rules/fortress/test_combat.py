"""Jayne has combat 6, strikes of 8, 7 and 8, and resists 4 + 1. A Skeleton has combat 4."""

import pytest

from game.rules.fortress import events as e
from game.rules.fortress.actions import (
    Ambush,
    Attack,
    ChooseStrike,
    Equip,
    Explore,
    Flee,
    Flip,
    Intuition,
    Meditate,
    Move,
    Nudge,
    Play,
    Press,
    Sneak,
    Stay,
    Throw,
    Wait,
)
from game.rules.fortress.cards import Perk
from game.rules.fortress.combat import judge
from game.rules.fortress.intuition import possible_faces
from game.rules.fortress.odds import next_footings
from game.rules.fortress.state import Task, Verdict
from tests.rules.fortress.positions import EAST, FIRST, MID, QUIET, Position, d6, ed6

WIN, LOSE = ed6(6, 1), ed6(1, 6)
GLANCES, LANDS = ed6(0, 7), ed6(7, 0)
FOREHAND, NO_ESCAPE = d6(1), d6(5)


def meeting(monster, roll, game=None):
    game = (game or Position()).hold("red").stack("halls encounters", monster)
    return game.do(Explore("N"), FIRST, d6(5), FIRST, d6(roll))


def totals(game, index=0):
    contest = game.told(e.Contested)[index].contest
    return contest.own.total, contest.foe.total


def values(game):
    return [
        (sum(modifier.amount for modifier in footing.modifiers), len(footing.dice))
        for footing in next_footings(game.view())
    ]


def test_sf20_the_weapon_is_chosen_on_sight_and_stays():
    game = Position().carry("sword", "mail").set(brutality=6).facing("skeleton")
    assert game.options(Equip) == [Equip("weapon", "sword")]
    game.do(Equip("weapon", "sword")).do(Attack(), ed6(0, 0))
    assert game.refusal(Equip("weapon", "warhammer")).rule == "SF-20"


def test_sf21_a_one_is_an_ambush_for_one_exchange():
    game = meeting("skeleton", 1).do(Attack(), ed6(3, 3), d6(4), GLANCES, NO_ESCAPE)
    assert totals(game) == (9, 11)
    assert values(game) == [(6, 0), (4, 0)]


def test_sf21_cowards_do_not_ambush_and_the_alert_are_not_ambushed():
    assert meeting("cellar_rat", 1).hero.fight.ambush is None
    assert meeting("skeleton", 1, Position().trait(Perk("alert"))).hero.fight.ambush is None


def test_sf21_on_a_six_the_hero_may_ambush_or_sneak_by():
    assert values(meeting("skeleton", 6).do(Ambush())) == [(6, 1), (4, 0)]
    game = meeting("skeleton", 6).do(Sneak())
    assert (game.hero.fight, game.hero.exp) == (None, 0)
    assert game.state.piles["halls encounters"].discards == ("skeleton",)


def test_sf22_the_hero_wins_ties():
    assert (judge(3, 3, lead=0), judge(3, 3, lead=-1)) == (Verdict(True), Verdict(False))


def test_sf23_a_card_buys_the_choice_of_strike():
    game = Position().hold("blue").facing("skeleton").do(ChooseStrike(2, Intuition("blue")))
    game.do(Attack(), ed6(0, 0)).do(Attack(), WIN, ed6(1, 5))  # it keeps until a strike is made
    assert (totals(game, 1), game.hero.hand, game.hero.exp) == ((9, 8), (), 1)


@pytest.mark.parametrize(("damage", "life"), [(4, 5), (5, 4)])
def test_sf24_damage_must_beat_resistance(damage, life):
    game = Position().facing("skeleton").do(Attack(), LOSE, ed6(damage, 3), NO_ESCAPE)
    assert (totals(game, 1), game.hero.life) == ((8, damage + 4), life)


@pytest.mark.parametrize(
    ("own", "theirs", "lead", "verdict"),
    [
        (0, 0, 5, Verdict(None)),
        (7, 7, -1, Verdict(False)),
        (7, 0, -3, Verdict(True, crushing=True)),
        (0, 7, 3, Verdict(False, crushing=True)),
        (7, 3, 1, Verdict(True, exposed=True)),
        (7, 3, -1, Verdict(False)),
        (0, 3, -1, Verdict(False, exposed=True)),
        (0, 3, 0, Verdict(True)),
    ],
)
def test_sf25_criticals_and_fumbles(own, theirs, lead, verdict):
    assert judge(own, theirs, lead) == verdict


def test_sf25_a_critical_against_a_fumble_is_one_sure_wound_or_a_roll_for_two():
    sure = Position().facing("troll").do(Attack(), ed6(7, 0)).do(Press(sure=True))
    assert sure.hero.fight.wounds == 1
    gamble = Position().facing("troll").do(Attack(), ed6(7, 0))
    assert gamble.do(Press(sure=False), FOREHAND, LANDS).hero.exp == 2
    assert Position().facing("skeleton").do(Attack(), ed6(0, 7), NO_ESCAPE).hero.life == 4


def test_sf26_a_locked_hero_fights_one_exchange_a_turn():
    game = Position("jayne", "oda").facing("skeleton").do(Attack(), LOSE, GLANCES, NO_ESCAPE)
    assert game.state.turn == 1
    assert game.do(Wait()).refusal(Wait()).rule == "SF-26"


def test_sf27_a_winner_may_flee_and_must_then_go_that_way():
    game = Position().lay(EAST).lay(14).facing("troll").do(Attack(), WIN, FOREHAND, GLANCES)
    game.do(Flee("E"))
    assert game.options(Move | Explore | Wait | Meditate) == [Move(EAST), Move(14)]
    assert Wait() in game.do(Move(14), QUIET).legal


def test_sf27_a_loser_needs_a_six_and_nobody_flees_two_fumbles():
    game = Position().lay(MID, exits="S").facing("troll")
    assert game.do(Attack(), LOSE, GLANCES, d6(6)).options(Flee) == [Flee("S")]
    assert game.do(Attack(), ed6(0, 0)).refusal(Flee("S")).rule == "SF-27"


def test_sf28_terrain_adds_a_die_or_six_for_a_native():
    game = Position().lay(MID, "dark").facing("grave_ghoul")
    assert totals(game.do(Attack(), ed6(3, 3), d6(2), GLANCES, NO_ESCAPE)) == (3 + 6 + 2, 3 + 6 + 6)
    assert values(game.set(marks=()).trait(Perk("native", terrain="dark"))) == [(12, 0), (12, 0)]


def test_sf29_a_spear_weakens_after_one_exchange_unless_it_meets_another():
    pikeman = Position().facing("orch_pikeman", exchanges=1)
    assert values(pikeman) == [(6, 0), (4, 0)]
    assert values(pikeman.carry(weapon="spear").set(brutality=5)) == [(9, 0), (6, 0)]


def test_sf30_a_dual_wielder_fights_with_one_weapon_and_strikes_with_the_other():
    game = Position().set(items=(), armour=None).carry("assassins_dagger", weapon="hatchet")
    assert Equip("offhand", "assassins_dagger") not in game.legal
    game.trait(Perk("dual_wield")).do(Equip("offhand", "assassins_dagger"))
    assert (game.sheet.combat, game.sheet.damage(1)) == (4 + 2, 2 * 4)
    game.do(Equip("weapon", "assassins_dagger"))
    assert (game.sheet.combat, game.sheet.damage(1)) == (4 + 4 + 2, 4 + 2)


@pytest.mark.parametrize(("roll", "resistance"), [(3, 7), (4, 10)])
def test_sf30_skimpy_armour_counts_on_four(roll, resistance):
    game = Position().carry(armour="harness").facing("skeleton")
    game.do(Attack(), LOSE, ed6(0, 3), d6(roll), NO_ESCAPE)
    assert totals(game, 1)[0] == resistance


def test_sf30_an_overconfident_fumble_gives_the_foe_a_critical():
    game = Position().trait(Perk("overconfident")).facing("skeleton")
    assert game.do(Attack(), ed6(0, 0), NO_ESCAPE).hero.life == 4


def test_sf30_a_dual_wielder_may_use_one_weapon_for_both():
    game = Position("sable").set(offhand="hatchet").facing("skeleton").do(Equip("offhand", None))
    assert game.sheet.weapon.id == game.sheet.striker.id == "sword"


def test_a_run_saved_at_the_chance_to_flee_goes_on():
    def saved():
        return Position().facing("troll", exchanges=1).set(agenda=[Task("flight", 0)])

    assert saved().do(Stay()).state.round == 2
    assert saved().do(Flee("E")).options(Explore) == [Explore("E")]


@pytest.mark.parametrize(("roll", "prompt"), [(3, "turn"), (4, "fight")])
def test_sf31_a_rich_monster_may_bolt_and_then_pays_nothing(roll, prompt):
    game = Position().facing("gilt_beetle").do(Attack(), WIN, FOREHAND, GLANCES, d6(roll))
    assert (game.state.prompt, game.hero.exp) == (prompt, 0)


def test_sf32_the_excess_over_six_cards_goes_at_once():
    game = Position().trait().hold(*["red"] * 6).stack("intuition", "blue").do(Meditate(), FIRST)
    assert [action.card.colour for action in game.legal] == ["red", "blue"]
    assert len(game.do(game.legal[0]).hero.hand) == 6


def test_sf33_green_turns_an_exchange_but_makes_no_critical():
    game = Position().hold("green", "green", "red").facing("troll").do(Attack(), ed6(5, 5))
    assert game.legal == [Nudge(), Nudge(2)]  # 11 against 13
    assert game.do(Nudge(2), FOREHAND, GLANCES).hero.fight.verdict == Verdict(True, exposed=False)
    assert game.hero.hand == (Intuition("red"),)


@pytest.mark.parametrize(("dice", "monster"), [((0, 3), "skeleton"), ((6, 6), "troll")])
def test_sf33_a_fumble_cannot_be_nudged_nor_a_die_pass_seven(dice, monster):
    game = Position().hold(*["green"] * 3).facing(monster)
    assert game.do(Attack(), ed6(*dice), GLANCES, NO_ESCAPE).state.prompt == "fight"


def test_sf33_blue_need_only_tie_a_damage_roll():
    game = Position().hold("blue").facing("skeleton").do(Attack(), LOSE, ed6(5, 3))
    assert game.do(Nudge(1), NO_ESCAPE).hero.life == 5


def test_sf33_a_jinx_lowers_the_foes_die_but_not_a_seven():
    def game():
        return Position().trait(Perk("jinx")).hold("blue", "blue", "green").facing("troll")

    assert game().do(Attack(), ed6(5, 5)).legal == [Nudge(), Nudge(1, 1), Nudge(0, 2)]
    weak = game().set(grace=6).do(Attack(), ed6(6, 7), GLANCES, NO_ESCAPE)  # 13 against 15
    assert len(weak.hero.hand) == 3


def flipped(face, *hand, dice=()):
    game = Position().hold("red", *hand).set(life=3)
    return game.do(Flip("red"), possible_faces(game.state, "red").index(face), dice)


def test_sf34_junk_and_dread_are_discarded_and_the_rest_are_kept():
    assert flipped("junk", "blue").hero.hand == (Intuition("blue"),)
    assert flipped("dread", "blue", "green", "blue", dice=(0, 1)).hero.hand == (Intuition("green"),)
    mend = flipped("mend").do(Play(Intuition("red", "mend")))
    assert (mend.hero.life, mend.hero.hand) == (4, ())
    assert "mend" not in possible_faces(mend.state, "red")  # it lies face up in the discards


def test_sf34_a_dash_lasts_one_turn():
    game = flipped("dash").do(Play(Intuition("red", "dash")))
    assert (game.sheet.move, game.do(Wait()).sheet.move) == (6, 3)


def test_sf34_a_flipped_card_is_not_fuel():
    game = Position().hold("blue stance").facing("skeleton")
    assert game.do(Attack(), LOSE, ed6(5, 3), NO_ESCAPE).hero.life == 4


@pytest.mark.parametrize(
    ("stance", "combat", "damage"), [("defensive", 8, 6), ("offensive", 4, 10)]
)
def test_sf35_a_stance_lasts_the_fight(stance, combat, damage):
    game = (
        Position().hold("red stance").facing("troll").do(Play(Intuition("red", "stance"), stance))
    )
    game.do(Attack(), ed6(0, 0)).do(Attack(), WIN, FOREHAND, GLANCES)
    assert (totals(game)[0], totals(game, 1)[0]) == (6 + combat, damage)


def test_sf37_a_thunderstone_deals_two_wounds():
    game = Position().facing("troll").do(Throw("thunderstone"))
    assert (game.hero.exp, game.hero.count("thunderstone")) == (2, 0)


def test_perks_against_a_kind_count_only_against_it():
    def game(monster):
        return Position().carry("true_lens", "true_lens").facing(monster)

    assert (values(game("mind_leech"))[0], values(game("troll"))[0]) == ((7, 0), (6, 0))
