from collections import Counter as Tally
from random import Random

import pytest

from game.ai.shards import plan
from game.content.shelf import Choices
from game.lab.simulate import SimulationRequest, simulate
from game.rules.shards.moves import DECLINE, PASS, Attack, Cast, Counter, CurseZones, Target
from game.rules.shards.state import Held, Shard
from game.rules.shards.tells import tell
from game.rules.shards.vying import THREE_SIGNS
from game.tools.figures import shards_tricks as tricks
from tests.rules.shards.positions import B, C, Duel, creature, side

LEVELS = ["easy", "normal", "hard"]


def choices(duel, level, effort=0.05, tries=4):
    return {plan(duel.view, level, effort, Random(seed))[0] for seed in range(tries)}


@pytest.mark.parametrize("level", LEVELS)
def test_takes_a_plain_win(level):
    duel = Duel(side("maren", slots=["cinder_fox"], mana=0), side("ysolt", health=4))
    assert choices(duel, level) == {Attack(0, B)}


@pytest.mark.parametrize("level", LEVELS)
def test_counters_a_fatal_blow(level):
    duel = Duel(side("maren", "kiln_wyrm"), side("ysolt", "tide_spear", health=9)).do(Cast(0, B))
    assert choices(duel, level) == {Counter(0)}


def test_hard_does_not_walk_into_a_fatal_counter():
    duel = Duel(side("maren", "kiln_wyrm", health=8), side("ysolt", "storm_stag", health=9))
    assert Cast(0, B) not in choices(duel, "hard")


def test_declines_a_counter_that_would_be_answered_fatally():
    maren = side("maren", "ember_knife", "kiln_wyrm")
    duel = Duel(maren, side("ysolt", "tide_spear", health=9)).do(Cast(0, B))
    assert choices(duel, "normal") == {DECLINE}


@pytest.mark.parametrize(("zone", "cursed"), [(2, (0, 2)), (3, (1, 3))])
def test_hard_curses_the_zone_that_would_kill_it(zone, cursed):
    ysolt = side("ysolt", *["well_newt"] * zone, "kiln_wyrm")
    duel = Duel(side("ossick", Held("grave_sickle", 1), health=8), ysolt).do(Cast(0, B), DECLINE)
    assert choices(duel, "hard") == {CurseZones(cursed)}


def test_hard_sees_next_turns_threat():
    """The Hare would hit Ossick for 5 + 1 - 1, which is all that he has."""
    ysolt = side("ysolt", slots=[creature("thunder_hare", 4), "bramble_boar"], mana=0, health=32)
    ysolt[1].slots[1].ready = False
    duel = Duel(side("ossick", None, None, "quarry_maul", health=5, fill=None), ysolt)
    assert choices(duel, "hard") <= {Cast(2, Target(1, 0))}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_finishes_off_one_of_several_rivals(level):
    duel = Duel(side("maren", slots=["cinder_fox"], mana=0), side("pim"), side("ysolt", health=4))
    assert choices(duel, level) == {Attack(0, C)}


@pytest.mark.parametrize(("level", "kept"), [("easy", 0.9), ("normal", 0.73), ("hard", 0.5)])
def test_sd40_an_easier_bot_keeps_closer_to_its_tell(level, kept):
    duel = Duel(side("aurel", idle=1), side("pim"), pool=[Shard(5)], vying="quick").do(PASS)
    view = duel.view
    throws = Tally(plan(view, level, 1, Random(seed))[0].sign for seed in range(600))
    assert set(throws) == set(THREE_SIGNS)
    assert throws[tell(view, 0, 0).meant] / 600 == pytest.approx(kept, abs=0.05)


@pytest.mark.parametrize("level", LEVELS)
def test_puts_a_roamer_in_the_one_column_that_cannot_counter(level):
    rival = side("maren", "ember_knife", "ember_knife", "well_newt", "ember_knife")
    duel = Duel(side("ysolt", "weathercock", fill="hearth_saint", health=32), rival)
    assert choices(duel, level) == {Cast(0, None, 2)}


def test_squats_on_the_card_that_matters():
    ysolt = side("ysolt", "hedge_cuckoo", fill="hearth_saint", health=32)
    duel = Duel(ysolt, side("maren", None, None, "kiln_wyrm"))
    assert choices(duel, "normal") == {Cast(0, None, 2)}


@pytest.mark.parametrize(("rule", "health"), [("up_you_get", 3), ("big_brother", 18)])
def test_strikes_the_blow_that_begins_a_rivals_house_rule(rule, health):
    maren = side("maren", None, None, None, "well_newt", slots=["cinder_fox"], mana=0, health=1)
    duel = Duel(maren, side("ysolt", health=health), house=f"{rule}@2")
    assert choices(duel, "normal") == {Attack(0, B)}


@pytest.mark.parametrize("seats", [("ai:easy", "random"), ("ai:normal", "ai:easy")])
def test_each_level_beats_the_one_below(seats):
    assert simulate(SimulationRequest("shards", Choices(seats), 20)).wins[0] >= 14


def test_bots_finish_a_four_player_duel_with_every_sign_picked():
    seats = ("ai:hard", "ai:normal", "ai:easy", "random")
    report = simulate(
        SimulationRequest(
            "shards", Choices(seats, (), {"vying": "all", "level": "low"}), 2, effort=0.01
        )
    )
    assert sum(report.wins[:3]) == 2


@pytest.mark.parametrize(
    "trick", [tricks.always_run, tricks.always_pay_with_health, tricks.only_capture]
)
def test_no_one_trick_beats_normal(trick):
    won, lost = tricks.wins(trick, 12)
    assert won < lost
