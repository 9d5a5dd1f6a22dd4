"""`python -m game.tools.figures.fortress_rush` prints how often making for the lair wins."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random

from game.ai.fortress import decide
from game.ai.fortress.play_style import STYLES, PlayStyle
from game.content.registry import active_shelf
from game.content.shelf import ANY_DECK, Choices
from game.lab.summary import interval
from game.match.seats import RANDOM
from game.rules.chance import SeededTable
from game.rules.fortress import RULES

RUNS = 300
RUSH = replace(STYLES["hard"], patience=0)
"""The hard bot, making straight for the lair."""


def wins(style: PlayStyle, seeds: Iterable[int]) -> int:
    """Of solo runs, each with any hero."""
    return sum(_is_won(style, seed) for seed in seeds)


def _is_won(style: PlayStyle, seed: int) -> bool:
    table, rng = SeededTable(seed), Random(seed)
    setup = active_shelf(RULES.key).setup(Choices((RANDOM,), (ANY_DECK,)), seed)
    state = RULES.start(setup, table)
    while not state.outcome:
        RULES.apply(state, decide(RULES.view(state, 0), style, rng), table)
    return bool(state.outcome.winners)


if __name__ == "__main__":
    won = wins(RUSH, range(RUNS))
    low, high = interval(won, RUNS)
    print(f"Rushing wins {won} of {RUNS} ({low:.1%} to {high:.1%})")
