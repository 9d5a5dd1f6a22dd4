"""CSB-13: the effects that work while their card is on the map. Each takes a state or a view."""

from game.rules.bash.cards import Card, Effect
from game.rules.bash.state import Position


def source_of(position: Position, seat: int, effect: Effect) -> int | None:
    """The grid of one of the seat's mercenaries that has the effect."""
    if effect not in position.setup.effects:
        return None
    cards = position.setup.cards
    for grid, unit in enumerate(position.units):
        if unit and unit.seat == seat and cards[unit.card].effect == effect:
            return grid
    return None


def tax_on(position: Position, seat: int) -> int:
    """CSB-18: taxes add up."""
    if "tax" not in position.setup.effects:
        return 0
    cards, tax = position.setup.cards, 0
    for unit in position.units:
        if unit and unit.seat != seat and cards[unit.card].effect == "tax":
            tax += cards[unit.card].n
    return tax


def cost_of(position: Position, seat: int, card: Card) -> int:
    return card.cost if card.is_spell else card.cost + tax_on(position, seat)


def rally_at(position: Position, seat: int, grid: int) -> int:
    """CSB-18: the ATK that the seat's mercenary gains on a grid. Rallies add up."""
    cards, units, rally = position.setup.cards, position.units, 0
    for near in position.setup.board.adjacent[grid]:
        if (unit := units[near]) and unit.seat == seat and cards[unit.card].effect == "rally":
            rally += cards[unit.card].n
    return rally


def atk_at(position: Position, grid: int) -> int:
    """The current ATK of the mercenary on a grid."""
    unit = position.units[grid]
    return position.setup.cards[unit.card].atk + rally_at(position, unit.seat, grid) if unit else 0
