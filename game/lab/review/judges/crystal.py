"""Crystal Clash: both sides finish placing well, and the model rates what the round leaves."""

from collections.abc import Iterator, Sequence
from random import Random

from msgspec.structs import astuple, replace

from game.lab.review.judge import Better, Chances, less, mixed
from game.lab.review.model import Contender, Features, FittedJudge
from game.match.film import Film
from game.rules.contract import AnyRules
from game.rules.crystal.placing import placements
from game.rules.crystal.play import READY, as_seen
from game.rules.crystal.resolution import resolve
from game.rules.crystal.state import (
    CLOSING_TIME,
    Assign,
    Keep,
    Move,
    State,
    UseTrick,
    View,
)
from game.rules.phrases import listed

Placing = tuple[Assign, ...]

_GUESSES = (0.5, 0.3, 0.2)
"""How likely the foe is taken to be to make each of its best placings."""


class CrystalJudge(FittedJudge[State, View, Move]):
    def __init__(self, rules: AnyRules, seats: int) -> None:
        super().__init__(rules, seats)
        self._ranked: dict[object, list[Placing]] = {}

    def contenders(self, state: State) -> Sequence[Contender]:
        return [((seat,), _features(state, seat)) for seat in (0, 1)]

    def examples(self, film: Film) -> Iterator[State]:
        return (replace(s, round=s.round - 1) for s in map(film.state, film.round_starts[1:]))

    def estimate(self, state: State) -> Chances:
        first = state.sides[0].placed if state.turn else self._best(state, 0)[0]
        return self._resolved(state, 0, first, self._best(state, 1)[0])

    def better(self, view: View, seat: int, chosen: Move, rng: Random) -> Better | None:
        """A die is badly placed if it rules out the best placing of them all."""
        if isinstance(chosen, UseTrick | Keep):
            return super().better(view, seat, chosen, rng)
        state = as_seen(view)
        guesses = list(zip(self._best(state, 1 - seat), _GUESSES, strict=False))
        total = sum(weight for _, weight in guesses)

        def worth(own: Placing) -> Chances:
            return mixed([(self._resolved(state, seat, own, foe), w / total) for foe, w in guesses])

        rated = {placing: worth(placing) for placing in self._best(state, seat)}
        best = max(rated, key=lambda placing: rated[placing][seat])
        kept = [rated[placing] for placing in rated if chosen in placing]
        taken = max(kept, key=lambda c: c[seat]) if kept else worth(view.own.placed)
        gain, rest = less(rated[best], taken), [a for a in best if a not in view.own.placed]
        if gain[seat] <= 0:
            return None
        orders = [self.words(view, action).removeprefix("Put ") for action in rest]
        return Better(f"Put {listed(orders)}", gain)

    def words(self, view: View, action: Move) -> str:
        return "Place no more dice" if action == READY else super().words(view, action)

    def _best(self, state: State, seat: int) -> list[Placing]:
        """Every full placing that is left, best first against a foe who places nothing."""
        sides = [replace(side, placed=()) for side in state.sides]
        key = (seat, state.round, state.sides[seat].placed, *map(astuple, sides))
        if key not in self._ranked:
            self._ranked[key] = sorted(
                _full_placings(state, seat),
                key=lambda own: -self._resolved(state, seat, own, ())[seat],
            )
        return self._ranked[key]

    def _resolved(self, state: State, seat: int, own: Placing, foe: Placing) -> Chances:
        state = state.copy()
        state.sides[seat].placed, state.sides[1 - seat].placed = own, foe
        resolve(state)
        return self.modelled(state)


def _full_placings(state: State, seat: int) -> list[Placing]:
    side, deck = state.sides[seat].copy(), state.setup.decks[seat]
    queue, full = [side.placed], []
    seen: set[frozenset[Assign]] = set()
    for side.placed in queue:
        options = placements(side, deck)
        if not options:
            full.append(side.placed)
        for more in ((*side.placed, option) for option in options):
            if (key := frozenset(more)) not in seen:
                seen.add(key)
                queue.append(more)
    return full


def _features(state: State, seat: int) -> Features:
    side, foe, hero = state.sides[seat], state.sides[1 - seat], state.setup.decks[seat].hero
    late, charge = state.round / CLOSING_TIME, side.energy / hero.cost
    pierces = any(e.do == "direct" for e in state.setup.decks[1 - seat].hero.effects)
    wealth = side.dice + side.gold / side.dice
    return {
        "health": side.health,
        "health, late": side.health * late,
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
