"""The last word on a suspect card: is it never worth playing, or needed in every strong deck?"""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Literal, NamedTuple

import msgspec

from game.lab.balance.beliefs import Worths, strength
from game.lab.balance.estimates import MARGIN, Estimate, mean_score
from game.lab.balance.pool import Build, Pool, swapped
from game.lab.balance.runner import GameRunner, share_of
from game.lab.balance.search import best_build, family

Verdict = Literal["cleared", "doubtful", "guilty"]

_SUITINGS = (1, 4, 40)
"""How much a weak card's partnerships count in each deck that is built for it."""
_WIDEST = 4 * MARGIN
_CHOOSING_SHARE = 0.3
_STAGES = 3


class Suspect(msgspec.Struct, frozen=True):
    """A card that may be too weak or too needed, and how its test went."""

    card: str
    build: Build
    """The deck that clears the card, if it scores 45% or more."""
    score: Estimate
    games: int

    @property
    def verdict(self) -> Verdict:
        score, bar = self.score, 0.5 - MARGIN
        if score.high < bar:
            return "guilty"
        is_telling = score.low >= bar or score.high - score.low <= _WIDEST
        return "cleared" if round(score.value, 9) >= bar and is_telling else "doubtful"


class _Case(NamedTuple):
    """A deck that might speak for a card, and the decks that it meets in turn."""

    card: str
    build: Build
    rivals: Sequence[Build]


def try_weak(
    runner: GameRunner, pool: Pool, worths: Worths, keys: Sequence[str], games: int
) -> list[Suspect]:
    """The deck that best suits each card meets itself with a random card in that one's place."""
    rng = runner.rng("weak")
    homes = [(key, _home(pool, worths, key, suiting, rng)) for key in keys for suiting in _SUITINGS]
    ready_made = pool.ready_made()
    homes += [(key, build) for key in keys for build in ready_made if key in build]
    cases = [_weak_case(pool, key, home, rng) for key, home in homes]
    return _play_cases(runner, "Trying weak cards", pool, cases, games)


def try_staples(
    runner: GameRunner, pool: Pool, worths: Worths, keys: Sequence[str], best: Build, games: int
) -> list[Suspect]:
    """The best deck that does without each card meets the best deck of all."""
    rng = runner.rng("staples")
    cases = [_Case(key, b, [best]) for key in keys for b in _without(pool, worths, key, best, rng)]
    return _play_cases(runner, "Trying staple cards", pool, cases, games)


def _home(pool: Pool, worths: Worths, key: str, suiting: float, rng: Random) -> Build:
    suited = {card: {**row, key: row[key] * suiting} for card, row in worths.items()}
    suited[key] = {card: worth * suiting for card, worth in worths[key].items()}
    start = partial(pool.draw, rng, holding=[key])
    return best_build(pool, suited, start, lambda build: key in build) or start()


def _weak_case(pool: Pool, key: str, home: Build, rng: Random) -> _Case:
    rivals = [swapped(home, old, new) for old, new in pool.swaps(home) if old == key]
    rng.shuffle(rivals)
    return _Case(key, home, list(filter(pool.is_legal, rivals)))


def _without(pool: Pool, worths: Worths, key: str, best: Build, rng: Random) -> list[Build]:
    """The best deck with the card's best stand-in, and two unlike decks built afresh."""
    patched = (swapped(best, old, new) for old, new in pool.swaps(best) if old == key)
    nearest = max(filter(pool.is_legal, patched), key=lambda build: strength(build, worths))
    return [*dict.fromkeys([nearest, *family(pool, worths, rng, 2, without=[key])])]


def _play_cases(
    runner: GameRunner, stage: str, pool: Pool, cases: Sequence[_Case], games: int
) -> list[Suspect]:
    """The first games pick each card's deck. Fresh ones then go to the cards still in doubt."""

    def play(chosen_cases: Sequence[_Case], games: float) -> list[list[float]]:
        each = share_of(round(games), len(chosen_cases))
        groups = [
            [(pool.listed(build), pool.listed(rivals[n // 2 % len(rivals)])) for n in range(each)]
            for _, build, rivals in chosen_cases
        ]
        return [
            [outcome.score for outcome in outcomes] for outcomes in runner.series(stage, groups)
        ]

    first_scores = zip(cases, play(cases, games * _CHOOSING_SHARE), strict=True)
    chosen = {case.card: case for case, _ in sorted(first_scores, key=lambda each: sum(each[1]))}
    scores: dict[str, list[float]] = {case.card: [] for case in cases}

    def suspect(key: str) -> Suspect:
        return Suspect(key, chosen[key].build, mean_score(scores[key]), len(scores[key]))

    for _ in range(_STAGES):
        unsettled = [chosen[key] for key in scores if not suspect(key).score.excludes(0.5 - MARGIN)]
        played = play(unsettled, games * (1 - _CHOOSING_SHARE) / _STAGES)
        for case, more in zip(unsettled, played, strict=True):
            scores[case.card] += more
    return [*map(suspect, scores)]
