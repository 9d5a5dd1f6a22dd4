"""What a seat's thinking costs, by the decision."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from time import process_time

import msgspec

from game.ai.search import WORK
from game.rules.contract import Action
from game.rules.shards.moves import Throw


def is_decision(legal: Sequence[Action]) -> bool:
    """Whether thought could help. A forced move needs none, and the best sign is a random one."""
    return len(legal) > 1 and not isinstance(legal[0], Throw)


class Thinking(msgspec.Struct):
    """One seat's entry in `simulate --json`. docs/command-line.md describes each field."""

    decisions: int
    ms_per_decision: float
    simulations_per_decision: float
    ms_per_game: float
    longest_ms: float


class Meter(msgspec.Struct):
    """One seat's running totals. A plan's cost is shared by the decisions that it settles."""

    decisions: int = 0
    seconds: float = 0.0
    simulations: int = 0
    longest: float = 0.0

    @contextmanager
    def running(self) -> Iterator[None]:
        began, before = process_time(), WORK.simulations
        yield
        seconds = process_time() - began
        self.add(Meter(0, seconds, WORK.simulations - before, seconds))

    def add(self, other: "Meter") -> None:
        self.decisions += other.decisions
        self.seconds += other.seconds
        self.simulations += other.simulations
        self.longest = max(self.longest, other.longest)

    def reading(self, games: int) -> Thinking:
        decisions = max(1, self.decisions)
        return Thinking(
            self.decisions,
            round(1000 * self.seconds / decisions, 3),
            round(self.simulations / decisions, 1),
            round(1000 * self.seconds / max(1, games), 3),
            round(1000 * self.longest, 3),
        )
