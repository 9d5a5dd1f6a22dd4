"""What cards do, and what becomes of those that leave the map."""

from typing import Literal

from game.rules.bash.cards import Card
from game.rules.bash.events import Bounced, CoinsGained, Damaged, Died, Events, Healed
from game.rules.bash.piles import has_room, stow
from game.rules.bash.state import CHEST, KNOCKOUT, MAX_HEALTH, State, Unit
from game.rules.contract import Result


def lift(state: State, grid: int) -> Unit:
    """Takes the mercenary off a grid."""
    unit = state.units[grid]
    assert unit is not None
    state.units[grid] = None
    return unit


def hurt(state: State, seat: int, card: Card, amount: int, events: Events) -> None:
    """CSB-11: at 0 health a character loses at once."""
    side = state.sides[seat]
    lost = min(amount, side.health)
    side.health -= lost
    events.append(Damaged(seat, card.id, amount, lost))
    if not side.health:
        state.outcome = Result((1 - seat,), KNOCKOUT)


def fire(state: State, seat: int, card: Card, events: Events) -> None:
    """Resolves the card's damage, heal or coins. CSB-11: none does after the end."""
    if state.outcome:
        return
    if card.effect == "damage":
        hurt(state, 1 - seat, card, card.n, events)
    elif card.effect == "heal":
        gained = min(card.n, MAX_HEALTH - state.sides[seat].health)
        state.sides[seat].health += gained
        events.append(Healed(seat, card.id, card.n, gained))
    elif card.effect == "coins":
        gained = min(card.n, CHEST - state.coins)
        state.coins += gained
        events.append(CoinsGained(seat, card.id, gained))


def bury(
    state: State, unit: Unit, grid: int, because: Literal["fight", "full_hand"], events: Events
) -> None:
    """CSB-7: the dead go under their owner's deck, unless their text says otherwise."""
    card = state.setup.cards[unit.card]
    events.append(Died(unit.seat, card.id, grid, because))
    if card.trigger == "death":
        fire(state, unit.seat, card, events)
    if card.effect == "defect":
        stow(state, 1 - unit.seat, card.id, "top", events)
    elif card.effect == "escape" and has_room(state.sides[unit.seat]):
        stow(state, unit.seat, card.id, "hand", events)
    else:
        stow(state, unit.seat, card.id, "bottom", events)


def bounce(state: State, grid: int, events: Events) -> None:
    """CSB-15: a mercenary sent to a full hand dies instead, and a defector defects either way."""
    unit = lift(state, grid)
    if not has_room(state.sides[unit.seat]):
        bury(state, unit, grid, "full_hand", events)
        return
    events.append(Bounced(unit.seat, unit.card, grid))
    if state.setup.cards[unit.card].effect == "defect":
        stow(state, 1 - unit.seat, unit.card, "top", events)
    else:
        stow(state, unit.seat, unit.card, "hand", events)
