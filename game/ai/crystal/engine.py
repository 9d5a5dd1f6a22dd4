"""Crystal Clash's engine: the network rates resolved rounds, and a matrix finds how each goes."""

from collections.abc import Sequence
from functools import partial
from random import Random
from statistics import fmean

from game.ai.crystal.evaluator import after
from game.ai.crystal.features import Features
from game.ai.crystal.matrix import Matrix
from game.ai.crystal.options import Assignment, party_of
from game.ai.crystal.playouts import roll_again
from game.ai.engine.base import Engine, Option
from game.ai.engine.chances import Chances, less, mixed
from game.ai.engine.network import Network, chance_of, shipped
from game.ai.search import WORK, race, scaled
from game.rules.chance import RandomTable, Table, outcomes
from game.rules.contract import AnyRules
from game.rules.crystal import play
from game.rules.crystal.play import KEEP, READY
from game.rules.crystal.state import Assign, Dice, Move, Side, State, View
from game.rules.crystal.tricks import tinkerer

MASTER_WORK, _GRADING_WORK = 20_000, 8_000
"""Rows put to the network, which are two for each round resolved."""
_RACED, _HOPELESS, _MOST_TRIALS = 4, 0.06, 150
_TRUST, _ROUNDS_AHEAD = 0.3, (0.35, 0.35)
"""The weight of an assignment's own estimate, and of what each later round makes of it."""
_MOST_WEIGHED, _TRIED_A_ROLL, _TRICKS_WEIGHED = 40, 4, 2
_MOST_KEPT = 4_000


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
            matrix = self._matrices[key] = Matrix(state.copy(), self.rate)
        return matrix

    def estimate(self, state: State) -> Chances:
        if tinkerer(state) is not None:
            return self._after_tricks(state)
        chance = self.matrix(state).chance - self._given_up(state, 0) + self._given_up(state, 1)
        return _both(0, min(1, max(0, chance)))

    def options(self, view: View, effort: float, rng: Random) -> Sequence[Option]:
        state, seat = play.as_seen(view), view.seat
        if view.own.tricks:
            moves = dict.fromkeys([KEEP, *self.tricks_by_eye(state)[:_TRICKS_WEIGHED]])
            rated = [Option((move,), self.expected(state, move, rng)) for move in moves]
            return sorted(rated, key=lambda option: -option.chances[seat])
        worths = self._completions(state, seat)
        ranked = sorted(worths, key=lambda way: -worths[way])
        close = [way for way in ranked[:_RACED] if worths[way] > worths[ranked[0]] - _HOPELESS]
        trial = partial(self._played_on, state, seat, worths)
        best = race(close, trial, lambda: WORK.simulations, scaled(MASTER_WORK, effort), rng)
        return [
            Option((*way.placed[len(view.own.placed) :], READY), _both(seat, worths[way]))
            for way in dict.fromkeys([best, *ranked])
        ]

    def gain(self, view: View, better: Option, chosen: Move, rng: Random) -> Chances:
        state, seat = play.as_seen(view), view.seat
        if view.own.tricks:
            return less(better.chances, self.expected(state, chosen, rng))
        if isinstance(chosen, Assign):
            state.sides[seat].placed += (chosen,)
        worths = self._completions(state, seat, locked=chosen == READY)
        taken = max(worths, key=worths.__getitem__)
        found = Assignment(view.own.placed + better.actions[:-1], 0, ())
        trial = partial(self._played_on, state, seat, worths | {found: better.chances[seat]})
        gaps, enough = [], WORK.simulations + _GRADING_WORK
        while WORK.simulations < enough and len(gaps) < _MOST_TRIALS:
            gaps.append(trial(found, seed := rng.getrandbits(48)) - trial(taken, seed))
        return less(_both(seat, fmean(gaps)), _both(seat, 0))

    def imagine(self, view: View, rng: Random) -> State:
        state, foe = play.as_seen(view), 1 - view.seat
        if view.has_locked(foe):
            matrix = self.matrix(state)
            state.sides[foe].placed = rng.choices(matrix.ways[foe], matrix.mixes[foe])[0].placed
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
        best = {r: max(_both(0, worths[key])[seat] for key in keys) for r, keys in allowed.items()}
        return sorted(moves, key=lambda move: -fmean(best[roll] for roll in rolls[move]))

    def _after_tricks(self, state: State) -> Chances:
        """Of the tricks that are left to chance, only the first is followed through every face."""
        dice, move = RandomTable(Random(0)), self.tricks_by_eye(state)[0]
        ends = list(outcomes(partial(self.after, state, move)))
        if len(ends) == 1:
            return self.estimate(ends[0][0])
        for end, _ in ends:
            while tinkerer(end) is not None:
                play.apply(end, self.tricks_by_eye(end)[0], dice)
        return mixed([(self.estimate(end), float(chance)) for end, chance in ends])

    def _completions(
        self, state: State, seat: int, locked: bool = False
    ) -> dict[Assignment, float]:
        """Each way that the seat could finish placing, with its chance."""
        side, matrix = state.sides[seat], self.matrix(state)
        party = party_of(state, seat)
        if locked:
            ways = [_as_placed(state, seat)]
        elif side.placed:
            ways = party.sifted(party.every(side))[:_MOST_WEIGHED]
        else:
            ways = [*dict.fromkeys([*matrix.ways[seat], *party.every(side)[:_MOST_WEIGHED]])]
        return dict(zip(ways, matrix.worths(seat, ways), strict=True))

    def _given_up(self, state: State, seat: int, locked: bool = False) -> float:
        locked = locked or state.has_locked(seat)
        if not (locked or state.sides[seat].placed):
            return 0
        return self.matrix(state).best[seat] - max(self._completions(state, seat, locked).values())

    def _played_on(
        self, state: State, seat: int, worths: dict[Assignment, float], way: Assignment, seed: int
    ) -> float:
        """The seat's chance, blended with what the next rounds make of it by the seed's rolls."""
        dice, score = Random(seed), _TRUST * worths[way]
        ahead = after(state, seat, way, self.matrix(state).drawn(1 - seat, dice))
        WORK.simulations += 2  # even if the game ends and the network is not asked
        for weight in _ROUNDS_AHEAD:
            if ahead.outcome:
                score += weight * self.shares(ahead.outcome)[seat]
                continue
            roll_again(ahead, dice)
            later = Matrix(ahead, self.rate)
            score += weight * _both(0, later.chance)[seat]
            ahead = after(ahead, 0, later.drawn(0, dice), later.drawn(1, dice))
        return score


def _both(seat: int, chance: float) -> Chances:
    return (1 - chance, chance) if seat else (chance, 1 - chance)


def _as_placed(state: State, seat: int) -> Assignment:
    return Assignment(state.sides[seat].placed, 0, ())


def _apart_from_placings(side: Side) -> object:
    counters = side.health, side.barrier, side.gold, side.energy, side.dice
    return counters, tuple(sorted(side.roll)), side.grown, side.moments
