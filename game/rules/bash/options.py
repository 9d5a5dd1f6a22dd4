"""Everything that the active seat may do."""

from game.rules.bash.actions import (
    DECLINE,
    END_TURN,
    Aim,
    AnyAction,
    Attack,
    Cast,
    Hire,
    Move,
    Pick,
)
from game.rules.bash.aims import aims, fetchable
from game.rules.bash.cards import AIMED_EFFECTS, Card
from game.rules.bash.movement import routes, speed_at
from game.rules.bash.piles import recallable
from game.rules.bash.state import Pending, Position, State, Unit, View
from game.rules.bash.statics import guard_of, source_of, sources, tax_on


def legal(state: State) -> list[AnyAction]:
    """CSB-5: plays, moves and attacks mix in any order, and the turn may end at any time."""
    if state.outcome:
        return []
    if state.pending:
        return answers(state, state.pending)
    seat = state.active
    actions = plays(state, state.sides[seat].hand)
    for grid, unit in enumerate(state.units):
        if unit and unit.seat == seat:
            if unit.can_attack:
                actions += attacks(state, grid, unit)
            if unit.can_move:
                actions += moves(state, grid, unit)
    actions.append(END_TURN)
    return actions


def answers(position: State | View, pending: Pending) -> list[AnyAction]:
    if pending.effect == "fetch":
        return [*map(Pick, fetchable(position.sides[position.active])), DECLINE]
    return [*map(Aim, aims(position, pending)), *[DECLINE] * (pending.target is None)]


def plays(position: State | View, hand: tuple[str, ...]) -> list[AnyAction]:
    """CSB-5 to CSB-7."""
    seat, cards, coins = position.active, position.cards[position.active], position.coins
    actions: list[AnyAction] = []
    tax = None
    for key in dict.fromkeys(hand):
        card = cards[key]
        if card.cost > coins:
            continue
        if card.is_spell:
            if source_of(position, 1 - seat, "silence") is None:
                actions += casts(position, card)
            continue
        if tax is None:
            tax = tax_on(position, seat)
        if card.cost + tax <= coins:
            for grid in entrances(position, seat, card):
                actions.append(Hire(key, grid))
    return actions


def casts(position: State | View, spell: Card) -> list[Cast]:
    """CSB-7: a spell needs something to work on."""
    if spell.effect in AIMED_EFFECTS:
        targets = aims(position, Pending(spell.effect, spell.id, n=spell.n))
        return [Cast(spell.id, target) for target in targets]
    if spell.effect == "recall" and not recallable(position, position.active):
        return []
    return [Cast(spell.id)]


def entrances(position: Position, seat: int, card: Card) -> list[int]:
    """CSB-6: the empty grids of the seat's colour, and grey ones by a tunnel or a depot."""
    board = position.setup.board
    grids = board.deploys[seat]
    if "tunnel" in card.powers:
        grids += board.fields
    elif "depot" in position.setup.effects and (depots := sources(position, seat, "depot")):
        grids += tuple(g for g in board.fields if any(g in board.adjacent[d] for d in depots))
    found = []
    for grid in grids:
        if position.units[grid] is None:
            found.append(grid)
    return found


def moves(position: Position, grid: int, unit: Unit) -> list[Move]:
    """CSB-8."""
    found, speed = [], speed_at(position, unit, grid)
    if speed == 1 and not position.setup.alters_moves:  # the usual case, which needs no search
        for to in position.setup.board.steps[grid]:
            if position.units[to] is None:
                found.append(Move(grid, to))
    else:
        for to in routes(position, unit, grid, speed):
            if to != grid:
                found.append(Move(grid, to))
    return found


def attacks(position: Position, grid: int, unit: Unit) -> list[Attack]:
    """CSB-9, CSB-12 for range 0, and CSB-23 for guards."""
    board, units, card = position.setup.board, position.units, position.card_of(unit)
    home = board.homes[1 - unit.seat]
    found = []
    if card.range:
        for target in board.within[grid, card.range]:
            if target == home or ((other := units[target]) and other.seat != unit.seat):
                found.append(Attack(grid, target))
    elif unit.can_move and (speed := speed_at(position, unit, grid)):
        for via in routes(position, unit, grid, speed - 1):
            for target in board.adjacent[via]:
                if target == home or ((other := units[target]) and other.seat != unit.seat):
                    found.append(Attack(grid, target, via))
    if "guard" in position.setup.effects:
        return [each for each in found if guard_of(position, 1 - unit.seat, each.target) is None]
    return found
