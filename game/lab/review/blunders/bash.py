"""An action after which the normal bot's best turn is five points of health worse."""

from random import Random

from game.ai.bash import NORMAL_WIDTH
from game.ai.bash.evaluator import Evaluator
from game.ai.bash.turns import Searcher
from game.rules.bash import RULES
from game.rules.bash.actions import END_TURN, AnyAction
from game.rules.bash.state import State, View
from game.rules.chance import ScriptedTable

_PLAINLY = 5


def blunder(view: View, rng: Random) -> AnyAction | None:
    state = RULES.sample(view, rng)
    evaluator, action = Evaluator(state), rng.choice(RULES.legal(state))

    def lead(end: State) -> float:
        return evaluator.lead(end, view.seat)

    def best(start: State) -> float:
        return Searcher().lines(start, lead, NORMAL_WIDTH, patience=2)[0].score

    before = best(state)
    if action != END_TURN:
        RULES.apply(state, action, ScriptedTable())
    after = lead(state) if action == END_TURN or state.outcome else best(state)
    return action if before - after >= _PLAINLY else None
