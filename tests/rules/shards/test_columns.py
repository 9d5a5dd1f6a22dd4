"""Creatures that choose their slot, and forms that change a rule."""

import pytest
from msgspec.structs import replace

from game.rules.shards import events as e
from game.rules.shards.moves import DECLINE, PASS, Attack, Capture, Cast, Counter, Target
from game.rules.shards.state import Held
from game.rules.shards.unasked import unasked
from tests.rules.shards.positions import CARDS, A, B, Duel, creature, side


def standing(player):
    return [each and each.card for each in player.slots]


def test_sd35_a_roamer_enters_the_slot_chosen_and_ousts_what_is_there():
    duel = Duel(side("maren", "toll_troll", slots=[None, None, "slate_ox"]), side("ysolt"))
    assert [duel.refused(Cast(0, None, slot)) for slot in (None, 1, 2, 3)] == [None] * 4
    assert [duel.refused(Cast(0, None, slot)) for slot in (0, 4, -1)] == ["SD-35"] * 3
    assert duel.refused(Cast(1, None, 2)) == "SD-35"  # the Newt does not roam
    maren = duel.do(Cast(0, None, 2)).players[0]
    assert standing(maren) == [None, None, "toll_troll", None]
    assert (maren.zones[0], maren.zones[2].card, maren.discards) == (
        None,
        "well_newt",
        ("slate_ox",),
    )


@pytest.mark.parametrize(("slot", "asked"), [(1, (1, "counter")), (2, (1, "act"))])
def test_sd19_a_roamer_is_countered_from_the_column_that_it_chose(slot, asked):
    duel = Duel(side("maren", "toll_troll"), side("ysolt", None, "tide_spear"))
    assert duel.do(Cast(0, None, slot), PASS, Attack(slot, B)).asked == asked


def test_sd34_a_scorch_reaches_every_facing_creature_past_guard_and_shelter():
    ysolt = side("ysolt", "tide_spear", slots=["toll_troll", "bramble_boar"], form="mother_hen")
    duel = Duel(side("maren", "squib_imp"), ysolt, side("pim", slots=[None, "slate_ox"]))
    scorches = duel.do(Cast(0, None, 1)).events(e.Damaged)
    assert [(hit.creature, hit.lost) for hit in scorches] == [("bramble_boar", 7), ("slate_ox", 5)]
    assert (duel.asked, duel.pool) == ((1, "act"), [3, 3])
    assert unasked(duel.state, scorches[0]).reasons[0].rule == "SD-34"


def test_sd34_a_blast_cannot_be_countered():
    duel = Duel(side("maren", "ember_knife", "kiln_wyrm"), side("ysolt", slots=["powder_keg"]))
    blast = duel.do(Cast(0, B)).events(e.Damaged)[1]
    assert (duel.asked, unasked(duel.state, blast).reasons[0].rule) == ((1, "act"), "SD-34")


@pytest.mark.parametrize("statuses", [(), ("paralyse",)])
def test_sd36_a_trap_that_is_scorched_to_death_never_goes_off(statuses):
    snare = creature("root_snare", None, *statuses)
    duel = Duel(side("maren", "squib_imp"), side("ysolt", slots=[snare])).do(Cast(0))
    assert (standing(duel.players[0])[0], duel.players[1].discards) == (
        "squib_imp",
        ("root_snare",),
    )
    assert not duel.events(e.Triggered | e.Vied)


def test_sd36_a_guard_shields_its_neighbours_but_no_other_guard():
    ysolt = side("ysolt", slots=["slate_ox", "toll_troll", "toll_troll", "hex_doll"])
    duel = Duel(side("maren", "ember_knife"), ysolt)
    refusals = [duel.refused(Cast(0, Target(1, slot))) for slot in range(4)]
    assert refusals == ["SD-36", None, None, "SD-36"]
    ysolt[1].slots[1].statuses = ("petrify",)
    assert duel.refused(Capture(0, Target(1, 0))) is None


def test_sd36_a_rally_is_added_after_a_curse_and_only_beside_it():
    slots = [creature("cinder_fox", None, "curse"), "glow_worm_piper", None, "cinder_fox"]
    duel = Duel(side("maren", slots=slots), side("ysolt")).do(Attack(0, B), PASS, Attack(3, B))
    assert [hit.lost for hit in duel.events(e.Damaged)] == [4 // 2 + 3, 4]


def test_sd36_a_squatter_bars_casts_and_counters_but_not_a_capture():
    ysolt = side("ysolt", "tide_spear", slots=["hedge_cuckoo"])
    duel = Duel(side("maren", "ember_knife"), ysolt)
    assert [duel.refused(move) for move in (Cast(0, B), Capture(0, B))] == ["SD-36", None]
    assert duel.do(PASS, Cast(0, A)).events(e.Unanswered) == [e.Unanswered(0, had_answer=False)]


def test_sd36_thrift_cheapens_only_the_card_behind_it_and_never_below_nothing():
    maren = side("maren", "kiln_wyrm", "ember_knife", "ember_knife", slots=["mill_otter"] * 2)
    duel = Duel(maren, side("ysolt", health=32))
    duel.do(Cast(0, B), Cast(0), Cast(1, B), Cast(1), Cast(2, B))
    assert [paid.mana for paid in duel.events(e.Played) if paid.seat == 0] == [4 - 2, 0, 1]


def test_sd36_waking_readies_tired_independents_on_either_side():
    tired = [creature("slate_ox", ready=False) for _ in range(2)]
    maren = side("maren", "weathercock", slots=[tired[0], None, "hex_doll", tired[1]])
    slots = Duel(maren, side("ysolt")).do(Cast(0, None, 1)).players[0].slots
    assert [each.ready for each in slots] == [True, True, False, False]


@pytest.mark.parametrize(("target", "discards"), [(B, ("slate_ox",)), (Target(1, 0), ())])
def test_sd36_a_pinch_takes_the_facing_card_from_a_duelist_that_is_hit(target, discards):
    ysolt = side("ysolt", None, "slate_ox", slots=["harbour_crab"])
    duel = Duel(side("maren", slots=[None, "magnet_monkey"]), ysolt).do(Attack(1, target))
    assert duel.players[1].discards == discards


def test_sd37_rage_ends_counters_both_ways():
    duel = Duel(side("maren", "ember_knife", form="red_mist"), side("ysolt", "tide_spear"))
    duel.do(Cast(0, B), Cast(0, A))
    assert duel.events(e.Unanswered) == [e.Unanswered(seat, had_answer=False) for seat in (1, 0)]


def test_sd37_riposte_counters_from_any_zone_with_more_power():
    ysolt = side("ysolt", None, "tide_spear", form="kraken_sleeves")
    duel = Duel(side("maren", slots=["cinder_fox"]), ysolt).do(Attack(0, B), Counter(1))
    assert [hit.amount for hit in duel.events(e.Damaged)] == [5 + 3 + 1]
    assert duel.do(Cast(1, A)).events(e.Damaged)[1].amount == 5 + 1  # no counter, so no riposte


def test_sd37_riposte_strikes_back_at_a_summon():
    duel = Duel(side("maren", "kiln_wyrm"), side("ysolt", "tide_spear", form="kraken_sleeves"))
    assert duel.do(Cast(0, B), Counter(0)).players[0].health == 20 - 9


def test_sd37_shelter_lets_both_sides_counter_for_their_creatures():
    maren = side("maren", "ember_knife", slots=["cinder_fox"], form="mother_hen")
    ysolt = side("ysolt", "tide_spear", slots=[None, "slate_ox"], form="mother_hen")
    duel = Duel(maren, ysolt).do(Attack(0, Target(1, 1)), Counter(0), Counter(0))
    assert [link.link.target for link in duel.events(e.Chained)] == [Target(1, 1), Target(0, 0), B]
    assert [hit.target for hit in duel.events(e.Damaged)] == [B]


def test_sd37_haste_gives_a_turn_for_a_form_or_creature_and_not_for_an_attack():
    duel = Duel(side("maren", "bolting_boots", "cinder_fox"), side("ysolt"))
    turns = [duel.do(move).state.turn for move in (Cast(0), Cast(1), Attack(1, B))]
    assert turns == [0, 0, 1]


def test_sd37_pocket_takes_the_shard_of_an_attack():
    duel = Duel(side("maren", "tide_spear", form="misers_mitt"), side("tobbin")).do(Cast(0, B))
    assert (duel.players[0].mana, duel.pool) == (10 - 2 + 3, [])


@pytest.mark.parametrize(
    ("own", "after"),
    [
        ([], [None, "slate_ox", None, None]),
        ([None, "hex_doll"], ["slate_ox", "hex_doll", None, None]),
        (["hex_doll"] * 4, ["hex_doll"] * 4),
    ],
)
def test_sd37_a_tamed_creature_joins_whole_and_ready_if_there_is_room(own, after):
    ysolt = side("ysolt", slots=[None, creature("slate_ox", 3, "poison", ready=False)])
    duel = Duel(side("maren", slots=own, form="poachers_coat"), ysolt)
    maren = duel.do(Capture(0, Target(1, 1))).players[0]  # 3 + 2 grip - 1 strong - 1 defence
    assert maren.slots == [card and creature(card) for card in after]
    assert (standing(duel.players[1]), len(maren.captives)) == ([None] * 4, 1)


def test_sd38_a_pass_is_rewarded_and_still_idle():
    shell = {"tortoise_shell": replace(CARDS["tortoise_shell"], health=20)}
    duel = Duel(side("maren", form="tortoise_shell"), side("ysolt"), cards=shell).do(PASS)
    maren = duel.players[0]
    assert (maren.health, maren.form.health, maren.idle) == (24, 16, 1)


def test_sd38_a_petrified_turn_is_no_pass():
    ysolt = side("ysolt", Held("tide_spear", 1), form="tortoise_shell")
    duel = Duel(side("maren", "cairn_gaze"), ysolt).do(Cast(0, B), DECLINE)
    assert (duel.events(e.Passed), duel.events(e.Healed)) == ([e.Passed(1, "petrified")], [])
