"""A beam search for whole turns. Nothing within a turn is left to chance, so each line is exact."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from game.rules.bash.actions import Aim, AnyAction, Attack, Cast, Hire, Move
from game.rules.bash.cards import MOVING_EFFECTS
from game.rules.bash.options import attacks, legal, moves, plays
from game.rules.bash.play import apply
from game.rules.bash.state import State
from game.rules.chance import ScriptedTable

Actions = tuple[AnyAction, ...]
Scores = Callable[[Sequence[State]], Sequence[float]]

_NO_CHANCE = ScriptedTable()


class Line(NamedTuple):
    """A turn so far, which could end here."""

    score: float
    actions: Actions
    state: State


class Searcher:
    """Lists the most promising ways to play a turn."""

    def __init__(self) -> None:
        self.positions = 0
        """How many have been scored. Budgets count these."""

    def lines(
        self, state: State, score: Callable[[State], float], width: int, patience: int = 1
    ) -> list[Line]:
        return self.lines_in_batches(state, lambda states: [*map(score, states)], width, patience)

    def lines_in_batches(
        self, state: State, scores: Scores, width: int, patience: int = 1
    ) -> list[Line]:
        """Every turn that the beam met, best first. Each step's positions are scored together.

        It stops at a win, or after `patience` steps in a row that better nothing.
        """
        root = Line(scores([state])[0], (), state)
        found = [] if state.pending else [root]
        beam, seen, best = [root], set(), root.score
        idle = 0
        while beam and idle < patience:
            turns, ends = [], []
            for line in beam:
                for actions, after in _steps(line.state):
                    red, blue = after.sides
                    cards = (red.hand, red.deck[:1], blue.hand, blue.deck[:1])
                    key = (*after.units, after.coins, red.health, blue.health, *cards)
                    if key not in seen:
                        seen.add(key)
                        turns.append(line.actions + actions)
                        ends.append(after)
            self.positions += len(ends)
            grown = sorted(map(Line, scores(ends), turns, ends), key=_worse)
            if won := [line for line in grown if _is_won(line.state)]:
                return won[:1]
            found += grown
            beam = [line for line in grown if not line.state.outcome][:width]
            idle = 0 if beam and beam[0].score > best else idle + 1
            best = max(best, beam[0].score) if beam else best
        return sorted(found, key=_worse)


def _worse(line: Line) -> float:
    return -line.score


def _is_won(state: State) -> bool:
    return state.outcome is not None and state.active in state.outcome.winners


def _after(state: State, action: AnyAction) -> State:
    after = state.copy()
    apply(after, action, _NO_CHANCE)
    return after


def _steps(state: State) -> Iterator[tuple[Actions, State]]:
    """Each action, and each pair or triple whose first part pays off only with the rest."""
    for action in legal(state) if state.pending else legal(state)[:-1]:
        yield from _followed_up(state, action, ())


def _followed_up(state: State, action: AnyAction, done: Actions) -> Iterator[tuple[Actions, State]]:
    after, done = _after(state, action), (*done, action)
    if not after.pending:
        yield done, after
    if not after.outcome:
        for sequel in _sequels(state, action, after):
            yield from _followed_up(after, sequel, done)


def _attacks_on_the_moved(before: State, after: State) -> Iterator[Attack]:
    for grid, unit in enumerate(after.units):
        if unit and unit.seat == after.active and unit.can_attack:
            for attack in attacks(after, grid, unit):
                if after.units[attack.target] and not before.units[attack.target]:
                    yield attack


def _sequels(before: State, action: AnyAction, after: State) -> list[AnyAction]:
    if after.pending:
        return legal(after)
    if isinstance(action, Move):
        unit = after.units[action.to]
        return [*attacks(after, action.to, unit)] if unit and unit.can_attack else []
    if isinstance(action, Aim) and before.pending and before.pending.effect in MOVING_EFFECTS:
        return [*_attacks_on_the_moved(before, after)]
    if isinstance(action, Hire) and (unit := after.units[action.grid]) and unit.can_attack:
        return [*attacks(after, action.grid, unit), *moves(after, action.grid, unit)]
    if isinstance(action, Cast) and after.coins > before.coins:
        hand = after.sides[after.active].hand
        already = plays(before, hand)
        return [play for play in plays(after, hand) if play not in already]
    return []
