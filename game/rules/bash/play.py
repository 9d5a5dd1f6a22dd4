"""The course of a game: turns, and what each action does."""

from game.rules.bash.actions import Aim, AnyAction, Attack, Cast, Decline, Hire, Move
from game.rules.bash.cards import Card, Deck
from game.rules.bash.combat import attack
from game.rules.bash.effects import bounce, fire, lift
from game.rules.bash.events import (
    Declined,
    Echoed,
    Ended,
    Events,
    Moved,
    Played,
    Swapped,
    TurnBegan,
    TurnEnded,
)
from game.rules.bash.options import occupied
from game.rules.bash.piles import draw, stow, take_from_hand
from game.rules.bash.state import (
    LAST_TURN,
    MAX_HEALTH,
    OPENING_HAND,
    TURN_COINS,
    TURN_LIMIT,
    Pending,
    Setup,
    Side,
    State,
    Unit,
)
from game.rules.bash.statics import cost_of, source_of
from game.rules.chance import Table
from game.rules.contract import Result


def start(setup: Setup, table: Table) -> State:
    """CSB-1: each seat draws 4, red first."""
    sides = (_shuffled(setup.decks[0]), _shuffled(setup.decks[1]))
    state = State(setup, [None] * len(setup.board.grids), 0, setup.first, 0, None, None, sides)
    for seat in (0, 1):
        for _ in range(OPENING_HAND):
            draw(state, seat, table)
    _begin_turn(state, setup.first, table)
    return state


def _shuffled(deck: Deck) -> Side:
    unseen = tuple(sorted(card.id for card in deck.cards))
    return Side(MAX_HEALTH, (), 0, (None,) * len(unseen), unseen)


def to_move(state: State) -> int:
    return state.active


def result(state: State) -> Result | None:
    return state.outcome


def apply(state: State, action: AnyAction, table: Table) -> Events:
    events: Events = []
    if isinstance(action, Move):
        _move(state, action, events)
    elif isinstance(action, Attack):
        attack(state, action, events)
    elif isinstance(action, Hire):
        _hire(state, action, events)
    elif isinstance(action, Cast):
        _cast(state, action, events)
    elif isinstance(action, (Aim, Decline)):
        _settle(state, action, events)
    else:
        events = _end_turn(state, table)
    if state.outcome:
        events.append(Ended(state.outcome))
    return events


def _move(state: State, move: Move, events: Events) -> None:
    unit = lift(state, move.grid)
    walks = state.setup.board.walks(move.grid, state.setup.cards[unit.card].speed, state.units)
    state.units[move.to] = Unit(unit.card, unit.seat, False, unit.can_attack)
    events.append(Moved(unit.seat, unit.card, walks[move.to]))


def _pay_for(state: State, key: str, grid: int | None, events: Events) -> Card:
    """CSB-5."""
    card = state.setup.cards[key]
    cost = cost_of(state, state.active, card)
    state.coins -= cost
    take_from_hand(state.sides[state.active], key)
    events.append(Played(state.active, key, cost, grid))
    return card


def _hire(state: State, hire: Hire, events: Events) -> None:
    """CSB-6, CSB-20: a mercenary waits a turn each time it enters, unless it has charge."""
    card = _pay_for(state, hire.card, hire.grid, events)
    ready = card.effect == "charge"
    state.units[hire.grid] = Unit(card.id, state.active, ready, ready)
    if card.effect == "swap" and occupied(state, but=hire.grid):
        state.pending = Pending("swap", card.id, hire.grid)
    elif card.trigger == "play":
        fire(state, state.active, card, events)


def _cast(state: State, cast: Cast, events: Events) -> None:
    """CSB-19: echo is checked as the spell is paid for. CSB-7: it goes under once resolved."""
    seat = state.active
    card = _pay_for(state, cast.card, None, events)
    echo = source_of(state, seat, "echo")
    if cast.target is None:
        fire(state, seat, card, events)
    else:
        bounce(state, cast.target, events)
    if echo is not None and not state.outcome:
        if cast.target is None:
            events.append(Echoed(seat, card.id, echo))
            fire(state, seat, card, events)
        elif occupied(state):
            events.append(Echoed(seat, card.id, echo))
            state.pending = Pending("bounce", card.id)
            return
    stow(state, seat, card.id, "bottom", events)


def _settle(state: State, answer: Aim | Decline, events: Events) -> None:
    seat, pending, units = state.active, state.pending, state.units
    assert pending is not None
    state.pending = None
    if isinstance(answer, Decline):
        events.append(Declined(seat, pending.card))
    elif pending.grid is None:
        bounce(state, answer.target, events)
    else:
        # CSB-20: a swap is no move, so both keep their unused actions.
        other = lift(state, answer.target)
        units[answer.target], units[pending.grid] = units[pending.grid], other
        events.append(Swapped(seat, pending.card, pending.grid, other.card, answer.target))
    if pending.effect == "bounce":
        stow(state, seat, pending.card, "bottom", events)


def _end_turn(state: State, table: Table) -> Events:
    """CSB-5: spare coins go back. CSB-17: after the last turn, a tie goes to the second player."""
    ended = TurnEnded(state.active, state.coins)
    state.coins = 0
    state.units = [unit and Unit(unit.card, unit.seat) for unit in state.units]
    if state.turn < LAST_TURN:
        return [ended, *_begin_turn(state, 1 - state.active, table)]
    first = state.setup.first
    ahead = state.sides[first].health > state.sides[1 - first].health
    state.outcome = Result((first if ahead else 1 - first,), TURN_LIMIT)
    return [ended]


def _begin_turn(state: State, seat: int, table: Table) -> Events:
    """CSB-4."""
    state.turn += 1
    state.active, state.coins = seat, TURN_COINS
    drawn = draw(state, seat, table) if state.turn > 1 or state.setup.turn_one_draws else ()
    return [TurnBegan(seat, state.turn, TURN_COINS), *drawn]
