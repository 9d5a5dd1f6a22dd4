"""Dagger Lords' bots. Each gives every move a chance, and then one is drawn.

Easy and normal follow habits that a person can learn. Hard plays the solved game.
"""

from math import fsum
from random import Random

from game.ai.daggers import habits, perfect, picks
from game.match.seats import Level
from game.rules.daggers.play import HOLD, SPENDS, legal
from game.rules.daggers.state import Move, View

_PICKS = {"easy": habits.easy_picks, "normal": habits.normal_picks}
_SPENDS = {"easy": habits.easy_spend, "normal": habits.normal_spend, "hard": perfect.spend_chance}


def policy(view: View, level: Level, effort: float = 1) -> dict[Move, float]:
    """How likely the bot is to make each legal move. `effort` limits only hard's pick."""
    if view.step == "pick":
        if level == "hard":
            weights = picks.pick_weights(view.setup, view.seat, effort)
        else:
            weights = _PICKS[level](view.setup)
        return {pick: w / fsum(weights) for pick, w in zip(legal(view), weights, strict=True)}
    chance = _SPENDS[level](view)
    return {SPENDS[view.step]: chance, HOLD: 1 - chance}


def plan(view: View, level: Level, effort: float, rng: Random) -> list[Move]:
    chances = policy(view, level, effort)
    return rng.choices(list(chances), list(chances.values()))
