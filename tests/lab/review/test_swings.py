from functools import cache
from itertools import pairwise
from math import sqrt
from statistics import fmean

import pytest

from game.ai.registry import engine_of, plan
from game.lab.review.__main__ import main
from game.lab.review.analysis import Analysis, Grade, Point, Split, Swing
from game.lab.review.calibration import calibration, forecasts
from game.lab.review.corpus import bot_games
from game.lab.review.grading import grades
from game.lab.review.swings import reviewed
from game.lab.simulate import play_out
from game.match.match import Match
from game.match.timeline import ReplayTimeline
from game.rules.registry import GAMES
from game.storage.replays import read_replay
from tests.match.replays import blunt_daggers, finished, fixture

GAMES_EACH = {"crystal": 2, "bash": 1, "shards": 1, "daggers": 1, "fortress": 2}
OPTIONS = {"fortress": {"format": "delve"}, "daggers": {"best_of": "1"}}


def timeline_of(game, seats, seed, effort=0.02):
    """A card game is played with the fixture's cards, which no rebalancing changes."""
    if options := OPTIONS.get(game):
        match = finished(game, seats, seed, **options).match
    else:
        match = Match(GAMES[game], read_replay(fixture(game)).timeline.record.setup, seats, seed)
        play_out(match, effort)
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
    graded = [grade for _, analysis in matches(game) for grade in analysis.grades]
    careless, careful = (fmean(g.cost for g in graded if g.seat == n) for n in (0, 1))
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
            assert "" != analysis.grades[place].chosen != analysis.grades[place].better != ""


def test_in_daggers_nothing_is_left_over():
    for timeline, analysis in matches("daggers"):
        for place in timeline.places[:-1]:
            assert analysis.split(0, place, place + 1).unexplained == pytest.approx(0, abs=1e-9)
        assert analysis.split(1).own == pytest.approx(0, abs=1e-9)  # the hard bot is perfect


@pytest.mark.parametrize("game", GAMES)
def test_a_hinted_move_is_never_a_mistake(game):
    """The hint is asked for afresh before every action, as a player might."""
    timeline = matches(game)[0][0]
    match = Match.resume(timeline.rules, timeline.record_at(0, ("human", "human")))
    while len(match.steps) < 14 and not match.result:
        seat = match.to_move
        match.act(seat, plan(game, match.view(seat), "ai:master", match.bot_seed(seat))[0])
    graded = [*grades(ReplayTimeline.of(match.rules, match.record()), engine_of(game, 2))]
    assert any(grade.chosen for grade in graded)
    assert not any(grade.cost for grade in graded)


def test_a_decision_is_judged_the_same_whatever_the_rival_has_placed_in_secret():
    judged = []
    setup = read_replay(fixture("crystal")).timeline.record.setup
    for places in (False, True):
        match = Match(GAMES["crystal"], setup, ("human", "human"), 4)
        assert len(match.legal(0)) > 1
        while match.to_move == 0:
            match.act(0, match.legal(0)[0 if places else -1])
        match.act(1, match.legal(1)[-1])
        judged.append(reviewed(ReplayTimeline.of(match.rules, match.record())).grades[-1])
    assert judged[0].better == judged[1].better != ""
    assert judged[0].decision == judged[1].decision


def test_steps_that_the_rules_can_no_longer_take_are_left_unjudged(monkeypatch):
    timeline, _ = matches("daggers")[0]
    blunt_daggers(monkeypatch)
    unjudged = [
        place for place, grade in enumerate(reviewed(timeline).grades, 1) if not grade.judged
    ]
    assert unjudged == [each.step for each in timeline.differences()] != []


def test_the_costliest_are_the_seats_own_three_worst():
    analysis = Analysis()
    for seat, cost in ((0, 0.1), (1, 0.9), (0, 0.3), (0, 0.001), (0, 0.2), (0, 0.05)):
        analysis.add(Point((0.5, 0.5)))
        analysis.add(Swing((0, 0), Grade(seat, (cost, -cost) if seat else (-cost, cost))))
    assert (analysis.costliest(0, 3), analysis.costliest(0, 9)) == ([2, 4, 0], [2, 4, 0, 5])


@pytest.mark.parametrize(
    ("luck", "own", "others", "rest", "verdict"),
    [
        (-0.5, -0.1, 0.1, 0, "Mostly bad luck"),
        (-0.2, -0.6, 0.55, 0, "Mostly the decisions"),  # the rival's slips lost it no game
        (-0.2, 0, 0, -0.25, "Partly bad luck"),
        (0.6, -0.2, 0.1, 0, "Mostly good luck"),
        (0.7, -1.3, 0.1, 0, "Mostly the decisions"),  # lost in spite of good luck
        (-0.2, -0.3, 0.1, -0.1, "Some of each"),
        (0.2, -0.3, 0.2, -0.8, "Hard to say"),
        (0.4, -0.4, 0, 0, "It all evened out"),
    ],
)
def test_the_verdict_names_what_pushed_the_way_that_it_went(luck, own, others, rest, verdict):
    assert Split(luck, own, others, rest).verdict() == verdict


def test_the_turning_point_and_the_finest_move_are_the_seats_own():
    analysis = Analysis([(chance, 1 - chance) for chance in (0.5, 0.9, 0.6, 0.1, 0)])
    for seat, margin in ((0, 0.1), (1, 0.5), (0, 0.2), (1, 0.001)):
        analysis.add(Swing((0, 0), Grade(seat, (0, 0), margin=margin)))
    assert [analysis.turning_point(seat) for seat in (0, 1)] == [2, 2]
    assert [analysis.finest(seat) for seat in (0, 1)] == [2, 1]


def test_the_shipped_weights_beat_the_base_rate():
    played = [sitting.match for sitting in bot_games("crystal", 24, 0.02)]
    timelines = [ReplayTimeline.of(match.rules, match.record()) for match in played]
    found = calibration(forecasts(timelines))
    assert found.brier < found.base_brier


@pytest.mark.parametrize(
    ("job", "words"),
    [("parts", "unexplained, median"), ("calibration", "Brier"), ("blunders", "2 of 2 among")],
)
def test_each_check_prints_its_figures(job, words, capsys):
    main([job, "crystal", "--games", "2"])
    assert words in capsys.readouterr().out
