"""Crystal Clash's engine: the network rates resolved rounds, and a matrix finds how each goes."""

from collections.abc import Sequence
from functools import partial
from random import Random
from statistics import fmean
from typing import NamedTuple

from game.ai.crystal.evaluator import after
from game.ai.crystal.features import Features
from game.ai.crystal.matrix import Matrix
from game.ai.crystal.options import Assignment, party_of
from game.ai.crystal.playouts import roll_again
from game.ai.engine.base import Engine, Option
from game.ai.engine.chances import Chances, in_duel, less
from game.ai.engine.network import Network, chance_of, shipped
from game.ai.search import WORK, race, scaled
from game.rules.chance import RandomTable, Table, outcomes
from game.rules.contract import AnyRules
from game.rules.crystal import play
from game.rules.crystal.play import KEEP, READY
from game.rules.crystal.state import Assign, Dice, Move, Side, State, View
from game.rules.crystal.tricks import tinkerer

MASTER_WORK, _GRADING_WORK = 10_000, 6_000
"""Rows put to the network while looking a round ahead, which are two for each round resolved."""
_RACED, _HOPELESS = 4, 0.08
_TRUST = 0.25
"""The weight of a move's own estimate, beside what the next round makes of it."""
_LEAST_WORK = 20
"""What a trial counts as even if the game ends, and the network is not asked."""
_MOST_WEIGHED, _TRIED_A_ROLL, _TRICKS_WEIGHED = 40, 4, 3
_MOST_KEPT = 4_000


class _Way(NamedTuple):
    """Something that a seat might do, and the positions in which it would then place its dice."""

    actions: tuple[Move, ...]
    chance: float
    states: Sequence[State]
    """All equally likely."""
    placing: Assignment | None = None
    """None for a trick, after which the seat places by its mix."""


class CrystalEngine(Engine[State, View, Move]):
    """A side's placed dice count by what they give up against the foe's likely placings."""

    ways = 72

    def __init__(self, rules: AnyRules, seats: int, network: Network | None = None) -> None:
        super().__init__(rules, seats)
        self.features, self._network = Features(), network or shipped(rules.key)
        self._matrices: dict[object, Matrix] = {}

    def rate(self, states: Sequence[State]) -> list[float]:
        """Seat 0's chance after each resolved round. Both sides' rows are asked, and averaged."""
        rows = [row for state in states if not state.outcome for row in self.features.rows(state)]
        scores = iter(self._network.scores(rows) if rows else ())
        return [
            self.shares(s.outcome)[0]
            if s.outcome
            else chance_of((next(scores) - next(scores)) // 2)
            for s in states
        ]

    def matrix(self, state: State) -> Matrix:
        key = (state.round, *map(_apart_from_placings, state.sides))
        if (matrix := self._matrices.get(key)) is None:
            if len(self._matrices) >= _MOST_KEPT:
                self._matrices.clear()
            matrix = self._matrices[key] = Matrix(state.copy(), self.rate, settled=True)
        return matrix

    def estimate(self, state: State) -> Chances:
        if tinkerer(state) is not None:
            return in_duel(0, self._trick(state, 0, self.tricks_by_eye(state)[0]).chance)
        chance = self.matrix(state).chance - self._given_up(state, 0) + self._given_up(state, 1)
        return in_duel(0, min(1, max(0, chance)))

    def options(self, view: View, effort: float, rng: Random) -> Sequence[Option]:
        state, seat = play.as_seen(view), view.seat
        if view.own.tricks:
            moves = dict.fromkeys([KEEP, *self.tricks_by_eye(state)[:_TRICKS_WEIGHED]])
            ways = [self._trick(state, seat, move) for move in moves]
        else:
            ways = self._placings(state, seat)
        ways.sort(key=lambda way: -way.chance)
        close = [way for way in ways[:_RACED] if way.chance > ways[0].chance - _HOPELESS]
        trials = _Trials(self, seat)
        best = race(close, trials.score, lambda: trials.work, scaled(MASTER_WORK, effort), rng)
        ways.sort(key=lambda way: way is not best)
        return [Option(way.actions, in_duel(seat, way.chance)) for way in ways]

    def gain(self, view: View, better: Option, chosen: Move, rng: Random) -> Chances:
        """Both ways are played a round on, over the same rolls."""
        state, seat = play.as_seen(view), view.seat
        if view.own.tricks:
            found, taken = (self._trick(state, seat, move) for move in (better.actions[0], chosen))
        else:
            placing = Assignment(view.own.placed + better.actions[:-1], 0, ())
            found = _Way(better.actions, better.chances[seat], [state.copy()], placing)
            if isinstance(chosen, Assign):
                state.sides[seat].placed += (chosen,)
            taken = max(self._placings(state, seat, chosen == READY), key=lambda way: way.chance)
        trials, gaps = _Trials(self, seat), []
        while trials.work < _GRADING_WORK:
            seed = rng.getrandbits(48)
            gaps.append(trials.score(found, seed) - trials.score(taken, seed))
        return less(in_duel(seat, fmean(gaps)), in_duel(seat, 0))

    def imagine(self, view: View, rng: Random) -> State:
        state, foe = play.as_seen(view), 1 - view.seat
        if view.has_locked(foe):
            state.sides[foe].placed = self.matrix(state).drawn(foe, rng).placed
        return state

    def is_lucky(self, action: Move, picked: bool) -> bool:
        return picked or action == READY

    def luck(self, state: State, action: Move, fell: Chances, rng: Random) -> Chances:
        """How the two secret placings met is luck too, as neither side could know the other's."""
        luck = super().luck(state, action, fell, rng)
        if action != READY or not state.has_locked(1 - state.turn):
            return luck
        met = self.rate([after(state, 0, *(_as_placed(state, seat) for seat in (0, 1)))])[0]
        short = [self._given_up(state, seat, locked=True) for seat in (0, 1)]
        guess = met - (self.matrix(state).chance - short[0] + short[1])
        return luck[0] + guess, luck[1] - guess

    def tricks_by_eye(self, state: State) -> list[Move]:
        """Best first, by the best that each roll would allow against the foe's fullest placing."""
        seat = play.to_move(state)
        party, trial = party_of(state, seat), state.copy()
        reply = party_of(state, 1 - seat).worthwhile(state.sides[1 - seat].roll)[0]

        def roll_after(move: Move, table: Table) -> Dice:
            return tuple(sorted(self.after(state, move, table).sides[seat].roll))

        moves = [KEEP, *play.legal(state)[:-1]]
        rolls = {m: [r for r, _ in outcomes(partial(roll_after, m))] for m in moves}
        allowed: dict[Dice, list[object]] = {}
        ends: dict[object, State] = {}  # many rolls allow the same members
        for roll in dict.fromkeys(roll for each in rolls.values() for roll in each):
            trial.sides[seat].roll, allowed[roll] = roll, []
            for way in party.worthwhile(roll)[:_TRIED_A_ROLL]:
                allowed[roll].append(key := (way.uses, len(way.spare)))
                if key not in ends:
                    ends[key] = after(trial, seat, way, reply)
        worths = dict(zip(ends, self.rate([*ends.values()]), strict=True))
        best = {
            r: max(in_duel(0, worths[key])[seat] for key in keys) for r, keys in allowed.items()
        }
        return sorted(moves, key=lambda move: -fmean(best[roll] for roll in rolls[move]))

    def _trick(self, state: State, seat: int, move: Move) -> _Way:
        """Later tricks go by eye. Only the first that is left to chance meets every face."""
        ends = [end for end, _ in outcomes(partial(self.after, state, move))]
        if len(ends) == 1 and tinkerer(ends[0]) is not None:
            later = self._trick(ends[0], seat, self.tricks_by_eye(ends[0])[0])
            return later._replace(actions=(move,))
        dice = RandomTable(Random(0))
        for end in ends:
            while tinkerer(end) is not None:
                play.apply(end, self.tricks_by_eye(end)[0], dice)
        return _Way((move,), fmean(in_duel(0, self.matrix(end).chance)[seat] for end in ends), ends)

    def _placings(self, state: State, seat: int, locked: bool = False) -> list[_Way]:
        """Each way that the seat could finish placing."""
        side, matrix, party = state.sides[seat], self.matrix(state), party_of(state, seat)
        if locked:
            ways = [_as_placed(state, seat)]
        elif side.placed:
            ways = party.sifted(party.every(side))[:_MOST_WEIGHED]
        else:
            ways = [*dict.fromkeys([*matrix.ways[seat], *party.every(side)[:_MOST_WEIGHED]])]
        return [
            _Way((*way.placed[len(side.placed) :], READY), chance, [state], way)
            for way, chance in zip(ways, matrix.worths(seat, ways), strict=True)
        ]

    def _given_up(self, state: State, seat: int, locked: bool = False) -> float:
        locked = locked or state.has_locked(seat)
        if not (locked or state.sides[seat].placed):
            return 0
        left = max(way.chance for way in self._placings(state, seat, locked))
        return self.matrix(state).best[seat] - left


class _Trials:
    """Plays a way on into the next round. One seed gives every way the same rolls."""

    def __init__(self, engine: CrystalEngine, seat: int) -> None:
        self._engine, self._seat, self.work = engine, seat, 0

    def score(self, way: _Way, seed: int) -> float:
        engine, seat, dice = self._engine, self._seat, Random(seed)
        state = way.states[int(dice.random() * len(way.states))]
        matrix = engine.matrix(state)
        own, reply = matrix.drawn(seat, dice), matrix.drawn(1 - seat, dice)
        ahead = after(state, seat, way.placing or own, reply)
        [foreseen] = engine.rate([ahead])
        began = WORK.simulations
        if not ahead.outcome:
            roll_again(ahead, dice)
        seen = foreseen if ahead.outcome else Matrix(ahead, engine.rate).chance
        self.work += _LEAST_WORK + WORK.simulations - began
        # Only the correction is sampled, so the reply and the face that were drawn add no noise.
        return way.chance + (1 - _TRUST) * (foreseen - seen if seat else seen - foreseen)


def _as_placed(state: State, seat: int) -> Assignment:
    return Assignment(state.sides[seat].placed, 0, ())


def _apart_from_placings(side: Side) -> object:
    counters = side.health, side.barrier, side.gold, side.energy, side.dice
    return counters, tuple(sorted(side.roll)), side.grown, side.moments
