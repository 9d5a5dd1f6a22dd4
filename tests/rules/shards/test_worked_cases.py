import pytest

from game.rules.contract import Result
from game.rules.shards.events import RoundEnded
from game.rules.shards.moves import (
    DECLINE,
    PASS,
    Attack,
    Capture,
    Cast,
    Counter,
    CurseZones,
    Target,
    Throw,
)
from game.rules.shards.state import Captive, Form, Held, Shard
from game.rules.shards.vying import winner_of
from tests.rules.shards import positions
from tests.rules.shards.positions import A, B, Duel, creature, side


@pytest.fixture(autouse=True)
def shipped_cards(monkeypatch):
    monkeypatch.setattr(positions, "CARDS", positions.SHELF.cards)


def test_case_1_chain():
    duel = Duel(
        side("maren", "ember_knife", "kiln_wyrm"), side("ysolt", "tide_spear", "storm_stag")
    )
    duel.do(Cast(0, B), Counter(0))
    assert duel.refused(Counter(0)) == "SD-20"
    duel.do(Counter(1), Counter(1))
    assert duel.vitals == [(12, 5), (20, 4)]
    assert duel.players[0].statuses == ("paralyse",)
    assert duel.pool == [3]


def test_case_2_block():
    duel = Duel(side("maren", "kiln_wyrm", mana=1), side("tobbin", "thorn_whip"))
    duel.do(Cast(0, B), Counter(0))
    maren, tobbin = duel.players
    assert duel.vitals == [(17, 0), (20, 9)]
    assert (maren.discards, maren.statuses, duel.pool) == (("kiln_wyrm",), (), [])
    assert tobbin.zones[0] == Held("thorn_whip", 1)


def test_case_3_zones():
    duel = Duel(side("maren", slots=[None, "cinder_fox"]), side("ysolt", "spark_rod", "tide_spear"))
    duel.do(Attack(1, B))
    assert duel.refused(Counter(0)) == "SD-19"
    duel.do(Counter(1))
    assert duel.players[0].discards == ("cinder_fox",)
    assert (duel.vitals[1], duel.pool) == ((20, 8), [3])


@pytest.mark.parametrize(
    ("card", "foe", "lost", "shard"),
    [
        ("tide_spear", "ossick", 4, 1),
        ("tide_spear", "tobbin", 5, 3),
        ("kiln_wyrm", "ossick", 8, 3),
        ("kiln_wyrm", "ysolt", 9, 5),
    ],
)
def test_case_4_sd25_sizes(card, foe, lost, shard):
    duel = Duel(side("maren", card), side(foe)).do(Cast(0, B))
    assert (duel.players[1].health, duel.pool) == (20 - lost, [shard])


def test_case_4_sd25_overkill_does_not_count():
    duel = Duel(side("maren", "kiln_wyrm"), side("tobbin", slots=[creature("bramble_boar", 4)]))
    assert duel.do(Cast(0, Target(1, 0))).pool == [1]


def test_case_5_form():
    ossick = side("ossick", "hearth_saint", health=10, mana=2, form=Form("barrow_hide", 2))
    duel = Duel(ossick, side("maren")).do(Cast(0))
    assert (duel.vitals[0], duel.players[0].form.health) == ((15, 0), 5)


def test_case_6_capture():
    def duel_on(mana):
        maren = side("maren", "kiln_wyrm", mana=mana, statuses=("curse",), cursed_zones=(0, 2))
        return Duel(maren, side("tobbin", slots=[creature("bramble_boar", 4)]))

    capture = Capture(0, Target(1, 0))
    duel = duel_on(10).do(capture)
    maren, tobbin = duel.players
    assert maren.captives == (Captive("bramble_boar", owner=1),)
    assert (tobbin.slots[0], tobbin.discards, duel.pool, maren.mana) == (None, (), [1], 9)
    assert duel_on(0).refused(capture) == "SD-17"


def test_case_7_curse():
    ysolt = side(
        "ysolt", None, "tide_spear", slots=["hex_doll"], statuses=("curse",), cursed_zones=(1, 3)
    )
    duel = Duel(side("ossick", "grave_sickle", None, "slate_ox"), ysolt)
    duel.do(Cast(0, B), CurseZones((0, 2)))
    assert (duel.players[1].health, duel.players[1].cursed_zones) == (16, (0, 2))
    duel.do(Cast(3), Cast(2), PASS, Attack(2, B), Cast(1, Target(0, 2)))
    assert duel.players[1].health == 16 - 3
    assert duel.players[0].slots[2].health == 8 - 4


@pytest.mark.parametrize(("uses", "discards"), [(3, ("bog_adder",)), (1, ("ember_knife",))])
def test_case_8_running(uses, discards):
    maren = side("maren", Held("ember_knife", uses), deck=["bog_adder"])
    duel = Duel(maren, side("tobbin", "thorn_whip"))
    duel.do(PASS, Cast(0, A), Counter(0), PASS)
    assert duel.events(RoundEnded) == [RoundEnded(0, "ran_away")]
    assert duel.players[0].discards == discards


def test_case_9_vying():
    pool = [Shard(5), Shard(3, old=True), Shard(1)]
    duel = Duel(side("maren", mana=15, idle=1), side("tobbin"), pool=pool, vying="quick")
    duel.do(PASS, *map(Throw, ["paper", "rock", "rock"]), *[Throw("rock")] * 3)
    assert (duel.players[0].mana, duel.state.pool) == (18, [Shard(1, old=True)])
    assert winner_of((0, 1, 2), ("rock", "rock", "paper")) == 2
    assert winner_of((0, 1, 2), ("rock", "paper", "scissors")) is None


def test_case_10_trap():
    tobbin = side("tobbin", "yew_bow", health=4, slots=["powder_keg"])
    duel = Duel(side("maren", "ember_knife", health=5), tobbin).do(Cast(0, B), DECLINE)
    assert duel.state.outcome == Result((), "knockout")
