"""CSB-13: the effects that work while their card is on the map. Each takes a state or a view."""

from game.rules.bash.cards import Card, Effect
from game.rules.bash.state import Position, Unit


def sources(position: Position, seat: int, effect: Effect) -> dict[int, int]:
    """The grid of each of the seat's mercenaries that has the effect, with its amount."""
    found = {}
    if effect in position.setup.effects:
        cards = position.cards[seat]
        for grid, unit in enumerate(position.units):
            if unit and unit.seat == seat and effect in (powers := cards[unit.card].powers):
                found[grid] = powers[effect]
    return found


def beside(position: Position, seat: int, effect: Effect, grid: int) -> dict[int, int]:
    """Those of `sources` that are adjacent to a grid."""
    found = {}
    if effect in position.setup.effects:
        for near in position.setup.board.adjacent[grid]:
            unit = position.units[near]
            if unit and unit.seat == seat and effect in (powers := position.card_of(unit).powers):
                found[near] = powers[effect]
    return found


def source_of(position: Position, seat: int, effect: Effect) -> int | None:
    """The grid of one of the seat's mercenaries that has the effect."""
    if effect in position.setup.effects:
        cards = position.cards[seat]
        for grid, unit in enumerate(position.units):
            if unit and unit.seat == seat and effect in cards[unit.card].powers:
                return grid
    return None


def tax_on(position: Position, seat: int) -> int:
    """CSB-18: taxes add up."""
    tax = 0
    if "tax" in position.setup.effects:
        cards = position.cards[1 - seat]
        for unit in filter(None, position.units):
            if unit.seat != seat:
                tax += cards[unit.card].powers.get("tax", 0)
    return tax


def cost_of(position: Position, seat: int, card: Card) -> int:
    own = position.cards[seat][card.id].cost
    return own if card.is_spell else own + tax_on(position, seat)


def rally_at(position: Position, seat: int, grid: int) -> int:
    """CSB-18: the ATK that the seat's mercenary gains from friends on a grid. Rallies add up."""
    return sum(found.values()) if (found := beside(position, seat, "rally", grid)) else 0


def bonus_at(position: Position, unit: Unit, grid: int, target: int | None = None) -> int:
    """CSB-26: the ATK that a mercenary gains on a grid, against a target if there is one."""
    board, powers = position.setup.board, position.card_of(unit).powers
    bonus = rally_at(position, unit.seat, grid)
    if "advance" in powers:
        bonus += powers["advance"] * board.distances[board.homes[unit.seat]][grid]
    if "flank" in powers and target is not None:
        near = (position.units[g] for g in board.adjacent[target] if g != grid)
        bonus += powers["flank"] * any(other and other.seat == unit.seat for other in near)
    return bonus


def atk_at(position: Position, grid: int) -> int:
    """The current ATK of the mercenary on a grid."""
    unit = position.units[grid]
    return position.card_of(unit).atk + bonus_at(position, unit, grid) if unit else 0


def guard_of(position: Position, seat: int, grid: int) -> int | None:
    """CSB-23: who stops attacks on the seat's mercenary or noble there. No guard is guarded."""
    guards = beside(position, seat, "guard", grid)
    if not guards or (position.units[grid] and "guard" in position.card_on(grid).powers):
        return None
    return min(guards)
