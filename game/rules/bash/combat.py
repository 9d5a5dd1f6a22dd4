"""Attacks, striking back and lunges: CSB-9 to CSB-12, and CSB-14."""

from game.rules.bash.actions import Attack
from game.rules.bash.effects import bury, fire, hurt, lift
from game.rules.bash.events import Attacked, Blow, Events, Lunged, Readied, SteppedBack
from game.rules.bash.state import State, Unit
from game.rules.bash.statics import rally_at


def attack(state: State, action: Attack, events: Events) -> None:
    board, cards = state.setup.board, state.setup.cards
    grid, target, via = action.grid, action.target, action.via
    unit = lift(state, grid)
    seat, card = unit.seat, cards[unit.card]
    if via is not None:
        path = board.walks(grid, card.speed, state.units)[via]
        events.append(Lunged(seat, card.id, (*path, target)))
        grid = target

    # CSB-10, CSB-18: both blows are read before anyone dies, each from where it is struck.
    defender = state.units[target]
    blow, counter = _blow(state, unit, grid, defender), None
    if defender and board.distances[grid][target] <= cards[defender.card].range:
        counter = _blow(state, defender, target, unit)
    events.append(Attacked(seat, grid, target, defender.card if defender else None, blow, counter))

    if not defender:
        hurt(state, 1 - seat, card, blow.atk, events)
    elif blow.kills:
        bury(state, lift(state, target), target, "fight", events)
    if counter and counter.kills:
        bury(state, unit, grid, "fight", events)
        return
    if via is not None and not blow.kills:
        events.append(SteppedBack(seat, card.id, target, via))
        grid = via

    triggered = blow.kills and card.trigger == "kill" and not state.outcome
    again = triggered and card.effect == "again"
    state.units[grid] = Unit(card.id, seat, unit.can_move and via is None, again)
    if again:
        events.append(Readied(seat, card.id, grid))
    elif triggered:
        fire(state, seat, card, events)


def _blow(state: State, unit: Unit, grid: int, against: Unit | None) -> Blow:
    cards = state.setup.cards
    rally = rally_at(state, unit.seat, grid)
    atk = cards[unit.card].atk + rally
    return Blow(unit.card, atk, rally, against is not None and atk >= cards[against.card].defence)
