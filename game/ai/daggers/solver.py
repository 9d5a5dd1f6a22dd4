"""One duel, solved backwards from its last round: seat 0's chance from every position."""

from collections.abc import Sequence
from functools import partial
from itertools import product

from game.ai.daggers.mixing import TIE, Grid
from game.ai.daggers.rounds import Pair, Round, Turn, pair_of
from game.ai.daggers.sums import Cell
from game.rules.daggers.resolution import Resolution
from game.rules.daggers.state import Setup, Side, State

DRAW = 0.5
_SETTLED = 1e-14
_WRITING = 40
"""To write a sum down takes about as long as to work so many."""


class Solution:
    """A duel between the gangsters that a set-up brings, at one score of the match."""

    def __init__(self, setup: Setup, wins: tuple[int, int] = (0, 0)) -> None:
        self._last, self._has_clock = setup.last_round, setup.has_clock
        red, blue = (Side(key, wins=won) for key, won in zip(setup.brought, wins, strict=True))
        state = State(setup, (red, blue))
        Resolution(state).begin_duel()
        effects = [effect for rule in setup.house for effect in rule.effects]
        effects += [effect for seat in (0, 1) for _, effect in state.terms(seat).effects]
        self._rounds = [Round(state.copy())]
        """One for all rounds, or one for the odd and one for the even."""
        if any(effect.when == "even_round" for effect in effects):
            state.duel_round = 2
            self._rounds.append(Round(state.copy()))
        self._opening = self._round(1).start(pair_of(state))
        self._onward: list[dict[Cell, Cell]] = [{} for _ in self._rounds]
        """For each of those, where each of its ends leads in the next."""
        self._values: dict[int, Sequence[float]] = {}
        self.work = 0
        """What solving it took, counted in sums."""

    def win_chance(self) -> float:
        return self._worth(1, self._opening)

    def is_stand_off(self, state: State) -> bool:
        """Whether perfect players would wait here for the draw: nothing heals, and nothing pays."""
        if self._has_clock or self.spend_or_hold(state)[1] != DRAW:
            return False
        this, worth = self._round(state.duel_round), partial(self._worth, state.duel_round)
        pair = pair_of(state)
        (resolved := this.resolved(pair)).top_up()
        if pair_of(resolved.state)[2:] != pair[2:] or 0 in pair[:2]:
            return False
        for first, active in product((0, 1), repeat=2):
            attack, _ = this.attack_or_stop(Turn(first, active), pair)
            if abs(active - worth(attack)) > DRAW - TIE:
                return False
        table = this.initiative(pair)
        return worth(table[-1][0]) <= DRAW <= worth(table[0][-1])

    def boosts(self, state: State) -> Grid:
        """At a secret choice: by seat 0's boost and then seat 1's, as far as each can pay."""
        number, pair = state.duel_round, pair_of(state)
        if state.step == "initiative":
            table = self._round(number).initiative(pair)
        else:
            table = self._round(number).boosts(_turn(state), pair, _attacks(state))
        return [[self._worth(number, cell) for cell in row] for row in table]

    def spend_or_hold(self, state: State) -> tuple[float, float]:
        """At an open choice."""
        number, turn, pair = state.duel_round, _turn(state), pair_of(state)
        if state.step == "interrupt":
            spend, hold = self._round(number).interrupt_or_allow(turn, pair, _attacks(state))
        else:
            spend, hold = self._round(number).attack_or_stop(turn, pair)
        return self._worth(number, spend), self._worth(number, hold)

    def _round(self, number: int) -> Round:
        return self._rounds[(number - 1) % len(self._rounds)]

    def _worth(self, number: int, cell: Cell) -> float:
        if cell >= len(self._values.get(number, ())):
            self._link()
            self._solve()
        return self._values[number][cell]

    def _link(self) -> None:
        """Leads each end through Top-Up into the next round, which may turn up more ends."""
        rounds = list(zip(self._rounds, self._onward, strict=True))
        while any(len(onward) < len(each.ends) for each, onward in rounds):
            for number, (each, onward) in enumerate(rounds, 1):
                for (pair, _), end in list(each.ends.items())[len(onward) :]:
                    (resolved := each.resolved(pair)).top_up()
                    onward[end] = self._round(number + 1).start(pair_of(resolved.state))

    def _solve(self) -> None:
        """Far enough from the end, a round is worth the same as the next of its kind."""
        last, period, values = self._round(self._last), len(self._rounds), self._values
        given = {end: self._on_time(last, *key) for key, end in last.ends.items()}
        values[self._last] = last.sums.work(given)
        self.work = _WRITING * sum(len(each.sums) for each in self._rounds)
        worked_from: dict[int, dict[Cell, float]] = {}
        for number in range(self._last - 1, 0, -1):
            kind, later = (number - 1) % period, values[number + 1]
            given = {end: later[start] for end, start in self._onward[kind].items()}
            before = worked_from.get(kind)
            if before and all(abs(before[end] - given[end]) < _SETTLED for end in given):
                values[number] = values[number + period]
            else:
                values[number], worked_from[kind] = self._rounds[kind].sums.work(given), given
                self.work += len(values[number])

    def _on_time(self, last: Round, pair: Pair, second: int) -> float:
        return 1 - last.resolved(pair).winner_on_time(second)[0] if self._has_clock else DRAW


def _turn(state: State) -> Turn:
    assert state.first is not None
    assert state.active is not None
    return Turn(state.first, state.active)


def _attacks(state: State) -> tuple[int, ...]:
    return (*(state.chain[place] for place in state.standing), state.chain[-1])
