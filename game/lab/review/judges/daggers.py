"""Dagger Lords is solved, so its chances are exact for perfect play from here on."""

from functools import lru_cache
from random import Random

from msgspec.json import encode
from msgspec.structs import astuple

from game.ai.daggers.mixing import Grid, settle
from game.ai.daggers.perfect import duel_chance, match_chance, pick_weights
from game.ai.daggers.solver import Solution
from game.lab.review.judge import Better, Chances, Judge, less
from game.rules.contract import AnyRules
from game.rules.daggers.state import Boost, Move, Pick, State, View

_solution = lru_cache(maxsize=4)(Solution)
_IN_THE_OPEN = ("interrupt", "again")


class DaggersJudge(Judge[State, View, Move]):
    """The review's judge of Dagger Lords."""

    ways = 10**4  # two attacks in a row, of two d10s each

    def __init__(self, rules: AnyRules, seats: int) -> None:
        super().__init__(rules, seats)
        self._known: dict[bytes, float] = {}

    def estimate(self, state: State) -> Chances:
        """A hundred throws of the dice lead to only a few positions, so each is kept."""
        key = encode(astuple(state)[1:])
        if key not in self._known:
            picking = state.step == "pick"
            self._known[key] = _from_picks(state) if picking else _in_match(state, _duel(state))
        return self._known[key], 1 - self._known[key]

    def better(self, view: View, seat: int, chosen: Move, rng: Random) -> Better | None:
        """A rival's secret is taken to be what a perfect player would choose, as often."""
        rated = {action: self._worth(view, action, rng) for action in self.rules.legal(view)}
        best = max(rated, key=lambda action: rated[action][seat])
        gain = less(rated[best], rated[chosen])
        return Better(self.words(view, best), gain) if gain[seat] > 0 else None

    def _worth(self, view: View, action: Move, rng: Random) -> Chances:
        if view.step in _IN_THE_OPEN:  # nothing is secret, so the view is the state
            return self.expected(view, action, rng).chances
        if isinstance(action, Pick):
            picked = view.copy()
            picked.own.gangster = action.gangster
            return self.estimate(picked)
        duel = _committed(view, view.seat, boosting=isinstance(action, Boost))
        red = _in_match(view, 1 - duel if view.seat else duel)
        return red, 1 - red


def _picks(state: State, known: str | None) -> list[tuple[str, float]]:
    mix = zip(state.setup.roster, pick_weights(state.setup), strict=True)
    return [(known, 1.0)] if known else [(key, weight) for key, weight in mix if weight]


def _from_picks(state: State) -> float:
    setup = state.setup
    reds, blues = (_picks(state, side.gangster) for side in state.sides)
    duels = (
        (duel_chance(setup.roster[red], setup.roster[blue], setup.strict_cap), one * other)
        for red, one in reds
        for blue, other in blues
    )
    return sum(match_chance(duel, setup.best_of) * weight for duel, weight in duels)


def _in_match(state: State, duel: float) -> float:
    fresh, needed = _solved(state).win_chance(), state.setup.wins_needed

    def match(wins: int, losses: int, duel: float) -> float:
        if needed in (wins, losses):
            return float(wins == needed)
        return duel * match(wins + 1, losses, fresh) + (1 - duel) * match(wins, losses + 1, fresh)

    return match(state.sides[0].wins, state.sides[1].wins, duel)


def _solved(state: State) -> Solution:
    return _solution(state.gangster(0), state.gangster(1), state.setup.strict_cap)


def _duel(state: State) -> float:
    """Seat 0's chance of this duel. Once it has committed a boost, that counts."""
    if state.step not in _IN_THE_OPEN:
        if state.turn == 0:
            return settle(_boosts(state))[0]
        return _committed(state, 0, boosting=state.sides[0].boosting)
    assert state.active is not None
    turn = _solved(state).activation(state.duel_round, state.active, state.active != state.first)
    position = _position(state, state.active)
    if state.step == "again":
        active = max(turn.attack(*position), turn.stop(*position))
    elif state.turn == state.active:
        active = max(turn.attack(*position), turn.roll(False, *position))
    else:
        active = min(turn.roll(True, *position), turn.interrupted(*position))
    return 1 - active if state.active else active


def _committed(state: State, seat: int, *, boosting: bool) -> float:
    """The seat's chance of this duel, against a rival who boosts as often as is best."""
    table = _turned(_boosts(state)) if seat else _boosts(state)
    row, boosts = table[boosting], settle(_turned(table))[1]
    return row[0] + boosts * (row[-1] - row[0])


def _boosts(state: State) -> Grid:
    """Seat 0's chance of the duel, by its boost and then the rival's."""
    if state.active is None:
        return _solved(state).initiative(state.duel_round, state.sides[0].hp, state.sides[1].hp)
    turn = _solved(state).activation(state.duel_round, state.active, state.active != state.first)
    table = turn.boosts(state.chain[-1] == state.active, *_position(state, state.active))
    return _turned(table) if state.active else table


def _position(state: State, active: int) -> tuple[int, int, int, int]:
    own, foe = state.sides[active], state.sides[1 - active]
    return own.hp, own.rp, foe.hp, foe.rp


def _turned(table: Grid) -> Grid:
    return [[1 - cell for cell in column] for column in zip(*table, strict=True)]
