"""CSB-8, CSB-24: how far a mercenary can go, by which roads, and at what price."""

from typing import NamedTuple

from game.rules.bash.board import Path
from game.rules.bash.events import Events, Tolled
from game.rules.bash.state import Position, State, Unit
from game.rules.bash.statics import beside, sources


class Toll(NamedTuple):
    """What a seat pays for a move that enters any of `grids`."""

    price: int
    grids: frozenset[int]


def speed_at(position: Position, unit: Unit, grid: int) -> int:
    """Roots stop it altogether. Otherwise each friend's haste adds up."""
    if not position.setup.alters_moves:
        return position.card_of(unit).speed
    if beside(position, 1 - unit.seat, "root", grid):
        return 0
    return position.card_of(unit).speed + sum(beside(position, unit.seat, "haste", grid).values())


def toll_on(position: Position, seat: int) -> Toll | None:
    """Of several, only the highest is paid."""
    if not (takers := sources(position, 1 - seat, "toll")):
        return None
    adjacent = position.setup.board.adjacent
    return Toll(max(takers.values()), frozenset(g for taker in takers for g in adjacent[taker]))


def purse(position: Position, seat: int) -> int:
    """The coins that a seat has, or will have when its turn comes."""
    return position.coins if seat == position.active else position.figures(seat).coins


def routes(position: Position, unit: Unit, grid: int, roads: int) -> dict[int, Path]:
    """A path to each grid within so many roads, and to `grid`. It avoids a toll if it can."""
    board, units = position.setup.board, position.units
    if not position.setup.alters_moves:
        return board.walks(grid, roads, units)
    slips = "slip" in position.card_of(unit).powers
    walls = [None] * len(units) if slips else units
    paths = board.walks(grid, roads, walls)
    if toll := toll_on(position, unit.seat):
        barred = [toll if g in toll.grids else wall for g, wall in enumerate(walls)]
        free = board.walks(grid, roads, barred)
        paths = paths | free if toll.price <= purse(position, unit.seat) else free
    return (
        {to: path for to, path in paths.items() if to == grid or not units[to]} if slips else paths
    )


def pay_toll(state: State, seat: int, path: Path, events: Events) -> None:
    toll = toll_on(state, seat) if "toll" in state.setup.effects else None
    if toll and (gates := [grid for grid in path[1:] if grid in toll.grids]):
        taker = min(beside(state, 1 - seat, "toll", gates[0]))
        state.coins -= toll.price
        events.append(Tolled(seat, state.card_on(taker).id, taker, toll.price))
