"""`python -m game.tools.figures.fortress_pace` prints how a run's rounds are spent.

The hard bot plays alone, with the heroes in turn.
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from statistics import fmean, quantiles

from game.ai.fortress import decide
from game.rules.fortress import RULES
from game.rules.fortress import events as e
from game.rules.fortress.cards import HUNTER
from game.tools.figures.fortress_handicaps import dealt, style_of

_SOMETHING = (e.TileLaid, e.Met, e.Drew, e.TrapSprung, e.EventMet, e.Used)
_RUNS_A_PLAYER = 10


def told_in(seed: int, **options: str) -> list[e.AnyEvent]:
    (state, table), rng = dealt(seed, **options), Random(seed)
    style = style_of("hard", options["format"])
    told: list[e.AnyEvent] = []
    while not state.outcome:
        told += RULES.apply(state, decide(RULES.view(state, 0), style, rng), table)  # type: ignore[arg-type]
    return told


def rounds_of(told: Sequence[e.AnyEvent]) -> Iterator[str]:
    """Digging or walking is idle unless it brings a tile, card, foe, trap or a place's use."""
    starts = [at for at, event in enumerate(told) if isinstance(event, e.RoundBegan)]
    for start, end in zip([0, *starts], [*starts, len(told)], strict=True):
        kinds = {type(event) for event in told[start:end]}
        if kinds.intersection(_SOMETHING):
            yield "breaking through" if e.Dug in kinds and e.Searched not in kinds else "other"
        elif e.Searched in kinds:
            yield "other"
        else:
            yield (
                "idle digging"
                if e.Dug in kinds
                else "idle walking" * (e.Walked in kinds) or "other"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=200)
    parser.add_argument("--format", choices=("full", "delve"), default="full")
    asked = parser.parse_args()
    runs = [told_in(seed, format=asked.format) for seed in range(asked.runs)]
    rounds = Counter(kind for told in runs for kind in rounds_of(told))
    won = sum(bool(x.result.winners) for told in runs for x in told if isinstance(x, e.Ended))
    print(f"won {won} of {asked.runs}, in {rounds.total() / asked.runs:.1f} rounds on average")
    for kind, count in sorted(rounds.items()):
        print(f"{kind}: {count / rounds.total():.1%} of rounds")
    met = [[x.card for x in told if isinstance(x, e.EventMet) and x.drawn] for told in runs]
    counts = [len(cards) for cards in met]
    print(f"events a run: {fmean(counts):.1f}, with quartiles {quantiles(counts)}")
    tens = (met[at : at + _RUNS_A_PLAYER] for at in range(0, asked.runs, _RUNS_A_PLAYER))
    print(f"different events in ten runs: {fmean(len(set().union(*ten)) for ten in tens):.0f}")
    for what, sort in (("the hunter enters", e.HunterMoved), ("he catches", e.Caught)):
        print(f"runs in which {what}: {sum(sort in map(type, told) for told in runs)}")
    taken = sum(isinstance(x, e.Died) and x.cause == HUNTER for told in runs for x in told)
    print(f"runs that he ends: {taken}")


if __name__ == "__main__":
    main()
