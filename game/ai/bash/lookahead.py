"""A best-first search whose moves are whole turns. It goes deepest where play is likeliest."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean
from typing import TypeVar

from game.ai.bash.rating import Rater, chance_at, distinct, key_of
from game.ai.bash.turns import Line
from game.ai.bash.worlds import World
from game.rules.bash.play import apply
from game.rules.bash.state import State
from game.rules.chance import ScriptedTable

_REPLY_WIDTH, _REPLIES = 2, 16
_TRUST = 0.2
"""The weight of a turn's own rating, beside what the best reply makes of it."""
_CURIOSITY = 0.3
_SETTLING = 0.25
"""The last share of a budget, which goes only to whichever turn is ahead."""
_PATIENCE = 0.999
"""Draws a far result towards even, so that a win comes soon and a loss late."""
_OVERHEAD = 10
"""What finding any replies costs, in positions."""
_NO_CHANCE = ScriptedTable()


class _Rated:
    """A way to end a turn, and its mover's chance as far as it has been looked into."""

    def __init__(self, rated: float, is_settled: bool) -> None:
        self.rated = self.chance = rated
        self.is_settled, self.visits = is_settled, 0

    def promise(self, curiosity: float) -> float:
        doubt = sqrt(self.chance * (1 - self.chance) / (1 + self.visits))
        return self.chance + curiosity * doubt


class _Branch(_Rated):
    """In one world."""

    def __init__(self, end: State, rated: float) -> None:
        super().__init__(rated, bool(end.outcome) or end.turn >= end.setup.last_turn)
        self.end, self.replies = end, list[_Branch]()


class Candidate(_Rated):
    """A turn that the seat could really play, with a branch in each world."""

    def __init__(self, line: Line) -> None:
        super().__init__(chance_at(line.score), is_settled=False)
        self.line, self.branches = line, list[_Branch]()


_RatedT = TypeVar("_RatedT", bound=_Rated)


class Lookahead:
    """Keeps the replies that it finds. They are charged again when reused, so no answer changes."""

    def __init__(self, rater: Rater) -> None:
        self._rater, self._spent = rater, 0
        self._replies: dict[object, tuple[list[Line], int]] = {}

    def ranked(
        self, lines: Sequence[Line], worlds: Sequence[World], budget: int
    ) -> list[Candidate]:
        """Those of the turns that were looked into, best first. The budget is in positions."""
        candidates, self._spent = [*map(Candidate, lines)], 0
        while True:
            is_settling = self._spent >= budget * (1 - _SETTLING)
            chosen = _likeliest(candidates, 0 if is_settling else _CURIOSITY)
            if not chosen or (self._spent >= budget and any(each.visits for each in candidates)):
                break
            self._visit(chosen, worlds)
        return sorted((each for each in candidates if each.visits), key=lambda each: -each.chance)

    def _visit(self, candidate: Candidate, worlds: Sequence[World]) -> None:
        if not candidate.visits:
            ends = [world.state.copy() for world in worlds]
            for end in ends:
                for action in candidate.line.actions:
                    apply(end, action, _NO_CHANCE)
            candidate.branches = [_Branch(end, candidate.rated) for end in ends]
        for branch, world in zip(candidate.branches, worlds, strict=True):
            if not branch.is_settled:
                self._grow(branch, world)
        candidate.visits += 1
        candidate.chance = fmean(branch.chance for branch in candidate.branches)
        candidate.is_settled = all(branch.is_settled for branch in candidate.branches)

    def _grow(self, branch: _Branch, world: World) -> None:
        """By one turn, at the end of its most promising line."""
        branch.visits += 1
        if reply := _likeliest(branch.replies, _CURIOSITY):
            self._grow(reply, world)
        else:
            lines = self._replies_in(world.next_turn(branch.end))
            branch.replies = [_Branch(line.state, chance_at(line.score)) for line in lines]
        best = max(branch.replies, key=lambda each: each.chance)
        branch.is_settled = best.is_settled
        found = 0.5 + _PATIENCE * (0.5 - best.chance)
        branch.chance = found if best.is_settled else found + _TRUST * (branch.rated - found)

    def _replies_in(self, state: State) -> list[Line]:
        if (known := self._replies.get(key := key_of(state))) is None:
            before = self._rater.searcher.positions
            lines = distinct(self._rater.lines(state, _REPLY_WIDTH, blind=False))[:_REPLIES]
            known = self._replies[key] = lines, self._rater.searcher.positions - before + _OVERHEAD
        self._spent += known[1]
        return known[0]


def _likeliest(turns: Sequence[_RatedT], curiosity: float) -> _RatedT | None:
    """The one to look into next, unless one whose result is sure is ahead of all."""
    if not turns or ((best := max(turns, key=lambda t: t.chance)).is_settled and best.chance > 0.5):
        return None
    unsettled = (turn for turn in turns if not turn.is_settled)
    return max(unsettled, key=lambda turn: turn.promise(curiosity), default=None)
