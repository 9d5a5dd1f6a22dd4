"""The course of a game: how it starts, and what each action does."""

from game.rules.bash.actions import AnyAction, Attack, Cast, EndTurn, Hire, Move
from game.rules.bash.cards import Card
from game.rules.bash.combat import attack
from game.rules.bash.effects import lift, spring_ambushes
from game.rules.bash.events import Ended, Events, Moved, Played
from game.rules.bash.movement import pay_toll, routes, speed_at
from game.rules.bash.piles import draw, take_from_hand
from game.rules.bash.resolution import answer, due_on, put_spell_away, resolve
from game.rules.bash.state import Pending, Setup, Side, State, Unit, View
from game.rules.bash.statics import cost_of, source_of
from game.rules.bash.turns import begin_turn, end_turn
from game.rules.chance import Table
from game.rules.contract import Result
from game.rules.house import Moments


def start(setup: Setup, table: Table) -> State:
    """CSB-1: each seat draws 4, red first."""
    sides = (_shuffled(setup, 0), _shuffled(setup, 1))
    state = State(setup, [None] * len(setup.board.grids), 0, setup.first, 0, None, None, sides)
    for seat in (0, 1):
        for _ in range(state.figures(seat).hand):
            draw(state, seat, table)
    begin_turn(state, setup.first, table)
    return state


def _shuffled(setup: Setup, seat: int) -> Side:
    unseen = tuple(sorted(card.id for card in setup.decks[seat].cards))
    return Side(setup.terms[seat, ()].figures.health, (), 0, (None,) * len(unseen), unseen)


def to_move(state: State) -> int:
    return state.active


def result(state: State) -> Result | None:
    return state.outcome


def moments(seen: View, seat: int) -> Moments:
    return seen.moments[seat]


def apply(state: State, action: AnyAction, table: Table) -> Events:
    events: Events = []
    if isinstance(action, Move):
        _move(state, action, events)
    elif isinstance(action, EndTurn):
        events = end_turn(state, table)
    elif isinstance(action, Attack):
        attack(state, action, events)
    elif isinstance(action, Hire):
        _hire(state, action, events)
    elif isinstance(action, Cast):
        _cast(state, action, events)
    else:
        answer(state, action, events)
    if state.outcome:
        events.append(Ended(state.outcome))
    return events


def _move(state: State, move: Move, events: Events) -> None:
    unit = lift(state, move.grid)
    path = routes(state, unit, move.grid, speed_at(state, unit, move.grid))[move.to]
    pay_toll(state, unit.seat, path, events)
    state.units[move.to] = Unit(unit.card, unit.seat, False, unit.can_attack)
    events.append(Moved(unit.seat, unit.card, path))
    if "ambush" in state.setup.effects:
        spring_ambushes(state, move.to, events)
    if "move" in (card := state.card_of(unit)).triggers:
        resolve(state, due_on(card, "move", move.to), events)


def _pay_for(state: State, key: str, grid: int | None, events: Events) -> Card:
    """CSB-5."""
    card = state.cards[state.active][key]
    cost = cost_of(state, state.active, card)
    state.coins -= cost
    take_from_hand(state.sides[state.active], key)
    events.append(Played(state.active, key, cost, grid))
    return card


def _hire(state: State, hire: Hire, events: Events) -> None:
    """CSB-6, CSB-20: a mercenary waits a turn each time it enters, unless it has charge."""
    card = _pay_for(state, hire.card, hire.grid, events)
    ready = "charge" in card.powers
    state.units[hire.grid] = Unit(card.id, state.active, ready, ready)
    if "play" in card.triggers:
        resolve(state, due_on(card, "play", hire.grid), events)


def _cast(state: State, cast: Cast, events: Events) -> None:
    """CSB-19: echo is checked as the spell is paid for."""
    card = _pay_for(state, cast.card, None, events)
    due = due_on(card, "play", target=cast.target)
    if (echo := source_of(state, state.active, "echo")) is not None:
        due.append(Pending("echo", card.id, echo))
    resolve(state, due, events)
    put_spell_away(state, card.id, events)
