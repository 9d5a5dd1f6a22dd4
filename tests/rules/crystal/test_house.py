"""Changed figures and standing effects."""

import pytest

from game.rules.chance import ScriptedTable, outcomes
from game.rules.contract import Result
from game.rules.crystal import play, wording
from game.rules.crystal.events import Gained
from game.rules.crystal.house import Standing
from game.rules.crystal.state import Setup, UseTrick
from game.rules.house import MomentCame
from tests.rules.crystal.positions import after, member, party, play_round, position, rule, shown

IDLE = party(member("idle", "gold"))
SPARK = member("spark", "energy", kin="sprite")


def test_cc37_a_side_starts_and_rolls_by_its_own_figures():
    sets = {"health": 30, "barrier": 7, "most_barrier": 9, "gold": 1, "dice": 3, "lowest_face": 5}
    setup = Setup((IDLE[0], IDLE[0]), house=(rule("big", sets=sets),))
    state = play.start(setup, ScriptedTable(0, 1, 1, 0, 5))
    assert shown(state) == ["30/7/1/0/3", "5/2/0/0/2"]
    assert [side.roll for side in state.sides] == [(5, 6, 6), (1, 6)]


def test_cc37_a_rules_reroll_gives_only_the_faces_that_the_side_rolls():
    house = rule("again", "reroll", on="roll"), rule("high", sets={"lowest_face": 5})

    def rerolled(table):
        state = position(party(SPARK, roll=(5, 5)), IDLE, house=house)
        state.sides[0].tricks = ("house:again",)
        return play.apply(state, UseTrick("house:again", 5), table)[0].new

    assert {face for face, _ in outcomes(rerolled)} == {5, 6}


@pytest.mark.parametrize(
    ("house", "start", "ends"),
    [
        (rule("r", "gold"), "5/2/0/0/2", ["5/2/1/1/2", "5/2/0/0/2"]),
        (rule("r", "again", on="wake"), "5/2/0/0/2", ["5/2/0/2/2", "5/2/0/0/2"]),
        (rule("r", "gold", on="wake", kin="sprite"), "5/2/0/0/2", ["5/2/1/1/2", "5/2/0/0/2"]),
        (rule("r", "gold", on="wake", kin="beast"), "5/2/0/0/2", ["5/2/0/1/2", "5/2/0/0/2"]),
        (rule("r", "heal", on="hero"), "4/2/0/3/2", ["5/2/0/0/2", "2/0/0/0/2"]),
        (rule("r", "gold", on="breach"), "5/2/0/3/2", ["5/2/1/0/2", "2/0/0/0/2"]),
        (rule("r", "heal", on="wound", per="point"), "1/2/0/3/2", ["4/2/0/0/2", "2/0/0/0/2"]),
        (
            rule("r", "gold", on="energy", by_foe=True, seats=(1,)),
            "5/2/0/0/2",
            ["5/2/0/1/2", "5/2/1/0/2"],
        ),
        (rule("r", sets={"hero_surcharge": -3}), "5/2/0/0/2", ["5/2/0/0/2", "2/0/0/0/2"]),
    ],
)
def test_cc37_standing_effects_come_with_their_triggers(house, start, ends):
    assert after(party(SPARK, start=start, spark=1), IDLE, house=[house]) == ends


def test_cc37_damage_spills_only_where_a_rule_says_so():
    a = party(SPARK, hero="fighter", start="5/2/0/3/2")
    assert after(a, IDLE, house=[rule("r", sets={"spill": True})])[1] == "4/0/0/0/2"


def test_cc37_answers_set_each_other_off_six_times_and_never_themselves():
    house = [rule("a", "energy", on="energy"), rule("b", "energy", on="energy")]
    _, alone = play_round(party(SPARK, spark=1), IDLE, house=house[:1])
    _, both = play_round(party(SPARK, spark=1), IDLE, house=house)
    assert [e.card for e in alone if isinstance(e, Gained)] == ["spark", "house:a"]
    givers = [event.card for event in both if isinstance(event, Gained)]
    assert (givers.count("house:a"), givers.count("house:b")) == (6, 6)


def test_cc37_a_rule_begins_as_the_round_of_its_moment_ends():
    house = [rule("r", "barrier", 3, on="begin", moment="half_health", seats=(0, 1))]
    state, events = play_round(party(SPARK, start="5/2/0/4/2"), IDLE, house=house)
    assert shown(state) == ["5/2/0/0/2", "2/3/0/0/2"]
    assert [e for e in events if isinstance(e, MomentCame)] == [MomentCame(1, "half_health")]


@pytest.mark.parametrize(("number", "result"), [(15, None), (200, Result((), "endless"))])
def test_cc37_with_no_clock_a_game_is_drawn_only_after_200_rounds(number, result):
    house = [rule("r", sets={"clock": False}, seats=(0, 1))]
    state, _ = play_round(IDLE, IDLE, house=house, number=number)
    assert (state.outcome, state.sides[0].energy) == (result, 0)


@pytest.mark.parametrize(
    ("placed", "roll", "winner"), [({"spark": 1}, (1, 1), 0), ({}, (1, 4), 0), ({}, (1, 3), 1)]
)
def test_cc38_a_tie_goes_to_energy_then_to_the_roll_then_to_the_second_seat(placed, roll, winner):
    a = party(SPARK, start="1/0/0/4/2", roll=roll, **placed)
    b = party(SPARK, start="1/0/0/4/2", roll=(2, 2))
    house = [rule("r", sets={"tie_break": True}, seats=(0, 1))]
    assert play_round(a, b, house=house)[0].outcome == Result((winner,), "tie_break")


@pytest.mark.parametrize(
    ("effect", "words"),
    [
        (
            Standing("keep", 1),
            "Each round, add your highest unused die to your next roll, as it lies.",
        ),
        (
            Standing("again", 1, on="wake", kin="beast"),
            "Whenever a beast of yours acts, it acts a second time.",
        ),
        (
            Standing("energy", 1, on="waste", per="point"),
            "Whenever you waste barrier or healing, gain 1 energy for each point.",
        ),
        (
            Standing("set", 1, on="roll"),
            "Once a round, before anyone places, you may turn a die to any face. This is free.",
        ),
    ],
)
def test_a_standing_effect_is_put_in_words(effect, words):
    assert wording.standing_explained(effect) == words
