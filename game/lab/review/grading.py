"""Weighs each decision of a match against the very hint that its seat would have been given."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from game.ai.engine.base import AnyEngine, Option
from game.ai.engine.chances import Chances, less
from game.ai.engine.explaining import plan_in_words
from game.ai.registry import engine_for
from game.lab.review.analysis import Grade
from game.match.match import bot_seed, is_final
from game.match.timeline import ReplayTimeline
from game.rules.advice import ADVISERS
from game.rules.chance import SeededTable, derive_seed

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


def cost_of(moves: Sequence[tuple[Any, int]], game: str, view: Any, seed: int, _: float) -> float:
    """What a seat's run of actions gives up. Each comes with its hint's seed.

    Only the last may roll or reveal anything, so the view before the first tells all.
    """
    engine, cost = engine_for(game, view), 0.0
    grader, state = _Grader(engine), engine.rules.sample(view, Random(seed))
    for action, hint_seed in moves:
        cost += grader.grade(state, view.seat, action, hint_seed).cost
        engine.rules.apply(state, action, SeededTable(seed))
    return cost


class _Grader:
    """Keeps the plans that hints have given, since following one is never a mistake."""

    def __init__(self, engine: AnyEngine) -> None:
        self._engine, self._rules, self._adviser = engine, engine.rules, ADVISERS[engine.rules.key]
        self.nothing: Chances = (0.0,) * len(engine.seats)
        self._plans: list[tuple[Any, ...]] = []
        self._unasked: list[tuple[Any, int, tuple[Any, ...]]] = []
        """Where no hint was needed: the view, the seed, and the actions from there on."""

    def forget(self) -> None:
        """A plan ends at a roll, a reveal or a change of turn."""
        self._plans, self._unasked = [], []

    def grade(self, state: Any, seat: int, action: Any, seed: int) -> Grade:
        view, options = self._rules.view(state, seat), list[Option]()
        is_choice = len(self._rules.legal(state)) > 1 and not self._engine.is_guess(action)
        # A hint of several actions may be followed in any order, so each is needed.
        if is_choice and (self._adviser.together or not self._rest_of_plans(action)):
            options += self._engine.options(view, 1, Random(seed))
            self._plans.append(options[0].actions)
        elif is_choice:
            self._unasked.append((view, seed, ()))
        self._unasked = [(v, s, (*since, action)) for v, s, since in self._unasked]
        self._plans = self._rest_of_plans(action)
        if not options:
            return Grade(seat, self.nothing)
        chosen, best = self._adviser.in_words(view, action), options[0]
        if self._plans:
            return self._hinted(view, options, action, chosen)
        gain = self._engine.gain(view, best, action, Random(derive_seed("review", seed)))
        if gain[seat] < _TOO_SMALL or self._follows_an_unasked_hint():
            return Grade(seat, self.nothing, chosen)
        hint, decision = plan_in_words(self._rules, view, best.actions), less(self.nothing, gain)
        return Grade(seat, decision, chosen, hint, best.actions, chance=best.chances[seat])

    def _follows_an_unasked_hint(self) -> bool:
        """The player may have asked there all the same, and been told another way to go on."""
        return any(
            self._engine.options(view, 1, Random(seed))[0].actions[: len(since)] == since
            for view, seed, since in self._unasked
        )

    def _rest_of_plans(self, action: Any) -> list[tuple[Any, ...]]:
        """What is left of each plan that the action follows."""
        return [
            plan[: (place := plan.index(action))] + plan[place + 1 :]
            for plan in self._plans
            if plan and action in self._adviser.first_move(plan)
        ]

    def _hinted(self, view: Any, options: Sequence[Option], action: Any, chosen: str) -> Grade:
        """With its margin over the best way that does without the action."""
        seat, (best, *others) = view.seat, options
        rest = [other for other in others if action not in other.actions]
        if not rest or action not in best.actions:
            return Grade(seat, self.nothing, chosen)
        second = max(rest, key=lambda other: other.chances[seat])
        return Grade(
            seat,
            self.nothing,
            chosen,
            plan_in_words(self._rules, view, best.actions),
            best.actions,
            margin=max(0, best.chances[seat] - second.chances[seat]),
            chance=best.chances[seat],
            next_best=plan_in_words(self._rules, view, second.actions),
            next_plan=second.actions,
        )
