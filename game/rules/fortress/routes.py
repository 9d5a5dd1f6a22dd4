"""Click-to-walk: the way to a far cell over known ground, a Move at a time."""

from heapq import heappop, heappush
from typing import NamedTuple

from msgspec.structs import replace

from game.rules.fortress.actions import Move
from game.rules.fortress.maze import entering, exits_of, ground, is_guarded, reach, ways_from
from game.rules.fortress.sheet import sheet_of
from game.rules.fortress.state import View
from game.rules.fortress.surroundings import escape_of
from game.rules.fortress.travel import needs_luck

# In steps: a route goes this far round to keep clear of one.
_HAZARD_DETOUR, _GUARD_DETOUR = 12, 1000


class Leg(NamedTuple):
    move: Move
    path: tuple[int, ...]
    """From the cell where the leg begins."""
    needs_luck: bool
    """Whether a 0 on the D2 stops the hero one cell short."""


def route(seen: View, goal: int) -> list[Leg]:
    """A leg a turn, or none if known ground does not lead there. Ask again after each Move."""
    hero = seen.own
    move = sheet_of(seen.setup, hero).move
    effort = _effort_to(seen, goal, move) if exits_of(seen, goal) else {}
    legs: list[Leg] = []
    cell, first = hero.cell, escape_of(seen, hero)
    while cell != goal and cell in effort:
        options = reach(seen, cell, move + 1, first)
        if not options:
            return []
        cell = min(options, key=lambda end: _left(seen, end, goal, move, effort))
        path = options[cell].path
        legs.append(Leg(Move(cell), path, needs_luck(seen, hero, path)))
        first = None
        if hero.boons:  # SF-34: they last only the first turn
            hero = replace(hero, boons=())
            move = sheet_of(seen.setup, hero).move
            effort = _effort_to(seen, goal, move)
    return legs


def _left(seen: View, end: int, goal: int, move: int, effort: dict[int, int]) -> int:
    """What is still to pay after a leg that ends there, the trouble of that cell included."""
    return -1 if end == goal else effort[end] + _toll(seen, end, move) - entering(seen, end)[0]


def _toll(seen: View, cell: int, move: int) -> int:
    steps, stops = entering(seen, cell)
    if is_guarded(seen, cell):
        return _GUARD_DETOUR
    return steps + stops * (move // 2) + _HAZARD_DETOUR * (ground(seen, cell) == "hazard")


def _effort_to(seen: View, goal: int, move: int) -> dict[int, int]:
    effort: dict[int, int] = {}
    frontier = [(0, goal)]
    while frontier:
        spent, cell = heappop(frontier)
        if cell not in effort:
            effort[cell] = spent
            further = spent + _toll(seen, cell, move)
            for border in ways_from(seen, cell).known:
                heappush(frontier, (further, border.beyond))
    return effort
