"""The search for the best deck, and for unlike decks that can match it."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations
from random import Random

import msgspec

from game.lab.balance.arena import Arena
from game.lab.balance.beliefs import Beliefs, Worths, strength
from game.lab.balance.effects import play_builds
from game.lab.balance.estimates import MARGIN
from game.lab.balance.league import League, play_league
from game.lab.balance.pool import Build, Pool, swapped

GENERATIONS = 10
FINALISTS = 5
PODIUM = 3
_GUESSES = 12
_RESTARTS = 12


class Podium(msgspec.Struct, frozen=True):
    """The playoff's winner, then its closest unlike rivals, and how they did on fresh seeds."""

    builds: Sequence[Build]
    league: League

    @property
    def widest_gap(self) -> float:
        """How far from even the most lopsided meeting was."""
        return max(abs(self.league.between(*pair).value - 0.5) for pair in self.league.meetings)

    @property
    def is_even(self) -> bool:
        return len(self.builds) == PODIUM and round(self.widest_gap, 9) <= MARGIN

    @property
    def best(self) -> Build:
        return self.builds[self.league.ranking()[0]]

    def staples(self) -> list[str]:
        """The cards held by the best deck and by every deck here that kept up with it."""
        top = self.builds.index(self.best)
        strong = [
            build
            for place, build in enumerate(self.builds)
            if place == top or self.league.between(place, top).value >= 0.5 - MARGIN
        ]
        return [key for key in self.best if all(key in build for build in strong)]


def explore(arena: Arena, pool: Pool, beliefs: Beliefs, games: int) -> None:
    """Plays unlike decks that might be the best against one another, and learns from it."""
    rng, each = arena.rng("search"), -(-games // GENERATIONS)
    for _ in range(GENERATIONS):
        families = (_family(pool, beliefs.guess(rng), rng, 1) for _ in range(min(each, _GUESSES)))
        pairs = [pair for family in families for pair in combinations(family, 2)]
        chosen = rng.choices(pairs, k=each) if pairs else []
        beliefs.learn(play_builds(arena, "Searching for decks", pool, chosen))


def hold_finals(
    arena: Arena, pool: Pool, beliefs: Beliefs, playoff_games: int, final_games: int
) -> Podium | None:
    """None if the cards make no two unlike decks."""
    finalists = _family(pool, beliefs.likeliest(), arena.rng("finalists"), _RESTARTS)
    if len(finalists) < 2:
        return None
    playoff = play_league(arena, "Playoff", [*map(pool.listed, finalists)], playoff_games)
    builds = [finalists[place] for place in _closest(playoff)]
    return Podium(builds, play_league(arena, "Final", [*map(pool.listed, builds)], final_games))


def best_build(
    pool: Pool,
    worths: Worths,
    start: Callable[[], Build],
    allowed: Callable[[Build], bool],
    restarts: int = _RESTARTS,
) -> Build | None:
    """The strongest allowed build that swapping one card at a time leads to."""
    starts = filter(allowed, (start() for _ in range(restarts)))
    peaks = (_climb(pool, worths, build, allowed) for build in starts)
    return max(peaks, key=lambda build: strength(build, worths), default=None)


def _family(pool: Pool, worths: Worths, rng: Random, restarts: int) -> list[Build]:
    """The best build, then the best that is unlike it, then the best unlike both, and so on."""
    family: list[Build] = []

    def is_new(build: Build) -> bool:
        return all(pool.are_unlike(build, other) for other in family)

    while len(family) < FINALISTS:
        leaders = [key for build in family for key in build if pool.cards[key].leads]
        start = partial(_fresh_start, pool, rng, leaders, is_new)
        if not (build := best_build(pool, worths, start, is_new, restarts)):
            break
        family.append(build)
    return family


def _fresh_start(
    pool: Pool, rng: Random, leaders: Sequence[str], is_new: Callable[[Build], bool]
) -> Build:
    for _ in range(_RESTARTS):
        if is_new(build := pool.draw(rng, avoiding=leaders)):
            break
    return build


def _climb(pool: Pool, worths: Worths, build: Build, allowed: Callable[[Build], bool]) -> Build:
    while True:
        fit = {
            key: row[key] + sum(row[held] for held in build if held != key)
            for key, row in worths.items()
        }
        losses = (
            (fit[old] + worths[old][new] - fit[new], old, new) for old, new in pool.swaps(build)
        )
        better = (swapped(build, old, new) for loss, old, new in sorted(losses) if loss < -1e-9)
        if not (step := next((b for b in better if allowed(b) and pool.is_legal(b)), None)):
            return build
        build = step


def _closest(playoff: League) -> Sequence[int]:
    """The winner, with the others that promise the most even meetings all round."""
    winner, *others = playoff.ranking()

    def gap(one: int, other: int) -> float:
        # One meeting is few games, so it is blended with how the two did against everyone.
        by_standing = playoff.overall(one).value - playoff.overall(other).value
        return abs(playoff.between(one, other).value - 0.5 + by_standing)

    groups = ((winner, *rest) for rest in combinations(others, min(PODIUM - 1, len(others))))
    return min(groups, key=lambda group: max(gap(*pair) for pair in combinations(group, 2)))
