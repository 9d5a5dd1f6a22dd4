"""Each card's effect on the score, from games between decks that were dealt at random.

Chance alone decides which cards a deck holds, so a card cannot borrow credit from the company
that it keeps. One regression over all the cards then lets every game speak for a dozen of them.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import get_args

import msgspec

from game.lab.balance.estimates import Estimate, Regression, less, mean_of
from game.lab.balance.pool import Build, Pool
from game.lab.balance.runner import GameOutcome, GameRunner
from game.rules.contract import Rarity

Sample = tuple[Build, Build, GameOutcome]

OUTLIERS_AT_EACH_END = 4
_FIRST = "going first"  # no id has a space


class Tier(msgspec.Struct, frozen=True):
    rarity: Rarity
    cards: int
    effect: Estimate
    step: Estimate | None
    """Its lead over the tier below."""


class Effects:
    """What a card adds to a random deck's score, in place of the average card of its kind."""

    def __init__(self, pool: Pool, samples: Sequence[Sample]) -> None:
        self._pool, self.games = pool, len(samples)
        self._fit = Regression([*pool.cards, _FIRST], map(_row, samples))
        self.of = {key: self._against([key], pool.peers(key)) for key in pool.cards}

    def ranking(self, keys: Iterable[str]) -> list[str]:
        """The strongest first."""
        return sorted(keys, key=lambda key: -self.of[key].value)

    def outliers(self) -> list[str]:
        """The few at each end whose intervals leave out zero."""
        clear = self.ranking(key for key, effect in self.of.items() if effect.excludes(0))
        strong = [key for key in clear if self.of[key].value > 0]
        weak = clear[len(strong) :]
        return strong[:OUTLIERS_AT_EACH_END] + weak[-OUTLIERS_AT_EACH_END:]

    def tiers(self, keys: Sequence[str]) -> list[Tier]:
        """The mean effect of each rarity among cards of one kind, the commonest first."""
        cards = self._pool.cards
        groups = {r: [key for key in keys if cards[key].rarity == r] for r in get_args(Rarity)}
        filled = {rarity: group for rarity, group in groups.items() if group}
        steps = [None, *(self._against(high, low) for low, high in pairwise(filled.values()))]
        return [
            Tier(rarity, len(group), self._against(group, keys), step)
            for (rarity, group), step in zip(filled.items(), steps, strict=False)
        ]

    def _against(self, these: Sequence[str], those: Sequence[str]) -> Estimate:
        return self._fit.estimate(less(mean_of(these), mean_of(those)))


def play_random_decks(
    runner: GameRunner, stage: str, pool: Pool, games: int, suspects: Sequence[str] = ()
) -> list[Sample]:
    """With `suspects`, each deck is given one of them, and the rest of it is left to chance."""
    rng = runner.rng(stage)

    def deal() -> Build:
        return pool.draw(rng, holding=[rng.choice(suspects)] if suspects else ())

    pairs = [(deal(), deal()) for _ in range(games)]
    return play_builds(runner, stage, pool, pairs)


def play_builds(
    runner: GameRunner, stage: str, pool: Pool, pairs: Sequence[tuple[Build, Build]]
) -> list[Sample]:
    outcomes = runner.play(stage, [(pool.listed(one), pool.listed(other)) for one, other in pairs])
    return [(*pair, outcome) for pair, outcome in zip(pairs, outcomes, strict=True)]


def _row(sample: Sample) -> tuple[dict[str, float], float]:
    one, other, outcome = sample
    terms = less(dict.fromkeys(one, 1), dict.fromkeys(other, 1))
    return {**terms, _FIRST: 1 if outcome.went_first else -1}, outcome.score - 0.5
