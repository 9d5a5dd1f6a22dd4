"""What each game can tell a learner. All of it is worked out from one seat's view."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Any, Generic, NamedTuple

from game.rules.contract import ActionT, ViewT
from game.rules.phrases import listed, sentence, uncapitalised
from game.rules.registry import Registry, registry_of


class Hint(NamedTuple):
    actions: tuple[Any, ...]
    move: str
    reason: str
    odds: str = ""
    """The chance of winning, beside that of the next best move."""
    then: str = ""
    """The next moves of the same turn, in which its point may lie."""


@dataclass(frozen=True, kw_only=True)
class Adviser(Generic[ViewT, ActionT]):
    """Words one game's hints, and names its rule in force."""

    rule_in_force: Callable[[ViewT], str]
    """The number of the rule that governs the decision now awaited, whoever must make it."""
    in_words: Callable[[ViewT, ActionT], str]
    """A legal action as an order, with no full stop, such as "Put 2+3 on Barrel Beetle"."""
    reason: Callable[[ViewT, Sequence[ActionT]], str]
    """What speaks for the first action of a plan, in a line."""
    together: tuple[type, ...] = ()
    """The kinds of action of which a run makes one move, as dice are placed in one go."""
    is_answered: Callable[[Any, Any], bool] = lambda then, now: now.round > then.round
    """From a seat's views before its move and since: whether the reply to it has been made."""

    def first_move(self, plan: Sequence[ActionT]) -> tuple[ActionT, ...]:
        run = tuple(takewhile(lambda action: isinstance(action, self.together), plan))
        return run or (plan[0],)

    def order(self, seen: ViewT, plan: Sequence[ActionT]) -> str:
        """A plan's first move, as a sentence."""
        orders = (self.in_words(seen, action) for action in self.first_move(plan))
        return sentence(listed(map(uncapitalised, orders)))

    def hint(self, seen: ViewT, plan: Sequence[ActionT]) -> Hint:
        return Hint(self.first_move(plan), self.order(seen, plan), self.reason(seen, plan))


ADVISERS: Registry[Adviser[Any, Any]] = registry_of(lambda spec: spec.adviser)
