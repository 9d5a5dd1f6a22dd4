"""SD-10 to SD-25: casting, attacks and damage."""

import pytest

from game.rules.shards.events import Chained, Damaged, Unanswered
from game.rules.shards.moves import (
    DECLINE,
    PASS,
    Attack,
    Capture,
    Cast,
    Counter,
    Target,
    UseAbility,
)
from game.rules.shards.state import Form, Held, Shard
from tests.rules.shards.positions import PAPER, ROCK, A, B, C, Duel, creature, side

THEIRS = Target(1, 0)


@pytest.mark.parametrize(("mana", "left"), [(10, (20, 6)), (4, (20, 0)), (1, (17, 0))])
def test_sd10_missing_mana_costs_health(mana, left):
    duel = Duel(side("maren", "kiln_wyrm", mana=mana), side("ysolt")).do(Cast(0, B))
    assert duel.vitals[0] == left


@pytest.mark.parametrize(("health", "rule"), [(4, None), (3, "SD-11")])
def test_sd11_a_payment_must_leave_one_health(health, rule):
    duel = Duel(side("maren", "kiln_wyrm", health=health, mana=1), side("ysolt"))
    assert duel.refused(Cast(0, B)) == rule


def test_sd11_a_payment_is_not_damage():
    maren = side("maren", "slate_ox", mana=0, form="furnace_heart")
    duel = Duel(maren, side("ysolt")).do(Cast(0))
    assert (duel.vitals[0], duel.players[0].form.health, duel.pool) == ((17, 0), 10, [])


def test_sd12_each_use_costs_the_price_and_the_last_discards_the_weapon():
    duel = Duel(side("maren", "tide_spear"), side("tobbin")).do(Cast(0, B), PASS, Cast(0, B))
    assert duel.vitals == [(20, 6), (10, 10)]
    assert duel.players[0].discards == ("tide_spear",)


def test_sd12_uses_refresh_each_round():
    duel = Duel(side("maren", "tide_spear"), side("tobbin", idle=1)).do(Cast(0, B), PASS)
    assert duel.players[0].zones[0] == Held("tide_spear", 2)


def test_sd13_a_creature_enters_the_slot_of_its_zone_and_stays():
    duel = Duel(side("maren", None, None, "cinder_fox"), side("tobbin", idle=1)).do(Cast(2), PASS)
    assert duel.state.round == 2
    assert duel.players[0].slots == [None, None, creature("cinder_fox"), None]


def test_sd13_only_an_independent_attacks_and_only_some_have_an_ability():
    duel = Duel(side("maren", slots=["powder_keg", "cinder_fox"]), side("tobbin"))
    moves = Attack(0, B), UseAbility(1), Attack(2, B), Attack(9, B)
    assert [duel.refused(move) for move in moves] == ["SD-13"] * 4


def test_sd14_entering_a_full_slot_discards_the_occupant():
    duel = Duel(side("maren", "cinder_fox", slots=["slate_ox"]), side("tobbin")).do(Cast(0))
    assert duel.players[0].slots[0] == creature("cinder_fox", ready=True)
    assert duel.players[0].discards == ("slate_ox",)


def test_sd14_a_use_is_free_but_tires_until_the_next_deal():
    duel = Duel(side("maren", slots=["candle_moth"]), side("tobbin")).do(UseAbility(0), PASS)
    assert (duel.vitals[0], duel.refused(Attack(0, B))) == ((23, 10), "SD-14")
    assert duel.do(PASS, PASS).players[0].slots[0].ready


def test_sd14_a_creature_that_poison_kills_has_no_round_end():
    maren = side("maren", idle=1, slots=[creature("well_newt", 1, "poison"), "well_newt"])
    assert Duel(maren, side("tobbin")).do(PASS).vitals[0] == (20, 12)


def test_sd15_a_new_form_puts_the_old_under_the_deck():
    duel = Duel(side("maren", "barrow_hide", form="rain_crown", deck=[]), side("tobbin"))
    maren = duel.do(Cast(0)).players[0]
    assert (maren.form, maren.deck, maren.discards) == (Form("barrow_hide", 9), ["rain_crown"], ())


@pytest.mark.parametrize(
    ("health", "form", "mana"), [(2, Form("rain_crown", 1), 12), (1, None, 10)]
)
def test_sd15_a_form_fades_before_its_round_end_effect(health, form, mana):
    duel = Duel(side("maren", idle=1, form=Form("rain_crown", health)), side("tobbin")).do(PASS)
    assert (duel.players[0].form, duel.players[0].mana) == (form, mana)


def test_sd16_duelist_and_form_each_take_the_full_damage():
    tobbin = side("tobbin", form=Form("barrow_hide", 3))
    duel = Duel(side("maren", "tide_spear"), tobbin).do(Cast(0, B))
    assert (duel.players[1].health, duel.players[1].discards) == (16, ("barrow_hide",))
    assert duel.pool == [1]


def test_sd16_nothing_heals_past_its_maximum():
    maren = side("maren", "orchard_ghost", health=29, form=Form("barrow_hide", 7))
    healed = Duel(maren, side("tobbin")).do(Cast(0)).players[0]
    assert (healed.health, healed.form.health) == (30, 9)


def test_sd17_a_creature_that_survives_a_capture_stays():
    duel = Duel(side("maren", "slate_ox", mana=1), side("tobbin", slots=["cinder_fox"]))
    maren, tobbin = duel.do(Capture(0, THEIRS)).players
    assert (maren.mana, maren.discards, maren.captives) == (0, ("slate_ox",), ())
    assert tobbin.slots[0].health == 6 - 3


def test_sd17_a_capture_is_never_a_counter():
    duel = Duel(side("maren", "ember_knife"), side("tobbin", "thorn_whip")).do(Cast(0, B))
    assert duel.refused(Capture(0, A)) == "SD-17"


def test_sd18_a_capture_takes_only_the_element():
    duel = Duel(side("maren", "storm_stag", form="furnace_heart"), side("ossick")).do(Capture(0, B))
    assert (duel.players[1].health, duel.players[1].statuses) == (20 - (3 + 1 - 1), ())


def test_sd18_a_captured_summon_is_countered_like_a_weapon():
    duel = Duel(side("maren", "kiln_wyrm"), side("ysolt", "tide_spear"))
    assert duel.do(Capture(0, B), Counter(0)).vitals == [(14, 9), (20, 8)]


def test_sd19_an_attack_on_a_creature_cannot_be_countered():
    duel = Duel(side("maren", "ember_knife"), side("ysolt", "tide_spear", slots=["bramble_boar"]))
    assert duel.do(Cast(0, THEIRS)).asked == (1, "act")
    assert duel.players[1].slots[0].health == 9 - 4


def test_sd19_a_counter_on_a_creature_ends_the_chain():
    duel = Duel(side("maren", "ember_knife", slots=["slate_ox"]), side("ysolt", "kiln_wyrm"))
    duel.do(Attack(0, B), Counter(0))
    assert (duel.asked, duel.players[0].discards) == ((1, "act"), ("slate_ox",))


def test_sd20_only_weapons_and_summons_counter_and_nobody_is_asked_in_vain():
    duel = Duel(side("maren", "ember_knife"), side("ysolt", "cinder_fox", "rain_crown"))
    assert duel.do(Cast(0, B)).events(Unanswered) == [Unanswered(1, had_answer=False)]


def test_sd20_a_weapon_may_be_played_again_on_a_later_turn():
    duel = Duel(side("maren", "ember_knife"), side("ysolt", "tide_spear"))
    assert duel.do(Cast(0, B), DECLINE, Cast(0, A)).refused(Counter(0)) is None


def test_sd21_only_the_target_counters_and_two_copies_are_two_cards():
    maren = side("maren", "ember_knife", "ember_knife")
    duel = Duel(maren, side("tobbin", "thorn_whip"), side("ysolt", "tide_spear"))
    assert duel.do(Cast(0, C)).asked == (2, "counter")
    duel.do(Counter(0), Counter(1))
    assert [event.link.target for event in duel.events(Chained)] == [C, A, C]
    assert duel.vitals == [(20, 8), (20, 10), (17, 8)]


def test_sd21_a_summon_without_power_ends_the_chain_and_still_works():
    duel = Duel(side("maren", "ember_knife", "kiln_wyrm"), side("tobbin", "orchard_ghost"))
    duel.do(Cast(0, B), Counter(0))
    assert (duel.vitals, duel.asked, duel.pool) == ([(20, 9), (24, 8)], (1, "act"), [])


@pytest.mark.parametrize("target", [None, A, Target(0, 0), THEIRS, C, Target(1, -1)])
def test_sd21_an_attack_needs_an_enemy(target):
    duel = Duel(side("maren", "ember_knife", slots=["cinder_fox"]), side("tobbin"))
    assert duel.refused(Cast(0, target)) == "SD-21"


@pytest.mark.parametrize(
    ("weapon", "victim", "amount"),
    [
        ("ember_knife", "bramble_boar", 3 + 1),
        ("ember_knife", "bog_adder", 3 - 1),
        ("ember_knife", "cinder_fox", 3),
        ("thorn_whip", "slate_ox", 3 + 1 - 1),
        ("quarry_maul", "bog_adder", 5 + 1),
        ("tide_spear", "cinder_fox", 5 + 1),
        ("spark_rod", "rust_sentry", 3 + 1 - 1),
        ("grave_sickle", "thunder_hare", 4 - 1),
        ("dawn_sabre", "thunder_hare", 6 + 1),
        ("dawn_sabre", "candle_moth", 6),
        ("tide_spear", "candle_moth", 5 - 1),
    ],
)
def test_sd22_sd23_elements_against_creatures(weapon, victim, amount):
    duel = Duel(side("maren", weapon), side("tobbin", slots=[victim])).do(Cast(0, THEIRS))
    assert duel.events(Damaged)[0].amount == amount


@pytest.mark.parametrize(
    ("weapon", "foe", "amount"),
    [
        ("tide_spear", "ysolt", 5 - 1),
        ("tide_spear", "maren", 5 + 1),
        ("dawn_sabre", "maren", 6),
        ("dawn_sabre", "ossick", 6 + 1 - 1),
        ("thorn_whip", "maren", 3),
    ],
)
def test_sd23_a_duelist_is_weak_only_as_printed(weapon, foe, amount):
    assert Duel(side("maren", weapon), side(foe)).do(Cast(0, B)).players[1].health == 20 - amount


def test_sd24_damage_is_at_least_one():
    duel = Duel(side("tobbin", "slate_ox"), side("ossick", form="barrow_hide"))
    assert duel.do(Capture(0, B)).players[1].health == 19  # 2 - 1 - 2


def test_might_adds_to_weapons_and_summons_but_not_creatures():
    maren = side("maren", "ember_knife", "kiln_wyrm", slots=["cinder_fox"], form="furnace_heart")
    duel = Duel(maren, side("ysolt", health=32))
    duel.do(Cast(0, B), Cast(1), Cast(1, B), Cast(2), Attack(0, B))
    assert [event.amount for event in duel.events(Damaged)] == [5, 11, 4]


def test_recall_returns_the_oldest_discard():
    tobbin = side("tobbin", "orchard_ghost", deck=[], discards=("slate_ox", "yew_bow"))
    player = Duel(tobbin, side("maren")).do(Cast(0)).players[0]
    assert (player.deck, player.discards) == (["slate_ox"], ("yew_bow", "orchard_ghost"))


@pytest.mark.parametrize(
    ("picks", "mana", "pool"),
    [([PAPER, ROCK], 17, [1]), ([ROCK, ROCK], 12, [5, 1]), ([ROCK, PAPER], 12, [5, 1])],
)
def test_a_snatch_takes_the_first_shard_only_on_a_win(picks, mana, pool):
    duel = Duel(side("maren", "tin_magpie"), side("tobbin"), pool=[Shard(5), Shard(1)])
    duel.do(Cast(0), picks=picks)
    assert (duel.vitals, duel.pool) == ([(20, mana), (20, 10)], pool)


def test_traps_fire_in_turn_order_and_hold_fire_at_the_dead():
    snares = side("tobbin", slots=["root_snare"]), side("ysolt", slots=["root_snare"] * 2)
    duel = Duel(side("maren", "slate_ox"), *snares).do(Cast(0))
    assert [event.lost for event in duel.events(Damaged)] == [6, 2]  # 6 + 1 - 1, twice
    assert [player.discards for player in duel.players] == [("slate_ox",), *[("root_snare",)] * 2]
    assert (duel.players[2].slots[1], duel.pool) == (creature("root_snare"), [3, 1])


def test_a_blast_is_not_an_attack():
    maren = side("maren", "ember_knife", "kiln_wyrm", slots=["powder_keg"])
    duel = Duel(maren, side("ysolt", slots=["gutter_gargoyle"])).do(Cast(0, B))
    assert (duel.vitals, duel.asked) == ([(17, 9), (17, 10)], (1, "act"))
    assert duel.players[0].statuses == ("petrify",)
