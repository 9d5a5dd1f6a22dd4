"""Weighs each decision of a match against the very hint that its seat would have been given."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from game.ai.engine.base import AnyEngine, Option
from game.ai.engine.chances import Chances, less
from game.lab.review.analysis import Grade
from game.match.match import bot_seed, is_final
from game.match.timeline import ReplayTimeline
from game.rules.advice import ADVISERS
from game.rules.chance import derive_seed

_TOO_SMALL = 1e-9


def grades(timeline: ReplayTimeline, engine: AnyEngine, only: int | None = None) -> Iterator[Grade]:
    """One for each step. With `only`, the other seats' moves are passed as they are."""
    record, grader = timeline.record, _Grader(engine)
    changed = {difference.step - 1 for difference in timeline.differences()}
    decisions: Counter[int] = Counter()
    for place, step in enumerate(record.steps):
        if place in changed or not (timeline.has(place) and timeline.has(place + 1)):
            yield Grade(step.seat, grader.nothing, judged=False)
            grader.forget()
        elif only in (None, step.seat):
            seed = bot_seed(record.seed, step.seat, decisions[step.seat])
            yield grader.grade(timeline.state(place), step.seat, step.action, seed)
        else:
            yield Grade(step.seat, grader.nothing)
        decisions[step.seat] += 1
        following = record.steps[place + 1 : place + 2]
        if is_final(step) or any(each.seat != step.seat for each in following):
            grader.forget()


class _Grader:
    """Keeps the plans that hints have given, since following one is never a mistake."""

    def __init__(self, engine: AnyEngine) -> None:
        self._engine, self._rules, self._adviser = engine, engine.rules, ADVISERS[engine.rules.key]
        self.nothing: Chances = (0.0,) * len(engine.seats)
        self._plans: list[tuple[Any, ...]] = []

    def forget(self) -> None:
        """A plan ends at a roll, a reveal or a change of turn."""
        self._plans = []

    def grade(self, state: Any, seat: int, action: Any, seed: int) -> Grade:
        view, options = self._rules.view(state, seat), list[Option]()
        is_choice = len(self._rules.legal(state)) > 1 and not self._engine.is_guess(action)
        # A hint of several actions may be followed in any order, so each is needed.
        if is_choice and (self._adviser.together or not self._rest_of_plans(action)):
            options += self._engine.options(view, 1, Random(seed))
            self._plans.append(options[0].actions)
        self._plans = self._rest_of_plans(action)
        if not options:
            return Grade(seat, self.nothing)
        chosen, best = self._adviser.in_words(view, action), options[0]
        if self._plans:
            return Grade(seat, self.nothing, chosen, margin=self._margin(options, seat, action))
        gain = self._engine.gain(view, best, action, Random(derive_seed("review", seed)))
        if gain[seat] < _TOO_SMALL:
            return Grade(seat, self.nothing, chosen)
        hint = self._adviser.order(view, best.actions)
        return Grade(seat, less(self.nothing, gain), chosen, hint, best.actions)

    def _rest_of_plans(self, action: Any) -> list[tuple[Any, ...]]:
        """What is left of each plan that the action follows."""
        return [
            plan[: (place := plan.index(action))] + plan[place + 1 :]
            for plan in self._plans
            if plan and action in self._adviser.first_move(plan)
        ]

    def _margin(self, options: Sequence[Option], seat: int, action: Any) -> float:
        """Over the best way that does without the action."""
        best, *others = options
        rest = [other.chances[seat] for other in others if action not in other.actions]
        return max(0, best.chances[seat] - max(rest)) if rest and action in best.actions else 0
