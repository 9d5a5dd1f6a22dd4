"""A way to play, played out with its likely reply on a guess at the secrets."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from game.ai.engine.base import AnyEngine
from game.match.match import is_final, seen_by
from game.match.record import AnyStep, Step, snapshot
from game.rules.advice import ADVISERS
from game.rules.blows import ONLOOKERS, Blow
from game.rules.chance import SeededTable
from game.rules.contract import AnyRules, Result

_GLANCE = 0.1
"""The share of master's effort that goes into each imagined move."""
_MOST_STEPS = 30


@dataclass
class Line:
    """What might come of a plan, as far as its seat would see it."""

    seat: int
    frames: list[dict[str, Any]]
    """The position as it was guessed, and then after each step."""
    steps: list[AnyStep] = field(default_factory=list)
    blows: list[Blow] = field(default_factory=list)
    result: Result | None = None

    def take(self, rules: AnyRules, step: AnyStep, after: Any) -> Any:
        """Notes a step and the state that it left. Gives the seat's view of that."""
        self.steps.append(step)
        self.result, view = rules.result(after), rules.view(after, self.seat)
        if onlooker := ONLOOKERS.get(rules.key):
            self.blows += filter(None, (onlooker.blow(e, view) for e in seen_by(step, self.seat)))
        return view

    @property
    def wins(self) -> bool:
        return bool(self.result and self.seat in self.result.winners)

    def blows_to(self, kind: str, *, own: bool) -> list[Blow]:
        return [b for b in self.blows if b.kind == kind and (b.victim == self.seat) == own]

    def health_lost(self, *, own: bool) -> int:
        return sum(blow.amount for blow in self.blows_to("wound", own=own))

    def fallen(self, *, own: bool) -> list[str]:
        """The names of the creatures that were lost."""
        return [blow.name for blow in self.blows_to("loss", own=own) if blow.name]


def played_out(engine: AnyEngine, view: Any, plan: Sequence[Any], seed: int, effort: float) -> Line:
    """From the view alone. The same seed guesses the same secrets and rolls the same dice."""
    rules, rng, table = engine.rules, Random(seed), SeededTable(seed)
    state = engine.imagine(view, rng)
    line, coming = Line(rules.to_move(state), [snapshot(state, 0).state]), list(plan)
    while not line.result and len(line.steps) < _MOST_STEPS:
        mover, legal = rules.to_move(state), rules.legal(state)
        if not coming or coming[0] not in legal:
            coming = list(legal)
            if len(legal) > 1:
                seen = rules.view(state, mover)
                coming = list(engine.move(seen, effort * _GLANCE, rng))
        events = rules.apply(state, action := coming.pop(0), table)
        step = Step(mover, action, table.take_picks(), tuple(events))
        line.frames.append(snapshot(state, 0).state)
        if ADVISERS[rules.key].is_answered(view, line.take(rules, step, state)):
            break
        if is_final(step) or rules.to_move(state) != mover:
            coming = []
    return line
