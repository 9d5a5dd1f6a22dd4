"""A few guesses at the secret cards, dealt so that each card has its fair share of them."""

from random import Random
from typing import NamedTuple

from game.rules.bash.actions import END_TURN
from game.rules.bash.knowledge import sample
from game.rules.bash.play import apply
from game.rules.bash.state import Side, State, View


class World(NamedTuple):
    """One way that the hands and the shuffles could be."""

    state: State
    orders: tuple[tuple[str, ...], ...]
    """Each seat's unseen cards, as they were shuffled."""

    def next_turn(self, end: State) -> State:
        state, drawer = end.copy(), 1 - end.active
        apply(state, END_TURN, _Stacked(state.sides[drawer], self.orders[drawer]))
        return state


def worlds(view: View, most: int) -> list[World]:
    """Cuts of one shuffle. It is the same all through a turn, so that its moves compare fairly."""
    rng = Random(view.turn)
    shuffles = [rng.sample(side.unseen, len(side.unseen)) for side in view.sides]
    count = min(most, max(len(side.unseen) if None in side.deck else 1 for side in view.sides))
    found = []
    for number in range(count):
        state, orders = sample(view, rng), []
        for seen, side, cards in zip(view.sides, state.sides, shuffles, strict=True):
            cut, hidden = number * len(cards) // count, seen.hand.count(None)
            order = (*cards[cut:], *cards[:cut])
            side.hand = order[:hidden] + side.hand[hidden:]
            side.unseen = tuple(sorted(order[hidden:]))
            orders.append(order)
        found.append(World(state, tuple(orders)))
    return found


class _Stacked(NamedTuple):
    """A table from which a side draws its shuffled cards in a given order."""

    side: Side
    order: tuple[str, ...]

    def pick(self, n: int) -> int:
        return self.side.unseen.index(min(self.side.unseen, key=self.order.index))
