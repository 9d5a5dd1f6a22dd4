from fractions import Fraction

import pytest

from game.rules.shards.advice import reason
from game.rules.shards.events import Afflicted, Blow
from game.rules.shards.moves import DECLINE, Attack, Capture, Cast, Counter, Target, UseAbility
from game.rules.shards.preview import PassPreview, preview, preview_pass
from game.rules.shards.state import Shard
from tests.rules.shards.positions import A, B, Duel, creature, side


def test_shows_the_cost_the_damage_and_the_shard():
    duel = Duel(side("maren", "kiln_wyrm", mana=1, form="furnace_heart"), side("ossick"))
    seen = duel.view
    shown = preview(seen, Cast(0, B))
    assert (shown.mana, shown.health, shown.fumble, shown.shard) == (1, 3, 0, Shard(5))
    assert shown.hit.blow == Blow("fire", 9, might=2, curse=0, affinity=0, defence=1, amount=10)
    assert seen == duel.view


def test_lists_each_counter_with_what_it_would_do():
    ysolt = side("ysolt", "tide_spear", "cinder_fox", "storm_stag", "orchard_ghost", mana=3)
    shown = preview(Duel(side("maren", "kiln_wyrm", "ember_knife"), ysolt).view, Cast(0, B))
    block, stag, ward = shown.answers
    assert [answer.move for answer in shown.answers] == [Counter(0), Counter(2), Counter(3)]
    assert (block.link.manner, block.hit, ward.link.manner, ward.healed) == (
        "block",
        None,
        "ward",
        4,
    )
    assert (stag.mana, stag.health, stag.hit.target, stag.hit.amount) == (3, 1, A, 8)
    assert stag.afflictions == (Afflicted(A, None, "paralyse"),)
    assert shown.hit.amount == 9


def test_a_counter_is_previewed_for_the_defender():
    duel = Duel(side("maren", slots=["cinder_fox"]), side("ysolt", "tide_spear")).do(Attack(0, B))
    shown = preview(duel.view, Counter(0))
    assert (shown.mana, shown.hit.creature, shown.hit.lost) == (2, "cinder_fox", 6)


@pytest.mark.parametrize("vying", ["quick", "all", "die"])
def test_paralysis_fumbles_one_time_in_three(vying):
    maren = side("maren", "grave_sickle", statuses=("paralyse",))
    shown = preview(Duel(maren, side("ysolt"), vying=vying).view, Cast(0, B))
    assert (shown.fumble, shown.hit.amount) == (Fraction(1, 3), 4)
    assert shown.afflictions == (Afflicted(B, None, "curse"),)


def test_warns_of_traps_and_of_who_would_lose():
    tobbin = side("tobbin", health=4, slots=["powder_keg"])
    shown = preview(Duel(side("maren", "ember_knife", health=5), tobbin).view, Cast(0, B))
    assert ([blast.lost for blast in shown.blasts], shown.losers) == ([5], (0, 1))


def test_a_hint_tells_both_sides_of_a_trap():
    duel = Duel(side("maren", "ember_knife"), side("tobbin", "tide_spear", slots=["powder_keg"]))
    assert "A trap blasts Maren Ashlock for 5." in reason(duel.view, [Cast(0, B)])
    assert "A trap blasts Maren Ashlock for 5." in reason(duel.do(Cast(0, B)).view, [DECLINE])


def test_tells_of_a_capture_and_of_a_creature_that_makes_way():
    tobbin = side("tobbin", slots=[creature("bramble_boar", 4)])
    seen = Duel(side("maren", "cinder_fox", slots=["slate_ox"]), tobbin).view
    assert preview(seen, Capture(0, Target(1, 0))).captures
    assert preview(seen, Cast(0)).replaces == "slate_ox"


def test_stops_short_of_the_rounds_end():
    maren = side("maren", fill=None, slots=["candle_moth", "vigil_lamp"])
    shown = preview(Duel(maren, side("ysolt", health=1, statuses=("poison",))).view, UseAbility(0))
    assert (shown.healed, shown.losers) == (3, ())


@pytest.mark.parametrize(
    ("idle", "hand", "expected"),
    [(0, [], (False, False)), (1, [], (True, True)), (1, [None], (True, False))],
)
def test_warns_before_a_pass_that_runs_away(idle, hand, expected):
    seen = Duel(side("maren", *hand, idle=idle), side("ysolt"), pool=[Shard(1)], vying="all").view
    assert preview_pass(seen) == PassPreview(*expected)


def test_a_rivals_forced_flight_is_not_the_viewers():
    seen = Duel(side("maren"), side("ysolt", idle=1, statuses=("petrify",))).view
    assert preview_pass(seen) == PassPreview(runs_away=False, loses_a_card=False)
