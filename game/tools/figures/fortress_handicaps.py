"""`python -m game.tools.figures.fortress_handicaps` prints what each way of playing is worth.

The hard bot plays the same deals as itself and under each handicap, with the heroes in turn.
"""

import argparse
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count, islice
from random import Random

from game.ai.fortress import decide
from game.ai.fortress.play_style import DELVE_STYLES, STYLES, PlayStyle
from game.content.registry import active_shelf
from game.content.shelf import Choices
from game.lab.summary import interval
from game.match.seats import RANDOM
from game.rules.chance import SeededTable
from game.rules.fortress import RULES
from game.rules.fortress.state import State

HANDICAPS: dict[str, dict[str, float]] = {
    "hard": {},
    "fight": {"only_attacks": True},
    "clueless": {"follows_clues": False, "reads_clues": False},
    "signless": {"reads_signs": False},
    "rush": {"patience": 0},
}


def style_of(handicap: str, length: str = "full") -> PlayStyle:
    hard = (DELVE_STYLES if length == "delve" else STYLES)["hard"]
    return replace(hard, **HANDICAPS[handicap])  # type: ignore[arg-type]


def hero_of(seed: int) -> str:
    heroes = active_shelf(RULES.key).dealt_decks
    return heroes[seed % len(heroes)]


def dealt(seed: int, **options: str) -> tuple[State, SeededTable]:
    shelf, table = active_shelf(RULES.key), SeededTable(seed)
    choices = Choices((RANDOM,), (hero_of(seed),), options)
    return RULES.start(shelf.setup(choices, seed), table), table


def mysteries() -> Iterator[int]:
    """The seeds whose boss is a mystery (SF-5)."""
    return (seed for seed in count() if dealt(seed)[0].secrecy == "mystery")


def wins(style: PlayStyle, seeds: Iterable[int], **options: str) -> int:
    return sum(_is_won(style, seed, options) for seed in seeds)


def _is_won(style: PlayStyle, seed: int, options: dict[str, str]) -> bool:
    (state, table), rng = dealt(seed, **options), Random(seed)
    while not state.outcome:
        RULES.apply(state, decide(RULES.view(state, 0), style, rng), table)
    return bool(state.outcome.winners)


def _rate(name: str, results: Sequence[bool]) -> str:
    won, runs = sum(results), len(results)
    low, high = interval(won, runs)
    return f"{name}: {won} of {runs}, {won / runs:.0%} ({low:.0%}-{high:.0%})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("handicaps", nargs="+", choices=HANDICAPS)
    parser.add_argument("--runs", type=int, default=200)
    parser.add_argument("--format", choices=("full", "delve"), default="full")
    parser.add_argument("--mystery", action="store_true", help="only deals with a mystery boss")
    parser.add_argument("--heroes", action="store_true", help="also give each hero's wins")
    parser.add_argument("--house-rules", default="")
    asked = parser.parse_args()
    seeds = list(islice(mysteries() if asked.mystery else count(), asked.runs))
    for handicap in asked.handicaps:
        style = style_of(handicap, asked.format)
        options = {"format": asked.format, "house_rules": asked.house_rules}
        results = {seed: _is_won(style, seed, options) for seed in seeds}
        print(_rate(handicap, list(results.values())))
        for hero in dict.fromkeys(map(hero_of, seeds)) if asked.heroes else ():
            print(_rate(f"  {hero}", [won for x, won in results.items() if hero_of(x) == hero]))


if __name__ == "__main__":
    main()
