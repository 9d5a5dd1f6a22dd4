"""Moves a board's sites for a run (SF-62)."""

from random import Random

from msgspec.structs import replace

from game.rules.fortress.board import GUARDED, Board, Site, SiteKind

_ANCHORED: tuple[SiteKind, ...] = ("entrance", "lair", "den", "shortcut")
"""A shortcut is one only where it was drawn."""


def drifted(board: Board, rng: Random) -> Board:
    """Each site stays in its theme, and keeps clear of the others."""
    if not board.drift:
        return board
    sites = dict(board.sites)
    for cell, site in sorted(board.sites.items()):
        if site.kind not in _ANCHORED:
            del sites[cell]
            sites[rng.choice(_room_for(board, sites, cell, site) or [cell])] = site
    return replace(board, sites=sites)


def _room_for(board: Board, sites: dict[int, Site], home: int, site: Site) -> list[int]:
    """Those that it can walk to. A guard keeps out of narrow places, which it might close."""
    near = {home}
    for _ in range(board.drift):
        near |= {border.beyond for cell in near for border in board.borders[cell]}
    fewest_sides = 4 if site.kind in GUARDED else 1
    return [
        cell
        for cell in sorted(near - sites.keys())
        if board.themes[cell] == board.themes[home]
        and len(board.borders[cell]) >= fewest_sides
        and board.near(cell, 1).isdisjoint(sites)
    ]
