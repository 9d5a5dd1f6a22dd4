from collections import Counter as Tally
from random import Random

import pytest
from msgspec.structs import replace

from game.ai.registry import engine_of, plan
from game.ai.shards.features import FEATURES, Features
from game.content.shelf import Choices
from game.lab.review.blunders.shards import blunder
from game.lab.training.shards import practise
from game.rules.chance import SeededTable
from game.rules.shards import RULES
from game.rules.shards.moves import DECLINE, PASS, Attack, Cast, Counter, CurseZones, Throw
from game.rules.shards.state import Held, Shard
from game.rules.shards.tells import tell
from game.rules.shards.vying import FIVE_SIGNS, winner_of
from tests.rules.shards.positions import CARDS, SHELF, B, C, Duel, creature, side


def move(duel, effort=0.2, seed=1):
    return plan("shards", duel.view, "ai:master", seed, effort)[0]


def chances(duel):
    return engine_of("shards", len(duel.players)).chances(duel.state)


def with_newcomer(**fields):
    card = replace(CARDS["cinder_fox"], id="newcomer", **fields)
    own = side("maren", slots=["cinder_fox"])
    own[1].slots[0].card = "newcomer"
    return Duel(own, side("maren"), cards={"newcomer": card})


def test_a_cards_id_changes_no_feature():
    known = Duel(side("maren", slots=["cinder_fox"]), side("maren"))
    rows = [Features().row(duel.state, 0, 1) for duel in (known, with_newcomer())]
    assert rows[0] == rows[1]
    assert len(rows[0]) == len(FEATURES)


def test_a_card_that_no_training_met_is_judged_by_what_it_does():
    assert chances(with_newcomer(power=8))[0] > chances(with_newcomer(power=1))[0] + 0.05


def test_takes_a_plain_win_and_passing_it_up_is_costly():
    maren = side("maren", slots=["cinder_fox"], mana=0, health=3)
    duel = Duel(maren, side("ysolt", slots=["thunder_hare"], health=4))
    engine = engine_of("shards", 2)
    best = engine.options(duel.view, 1, Random(1))[0]
    assert best == ((Attack(0, B),), (1, 0))
    assert engine.gain(duel.view, best, PASS, Random(1)) == (1, -1)
    assert blunder(duel.view, Random(1)) not in (None, Attack(0, B))


def test_counters_a_fatal_blow_but_not_into_a_fatal_answer():
    ysolt = side("ysolt", "tide_spear", health=9)
    assert move(Duel(side("maren", "kiln_wyrm"), ysolt).do(Cast(0, B))) == Counter(0)
    ysolt = side("ysolt", "tide_spear", health=9)
    assert move(Duel(side("maren", "ember_knife", "kiln_wyrm"), ysolt).do(Cast(0, B))) == DECLINE


@pytest.mark.parametrize(("zone", "cursed"), [(2, (0, 2)), (3, (1, 3))])
def test_curses_the_zone_that_would_kill_it(zone, cursed):
    ysolt = side("ysolt", *["well_newt"] * zone, "kiln_wyrm")
    duel = Duel(side("ossick", Held("grave_sickle", 1), health=8), ysolt).do(Cast(0, B), DECLINE)
    assert move(duel) == CurseZones(cursed)


@pytest.mark.parametrize("vying", ["die", "all"])
def test_sd32_a_blow_that_must_land_is_worth_its_two_thirds(vying):
    maren = side("maren", slots=[creature("cinder_fox", 6, "paralyse")], mana=0, health=1)
    duel = Duel(maren, side("ysolt", slots=["thunder_hare"], health=4), vying=vying)
    assert chances(duel) == pytest.approx((2 / 3, 1 / 3))


def test_the_luck_of_a_thrown_vie_is_measured_from_its_odds():
    maren = side("maren", slots=[creature("cinder_fox", 6, "paralyse")], mana=0, health=1)
    duel = Duel(maren, side("ysolt", slots=["thunder_hare"], health=4), vying="all")
    duel.do(Attack(0, B), Throw("rock"))
    luck = engine_of("shards", 2).luck(duel.state, Throw("paper"), (0, 1), Random(1))
    assert luck == pytest.approx((-2 / 3, 2 / 3))


def test_sd9_runs_away_from_the_last_round_when_ahead():
    duel = Duel(side("maren", health=12, idle=1), side("maren", "kiln_wyrm", health=11), number=10)
    assert (move(duel), chances(duel)) == (PASS, (1, 0))


def test_finishes_off_the_rival_that_would_finish_it():
    maren = side("maren", slots=["cinder_fox"], mana=0, health=5)
    duel = Duel(maren, side("pim", health=9), side("ysolt", slots=["thunder_hare"], health=4))
    assert move(duel) == Attack(0, C)


def test_two_copies_of_a_card_are_one_option():
    duel = Duel(side("maren", fill="barrow_hide", mana=0), side("ysolt"))
    options = engine_of("shards", 2).options(duel.view, 0.1, Random(1))
    assert Tally(type(option.actions[0]) for option in options) == {Cast: 1, type(PASS): 1}


def vie(*rivals, health=20):
    own = side("aurel", idle=1, health=health)
    return Duel(own, *map(side, rivals), pool=[Shard(5)], vying="quick").do(PASS)


def test_sd40_master_beats_a_lone_rivals_tell_and_its_own_gives_nothing_away():
    kept = Tally()
    for duel in (vie(rival, health=n) for rival in SHELF.duelists for n in range(1, 31)):
        sign = move(duel).sign
        assert winner_of((0, 1), (sign, tell(duel.view, 1, 0).meant)) == 0
        kept[winner_of((0, 1), (sign, tell(duel.view, 0, 0).meant))] += 1
    assert max(kept.values()) < kept.total() / 2


def test_sd40_master_throws_blind_where_a_third_seat_could_see_the_tell():
    duel = vie("pim", "maren")
    throws = Tally(move(duel, seed=seed).sign for seed in range(200))
    assert [throws[sign] / 200 for sign in FIVE_SIGNS] == pytest.approx([1 / 5] * 5, abs=0.08)


@pytest.mark.parametrize(
    ("seats", "options"),
    [(2, {"house_rules": "designer"}), (3, {"vying": "all"}), (4, {"house_rules": "up_you_get"})],
)
def test_no_answer_depends_on_an_earlier_question(seats, options):
    setup = SHELF.setup(Choices(("ai:master",) * seats, (), {"level": "low", **options}), 5)
    table, used = SeededTable(5), engine_of("shards", seats)
    state = RULES.start(setup, table)
    while not state.outcome and state.round < 3:
        view = RULES.view(state, state.asked)
        found = used.options(view, 0.02, Random(1))
        assert found == engine_of("shards", seats).options(view, 0.02, Random(1))
        assert sum(found[0].chances) == pytest.approx(1)
        RULES.apply(state, found[0].actions[0], table)


def test_practice_teaches_that_the_healthier_side_wins():
    own, foes = FEATURES.index("health"), FEATURES.index("foe's health")
    examples = [example for seed in range(4) for example in practise(None, Random(seed))]
    assert sum((row[own] - row[foes]) * (chance - 0.5) for row, chance in examples) > 0
