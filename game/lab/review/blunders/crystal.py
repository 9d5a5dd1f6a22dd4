"""Pressing Ready with no die placed, where the normal bot thinks that costs a point of health."""

from random import Random

from game.ai.crystal.evaluator import HEALTH
from game.ai.crystal.options import Assignment
from game.ai.crystal.round import RoundAhead
from game.rules.crystal.play import READY, as_seen
from game.rules.crystal.state import Move, View


def blunder(view: View, rng: Random) -> Move | None:
    if view.own.tricks or view.own.placed:
        return None
    ahead = RoundAhead(as_seen(view), view.seat)
    [(idle, _)] = ahead.ranked([Assignment((), 0, ())])
    return READY if ahead.ranked(ahead.party.every(view.own))[0][0] - idle >= HEALTH else None
