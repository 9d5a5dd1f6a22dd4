"""Follows the chance of winning through a match, and splits each swing into its causes."""

from collections.abc import Iterator
from random import Random

import msgspec

from game.lab.review.judge import AnyJudge, Chances, less
from game.lab.review.judges import judge_of
from game.match.timeline import ReplayTimeline
from game.rules.chance import derive_seed

_TOO_SMALL = 1e-9


class Point(msgspec.Struct, frozen=True):
    """The chances at the next place in the timeline."""

    chances: Chances


class Swing(msgspec.Struct, frozen=True):
    """What is behind the next step's change in each seat's chance."""

    seat: int
    luck: Chances
    decision: Chances
    """The chosen action's mean, less the best action's."""
    chosen: str = ""
    better: str = ""
    judged: bool = True
    """False where today's rules cannot take the step again."""


def curve(timeline: ReplayTimeline, judge: AnyJudge) -> Iterator[Chances]:
    chances: Chances = ()
    for place in range(len(timeline.record.steps) + 1):
        if timeline.has(place):
            chances = judge.chances(timeline.state(place))
        yield chances


def findings(timeline: ReplayTimeline) -> Iterator[Point | Swing]:
    """All the points, which come quickly, and then a swing for each step."""
    record = timeline.record
    judge, points = judge_of(record.game, len(record.seats)), []
    for chances in curve(timeline, judge):
        points.append(chances)
        yield Point(chances)
    changed = {difference.step - 1 for difference in timeline.differences()}
    nothing = (0.0,) * len(record.seats)
    for place, step in enumerate(record.steps):
        if place in changed or not (timeline.has(place) and timeline.has(place + 1)):
            yield Swing(step.seat, nothing, nothing, judged=False)
            continue
        state, rng = timeline.state(place), Random(derive_seed("review", record.seed, place))
        view = timeline.rules.view(state, step.seat)
        if judge.is_guess(step.action):
            mean = judge.expected_of_guess(view, step.action, rng)
            yield Swing(step.seat, less(points[place + 1], mean.chances), nothing)
            continue
        better, luck = judge.better(view, step.seat, step.action, rng), nothing
        if step.picks:
            luck = less(points[place + 1], judge.expected(state, step.action, rng).chances)
        if better and better.gain[step.seat] > _TOO_SMALL:
            chosen = judge.words(view, step.action)
            yield Swing(step.seat, luck, less(nothing, better.gain), chosen, better.words)
        else:
            yield Swing(step.seat, luck, nothing)
