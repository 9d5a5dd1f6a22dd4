"""The last word on a suspect card: is it never worth playing, or needed in every strong deck?"""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Literal

import msgspec

from game.lab.balance.arena import Arena, share_of
from game.lab.balance.beliefs import Worths
from game.lab.balance.estimates import MARGIN, Estimate, mean_score
from game.lab.balance.pool import Build, Pool, swapped
from game.lab.balance.search import best_build

Verdict = Literal["cleared", "doubtful", "guilty"]

_SUITING = 4.0
"""How much more a weak card's partnerships count, when its deck is chosen."""


class Trial(msgspec.Struct, frozen=True):
    card: str
    build: Build
    """The deck that speaks for the card's innocence, by scoring 45% or more."""
    score: Estimate
    games: int

    @property
    def verdict(self) -> Verdict:
        if round(self.score.value, 9) >= 0.5 - MARGIN:
            return "cleared"
        return "guilty" if self.score.high < 0.5 - MARGIN else "doubtful"


_Case = tuple[str, Build, Sequence[Build]]
"""A card, the deck that speaks for it, and the decks that this meets in turn."""


def try_weak(
    arena: Arena, pool: Pool, worths: Worths, keys: Sequence[str], games: int
) -> list[Trial]:
    """The deck that best suits each card meets itself with a random card in that one's place."""
    rng = arena.rng("weak")
    cases = [_weak_case(pool, worths, key, rng) for key in keys]
    return _hear(arena, "Trying weak cards", pool, cases, games)


def try_staples(
    arena: Arena, pool: Pool, worths: Worths, keys: Sequence[str], best: Build, games: int
) -> list[Trial]:
    """The best deck that does without each card meets the best deck of all."""
    rng = arena.rng("staples")
    cases = [_staple_case(pool, worths, key, best, rng) for key in keys]
    return _hear(arena, "Trying staple cards", pool, cases, games)


def _weak_case(pool: Pool, worths: Worths, key: str, rng: Random) -> _Case:
    suited = {card: {**row, key: row[key] * _SUITING} for card, row in worths.items()}
    suited[key] = {card: worth * _SUITING for card, worth in worths[key].items()}
    start = partial(pool.draw, rng, holding=[key])
    home = best_build(pool, suited, start, lambda build: key in build) or start()
    rivals = [swapped(home, old, new) for old, new in pool.swaps(home) if old == key]
    rng.shuffle(rivals)
    return key, home, list(filter(pool.is_legal, rivals))


def _staple_case(pool: Pool, worths: Worths, key: str, best: Build, rng: Random) -> _Case:
    start = partial(pool.draw, rng, avoiding=[key])
    return key, best_build(pool, worths, start, lambda build: key not in build) or start(), [best]


def _hear(arena: Arena, stage: str, pool: Pool, cases: Sequence[_Case], games: int) -> list[Trial]:
    each = share_of(games, len(cases))
    groups = [
        [(pool.listed(build), pool.listed(rivals[n // 2 % len(rivals)])) for n in range(each)]
        for _, build, rivals in cases
    ]
    return [
        Trial(key, build, mean_score([bout.score for bout in bouts]), each)
        for (key, build, _), bouts in zip(cases, arena.series(stage, groups), strict=True)
    ]
