"""The lie of the maze: what connects, what can be dug, and how far a Move goes (SF-9 to SF-15)."""

from heapq import heappop, heappush

import msgspec

from game.rules.fortress.board import ALL_EXITS, GUARDED, TERRAINS, Border, Side
from game.rules.fortress.cards import Card
from game.rules.fortress.state import BRIDGE, State


class Ways(msgspec.Struct, gc=False):
    """A cell's sides, sorted by what a hero can do there. Solid ones are left out."""

    known: list[Border]
    unexplored: list[Border]
    walled: list[Border]


class Onward(msgspec.Struct, gc=False):
    ways: Ways
    steps: list[tuple[Side, int, int, bool]]
    """For each known way: its side, the cell beyond, and what `entering` says of that."""


class Reach(msgspec.Struct, frozen=True, gc=False):
    steps: int
    path: tuple[int, ...]
    """From the starting cell on."""


def exits_of(state: State, cell: int) -> str | None:
    """None for an empty cell."""
    if laid := state.tiles.get(cell):
        return laid.exits
    return ALL_EXITS if cell in state.setup.board.sites else None


def bag_of(state: State, theme: str) -> list[int]:
    """The tiles still in a theme's bag, as indexes into `setup.tiles`."""
    bag, themes = state.setup.bags[theme][:], state.setup.board.themes
    for cell, laid in state.tiles.items():
        if laid.tile and themes[cell] == theme:
            bag.remove(laid.tile)
    return bag


def ways_from(state: State, cell: int) -> Ways:
    """SF-7, SF-9 and SF-15."""
    tiles, sites = state.tiles, state.setup.board.sites
    ways, exits = Ways([], [], []), exits_of(state, cell) or ""
    for border in state.setup.board.borders[cell]:
        # `exits_of`, written out: this is the hottest loop in the game.
        beyond = border.beyond
        theirs = tiles[beyond].exits if beyond in tiles else ALL_EXITS if beyond in sites else ""
        meets = border.side in exits and (not theirs or border.back in theirs)
        if not meets and state.walls.get(border.wall) != BRIDGE:
            ways.walled.append(border)
        elif theirs:
            ways.known.append(border)
        else:
            ways.unexplored.append(border)
    return ways


def open_sides(state: State, cell: int) -> list[Side]:
    ways = ways_from(state, cell)
    return [border.side for border in ways.known + ways.unexplored]


def ground(state: State, cell: int) -> str:
    """The kind of a tile or fixed cell. A shortcut is a hazard, and an opened door a corridor."""
    if laid := state.tiles.get(cell):
        return "corridor" if laid.opened else state.setup.tiles[laid.tile].kind
    site = state.site(cell)
    if site is None:
        return "empty"
    return "hazard" if site.kind == "shortcut" else site.kind


def hazard_at(state: State, cell: int) -> Card | None:
    """SF-56. A hazard with no card of its own springs a trap."""
    laid = state.tiles.get(cell)
    return state.setup.hazards.get(state.setup.tiles[laid.tile].variant or "") if laid else None


def can_search(state: State, cell: int) -> bool:
    """SF-13."""
    return ground(state, cell) in ("room", "special") and not state.tiles[cell].searched


def is_guarded(state: State, cell: int) -> bool:
    site = state.site(cell)
    return site is not None and site.kind in GUARDED and cell not in state.cleared


def entering(state: State, cell: int) -> tuple[int, bool]:
    """SF-11 and SF-36: the steps that it costs to enter a known cell, and whether a Move ends."""
    kind = ground(state, cell)
    stops = kind in TERRAINS or kind == "door" or (kind in GUARDED and cell not in state.cleared)
    return 2 if kind == "partial" else 1, stops


def onward_from(state: State, cell: int) -> Onward:
    found = Onward(ways_from(state, cell), [])
    for border in found.ways.known:
        cost, stops = entering(state, border.beyond)
        found.steps.append((border.side, border.beyond, cost, stops))
    return found


def reach(
    state: State,
    start: int,
    steps: int,
    first: Side | None = None,
    onward: dict[int, Onward] | None = None,
) -> dict[int, Reach]:
    """SF-10: every cell within so many steps. The first step is always possible.

    `onward` keeps each cell's steps, for a caller who will ask again about the same maze.
    """
    onward = {} if onward is None else onward
    found: dict[int, Reach] = {}
    frontier: list[tuple[int, tuple[int, ...], bool]] = [(0, (start,), False)]
    while frontier:
        spent, path, stops = heappop(frontier)
        cell = path[-1]
        if cell in found:
            continue
        found[cell] = Reach(spent, path)
        if stops or spent >= steps:
            continue
        if cell not in onward:
            onward[cell] = onward_from(state, cell)
        for side, beyond, cost, ends in onward[cell].steps:
            if beyond not in found and (spent + cost <= steps if spent else first in (None, side)):
                heappush(frontier, (spent + cost, (*path, beyond), ends))
    del found[start]
    return found
