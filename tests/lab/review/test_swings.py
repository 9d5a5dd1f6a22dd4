from functools import cache
from itertools import pairwise
from math import sqrt
from random import Random
from statistics import fmean

import pytest

from game.lab.review.__main__ import main
from game.lab.review.analysis import Analysis, Split
from game.lab.review.calibration import calibration, forecasts
from game.lab.review.corpus import bot_timelines
from game.lab.review.fitting import fit
from game.lab.review.judges import judge_of
from game.lab.review.model import fitted_weights
from game.lab.review.swings import Point, Swing, findings
from game.lab.review.timing import waits
from game.lab.simulate import play_out
from game.match.match import Match
from game.match.timeline import ReplayTimeline
from game.rules.bash.actions import END_TURN
from game.rules.registry import GAMES
from game.storage.replays import read_replay
from tests.match.replays import blunt_daggers, finished, fixture

GAMES_EACH = {"crystal": 2, "bash": 2, "shards": 3, "daggers": 1, "fortress": 3}
OPTIONS = {"fortress": {"format": "delve"}, "daggers": {"best_of": "1"}}


def reviewed(timeline):
    analysis = Analysis()
    for finding in findings(timeline):
        analysis.add(finding)
    return analysis


def timeline_of(game, seats, seed):
    """A card game is played with the fixture's cards, which no rebalancing changes."""
    if options := OPTIONS.get(game):
        match = finished(game, seats, seed, **options).match
    else:
        match = Match(GAMES[game], read_replay(fixture(game)).timeline.record.setup, seats, seed)
        play_out(match, 0.02)
    return ReplayTimeline.of(match.rules, match.record())


@cache
def matches(game):
    """A random player in seat 0, beside a good bot."""
    seats = ("random", "ai:hard" if game == "daggers" else "ai:normal")
    timelines = [timeline_of(game, seats, seed) for seed in range(GAMES_EACH[game])]
    return [(timeline, reviewed(timeline)) for timeline in timelines]


@pytest.mark.parametrize("game", GAMES)
def test_luck_averages_about_zero(game):
    lucks = [swing.luck[0] for _, analysis in matches(game) for swing in analysis.swings]
    assert abs(sum(lucks)) < 3 * sqrt(sum(luck**2 for luck in lucks))


@pytest.mark.parametrize("game", GAMES)
def test_a_random_players_decisions_cost_more_than_a_good_bots(game):
    swings = [swing for _, analysis in matches(game) for swing in analysis.swings]
    careless, careful = (fmean(-s.decision[n] for s in swings if s.seat == n) for n in (0, 1))
    assert careless > careful >= 0


@pytest.mark.parametrize("game", GAMES)
def test_the_parts_add_up_to_the_swing_and_the_graph_ends_at_the_result(game):
    for timeline, analysis in matches(game):
        ends = [*timeline.round_starts, timeline.places[-1]]
        parts = [analysis.split(0, start, end) for start, end in pairwise(ends)]
        assert [sum(part) for part in zip(*parts, strict=True)] == pytest.approx(analysis.split(0))
        assert analysis.points[0][0] + sum(analysis.split(0)) == pytest.approx(
            analysis.points[-1][0]
        )
        winners = timeline.rules.result(timeline.state(timeline.places[-1])).winners
        assert (analysis.points[-1][0] == 1) == (0 in winners)
        for place in analysis.costliest(0, 3):
            assert "" != analysis.swings[place].chosen != analysis.swings[place].better != ""


def test_in_daggers_only_a_secret_coming_out_is_left_over():
    for timeline, analysis in matches("daggers"):
        for place, swing in enumerate(analysis.swings):
            if timeline.state(place).step in ("interrupt", "again") or swing.seat == 0:
                assert analysis.split(0, place, place + 1).rest == pytest.approx(0, abs=1e-9)
        assert analysis.split(1).own == pytest.approx(0, abs=1e-9)  # the hard bot is perfect


def test_a_decision_is_judged_the_same_whatever_the_rival_has_placed_in_secret():
    judged = []
    setup = read_replay(fixture("crystal")).timeline.record.setup
    for places in (False, True):
        match = Match(GAMES["crystal"], setup, ("human", "human"), 4)
        assert len(match.legal(0)) > 1
        while match.to_move == 0:
            match.act(0, match.legal(0)[0 if places else -1])
        match.act(1, match.legal(1)[-1])
        judged.append(reviewed(ReplayTimeline.of(match.rules, match.record())).swings[-1])
    assert judged[0].better == judged[1].better != ""
    assert judged[0].decision == judged[1].decision


def test_passing_up_a_winning_blow_is_found_and_the_blow_named():
    timeline = next(f for f, _ in matches("bash") if f.record.steps[-1].action != END_TURN)
    judge, step = judge_of("bash", 2), timeline.record.steps[-1]
    match = Match.resume(
        timeline.rules, timeline.record_at(timeline.places[-2], timeline.record.seats)
    )
    better = judge.better(match.view(step.seat), step.seat, END_TURN, Random(0))
    assert "noble" in better.words or "Cast" in better.words
    assert better.gain[step.seat] == pytest.approx(
        1 - judge.modelled(timeline.state(timeline.places[-2]))[step.seat]
    )


def test_steps_that_the_rules_can_no_longer_take_are_left_unjudged(monkeypatch):
    timeline, _ = matches("daggers")[0]
    blunt_daggers(monkeypatch)
    unjudged = [
        place for place, swing in enumerate(reviewed(timeline).swings, 1) if not swing.judged
    ]
    assert unjudged == [each.step for each in timeline.differences()] != []


def test_the_costliest_are_the_seats_own_three_worst():
    analysis = Analysis()
    for seat, cost in ((0, 0.1), (1, 0.9), (0, 0.3), (0, 0.001), (0, 0.2), (0, 0.05)):
        analysis.add(Point((0.5, 0.5)))
        analysis.add(Swing(seat, (0, 0), (cost, -cost) if seat else (-cost, cost)))
    assert (analysis.costliest(0, 3), analysis.costliest(0, 9)) == ([2, 4, 0], [2, 4, 0, 5])


@pytest.mark.parametrize(
    ("luck", "own", "others", "rest", "verdict"),
    [
        (-0.5, -0.1, 0.1, 0, "Mostly bad luck"),
        (0.6, -0.2, 0.1, 0, "Mostly good luck"),
        (0.7, -1.3, 0.1, 0, "Mostly the decisions"),  # lost in spite of good luck
        (-0.2, -0.3, 0.1, -0.1, "Some of each"),
        (0.2, -0.3, 0.2, -0.8, "Hard to say"),
        (0.4, -0.4, 0, 0, "It all evened out"),
    ],
)
def test_the_verdict_names_what_pushed_the_way_that_it_went(luck, own, others, rest, verdict):
    assert Split(luck, own, others, rest).verdict() == verdict


def test_every_model_has_been_fitted():
    assert all(fitted_weights().values())


def test_the_shipped_weights_beat_the_base_rate_and_a_fit_finds_that_health_wins():
    timelines = [timeline_of("crystal", ("ai:easy", "ai:easy"), seed) for seed in range(30)]
    found = calibration(forecasts(timelines))
    assert found.brier < found.base_brier
    assert fit(timelines)["health"] > 0


def test_the_check_prints_its_figures_from_games_that_no_fit_sees(capsys):
    fitted, checked = (
        {f.record.seed for f in bot_timelines("crystal", 3, p)} for p in ("fit", "check")
    )
    assert len(fitted | checked) == 6
    main(["check", "crystal", "--games", "3"])
    brier = calibration(forecasts(bot_timelines("crystal", 3, "check"))).brier
    assert f"| Crystal Clash | 3 | {brier:.3f} |" in capsys.readouterr().out


def test_the_line_is_timed_as_coming_before_the_decisions():
    line, everything = waits(finished("shards"))
    assert 0 < line < everything
