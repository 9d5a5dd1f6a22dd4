"""A move that the hard bot's measure puts a large wound behind the best, once it is answered."""

from random import Random

from game.ai.shards.evaluator import Evaluator
from game.ai.shards.lookahead import Lookahead
from game.rules.shards.legality import legal
from game.rules.shards.moves import Move
from game.rules.shards.state import View

_PLAINLY = 8
"""In points of health."""


def blunder(view: View, rng: Random) -> Move | None:
    if view.vie:
        return None
    lookahead = Lookahead(view, Evaluator(view.setup, view.round))
    scores = {move: lookahead.score(move, turns=1) for move in legal(view)}
    bad = [move for move, score in scores.items() if score <= max(scores.values()) - _PLAINLY]
    return rng.choice(bad) if bad else None
