"""Alpha-beta search within one round, where every hand is face up."""

from math import inf

from msgspec.structs import replace

from game.ai.shards.evaluator import Evaluator
from game.rules.chance import Table
from game.rules.shards.casting import nerve_for
from game.rules.shards.legality import legal
from game.rules.shards.moves import CURSES, DECLINE, Capture, Counter, Move, Play
from game.rules.shards.play import apply
from game.rules.shards.state import State, View
from game.rules.shards.vying import Ties

FUMBLE = 1 / 3  # SD-32
WIDTH = 4
"""How many of a turn's best-looking moves are followed into later turns."""

_TIES = Ties()


class OutOfWorkError(Exception):
    """The search has tried as many moves as its budget allows."""


class _Unlucky:
    """The first vie is Rock against Paper, which is a fumble. The rest are ties."""

    def __init__(self) -> None:
        self._picks = [1, 0]

    def pick(self, n: int) -> int:
        return self._picks.pop() if self._picks else 0


class Lookahead:
    """Scores moves for the viewer, supposing that every rival plays against it."""

    def __init__(self, view: View, evaluator: Evaluator) -> None:
        self.work_left = inf
        self._root = view.copy()
        self._root.setup = replace(view.setup, vying="die")
        self._seat = view.seat
        self._evaluator = evaluator

    def unopposed(self, move: Move) -> float:
        """The move's score if nobody counters it."""
        state = self._after(self._root, move, _TIES)
        while state.phase in ("counter", "curse"):
            apply(state, DECLINE if state.phase == "counter" else CURSES[0], _TIES)
        return self._evaluator.lead(state, self._seat)

    def score(self, move: Move, turns: int, floor: float = -inf) -> float:
        """The score once this turn and `turns` more are played. It is exact only above `floor`."""
        return self._try(self._root, move, turns, floor, inf)

    def _try(self, state: State, move: Move, turns: int, low: float, high: float) -> float:
        if isinstance(move, Play | Counter) and nerve_for(state, state.asked, move):
            fumbled = FUMBLE * self._value(self._after(state, move, _Unlucky()), turns, -inf, inf)
            low, high = (low - fumbled) / (1 - FUMBLE), (high - fumbled) / (1 - FUMBLE)
            steady = self._value(self._after(state, move, _TIES), turns, low, high)
            return fumbled + (1 - FUMBLE) * steady
        return self._value(self._after(state, move, _TIES), turns, low, high)

    def _after(self, state: State, move: Move, table: Table) -> State:
        self.work_left -= 1
        if self.work_left < 0:
            raise OutOfWorkError
        after = state.copy()
        apply(after, move, table)
        return after

    def _value(self, state: State, turns: int, low: float, high: float) -> float:
        if state.outcome:  # sooner is better for a win, and later for a loss
            return self._evaluator.lead(state, self._seat) * (1 + turns / 100)
        new_turn = state.phase == "act"
        if state.round != self._root.round or (new_turn and not turns):
            return self._evaluator.lead(state, self._seat)
        turns -= new_turn
        ours = state.asked == self._seat
        best = -inf if ours else inf
        for move in self._turn_moves(state, turns) if new_turn else legal(state):
            value = self._try(state, move, turns, low, high)
            if ours:
                best, low = max(best, value), max(low, value)
            else:
                best, high = min(best, value), min(high, value)
            if low >= high:
                break
        return best

    def _turn_moves(self, state: State, turns: int) -> list[Move]:
        moves = [move for move in legal(state) if not is_idle_capture(state, move)]
        if not turns:
            return moves
        moves.sort(
            key=lambda move: self._try(state, move, 0, -inf, inf),
            reverse=state.asked == self._seat,
        )
        return moves[:WIDTH]


def is_idle_capture(state: State, move: Move) -> bool:
    """A capture that could not finish its target, even with the element in its favour."""
    if not isinstance(move, Capture):
        return False
    return state.body(move.target).health > state.setup.duelist(state.asked).attack + 1
