"""A game among random seats alone.

They need no views, so all their choices come from one stream, and an unrecorded game needs no
`Match`. Either would cost more than the rules do.
"""

from random import Random
from typing import Any

from game.match.match import Match
from game.rules.chance import SeededTable
from game.rules.contract import AnyRules, Result


def play_at_random(rules: AnyRules, setup: object, seed: int) -> tuple[Result, int, int]:
    """The result, decisions and rounds of the very game that `finish_at_random` would record."""
    table, random = SeededTable(seed), _choices(seed).random
    state, decisions = rules.start(setup, table), 0
    while not (result := rules.result(state)):
        actions = rules.legal(state)
        rules.apply(state, actions[int(random() * len(actions))], table)
        decisions += 1
    return result, decisions, state.round


def finish_at_random(match: Match[Any, Any, Any, Any]) -> Result:
    random = _choices(match.seed).random
    while not (result := match.result):
        actions = match.legal(match.to_move)
        match.act(match.to_move, actions[int(random() * len(actions))])
    return result


def _choices(seed: int) -> Random:
    """Apart from `Random(seed)`, which dealt the set-up."""
    return Random(seed + 1)
