"""What the review asks of each game: who is winning, and what would have been better."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from math import sqrt
from random import Random
from typing import Any, Generic, NamedTuple

from game.rules.advice import ADVISERS
from game.rules.chance import RandomTable, Table, outcomes
from game.rules.contract import ActionT, AnyRules, Result, StateT, ViewT

Chances = tuple[float, ...]
"""Each seat's chance of winning."""

_STANDARD_ERRORS = 2


class Estimate(NamedTuple):
    chances: Chances
    error: Chances
    """Standard errors, which are 0 if every way was counted."""


class Better(NamedTuple):
    words: str
    gain: Chances


class Judge(ABC, Generic[StateT, ViewT, ActionT]):
    """Estimates who is winning one game, and finds better moves."""

    ways = 24
    """Chance with more ways to fall than this is sampled, this many times."""

    def __init__(self, rules: AnyRules, seats: int) -> None:
        self.rules, self.seats = rules, range(seats)

    @abstractmethod
    def estimate(self, state: StateT) -> Chances:
        """For a game that is not over."""

    def words(self, view: ViewT, action: ActionT) -> str:
        return ADVISERS[self.rules.key].in_words(view, action)

    def is_guess(self, action: ActionT) -> bool:
        """Whether it is a blind pick against a rival's, and so all luck."""
        return False

    def options(self, state: StateT, chosen: ActionT) -> Sequence[ActionT]:
        """The actions that can fairly be compared with the one chosen."""
        return self.rules.legal(state)

    def chances(self, state: StateT) -> Chances:
        result = self.rules.result(state)
        return self.shares(result) if result else self.estimate(state)

    def shares(self, result: Result) -> Chances:
        """A draw is an equal share of a win."""
        if not result.winners and self.rules.can_draw:
            return (1 / len(self.seats),) * len(self.seats)
        return tuple(float(seat in result.winners) for seat in self.seats)

    def after(self, state: StateT, action: ActionT, table: Table) -> StateT:
        state = state.copy()
        self.rules.apply(state, action, table)
        return state

    def expected(self, state: StateT, action: ActionT, rng: Random) -> Estimate:
        """The mean over the ways that the action's picks could fall."""
        try:
            ways = list(outcomes(lambda t: self.after(state, action, _Narrow(t, self.ways))))
        except _TooWideError:
            table = RandomTable(rng)
            return sampled(
                [self.chances(self.after(state, action, table)) for _ in range(self.ways)]
            )
        exact = mixed([(self.chances(after), float(chance)) for after, chance in ways])
        return Estimate(exact, (0.0,) * len(exact))

    def expected_of_guess(self, view: ViewT, action: ActionT, rng: Random) -> Estimate:
        """The mean over what the rivals might have picked."""
        states = (self.rules.sample(view, rng) for _ in range(self.ways))
        return sampled([self.chances(self.after(s, action, RandomTable(rng))) for s in states])

    def better(self, view: ViewT, seat: int, chosen: ActionT, rng: Random) -> Better | None:
        """It is given only a view. A gain that sampling alone could explain is none."""
        state = self.rules.sample(view, rng)
        others = [action for action in self.options(state, chosen) if action != chosen]
        if not others:
            return None
        taken = self.expected(state, chosen, rng)
        rated = {action: self.expected(state, action, rng) for action in others}
        best = max(rated, key=lambda a: rated[a].chances[seat] - rated[a].error[seat])
        # Sampled afresh, since the best of several samples is flattered.
        found = self.expected(state, best, rng) if rated[best].error[seat] else rated[best]
        doubt = _STANDARD_ERRORS * sqrt(taken.error[seat] ** 2 + found.error[seat] ** 2)
        gain = less(found.chances, taken.chances)
        return Better(self.words(view, best), gain) if gain[seat] > doubt else None


AnyJudge = Judge[Any, Any, Any]


def less(first: Chances, second: Chances) -> Chances:
    return tuple(a - b for a, b in zip(first, second, strict=True))


def mixed(weighted: Sequence[tuple[Chances, float]]) -> Chances:
    seats = range(len(weighted[0][0]))
    return tuple(sum(chances[seat] * weight for chances, weight in weighted) for seat in seats)


def sampled(samples: Sequence[Chances]) -> Estimate:
    n = len(samples)
    mean = mixed([(sample, 1 / n) for sample in samples])
    squares = (sum((sample[seat] - m) ** 2 for sample in samples) for seat, m in enumerate(mean))
    return Estimate(mean, tuple(sqrt(total / (n * (n - 1))) for total in squares))


class _TooWideError(Exception):
    pass


class _Narrow:
    """Gives up as soon as one way through the picks is rarer than one in `most`."""

    def __init__(self, table: Table, most: float) -> None:
        self._table, self._room = table, most

    def pick(self, n: int) -> int:
        self._room /= n
        if self._room < 1:
            raise _TooWideError
        return self._table.pick(n)
