"""`python -m tests.ai.peer.sweep GAME RIVAL GAMES SIMULATIONS CONSTANT...` tunes OpenSpiel.

Every setting meets the same deals. The rival should be near the searcher's own strength, or all
settings lose alike.
"""

import sys
from itertools import product
from unittest.mock import patch

from game.content.shelf import Choices
from game.lab.openspiel import TUNINGS, Tuning
from game.lab.simulate import SimulationRequest, simulate

CHOICES = ("MAX_VISIT_COUNT", "MAX_VALUE")
SEED = 1000


def sweep(game, rival, games, simulations, constants):
    request = SimulationRequest(game, Choices(("openspiel", rival)), games, SEED)
    for choice, constant in product(CHOICES, constants):
        with patch.dict(TUNINGS, {game: Tuning(simulations, constant, choice)}):
            report = simulate(request)
        won, lost = report.wins
        print(
            f"{choice:<16}{constant:<5}won {won}, lost {lost}, "
            f"{report.thinking[0].ms_per_decision:.0f} ms a decision",
            flush=True,
        )


if __name__ == "__main__":
    game, rival, games, simulations, *constants = sys.argv[1:]
    sweep(game, rival, int(games), int(simulations), [float(each) for each in constants])
