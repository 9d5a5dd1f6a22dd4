"""Everything that the active seat may do."""

from game.rules.bash.actions import DECLINE, END_TURN, Aim, AnyAction, Attack, Cast, Hire, Move
from game.rules.bash.cards import Card
from game.rules.bash.state import Position, State, Unit
from game.rules.bash.statics import source_of, tax_on


def legal(state: State) -> list[AnyAction]:
    """CSB-5: plays, moves and attacks mix in any order, and the turn may end at any time."""
    if state.outcome:
        return []
    if state.pending:
        return [*map(Aim, occupied(state, but=state.pending.grid)), DECLINE]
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


def occupied(position: Position, but: int | None = None) -> list[int]:
    return [grid for grid, unit in enumerate(position.units) if unit and grid != but]


def plays(position: Position, hand: tuple[str, ...]) -> list[AnyAction]:
    """CSB-5 to CSB-7."""
    seat, cards, coins = position.active, position.setup.cards, position.coins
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


def casts(position: Position, spell: Card) -> list[Cast]:
    """CSB-7: a bounce needs a mercenary to aim at."""
    if spell.effect == "bounce":
        return [Cast(spell.id, target) for target in occupied(position)]
    return [Cast(spell.id)]


def entrances(position: Position, seat: int, card: Card) -> list[int]:
    """CSB-6: the empty grids of the seat's colour, and the grey ones for a tunneller."""
    board = position.setup.board
    grids = board.deploys[seat] + board.fields if card.effect == "tunnel" else board.deploys[seat]
    return [grid for grid in grids if position.units[grid] is None]


def moves(position: Position, grid: int, unit: Unit) -> list[Move]:
    """CSB-8."""
    setup = position.setup
    walks = setup.board.walks(grid, setup.cards[unit.card].speed, position.units)
    return [Move(grid, to) for to in walks if to != grid]


def attacks(position: Position, grid: int, unit: Unit) -> list[Attack]:
    """CSB-9, and CSB-12 for range 0."""
    board, units, card = position.setup.board, position.units, position.setup.cards[unit.card]
    home = board.homes[1 - unit.seat]
    found = []
    if card.range:
        for target, distance in board.distances[grid].items():  # nearest first
            if distance > card.range:
                break
            if target == home or ((other := units[target]) and other.seat != unit.seat):
                found.append(Attack(grid, target))
    elif unit.can_move and card.speed:
        for via in board.walks(grid, card.speed - 1, units):
            for target in board.adjacent[via]:
                if target == home or ((other := units[target]) and other.seat != unit.seat):
                    found.append(Attack(grid, target, via))
    return found
