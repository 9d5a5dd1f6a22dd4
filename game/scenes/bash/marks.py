"""The marks that show which grids a mercenary's effect is working on."""

from collections.abc import Iterator
from typing import NamedTuple

from game.rules.bash.cards import Effect
from game.rules.bash.state import View
from game.rules.bash.statics import atk_at, guard_of, sources
from game.rules.phrases import count

_ICONS: dict[Effect, str] = {
    "guard": "barrier",
    "root": "roots",
    "toll": "toll",
    "ambush": "mine",
    "depot": "parcel",
}


class Mark(NamedTuple):
    icon: str
    seat: int
    """Whose effect it is."""
    words: str


def marks(view: View) -> dict[int, list[Mark]]:
    """By grid, with one of each kind for each seat."""
    found: dict[int, dict[tuple[str, int], Mark]] = {}
    for grid, mark in _all(view):
        found.setdefault(grid, {}).setdefault((mark.icon, mark.seat), mark)
    return {grid: [*each.values()] for grid, each in found.items()}


def _all(view: View) -> Iterator[tuple[int, Mark]]:
    for effect, symbol in _ICONS.items():
        for seat in (0, 1):
            for source in sources(view, seat, effect):
                for grid in view.setup.board.adjacent[source]:
                    if words := _words(view, effect, seat, source, grid):
                        yield grid, Mark(symbol, seat, words)


def _words(view: View, effect: Effect, seat: int, source: int, grid: int) -> str:
    """What the effect does there, or nothing if it does not matter."""
    card, unit, board = view.card_on(source), view.units[grid], view.setup.board
    whom = "their" if seat == view.seat else "your"
    if effect == "guard":
        is_ward = grid == board.homes[seat] or (unit and unit.seat == seat)
        guarded = is_ward and guard_of(view, seat, grid) is not None
        return f"Guarded by {card.name}, so it cannot be attacked." if guarded else ""
    if effect == "root" and unit and unit.seat != seat:
        return f"Rooted by {card.name}, so it cannot move or lunge."
    if not view.is_empty(grid):
        return ""
    if effect == "root":
        return f"{card.name} roots {whom} mercenaries that stand here."
    if effect == "toll":
        price = count(max(sources(view, seat, "toll").values()), "coin")
        return f"{card.name} charges {whom} mercenaries a toll of {price} to move here."
    if effect == "ambush":
        return f"{card.name} ambushes {whom} mercenaries here, with ATK {atk_at(view, source)}."
    own = "your" if seat == view.seat else "their"
    return f"{card.name} lets {own} mercenaries enter here." * (grid in board.fields)
