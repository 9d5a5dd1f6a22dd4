"""`python -m tests.ai.peer.sweep GAME RIVAL GAMES SIMULATIONS` tries each exploration constant.

Every constant meets the same deals. The rival should be near the searcher's own strength, or all
constants lose alike.
"""

import sys
from statistics import fmean
from unittest.mock import patch

from game.content.shelf import Choices
from game.lab.openspiel import TUNINGS, Tuning
from game.lab.simulate import Trial, play_one
from game.lab.summary import interval

CONSTANTS = (0.25, 0.5, 1.0, 2.0)
SEED = 1000


def sweep(game, rival, games, simulations, constants=CONSTANTS):
    trial = Trial(game, Choices(("openspiel", rival)), games, SEED)
    for constant in constants:
        with patch.dict(TUNINGS, {game: Tuning(simulations, constant)}):
            played = [play_one(trial, index) for index in range(games)]
        won = sum(each.shift in each.result.winners for each in played)
        decided = sum(bool(each.result.winners) for each in played)
        low, high = interval(won, decided)
        rounds = fmean(each.rounds for each in played)
        print(
            f"{constant:<5} wins {won} of {decided} ({low:.0%}-{high:.0%}), {rounds:.1f} rounds",
            flush=True,
        )


if __name__ == "__main__":
    game, rival, *counts = sys.argv[1:]
    sweep(game, rival, *map(int, counts))
