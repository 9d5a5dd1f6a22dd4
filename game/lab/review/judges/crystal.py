"""Crystal Clash: both sides finish placing well, and the model rates what the round leaves."""

from collections.abc import Iterator, Sequence
from math import exp
from random import Random

from msgspec.structs import astuple, replace

from game.ai.crystal.options import party_of
from game.lab.review.judge import Better, Chances, less, mixed
from game.lab.review.model import Contender, Features, FittedJudge
from game.match.timeline import ReplayTimeline
from game.rules.contract import AnyRules
from game.rules.crystal.advice import placings_in_words
from game.rules.crystal.house import USUAL
from game.rules.crystal.play import READY, as_seen
from game.rules.crystal.resolution import resolve
from game.rules.crystal.state import (
    Assign,
    Keep,
    Move,
    State,
    UseTrick,
    View,
)

Placing = tuple[Assign, ...]

Mix = list[tuple[Placing, float]]
"""A side's likeliest placings, each with its chance."""

_WITS = 2
"""A side answers what it expects of a foe that thinks one step less far."""
_KEPT = 4
_SHORTLIST = 16
_DOUBT = 0.03
"""A placing that wins this much less often is e times less likely."""


class CrystalJudge(FittedJudge[State, View, Move]):
    """The review's judge of Crystal Clash."""

    def __init__(self, rules: AnyRules, seats: int) -> None:
        super().__init__(rules, seats)
        self._mixes: dict[object, Mix] = {}

    def contenders(self, state: State) -> Sequence[Contender]:
        return [((seat,), _features(state, seat)) for seat in (0, 1)]

    def examples(self, timeline: ReplayTimeline) -> Iterator[State]:
        return (
            replace(s, round=s.round - 1) for s in map(timeline.state, timeline.round_starts[1:])
        )

    def estimate(self, state: State) -> Chances:
        first, second = (
            [(side.placed, 1.0)] if state.has_locked(seat) else self._mix(state, seat, _WITS)
            for seat, side in enumerate(state.sides)
        )
        return mixed([(self._against(state, 0, own, second), share) for own, share in first])

    def better(self, view: View, seat: int, chosen: Move, rng: Random) -> Better | None:
        """A die is badly placed if it rules out the best placing of them all."""
        if isinstance(chosen, UseTrick | Keep):
            return super().better(view, seat, chosen, rng)
        state = as_seen(view)
        foe = self._expected_of(state, 1 - seat, _WITS)
        rated = {own: self._against(state, seat, own, foe) for own in _full_placings(state, seat)}
        best = max(rated, key=lambda placing: rated[placing][seat])
        if isinstance(chosen, Assign):
            state.sides[seat].placed += (chosen,)
        kept = _full_placings(state, seat) if isinstance(chosen, Assign) else [view.own.placed]
        taken = max((self._against(state, seat, own, foe) for own in kept), key=lambda c: c[seat])
        gain, rest = less(rated[best], taken), [a for a in best if a not in view.own.placed]
        if gain[seat] <= 0:
            return None
        return Better(placings_in_words(view, rest), gain)

    def words(self, view: View, action: Move) -> str:
        return "Place no more dice" if action == READY else super().words(view, action)

    def _mix(self, state: State, seat: int, wits: int) -> Mix:
        """How the seat might finish placing. It never looks at what the foe has placed."""
        sides = [astuple(replace(side, placed=())) for side in state.sides]
        key = (seat, wits, state.round, state.sides[seat].placed, *sides)
        if key not in self._mixes:
            if wits:
                options = [own for own, _ in self._mix(state, seat, 0)]
                foe = self._expected_of(state, 1 - seat, wits - 1)
            else:
                options, foe = _full_placings(state, seat), [((), 1.0)]
            rated = {own: self._against(state, seat, own, foe)[seat] for own in options}
            ranked = sorted(rated, key=lambda own: -rated[own])[: _KEPT if wits else _SHORTLIST]
            self._mixes[key] = _in_shares([(own, exp(rated[own] / _DOUBT)) for own in ranked])
        return self._mixes[key]

    def _expected_of(self, state: State, seat: int, wits: int) -> Mix:
        state = state.copy()
        state.sides[seat].placed = ()
        return _in_shares(self._mix(state, seat, wits)[:_KEPT])

    def _against(self, state: State, seat: int, own: Placing, foe: Mix) -> Chances:
        return mixed([(self._resolved(state, seat, own, other), share) for other, share in foe])

    def _resolved(self, state: State, seat: int, own: Placing, foe: Placing) -> Chances:
        state = state.copy()
        state.sides[seat].placed, state.sides[1 - seat].placed = own, foe
        resolve(state)
        return self.modelled(state)


def _in_shares(weighted: Mix) -> Mix:
    total = sum(weight for _, weight in weighted)
    return [(placing, weight / total) for placing, weight in weighted]


def _full_placings(state: State, seat: int) -> list[Placing]:
    party = party_of(state, seat)
    return [way.placed for way in party.sifted(party.every(state.sides[seat]))]


def _features(state: State, seat: int) -> Features:
    side, foe, figures = state.sides[seat], state.sides[1 - seat], state.figures(seat)
    late, charge = min(1, state.round / figures.closing_time), side.energy / state.hero_cost(seat)
    health = side.health * USUAL.health / max(state.figures(each).full_health for each in (0, 1))
    pierces = any(e.do == "direct" for e in state.setup.decks[1 - seat].hero.effects)
    wealth = side.dice + side.gold / side.dice
    return {
        "health": health,
        "health, late": health * late,
        "last health": side.health == 1,
        "barrier": side.barrier * (not pierces),
        "faces direct damage": pierces,
        "faces direct damage, late": pierces * late,
        "charge": charge,
        "charge at a bare foe": charge * (foe.barrier == 0 or foe.health == 1),
        "dice": wealth,
        "dice, late": wealth * late,
        "acts first": state.setup.human == seat,
    }
