"""The hunter, who comes for those who linger (SF-59)."""

from collections.abc import Iterator

from game.rules.fortress import fortunes
from game.rules.fortress.actor import Actor
from game.rules.fortress.board import Board
from game.rules.fortress.cards import HUNTER
from game.rules.fortress.events import Caught, HunterMoved, HunterStalled
from game.rules.fortress.state import DOOM, HUNTER_ENTERS, NOWHERE, State

NAME = "Chamberlain"
WARNINGS = 3
"""The last is the end of the hero."""
WIPES_HIS_FEET, WRITES_IT_DOWN = 2, 3
"""The rounds until he moves again, after entering and after a catch."""
LAST_ORDERS = 15
"""The rounds from the last step of escalation to closing time."""


def closing_time(board: Board) -> int:
    return board.escalation[DOOM - 1] + LAST_ORDERS


def last_round(board: Board) -> int:
    return closing_time(board) + WARNINGS - 1


def next_move(state: State) -> int:
    """The round as which he next moves, or enters."""
    entry = state.setup.board.escalation[HUNTER_ENTERS - 1]
    return max(state.round + 1, entry, state.hunter_due)


def pace(state: State, number: int) -> int:
    """The cells that he walks as that round begins."""
    return sum(number >= start for start in state.setup.board.escalation[HUNTER_ENTERS - 1 :])


def _rings(board: Board, start: int) -> Iterator[dict[int, int]]:
    """The cells at each distance, with the cell before each. Only rubble stops him."""
    seen, ring = {start}, {start: start}
    while ring:
        yield ring
        ring = {
            b.beyond: cell for cell in ring for b in board.borders[cell] if b.beyond not in seen
        }
        seen.update(ring)


def _way(board: Board, start: int, goals: list[int]) -> tuple[int, ...]:
    """To the nearest of the goals, from `start` on."""
    before: dict[int, int] = {}
    for ring in _rings(board, start):
        before |= ring
        if reached := [goal for goal in goals if goal in ring]:
            way = reached[:1]
            while way[-1] != start:
                way.append(before[way[-1]])
            return tuple(reversed(way))
    return (start,)


def _heroes(state: State) -> list[int]:
    return [state.heroes[seat].cell for seat in state.order if state.heroes[seat].life]


def trail(state: State) -> tuple[int, ...]:
    """His way to the nearest hero."""
    return () if state.hunter == NOWHERE else _way(state.setup.board, state.hunter, _heroes(state))


def in_reach(state: State, rounds: int = 1) -> set[int]:
    """The cells that he could be on, and catching, within so many rounds."""
    moves = range(next_move(state), state.round + rounds + 1)
    if state.hunter == NOWHERE or not moves:
        return set()
    steps = sum(pace(state, number) for number in moves)
    rings = zip(range(steps + 1), _rings(state.setup.board, state.hunter), strict=False)
    return {cell for _, ring in rings for cell in ring}


def stalk(actor: Actor) -> None:
    """As a round begins. He comes in by the entrance nearest to a hero."""
    state, board = actor.state, actor.setup.board
    if state.stage < HUNTER_ENTERS or state.round < state.hunter_due:
        return
    if state.hunter == NOWHERE:
        ways = (_way(board, cell, _heroes(state)) for cell in board.cells_of("entrance"))
        path = min(ways, key=len)[:1]
        state.hunter_due = state.round + WIPES_HIS_FEET
    elif len(path := trail(state)[: pace(state, state.round) + 1]) < 2:
        return
    state.hunter = path[-1]
    actor.tell(HunterMoved(path, state.hunter_due))


def catch(actor: Actor) -> None:
    """As a turn begins. He is too polite to interrupt a fight, until closing time."""
    state, hero = actor.state, actor.hero
    closing = state.round >= closing_time(actor.setup.board)
    found = hero.cell == state.hunter and state.round >= state.hunter_due and not hero.fight
    if not hero.life or not (found or closing):
        return
    hero.warnings, hero.digging = hero.warnings + 1, None
    state.hunter, state.hunter_due = hero.cell, state.round + WRITES_IT_DOWN
    actor.tell(Caught(actor.seat, hero.warnings, state.hunter_due))
    if hero.warnings >= WARNINGS:
        fortunes.hurt(actor, hero.life, HUNTER)
    elif not closing:
        actor.then_draw(HUNTER)


def stall(actor: Actor, rounds: int) -> None:
    """It puts off his entry too, but never closing time."""
    actor.state.hunter_due = next_move(actor.state) + rounds
    actor.tell(HunterStalled(rounds, actor.state.hunter_due))
