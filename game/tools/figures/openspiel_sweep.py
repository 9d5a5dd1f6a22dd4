"""Tunes OpenSpiel's search:

    python -m game.tools.figures.openspiel_sweep GAME RIVAL GAMES SIMULATIONS CONSTANT...

Every setting meets the same deals. The rival should be near the searcher's own strength, or all
settings lose alike.
"""

import sys
from itertools import product
from typing import Literal
from unittest.mock import patch

from game.content.shelf import Choices
from game.lab.openspiel import TUNINGS, Tuning
from game.lab.simulate import SimulationRequest, simulate

CHOICES: tuple[Literal["MAX_VISIT_COUNT", "MAX_VALUE"], ...] = ("MAX_VISIT_COUNT", "MAX_VALUE")
SEED = 1000


def sweep(game: str, rival: str, games: int, simulations: int, constants: list[float]) -> None:
    request = SimulationRequest(game, Choices(("openspiel", rival)), games, SEED)
    for choice, constant in product(CHOICES, constants):
        with patch.dict(TUNINGS, {game: Tuning(simulations, constant, choice)}):
            report = simulate(request)
        (won, lost), thinking = report.wins, report.thinking[0]
        assert thinking
        print(
            f"{choice:<16}{constant:<5}won {won}, lost {lost}, "
            f"{thinking.ms_per_decision:.0f} ms a decision",
            flush=True,
        )


if __name__ == "__main__":
    game, rival, games, simulations, *constants = sys.argv[1:]
    sweep(game, rival, int(games), int(simulations), [float(each) for each in constants])
