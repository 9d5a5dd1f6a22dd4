"""SD-30 to SD-33."""

import pytest

from game.rules.contract import Result
from game.rules.shards.events import Fumbled, Passed, RoundEnded, Vied
from game.rules.shards.moves import (
    PASS,
    Attack,
    Capture,
    Cast,
    Counter,
    CurseZones,
    Rouse,
    Target,
    UseAbility,
)
from game.rules.shards.state import Held
from tests.rules.shards.positions import PAPER, ROCK, SCISSORS, A, B, Duel, creature, side

LOSES = [ROCK, PAPER]
CURSED = {"statuses": ("curse",), "cursed_zones": (0, 2)}


def test_sd30_poison_ignores_defence_makes_no_shard_and_lasts():
    ossick = side("ossick", idle=1, form="barrow_hide", statuses=("poison",))
    duel = Duel(ossick, side("maren", slots=[creature("slate_ox", 8, "poison")])).do(PASS)
    ossick, maren = duel.players
    assert (ossick.health, ossick.form.health, maren.slots[0].health) == (19, 9 - 1 - 1, 7)
    assert (ossick.statuses, duel.pool) == (("poison",), [])


def test_sd30_poison_can_end_the_duel():
    duel = Duel(side("maren", idle=1), side("ysolt", health=1, statuses=("poison",))).do(PASS)
    assert duel.state.outcome == Result((0,), "knockout")


def test_sd30_a_cure_lifts_every_status():
    maren = side("maren", None, "hearth_saint", statuses=("poison", "curse"), cursed_zones=(0, 2))
    cured = Duel(maren, side("ysolt")).do(Cast(1)).players[0]
    assert (cured.statuses, cured.cursed_zones) == ((), ())


def test_sd31_sd8_a_petrified_duelist_idles_through_one_turn():
    duel = Duel(side("ossick", "cairn_gaze"), side("maren")).do(Cast(0, B))
    assert (duel.events(Passed), duel.asked) == ([Passed(1, "petrified")], (0, "act"))
    assert (duel.players[1].statuses, duel.players[1].idle) == ((), 1)


def test_sd31_a_skipped_turn_can_be_running_away():
    duel = Duel(side("ossick", "cairn_gaze"), side("maren", idle=1)).do(Cast(0, B))
    assert duel.events(RoundEnded) == [RoundEnded(1, "ran_away")]


def test_sd31_petrified_on_its_own_turn_a_duelist_cannot_counter_but_its_helpers_work():
    maren = side("maren", "ember_knife", slots=["powder_keg", "powder_keg"])
    duel = Duel(maren, side("ysolt", "cairn_gaze", "spark_rod", health=32))
    duel.players[0].slots[1].statuses = ("petrify",)
    duel.do(Cast(0, B), Counter(0))
    assert duel.players[1].health == 32 - 6
    duel.do(Cast(1, A))
    assert (duel.vitals, duel.asked) == ([(20 - 6 - 3, 9), (26, 6)], (1, "act"))


@pytest.mark.parametrize(("card", "ready"), [("slate_ox", 1), ("slate_ox", 0), ("hex_doll", 0)])
def test_sd31_rousing_is_a_play_that_needs_no_vie_and_leaves_readiness(card, ready):
    stone = creature(card, 3, "petrify", "paralyse", ready=ready)
    duel = Duel(side("maren", idle=1, slots=[stone, "cinder_fox"]), side("ysolt"))
    assert duel.refused(Attack(0, B)) == duel.refused(Rouse(1)) == "SD-31"
    duel.do(Rouse(0))
    assert stone == creature(card, 3, "paralyse", ready=ready)
    assert (duel.players[0].idle, duel.events(Vied)) == (0, [])


@pytest.mark.parametrize("move", [Cast(0, B), Capture(0, B), Cast(1)])
def test_sd32_sd18_a_fumble_spends_nothing_and_ends_the_turn(move):
    duel = Duel(side("maren", "ember_knife", statuses=("paralyse",)), side("ysolt"))
    maren = duel.do(move, picks=LOSES).players[0]
    assert (duel.vitals, duel.asked) == ([(20, 10)] * 2, (1, "act"))
    assert (maren.zones[0], maren.idle) == (Held("ember_knife", 3), 1)


@pytest.mark.parametrize("picks", [[ROCK, ROCK], [ROCK, SCISSORS]])
def test_sd32_a_tie_or_a_win_succeeds(picks):
    duel = Duel(side("maren", "ember_knife", statuses=("paralyse",)), side("ysolt"))
    assert duel.do(Cast(0, B), picks=picks).players[1].health == 17


def test_sd32_a_fumbled_counter_lets_the_attack_land():
    ysolt = side("ysolt", "tide_spear", "storm_stag", statuses=("paralyse",))
    duel = Duel(side("maren", "ember_knife"), ysolt).do(Cast(0, B), Counter(0), picks=LOSES)
    assert (duel.vitals[1], duel.asked) == ((17, 10), (1, "act"))


def test_sd32_a_creatures_attack_is_not_its_owners_action():
    duel = Duel(side("maren", slots=["cinder_fox"], statuses=("paralyse",)), side("ysolt"))
    assert (duel.do(Attack(0, B)).players[1].health, duel.events(Vied)) == (16, [])


@pytest.mark.parametrize("move", [Attack(0, B), UseAbility(0)])
def test_sd32_a_creature_that_fumbles_stays_ready(move):
    moth = creature("candle_moth", 6, "paralyse")
    duel = Duel(side("maren", slots=[moth]), side("ysolt")).do(move, picks=LOSES)
    assert (duel.vitals, moth.ready) == ([(20, 10)] * 2, True)


def test_sd32_a_helper_that_fumbles_does_not_stop_the_next():
    ysolt = side("ysolt", slots=[creature("powder_keg", 3, "paralyse"), "powder_keg"])
    duel = Duel(side("maren", "ember_knife"), ysolt).do(Cast(0, B), picks=LOSES)
    assert duel.events(Fumbled) == [Fumbled(Target(1, 0), "powder_keg")]
    assert duel.players[0].health == 20 - 5


def test_sd32_a_helper_that_holds_its_fire_does_not_vie():
    tobbin = side("tobbin", slots=["root_snare", creature("hex_doll", 4, "paralyse")])
    duel = Duel(side("maren", "bog_adder"), tobbin, vying="all").do(Cast(0))
    assert duel.players[0].discards == ("bog_adder",)  # the Snare's 6 against its 6 health
    assert (duel.events(Vied), duel.asked) == ([], (1, "act"))


def test_sd33_a_curse_bars_casts_and_counters():
    duel = Duel(side("maren", "ember_knife", "ember_knife", **CURSED), side("ysolt", "tide_spear"))
    assert duel.refused(Cast(0, B)) == "SD-33"
    assert duel.do(Cast(1, B), Counter(0)).players[0].health == 14


def test_sd33_the_source_picks_odd_or_even_zones():
    duel = Duel(side("ossick", "grave_sickle"), side("maren")).do(Cast(0, B))
    assert (duel.asked, duel.refused(CurseZones((0, 1)))) == ((0, "curse"), "SD-33")


def test_sd33_nothing_at_no_health_gains_a_status():
    duel = Duel(side("ossick", "grave_sickle"), side("maren", health=4)).do(Cast(0, B))
    assert duel.state.outcome == Result((0,), "knockout")


def test_sd33_a_cursed_helper_blasts_at_half_power_rounded_down():
    ysolt = side("ysolt", slots=[creature("gutter_gargoyle", 4, "curse")])
    assert Duel(side("maren", "ember_knife"), ysolt).do(Cast(0, B)).players[0].health == 20 - 1


def test_sd33_statuses_coexist_never_stack_and_all_but_poison_end_with_the_round():
    ox = creature("slate_ox", 8, "poison", "petrify", "paralyse", "curse")
    duel = Duel(side("tobbin", "thorn_whip"), side("maren", idle=1, slots=[ox], **CURSED))
    assert len(duel.do(Cast(0, Target(1, 0))).players[1].slots[0].statuses) == 4
    maren = duel.do(PASS).players[1]
    assert (ox.statuses, maren.statuses, maren.cursed_zones) == (("poison",), (), ())
