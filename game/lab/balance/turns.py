"""How much choice a turn offered. A turn is a run of decisions by one seat in one round."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Any, Literal

from game.games.spec import BalanceProfile
from game.match.match import Match
from game.rules.chance import ScriptedTable
from game.rules.contract import Action

Choice = Literal["real", "free", "forced"]
"""Real: a move that was made ruled out another. Forced: no decision had two legal actions.
Free: the rest, where the only question was whether to take what was on offer."""

Decision = tuple[Sequence[Action], Action]
"""What was legal, and what was done."""


def choices_in(match: Match[Any, Any, Any, Any], profile: BalanceProfile) -> list[Choice]:
    """One for each turn, found by playing the match's record again."""
    rules = match.rules
    state = rules.start(match.setup, ScriptedTable(*match.record().opening_picks))
    turns: list[list[Decision]] = []
    last = None
    for step in match.steps:
        if (step.seat, state.round) != last:
            last = (step.seat, state.round)
            turns.append([])
        turns[-1].append((list(rules.legal(state)), step.action))
        rules.apply(state, step.action, ScriptedTable(*step.picks))
    return [choice_in(turn, profile) for turn in turns]


def choice_in(turn: Sequence[Decision], profile: BalanceProfile) -> Choice:
    def moves(actions: Iterable[Action]) -> set[Hashable]:
        return {profile.subject(a) for a in actions if type(a).__name__ not in profile.passes}

    offers = [moves(legal) for legal, _ in turn]
    for (_, action), before, after in zip(turn, offers, [*offers[1:], set()], strict=True):
        if (made := moves([action])) and before - made - after:
            return "real"
    return "free" if any(len(legal) > 1 for legal, _ in turn) else "forced"
