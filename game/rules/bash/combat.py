"""Attacks, striking back and lunges: CSB-9 to CSB-12, and CSB-14."""

from game.rules.bash.actions import Attack
from game.rules.bash.cards import AIMED_EFFECTS
from game.rules.bash.effects import bury, hurt, lift
from game.rules.bash.events import Attacked, Blow, Events, Lunged, SteppedBack
from game.rules.bash.movement import pay_toll, routes, speed_at
from game.rules.bash.resolution import due_on, resolve
from game.rules.bash.state import Pending, State, Unit
from game.rules.bash.statics import bonus_at


def attack(state: State, action: Attack, events: Events) -> None:
    grid, target, via = action.grid, action.target, action.via
    unit = lift(state, grid)
    seat, card = unit.seat, state.card_of(unit)
    if via is not None:
        path = routes(state, unit, grid, speed_at(state, unit, grid) - 1)[via]
        pay_toll(state, seat, path, events)
        events.append(Lunged(seat, card.id, (*path, target)))
        grid = target

    # CSB-10, CSB-18: both blows are read before anyone dies, each from where it is struck.
    defender = state.units[target]
    blow, counter = _blow(state, unit, grid, defender, target), None
    if defender and state.setup.board.distances[grid][target] <= state.card_of(defender).range:
        counter = _blow(state, defender, target, unit, grid)
    events.append(Attacked(seat, grid, target, defender.card if defender else None, blow, counter))

    # Survivors take their places before the dead are buried, since a death may be a blast.
    lives = not (counter and counter.kills)
    stand = grid if via is None or blow.kills else via
    dead = [(lift(state, target), target)] if blow.kills else []
    if not lives:
        bury(state, [*dead, (unit, grid)], "fight", events)
        return
    state.units[stand] = Unit(card.id, seat, unit.can_move and via is None, can_attack=False)
    if dead:
        bury(state, dead, "fight", events, stolen="steal" in card.powers)
    elif not defender:
        hurt(state, 1 - seat, card.id, blow.atk, events)
    if stand != grid:
        events.append(SteppedBack(seat, card.id, target, stand))
    if "kill" in card.triggers or "attack" in card.triggers:
        due = due_on(card, "kill", stand) if dead else []
        due += _after_attacking(state, stand, target if defender and not dead else None, unit)
        resolve(state, due, events)


def _after_attacking(state: State, grid: int, survivor: int | None, unit: Unit) -> list[Pending]:
    """CSB-26: an effect that is aimed falls on the target, if that is a mercenary and lives."""
    return [
        Pending(each.effect, unit.card, grid, each.n, survivor if aimed else None)
        for each in state.card_of(unit).abilities_on("attack")
        if not (aimed := each.effect in AIMED_EFFECTS) or survivor is not None
    ]


def _blow(state: State, unit: Unit, grid: int, against: Unit | None, target: int) -> Blow:
    bonus = bonus_at(state, unit, grid, target)
    atk = state.card_of(unit).atk + bonus
    kills = against is not None and atk >= state.card_of(against).defence
    return Blow(unit.card, atk, bonus, kills)
