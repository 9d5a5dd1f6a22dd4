"""Fits a game's weights to bot games, by Newton's method on a multinomial logit."""

from collections.abc import Iterable, Sequence

import numpy as np

from game.lab.review.judges import judge_of
from game.lab.review.model import Contender, Features, FittedJudge
from game.match.timeline import ReplayTimeline

_RIDGE = 0.5
_ROUNDS = 12
_ABSENT = -1e9


def fit(timelines: Iterable[ReplayTimeline]) -> Features:
    """Each match counts equally, however many positions it has: it has only one result."""
    rows: list[tuple[Sequence[Contender], set[int], float]] = []
    for timeline in timelines:
        judge = judge_of(timeline.rules.key, len(timeline.record.seats))
        assert isinstance(judge, FittedJudge)
        result = timeline.rules.result(timeline.state(timeline.places[-1]))
        assert result
        positions = [judge.contenders(state) for state in judge.examples(timeline)]
        rows += [(each, {*result.winners}, 1 / len(positions)) for each in positions]
    names = sorted({name for contenders, _, _ in rows for _, each in contenders for name in each})
    shape = (len(rows), max(len(contenders) for contenders, _, _ in rows))
    x, won, offset = np.zeros((*shape, len(names))), np.zeros(shape), np.full(shape, _ABSENT)
    for row, (contenders, winners, _) in enumerate(rows):
        for column, (seats, features) in enumerate(contenders):
            x[row, column] = [features.get(name, 0) for name in names]
            won[row, column] = bool(winners & {*seats}) or not (winners or seats)
            offset[row, column] = 0
    drawn = ~won.any(axis=1)
    won[drawn] = offset[drawn] == 0
    won /= won.sum(axis=1, keepdims=True)
    counts, weights = np.array([count for _, _, count in rows]), np.zeros(len(names))
    for _ in range(_ROUNDS):
        scores = x @ weights + offset
        chances = np.exp(scores - scores.max(axis=1, keepdims=True))
        chances /= chances.sum(axis=1, keepdims=True)
        slope = np.einsum("r,rc,rcf->f", counts, won - chances, x) - _RIDGE * weights
        centred = (x - np.einsum("rc,rcf->rf", chances, x)[:, None]).reshape(-1, len(names))
        bend = centred.T @ (centred * (counts[:, None] * chances).reshape(-1, 1))
        weights += np.linalg.solve(bend + _RIDGE * np.eye(len(names)), slope)
    return {name: round(float(weight), 4) for name, weight in zip(names, weights, strict=True)}
