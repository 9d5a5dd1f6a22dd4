"""Every way that one round can go, as sums.

This restates the order of a round's questions, because the whole rules are far too slow to search
through. What a roll or an effect does comes from the rules' own `Resolution`. The tests hold the
rest to them, by playing a best response under the real rules.
"""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple, TypeVar

from game.ai.daggers.sums import LOST, WON, Cell, Sums
from game.rules.daggers.resolution import Boosts, Resolution
from game.rules.daggers.state import State
from game.rules.house import Moments

T = TypeVar("T")
Pair = tuple[int, int, int, int, Moments, Moments]
"""How the two gangsters stand: each one's RP, then each one's HP, then each one's moments."""
Attacks = tuple[int, ...]
"""The seats whose attacks are still to be rolled, the next one last."""


class Turn(NamedTuple):
    first: int
    active: int


def pair_of(state: State) -> Pair:
    red, blue = state.sides
    return red.rp, blue.rp, red.hp, blue.hp, red.moments, blue.moments


def _paid(pair: Pair, red: int, blue: int) -> Pair:
    return (pair[0] - red, pair[1] - blue, *pair[2:])


class Round:
    """The cells of a round's positions, each made as it is first asked for."""

    def __init__(self, state: State) -> None:
        """`state` gives the gangsters and the round's number, and is written on."""
        self._state = state
        self.sums = Sums()
        self.ends: dict[tuple[Pair, int], Cell] = {}
        """By how the two stand, and who activated second."""
        conditions = {e.when for rule in state.setup.house for e in rule.effects}
        conditions |= {e.when for seat in (0, 1) for _, e in state.terms(seat).effects}
        self._order_matters = not conditions.isdisjoint(("first", "second"))
        self.start, self._declared = cache(self._start), cache(self._after_declaring)
        self._rolled, self._ways = cache(self._after_rolling), cache(self._ways_of_rolling)
        self._boosting, self._activated = cache(self._before_boosts), cache(self._on_activating)

    def resolved(self, pair: Pair, first: int | None = None) -> Resolution:
        """For trying something out on gangsters that stand so."""
        red, blue = self._state.sides
        red.rp, blue.rp, red.hp, blue.hp, red.moments, blue.moments = pair
        self._state.first = first
        return Resolution(self._state)

    def initiative(self, pair: Pair) -> list[list[Cell]]:
        """By seat 0's boost and then seat 1's, as far as each can pay."""

        def cell(boosts: Boosts) -> Cell:
            paid = _paid(pair, *boosts)
            chance = float(self.resolved(paid).first_chance(boosts))
            red, blue = (self._led_by(seat, paid, boosts) for seat in (0, 1))
            return self.sums.chance(chance, red, blue)

        return _by_boosts(pair, cell)

    def _led_by(self, seat: int, pair: Pair, boosts: Boosts) -> Cell:
        """Once the seat has won the initiative."""
        self.resolved(pair, seat).fire(seat, "lead", boosts)
        return self._activated(Turn(seat, seat), pair_of(self._state))

    def boosts(self, turn: Turn, pair: Pair, attacks: Attacks) -> list[list[Cell]]:
        """By seat 0's boost and then seat 1's, as far as each can pay."""
        chance, rolled, rest = self.sums.chance, self._rolled, attacks[:-1]
        ways = self._ways(pair, attacks[-1], turn.first if self._order_matters else None)
        return [
            [chance(p, rolled(turn, hit, rest), rolled(turn, miss, rest)) for p, hit, miss in row]
            for row in ways
        ]

    def attack_or_stop(self, turn: Turn, pair: Pair) -> tuple[Cell, Cell]:
        return self._declared(turn, pair, (turn.active,)), self._stopped(turn, pair)

    def interrupt_or_allow(self, turn: Turn, pair: Pair, attacks: Attacks) -> tuple[Cell, Cell]:
        attacker = attacks[-1]
        paid = _paid(pair, attacker, 1 - attacker)
        left = attacks if self.resolved(paid, turn.first).persists(attacker) else attacks[:-1]
        cut_in = self._declared(turn, pair, (*left, 1 - attacker))
        return cut_in, self._boosting(turn, pair, attacks)

    def _start(self, pair: Pair) -> Cell:
        """Before the effects that come as a round begins."""
        self.resolved(pair).begin_round()
        return self.sums.secret(self.initiative(pair_of(self._state)))

    def _on_activating(self, turn: Turn, pair: Pair) -> Cell:
        self.resolved(pair, turn.first).activate(turn.active)
        pair = pair_of(self._state)
        if self._state.terms(turn.active).figures.must_attack:
            return self._declared(turn, pair, (turn.active,))
        return self._rolled(turn, pair, ())

    def _after_declaring(self, turn: Turn, pair: Pair, attacks: Attacks) -> Cell:
        attacker = attacks[-1]
        pair = _paid(pair, 1 - attacker, attacker)
        if pair[1 - attacker]:
            return self.sums.choice(1 - attacker, *self.interrupt_or_allow(turn, pair, attacks))
        return self._boosting(turn, pair, attacks)

    def _before_boosts(self, turn: Turn, pair: Pair, attacks: Attacks) -> Cell:
        return self.sums.secret(self.boosts(turn, pair, attacks))

    def _ways_of_rolling(
        self, pair: Pair, attacker: int, first: int | None
    ) -> list[list[tuple[float, Pair, Pair]]]:
        def after(paid: Pair, boosts: Boosts, *, hit: bool) -> Pair:
            self.resolved(paid, first).land(attacker, boosts, hit=hit)
            return pair_of(self._state)

        def way(boosts: Boosts) -> tuple[float, Pair, Pair]:
            paid = _paid(pair, *boosts)
            chance = float(self.resolved(paid, first).hit_chance(attacker, boosts))
            return chance, after(paid, boosts, hit=True), after(paid, boosts, hit=False)

        return _by_boosts(pair, way)

    def _after_rolling(self, turn: Turn, pair: Pair, attacks: Attacks) -> Cell:
        if not (pair[2] and pair[3]):
            return WON if pair[2] else LOST
        if attacks:
            return self._boosting(turn, pair, attacks)
        if pair[turn.active]:
            return self.sums.choice(turn.active, *self.attack_or_stop(turn, pair))
        return self._stopped(turn, pair)

    def _stopped(self, turn: Turn, pair: Pair) -> Cell:
        self.resolved(pair, turn.first).fire(turn.active, "stop")
        pair = pair_of(self._state)
        if turn.active == turn.first:
            return self._activated(Turn(turn.first, 1 - turn.active), pair)
        if (pair, turn.active) not in self.ends:
            self.ends[pair, turn.active] = self.sums.given()
        return self.ends[pair, turn.active]


def _by_boosts(pair: Pair, each: Callable[[Boosts], T]) -> list[list[T]]:
    reds, blues = ((False, True) if rp else (False,) for rp in pair[:2])
    return [[each((red, blue)) for blue in blues] for red in reds]
