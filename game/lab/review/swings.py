"""Follows the chance of winning through a match, and finds what is behind each swing."""

from collections.abc import Iterator
from random import Random

from game.ai.engine.base import AnyEngine
from game.ai.engine.chances import Chances
from game.ai.registry import engine_of
from game.lab.review.analysis import Analysis, Point, Swing
from game.lab.review.grading import grades
from game.match.timeline import ReplayTimeline
from game.rules.chance import derive_seed


def curve(timeline: ReplayTimeline, engine: AnyEngine) -> Iterator[Chances]:
    chances: Chances = ()
    for place in range(len(timeline.record.steps) + 1):
        if timeline.has(place):
            chances = engine.chances(timeline.state(place))
        yield chances


def findings(timeline: ReplayTimeline) -> Iterator[Point | Swing]:
    """All the points, which come quickly, and then a swing for each step."""
    record = timeline.record
    engine, points = engine_of(record.game, len(record.seats)), []
    for chances in curve(timeline, engine):
        points.append(chances)
        yield Point(chances)
    for place, grade in enumerate(grades(timeline, engine)):
        step, luck = record.steps[place], (0.0,) * len(record.seats)
        if grade.judged and engine.is_lucky(step.action, bool(step.picks)):
            rng = Random(derive_seed("luck", record.seed, place))
            luck = engine.luck(timeline.state(place), step.action, points[place + 1], rng)
        yield Swing(luck, grade)


def reviewed(timeline: ReplayTimeline) -> Analysis:
    analysis = Analysis()
    for finding in findings(timeline):
        analysis.add(finding)
    return analysis
