"""Sites that are only a rumour until a hero comes near (SF-62).

Like a card not yet drawn, a rumour is none of its kind in particular until it is settled.
"""

from game.rules.fortress.actor import Actor, without
from game.rules.fortress.board import Board, rumour_about
from game.rules.fortress.events import RumourSettled
from game.rules.fortress.state import State

NEAR = 2


def at_first(board: Board) -> tuple[int, ...]:
    """One next to another site is in plain view, since a Move could reach it unneared."""
    sites = board.sites if board.drift else {}
    apart = [c for c in sorted(sites) if all(b.beyond not in sites for b in board.borders[c])]
    told = {cell: rumour for cell in apart if (rumour := rumour_about(sites[cell]))}
    return tuple(
        cell
        for cell, rumour in told.items()
        if any(told[other] == rumour and sites[other] != sites[cell] for other in told)
    )


def alike(state: State, cell: int) -> list[int]:
    """The cells with the same rumour, among which the same sites are yet to be dealt."""
    rumour = state.site(cell)
    return [other for other in state.rumoured if state.site(other) == rumour]


def come_near(actor: Actor) -> None:
    state, near = actor.state, actor.setup.board.near(actor.hero.cell, NEAR)
    for cell in state.rumoured:
        if cell in near:
            other = actor.any_of(alike(state, cell))
            settled = RumourSettled(actor.seat, cell, other, state.dealt_site(other).kind)
            settle(state, settled)
            actor.tell(settled)


def settle(state: State, settled: RumourSettled) -> None:
    """The two cells change sites, and a shop takes its stock along."""
    cell, other = settled.cell, settled.other
    state.sites |= {cell: state.dealt_site(other), other: state.dealt_site(cell)}
    moved = {cell: other, other: cell}
    state.stock = {moved.get(shop, shop): wares for shop, wares in state.stock.items()}
    state.rumoured = without(state.rumoured, cell)
