"""One-trick players, to show that no single habit beats the normal bot.

Each plays as normal does, but only among the moves that its trick allows. To measure them:

    python -m game.tools.figures.shards_tricks GAMES
"""

import sys
from collections.abc import Callable
from random import Random

from game.ai.shards import best_of, plan
from game.ai.shards.evaluator import Evaluator
from game.ai.shards.lookahead import Lookahead
from game.content.shelf import Choices
from game.lab.simulate import SimulationRequest, deal
from game.lab.summary import interval
from game.rules.shards.legality import legal
from game.rules.shards.moves import PASS, Capture, Cast, Counter, Move
from game.rules.shards.state import View

Trick = Callable[[View, list[Move]], list[Move]]
"""The moves that it allows, or none to allow all."""


def _cost(view: View, move: Move) -> int:
    if not isinstance(move, Cast | Counter):
        return 0
    held = view.own.zones[move.zone]
    assert held
    return view.setup.cards[held.card].cost


def always_run(view: View, moves: list[Move]) -> list[Move]:
    return [move for move in moves if move == PASS]


def run_when_ahead(view: View, moves: list[Move]) -> list[Move]:
    ahead = view.own.health > view.players[1 - view.seat].health
    return always_run(view, moves) if ahead else []


def always_pay_with_health(view: View, moves: list[Move]) -> list[Move]:
    """Mana is spent first (SD-11), so it buys its dearest card at every chance."""
    dearest = max(_cost(view, move) for move in moves)
    return [move for move in moves if _cost(view, move) == dearest]


def never_pay_with_health(view: View, moves: list[Move]) -> list[Move]:
    return [move for move in moves if _cost(view, move) <= view.own.mana]


def only_capture(view: View, moves: list[Move]) -> list[Move]:
    return [move for move in moves if isinstance(move, Capture)] or always_run(view, moves)


TRICKS = [always_run, run_when_ahead, always_pay_with_health, never_pay_with_health, only_capture]


def choose(trick: Trick | None, view: View, rng: Random) -> Move:
    if not trick or view.phase not in ("act", "counter"):
        return plan(view, "normal", 1, rng)[0]
    moves = legal(view)
    lookahead = Lookahead(view, Evaluator(view.setup, view.round))
    return best_of(lookahead, trick(view, moves) or moves, turns=0)


def wins(trick: Trick, games: int) -> tuple[int, int]:
    """The trick's wins and losses. It plays each deal of starters from both sides."""
    request, won, lost = SimulationRequest("shards", Choices(("ai:normal",) * 2), games), 0, 0
    for index in range(games):
        match, rng, tricky = deal(request, index), Random(index), index % 2
        while not match.result:
            seat = match.to_move
            match.act(seat, choose(trick if seat == tricky else None, match.view(seat), rng))
        won += match.result.winners == (tricky,)
        lost += match.result.winners == (1 - tricky,)
    return won, lost


if __name__ == "__main__":
    for trick in TRICKS:
        won, lost = wins(trick, int(sys.argv[1]))
        low, high = interval(won, won + lost)
        print(f"{trick.__name__}: {won}-{lost}, {won / (won + lost):.1%} ({low:.1%} to {high:.1%})")
