"""Shard Duel's bots.

Easy spends freely, loves a wound and never sees a counter coming. Normal solves this turn's counter
chain. Hard searches on through the turns that follow, as deep as its budget allows. Each throws
the sign that its tell means, as often as `HABIT` says (SD-40).
"""

from contextlib import suppress
from math import inf
from random import Random

from game.ai.search import scaled
from game.ai.shards.evaluator import PRICES, Evaluator
from game.ai.shards.lookahead import Lookahead, OutOfWorkError
from game.match.seats import Level
from game.rules.shards.legality import legal
from game.rules.shards.moves import Move, Throw
from game.rules.shards.state import View
from game.rules.shards.tells import tell

EASY_PRICES = PRICES._replace(health=0.5, mana=0.15, root_mana=0.8, counters=2.0)
HABIT: dict[Level, float] = {"easy": 0.85, "normal": 0.6, "hard": 0.25}
"""How often a throw follows the tell. The rest are at random."""
HARD_WORK = 15_000
"""Moves tried, times the number of players, since each adds to the cost of a move."""
HARD_SHORTLIST = 8
HARD_DEEPEST = 8


def plan(view: View, level: Level, effort: float, rng: Random) -> list[Move]:
    moves = legal(view)
    if view.phase == "throw" and rng.random() < HABIT[level]:
        return [Throw(tell(view, view.seat, len(view.own.signs)).meant)]
    if view.phase in ("throw", "rival"):
        return [rng.choice(moves)]
    rng.shuffle(moves)  # so that ties favour no seat
    prices = EASY_PRICES if level == "easy" else PRICES
    lookahead = Lookahead(view, Evaluator(view.setup, view.round, prices))
    if level == "easy":
        return [max(moves, key=lookahead.unopposed)]
    if level == "normal":
        return [best_of(lookahead, moves, turns=0)]
    return [_deepen(lookahead, moves, scaled(HARD_WORK, effort / len(view.players)))]


def best_of(lookahead: Lookahead, moves: list[Move], turns: int) -> Move:
    """Ties go to the earlier move."""
    best, floor = moves[0], -inf
    for move in moves:
        if (score := lookahead.score(move, turns, floor)) > floor:
            best, floor = move, score
    return best


def _deepen(lookahead: Lookahead, moves: list[Move], budget: int) -> Move:
    """The choice of the deepest search that the budget lets finish."""
    shortlist = sorted(moves, key=lambda move: -lookahead.score(move, 0))[:HARD_SHORTLIST]
    lookahead.work_left = budget
    with suppress(OutOfWorkError):
        for turns in range(1, HARD_DEEPEST + 1):
            best = best_of(lookahead, shortlist, turns)
            shortlist.remove(best)
            shortlist.insert(0, best)
    return shortlist[0]
