"""Dagger Lords is solved, so its chances are exact for perfect play from here on."""

from collections.abc import Sequence
from math import fsum
from random import Random

from msgspec.json import encode
from msgspec.structs import astuple

from game.ai.daggers import plan
from game.ai.daggers.mixing import settle
from game.ai.daggers.perfect import own_boosts, solved
from game.ai.daggers.picks import match_chance, pick_weights
from game.ai.engine.base import Engine, Option
from game.ai.engine.chances import Chances, less
from game.rules.contract import AnyRules
from game.rules.daggers.state import Boost, Move, Pick, State, View

_IN_THE_OPEN = ("interrupt", "again", "attack")


class DaggersEngine(Engine[State, View, Move]):
    """As master it is the hard bot, which is already perfect."""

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

    def options(self, view: View, effort: float, rng: Random) -> Sequence[Option]:
        [perfect] = plan(view, "hard", effort, rng)
        rated = [Option((move,), self._worth(view, move, rng)) for move in self.rules.legal(view)]
        return sorted(
            rated, key=lambda each: (each.actions != (perfect,), -each.chances[view.seat])
        )

    def gain(self, view: View, better: Option, chosen: Move, rng: Random) -> Chances:
        return less(better.chances, self._worth(view, chosen, rng))

    def is_lucky(self, action: Move, picked: bool) -> bool:
        return picked or isinstance(action, Pick)

    def luck(self, state: State, action: Move, fell: Chances, rng: Random) -> Chances:
        """How two secret choices met is luck too, beyond what each gave up to perfect play."""
        if state.step in _IN_THE_OPEN or state.turn == 0:
            return super().luck(state, action, fell, rng)
        view = self.rules.view(state, 1)
        worths = {move: self._worth(view, move, rng) for move in self.rules.legal(view)}
        given_up = less(min(worths.values()), worths[action])
        return less(fell, less(self.estimate(state), given_up))

    def _worth(self, view: View, action: Move, rng: Random) -> Chances:
        """A rival's secret is taken to be what a perfect player would choose, as often."""
        if view.step in _IN_THE_OPEN:  # nothing is secret, so the view is the state
            return self.expected(view, action, rng)
        if isinstance(action, Pick):
            picked = view.copy()
            picked.own.gangster = action.gangster
            return self.estimate(picked)
        duel = _committed(view, view.seat, boosting=isinstance(action, Boost))
        red = _in_match(view, 1 - duel if view.seat else duel)
        return red, 1 - red


def _picks(state: State, seat: int) -> list[tuple[str, float]]:
    if known := state.sides[seat].gangster:
        return [(known, 1.0)]
    mix = zip(state.setup.roster, pick_weights(state.setup, seat), strict=True)
    return [(key, weight) for key, weight in mix if weight]


def _from_picks(state: State) -> float:
    return fsum(
        match_chance(state.setup, red, blue) * one * other
        for red, one in _picks(state, 0)
        for blue, other in _picks(state, 1)
    )


def _in_match(state: State, duel: float) -> float:
    red, blue = state.sides
    won, lost = (
        match_chance(state.setup, state.gangster(0).id, state.gangster(1).id, score)
        for score in ((red.wins + 1, blue.wins), (red.wins, blue.wins + 1))
    )
    return lost + duel * (won - lost)


def _duel(state: State) -> float:
    """Seat 0's chance of this duel. Once it has committed a boost, that counts."""
    if state.step in _IN_THE_OPEN:
        return (min if state.turn else max)(solved(state).spend_or_hold(state))
    if state.turn == 0:
        return settle(own_boosts(state, 0))[0]
    return _committed(state, 0, boosting=state.sides[0].boosting)


def _committed(state: State, seat: int, *, boosting: bool) -> float:
    """The seat's chance of this duel, against a rival who boosts as often as is best."""
    row, boosts = own_boosts(state, seat)[boosting], settle(own_boosts(state, 1 - seat))[1]
    return row[0] + boosts * (row[-1] - row[0])
