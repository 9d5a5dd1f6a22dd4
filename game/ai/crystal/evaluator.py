"""What a Crystal Clash position is worth at a glance, in tenths of a point of health."""

from collections.abc import Sequence
from math import sqrt

from game.ai.crystal.options import Assignment
from game.ai.search import WORK
from game.rules.crystal.cards import Effect, Kind
from game.rules.crystal.due import hero_effects
from game.rules.crystal.house import MAX_DICE, Standing
from game.rules.crystal.resolution import SEATS, resolve
from game.rules.crystal.state import State
from game.rules.crystal.waking import Act

HEALTH = 10.0
WIN = 60.0
"""On top of all that the winner has, so that no position is worth more than a win."""
_DAMAGE = 6.0
"""Less than health, since some of it falls on barrier."""
_WALL = 2.0
"""For each point of the foe's blow. More barrier adds less, since a little stops a whole hit."""
_ENERGY_A_DIE = 0.7
_PACE = 0.7
"""Energy a round for each die, by which the length of the game is guessed."""
_GROWS_A_ROUND = 0.5
_LONGEST_VIEW = 12
_LEAST_VARIABLE = 2


class Evaluator:
    """Prices for one position, by seat. They hold well enough for those a round later."""

    def __init__(self, state: State) -> None:
        blows = [_blow(state, seat) for seat in SEATS]
        self._energy = [
            max(1.0, _DAMAGE * damage + HEALTH * direct) / state.hero_cost(seat)
            for seat, (damage, direct) in enumerate(blows)
        ]
        self._barrier = [_WALL * min(blows[1 - s][0], 5) + _has_use_for(state, s) for s in SEATS]
        self._rounds = self._rounds_left(state)
        self._growth = [self._growth_prices(state, seat) for seat in SEATS]

    def _rounds_left(self, state: State) -> float:
        """After this one."""
        figures = state.figures(0)
        closing = figures.closing_time - state.round if figures.clock else _LONGEST_VIEW
        races = (
            HEALTH * state.sides[1 - seat].health / (self._energy[seat] * _PACE * side.dice)
            for seat, side in enumerate(state.sides)
        )
        return max(0, min(*races, closing, _LONGEST_VIEW))

    def _growth_prices(self, state: State, seat: int) -> dict[str, float]:
        deck, energy = state.setup.decks[seat], self._energy[seat]
        effects: list[tuple[str, Effect | Standing]] = [*state.standing(seat)]
        effects += [(card.id, e) for card in (deck.hero, *deck.party) for e in card.effects]
        points: dict[Kind, float] = {"energy": energy, "damage": _DAMAGE, "direct": HEALTH}
        return {
            source: points.get(effect.do, energy / 2) * _GROWS_A_ROUND * self._rounds
            for source, effect in effects
            if effect.grows
        }

    def lead(self, state: State, seat: int) -> float:
        WORK.simulations += 1
        if not state.outcome:
            return self._worth(state, seat) - self._worth(state, 1 - seat)
        if not (winners := state.outcome.winners):
            return 0.0
        margin = WIN + self._worth(state, winners[0])
        return margin if seat in winners else -margin

    def _worth(self, state: State, seat: int) -> float:
        side, energy = state.sides[seat], self._energy[seat]
        price = state.die_price(seat)
        dice = side.dice + (side.gold / price if price else 0)
        dice -= max(0, dice - MAX_DICE + 1) / 2  # by then most rolls wake the whole party
        coming = side.to_roll() + len(side.kept) - side.dice
        worth = HEALTH * side.health + self._barrier[seat] * sqrt(side.barrier)
        worth += energy * (side.energy + _ENERGY_A_DIE * (dice * self._rounds + coming))
        for source in side.grown:
            worth += self._growth[seat].get(source, 0)
        return worth

    def mean_lead(
        self, state: State, seat: int, own: Assignment, replies: Sequence[Assignment]
    ) -> float:
        """After the round, by the real rules."""
        total = 0.0
        for reply in replies:
            total += self.lead(after(state, seat, own, reply), seat)
        return total / len(replies)


def after(state: State, seat: int, own: Assignment, reply: Assignment) -> State:
    state = state.copy()
    state.sides[seat].placed, state.sides[1 - seat].placed = own.placed, reply.placed
    resolve(state)
    return state


def _blow(state: State, seat: int) -> tuple[float, float]:
    """The damage and the direct harm of one activation, in a round when half the party acts."""
    acts = [Act(member, ()) for member in state.setup.decks[seat].party]
    harm = {"damage": 0.0, "direct": 0.0}
    for due in hero_effects(state, seat, acts):
        if (effect := due.effect).do in harm:
            due.read(state)
            amount = due.amount + due.growth(state)
            if not isinstance(effect.amount, int):
                amount = max(amount, _LEAST_VARIABLE)
            harm[effect.do] += amount / 2 if effect.per else amount
    return harm["damage"], harm["direct"]


def _has_use_for(state: State, seat: int) -> float:
    """What the seat's own barrier is worth to it, beyond a shield."""
    deck = state.setup.decks[seat]
    effects = [e for card in (deck.hero, *deck.party) for e in card.effects]
    effects += [effect for _, effect in state.standing(seat)]
    uses = (e.amount == "own_barrier" or e.pay == "barrier" or e.when == "walled" for e in effects)
    return 2 * _WALL * any(uses)
