"""OpenSpiel's ISMCTSBot, asked for one action from a view."""

from random import Random
from typing import Any

import numpy as np
from open_spiel.python.algorithms import ismcts, mcts

from game.ai.search import WORK, scaled
from game.lab.openspiel import Tuning
from game.lab.openspiel.adapter import SpielGame, SpielState
from game.lab.thinking import is_decision
from game.rules.contract import Action, AnyRules


class Rollouts(mcts.RandomRolloutEvaluator):  # type: ignore[misc]
    """OpenSpiel's uniform random rollout, run straight on the rules to save the adapter's cost."""

    def evaluate(self, state: SpielState) -> list[float]:
        game, position = state.game, state.position.copy()
        legal, apply, result = game.rules.legal, game.rules.apply, game.rules.result
        table, random = game.table, game.rng.random
        while not (ending := result(position)):
            actions = legal(position)
            apply(position, actions[int(random() * len(actions))], table)
        return game.payoffs(ending)


def search(rules: AnyRules, view: Any, tuning: Tuning, effort: float, rng: Random) -> Action:
    """It is handed a guess at the true state, and guesses afresh for every simulation."""
    legal: list[Action] = list(rules.legal(rules.sample(view, rng)))
    if not is_decision(legal):
        return rng.choice(legal)
    game, dice = SpielGame(rules, view.setup, rng), np.random.RandomState(rng.getrandbits(32))
    simulations = max(2, scaled(tuning.simulations, effort))  # the first only opens the root
    bot = ismcts.ISMCTSBot(
        game,
        Rollouts(random_state=dice),
        tuning.exploration,
        simulations,
        random_state=dice,
        final_policy_type=ismcts.ISMCTSFinalPolicyType[tuning.choice],
    )
    bot.set_resampler(lambda state, player: game.guess(view))
    WORK.simulations += simulations
    return game.actions[int(bot.step(game.guess(view)))]
