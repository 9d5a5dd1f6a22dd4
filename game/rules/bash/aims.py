"""What an effect may be aimed at."""

from game.rules.bash.cards import AIMED_EFFECTS, MOVING_EFFECTS
from game.rules.bash.state import Pending, Position, SeenSide, Side


def occupied(position: Position, but: int | None = None) -> list[int]:
    return [grid for grid, unit in enumerate(position.units) if unit and grid != but]


def aims(position: Position, due: Pending) -> list[int]:
    """The mercenaries to choose from or, once that is settled, the grids that it may go to."""
    if due.target is not None:
        return landings(position, due, due.target) if due.effect in MOVING_EFFECTS else []
    if due.effect in ("swap", "bounce"):
        return occupied(position, but=due.grid)
    if due.effect not in AIMED_EFFECTS:
        return []
    board, seat = position.setup.board, position.active
    enemies = [grid for grid, unit in enumerate(position.units) if unit and unit.seat != seat]
    match due.effect:
        case "push" if due.grid is not None:
            return [grid for grid in enemies if grid in board.adjacent[due.grid]]
        case "pull" if due.grid is not None:
            away, reach = board.distances[due.grid], position.card_on(due.grid).range
            in_range = (grid for grid in enemies if away[grid] <= reach)
            return [grid for grid in in_range if landings(position, due, grid)]
        case "shove":
            return [grid for grid in enemies if landings(position, due, grid)]
        case "rewind":
            return [grid for grid in enemies if grid in board.fields]
    return enemies


def landings(position: Position, due: Pending, target: int) -> list[int]:
    """CSB-21: the empty grids to which the effect could send the mercenary on `target`."""
    board = position.setup.board
    if due.effect == "shove":
        near = sorted(grid for grid, roads in board.distances[target].items() if roads <= due.n)
    else:
        assert due.grid is not None
        away, step = board.distances[due.grid], 1 if due.effect == "push" else -1
        near = [grid for grid in board.adjacent[target] if away[grid] == away[target] + step]
    return list(filter(position.is_empty, near))


def fetchable(side: Side | SeenSide) -> list[str]:
    """CSB-25: every card in one's own deck, in an order that tells nothing."""
    return sorted({*side.unseen, *filter(None, side.deck)})
