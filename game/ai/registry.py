"""Each game's bot, and the one call that asks any seat for its plan."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from game.ai.engine.base import AnyEngine
from game.match.seats import LEVELS, MASTER, RANDOM, Level
from game.rules.contract import Action
from game.rules.registry import GAMES, Registry, registry_of

Planner = Callable[[Any, Level, float, Random], Sequence[Action]]
"""From a view, a level, an effort and a source of chance: one or more actions to take in order."""

PLANNERS: Registry[Planner] = registry_of(lambda spec: spec.planner)
_ENGINES: Registry[type[AnyEngine]] = registry_of(lambda spec: spec.engine)


def engine_of(game: str, seats: int) -> AnyEngine:
    """For one match."""
    return _ENGINES[game](GAMES[game], seats)


def engine_for(game: str, view: object) -> AnyEngine:
    return engine_of(game, _ENGINES[game].seats_at(view))


def plan(game: str, view: object, bot: str, seed: int, effort: float = 1.0) -> list[Action]:
    """What a bot would do from a view. Whatever follows a roll, draw or reveal is dropped."""
    rng = Random(seed)
    if bot == RANDOM:
        rules = GAMES[game]
        return [rng.choice(rules.legal(rules.sample(view, rng)))]
    if bot == MASTER:
        return list(engine_for(game, view).move(view, effort, rng))
    return list(PLANNERS[game](view, LEVELS[bot], effort, rng))
