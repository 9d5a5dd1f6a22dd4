"""Estimates from a few features of a position, with weights fitted to bot games."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from functools import cache
from math import exp
from pathlib import Path
from random import Random
from typing import Any

import msgspec

from game.ai.engine.base import Engine, Option
from game.ai.engine.chances import Chances
from game.ai.registry import PLANNERS
from game.match.timeline import ReplayTimeline
from game.rules.contract import ActionT, StateT, ViewT

WEIGHTS = Path(__file__).with_name("weights.json")

Features = dict[str, float]
Contender = tuple[tuple[int, ...], Features]
"""Seats that would win together. A contender with no seats stands for a defeat of all."""


@cache
def fitted_weights() -> dict[str, Features]:
    return msgspec.json.decode(WEIGHTS.read_bytes(), type=dict[str, Features])


class FittedJudge(Engine[StateT, ViewT, ActionT]):
    """A judge whose estimates come from fitted weights.

    A contender's chance is in proportion to e to the weighted sum of its features.
    """

    @abstractmethod
    def contenders(self, state: StateT) -> Sequence[Contender]: ...

    @abstractmethod
    def examples(self, timeline: ReplayTimeline) -> Iterator[StateT]:
        """A match's positions of the kind that `modelled` is asked about."""

    @staticmethod
    def seats_at(view: Any) -> int:
        return len(getattr(view, "players", ()) or getattr(view, "heroes", ()) or view.sides)

    def options(self, view: ViewT, effort: float, rng: Random) -> Sequence[Option]:
        plan = PLANNERS[self.rules.key](view, "hard", effort / 10, rng)
        return [Option(tuple(plan), self.chances(self.rules.sample(view, rng)))]

    def modelled(self, state: StateT) -> Chances:
        if result := self.rules.result(state):
            return self.shares(result)
        weight, contenders = fitted_weights()[self.rules.key].get, self.contenders(state)
        scores = [sum([weight(name, 0) * x for name, x in each.items()]) for _, each in contenders]
        top = max(scores)
        odds = [exp(score - top) for score in scores]
        chances, total = [0.0] * len(self.seats), sum(odds)
        for (seats, _), share in zip(contenders, odds, strict=True):
            for seat in seats:
                chances[seat] = share / total
        return tuple(chances)
