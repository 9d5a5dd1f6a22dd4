"""`replay --review`."""

import json
from random import Random

import pytest

from game.ai.engine.base import Engine, Option
from game.cli import main
from game.lab.review.analysis import Analysis, Grade, Swing
from game.lab.review.grading import _Grader
from game.rules.bash import RULES
from game.rules.bash.actions import END_TURN
from tests.match.replays import FIXTURES, fixture
from tests.rules.bash.positions import hire, position


def test_the_json_adds_up_and_points_into_the_record(capsys):
    file = fixture("crystal")
    assert main(["replay", str(file), "--review", "--json"]) == 0
    report, saved = json.loads(capsys.readouterr().out), json.loads(file.read_bytes())
    assert list(report) == ["seats", "mistakes"]
    for seat, each in enumerate(report["seats"]):
        assert list(each) == ["start", "end", "luck", "own", "others", "unexplained", "verdict"]
        parts = each["luck"] + each["own"] + each["others"] + each["unexplained"]
        assert each["start"] + parts == pytest.approx(each["end"])
        assert each["end"] == (seat in saved["summary"]["result"]["winners"])
    costs = [mistake["cost"] for mistake in report["mistakes"]]
    assert costs == sorted(costs, reverse=True)
    assert costs[-1] >= 0.005
    for mistake in report["mistakes"]:
        assert saved["record"]["steps"][mistake["step"]]["seat"] == mistake["seat"]

    assert main(["replay", str(file), "--review"]) == 0
    said = capsys.readouterr().out
    assert f"Seat 0 (human): {report['seats'][0]['verdict']}\n" in said
    assert f"Mistake, step {report['mistakes'][0]['step']} (round " in said


@pytest.mark.parametrize(
    ("file", "flags", "code", "said"),
    [
        (FIXTURES / "match-v1" / "bash.json", ["--review", "--json"], 1, "is not over"),
        (fixture("bash"), ["--json"], 2, "needs --review"),
        (fixture("bash"), ["--check", "--review"], 2, "not allowed with"),
    ],
)
def test_what_cannot_be_reviewed_gets_a_clear_error(capsys, file, flags, code, said):
    assert main(["replay", str(file), *flags]) == code
    out, error = capsys.readouterr()
    assert (out, said in error) == ("", True)


def test_the_verdict_follows_the_figures_as_they_are_rounded():
    """Luck is over half as much again as the decisions, but 15 against 10 is not."""
    analysis = Analysis([(0.254, 0.746), (0, 1)])
    analysis.add(Swing((-0.154, 0.154), Grade(0, (-0.1, 0.1))))
    assert analysis.split(0).verdict() == "Mostly bad luck"
    assert (analysis.shown_split(0), analysis.verdict(0)) == ((-15, -10, 0, 0), "Some of each")


def test_rounding_leaves_nothing_unexplained_that_was_not():
    analysis = Analysis([(0.208, 0.792), (0, 1)])
    analysis.add(Swing((-0.1045, 0.1045), Grade(0, (-0.1035, 0.1035))))
    assert analysis.shown_split(0) == (-11, -10, 0, 0)


def test_a_long_shot_that_came_close_has_a_turning_point():
    assert Analysis([(0.03,), (0.4,), (0.1,), (0,)]).turning_point(0) == 1
    assert Analysis([(0.5,), (0.52,)]).turning_point(0) is None


def test_the_rest_of_a_hint_that_was_asked_for_in_mid_turn_is_no_mistake():
    """Each hint goes on differently, and the player follows the second to its end."""
    first, second, third = (hire("miner", grid) for grid in ("R1", "R2", "S1"))
    plans = {1: (first, second, END_TURN), 2: (second, third), 3: (END_TURN,)}
    hints = {Random(seed).random(): plan for seed, plan in plans.items()}

    class Fickle(Engine):
        def estimate(self, state):
            return 0.5, 0.5

        def options(self, view, effort, rng):
            return [Option(hints[rng.random()], (0.5, 0.5))]

        def gain(self, view, better, chosen, rng):
            return 0.2, -0.2

    def cost(*actions):
        grader, state = _Grader(Fickle(RULES, 2)), position("miner")
        return [grader.grade(state, 0, each, seed).cost for seed, each in enumerate(actions, 1)]

    assert cost(first, second, third) == [0, 0, 0]
    assert cost(first, second, hire("miner", "N1")) == [0, 0, 0.2]
