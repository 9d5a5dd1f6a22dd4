"""What a round's events add up to, and whether one round is plainly better than another."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from game.rules.crystal.events import AnyEvent, DiceChanged, Gained, Grew, Paid, Stat, Struck
from game.rules.crystal.resolution import resolve
from game.rules.crystal.state import Assign, State

Measure = Literal[Stat, "next dice", "growth"]
Tally = tuple[Counter[Measure], Counter[Measure]]
"""By seat: all that is gained or lost, before any is spent on a die or a hero."""


def tally(events: Iterable[AnyEvent]) -> Tally:
    changes = Counter[Measure](), Counter[Measure]()
    for event in events:
        match event:
            case Gained(seat, _, stat, _, gained):
                changes[seat][stat] += gained
            case Struck(seat, _, _, _, stat, lost):
                changes[1 - seat][stat] -= lost
            case Paid(seat, _, stat, price):
                changes[seat][stat] -= price
            case DiceChanged(seat, _, "jinx", amount):
                changes[1 - seat]["next dice"] -= amount
            case DiceChanged(seat, _, kind, amount):
                changes[seat]["next dice"] += amount if kind == "lend" else 1
            case Grew(seat, _):
                changes[seat]["growth"] += 1
    return changes


def tally_with(state: State, seat: int, placed: tuple[Assign, ...]) -> Tally:
    """For the round as it would go with the seat's dice placed so."""
    state = state.copy()
    state.sides[seat].placed = placed
    return tally(resolve(state))


def is_better(one: Tally, other: Tally, seat: int) -> bool:
    """Whether it differs, and the seat has no less of anything, and its foe no more."""
    return one != other and one[seat] >= other[seat] and one[1 - seat] <= other[1 - seat]
