"""The move that the solved game rates at least five points worse. There is no other measure."""

from random import Random

from game.ai.registry import engine_of
from game.rules.daggers.state import Move, View

_PLAINLY = 0.05


def blunder(view: View, rng: Random) -> Move | None:
    best, *others = engine_of("daggers", 2).options(view, 1, rng)
    gaps = {o.actions[0]: best.chances[view.seat] - o.chances[view.seat] for o in others}
    return next((move for move, gap in gaps.items() if gap >= _PLAINLY), None)
