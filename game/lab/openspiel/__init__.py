"""The seat `openspiel`: OpenSpiel's ISMCTSBot, as an outside measure of our bots.

Only the modules of this package import OpenSpiel, and only once that seat is taken.
"""

from importlib import import_module
from random import Random
from typing import Literal, NamedTuple

from game.errors import UsageError
from game.match.seats import OPENSPIEL
from game.rules.contract import Action
from game.rules.registry import GAMES


class Tuning(NamedTuple):
    simulations: int
    """For each decision at effort 1: enough to match `ai:hard`'s time, by decision and by game."""
    exploration: float
    """UCT's constant, for returns of -1 to 1."""
    choice: Literal["MAX_VISIT_COUNT", "MAX_VALUE"]
    """Whether it takes the action that it tried most, or the one with the best mean."""


TUNINGS = {
    "crystal": Tuning(85, 2.0, "MAX_VALUE"),
    "bash": Tuning(85, 0.2, "MAX_VALUE"),
    "shards": Tuning(300, 0.2, "MAX_VALUE"),
}
"""docs/bots.md says how these are found."""


def prepare(game: str) -> None:
    """Imports OpenSpiel, or raises `UsageError` to say why it cannot take a seat."""
    if game not in TUNINGS:
        raise UsageError(f"The seat {OPENSPIEL} plays only these games: {', '.join(TUNINGS)}.")
    try:
        import_module("game.lab.openspiel.searcher")
    except ImportError as error:
        raise UsageError(
            f"The seat {OPENSPIEL} needs OpenSpiel, which could not be loaded ({error}). "
            'Install it with: pip install "open_spiel>=2,<3"'
        ) from error


def plan(game: str, view: object, seed: int, effort: float) -> list[Action]:
    from game.lab.openspiel.searcher import search

    return [search(GAMES[game], view, TUNINGS[game], effort, Random(seed))]
