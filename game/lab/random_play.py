"""A game among random seats alone, played on the bare rules. A `Match` would double its cost."""

from collections import Counter
from random import Random

from game.match.match import bot_seed
from game.rules.chance import SeededTable
from game.rules.contract import AnyRules, Result


def play_at_random(rules: AnyRules, setup: object, seed: int) -> tuple[Result, int, int]:
    """The result, decisions and rounds of the very game that a match with this seed would be."""
    table, rng = SeededTable(seed), Random(0)
    state = rules.start(setup, table)
    decisions: Counter[int] = Counter()
    while not (result := rules.result(state)):
        seat, actions = rules.to_move(state), rules.legal(state)
        action = actions[0]
        if len(actions) > 1:
            rng.seed(bot_seed(seed, seat, decisions[seat]))
            rules.sample(rules.view(state, seat), rng)  # a seat's guess draws on its chance first
            action = rng.choice(actions)
        decisions[seat] += 1
        rules.apply(state, action, table)
    return result, decisions.total(), state.round
