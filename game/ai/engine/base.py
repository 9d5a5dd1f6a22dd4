"""One measure for each game, the chance of winning, by which moves are both chosen and graded."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Any, Generic, NamedTuple

from game.ai.engine.chances import Chances, less, mean, mixed
from game.rules.chance import RandomTable, Table, outcomes
from game.rules.contract import ActionT, AnyRules, Result, StateT, ViewT


class Option(NamedTuple):
    """A way to play from here, and the chances that it leaves."""

    actions: tuple[Any, ...]
    chances: Chances


class Engine(ABC, Generic[StateT, ViewT, ActionT]):
    """Serves one match. It may remember its sums, but no answer depends on an earlier question."""

    ways = 24
    """Chance with more ways to fall than this is sampled, this many times."""

    def __init__(self, rules: AnyRules, seats: int) -> None:
        self.rules, self.seats = rules, range(seats)

    @staticmethod
    def seats_at(view: Any) -> int:
        return 2

    @abstractmethod
    def estimate(self, state: StateT) -> Chances:
        """For a game that is not over, if it is played well from here."""

    @abstractmethod
    def options(self, view: ViewT, effort: float, rng: Random) -> Sequence[Option]:
        """Ways to play that really differ. Master takes the first, and the rest follow by worth."""

    def move(self, view: ViewT, effort: float, rng: Random) -> Sequence[ActionT]:
        """The first option's actions, which an engine may know without weighing the others."""
        return self.options(view, effort, rng)[0].actions

    def gain(self, view: ViewT, better: Option, chosen: ActionT, rng: Random) -> Chances:
        """What the better way has over playing `chosen` and going on well, from the view alone."""
        state, seed = self.rules.sample(view, rng), rng.getrandbits(48)
        found, taken = (self.expected(state, a, Random(seed)) for a in (better.actions[0], chosen))
        return less(found, taken)

    def luck(self, state: StateT, action: ActionT, fell: Chances, rng: Random) -> Chances:
        """How far the chances after a roll, draw, reveal or guess lie from their mean."""
        if self.is_guess(action):
            view = self.rules.view(state, self.rules.to_move(state))
            guesses = (self.rules.sample(view, rng) for _ in range(self.ways))
            afters = (self.after(guess, action, RandomTable(rng)) for guess in guesses)
            return less(fell, mean([*map(self.chances, afters)]))
        return less(fell, self.expected(state, action, rng))

    def is_lucky(self, action: ActionT, picked: bool) -> bool:
        """Whether a step may hold any luck. `picked` is whether it rolled or drew."""
        return picked or self.is_guess(action)

    def is_guess(self, action: ActionT) -> bool:
        """Whether it is a blind pick against a rival's, and so all luck."""
        return False

    def imagine(self, view: ViewT, rng: Random) -> StateT:
        """A state that fits the view, with secrets that are likely and not merely possible."""
        state: StateT = self.rules.sample(view, rng)
        return state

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

    def expected(self, state: StateT, action: ActionT, rng: Random) -> Chances:
        """The mean over the ways that the action's picks could fall."""
        try:
            ways = list(outcomes(lambda t: self.after(state, action, _Narrow(t, self.ways))))
        except _TooWideError:
            table = RandomTable(rng)
            return mean([self.chances(self.after(state, action, table)) for _ in range(self.ways)])
        return mixed([(self.chances(after), float(chance)) for after, chance in ways])


AnyEngine = Engine[Any, Any, Any]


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
