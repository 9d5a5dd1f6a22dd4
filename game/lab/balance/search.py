"""The search for strong decks."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from itertools import combinations
from random import Random

from game.lab.balance.beliefs import Beliefs, Worths, strength
from game.lab.balance.effects import play_builds
from game.lab.balance.pool import Build, Pool, swapped
from game.lab.balance.runner import GameRunner

_MOST_GENERATIONS = 10
_GAMES_A_GENERATION = 20
_GUESSES = 12
_DECKS_A_GUESS = 4
_RESTARTS = 6
_DRAWS = 12


def explore(runner: GameRunner, pool: Pool, beliefs: Beliefs, games: int) -> None:
    """Plays unlike decks that might be the best against one another, and learns from it."""
    rng = runner.rng("search")
    generations = max(1, min(_MOST_GENERATIONS, games // _GAMES_A_GENERATION))
    each = -(-games // generations)
    for _ in range(generations):
        guesses = (beliefs.guess(rng) for _ in range(min(each, _GUESSES)))
        families = (family(pool, worths, rng, _DECKS_A_GUESS, restarts=1) for worths in guesses)
        pairs = [pair for builds in families for pair in combinations(builds, 2)]
        chosen = rng.choices(pairs, k=each) if pairs else []
        beliefs.learn(play_builds(runner, "Searching for decks", pool, chosen))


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


def family(
    pool: Pool,
    worths: Worths,
    rng: Random,
    size: int,
    *,
    unlike: Sequence[Build] = (),
    without: Collection[str] = (),
    restarts: int = _RESTARTS,
) -> list[Build]:
    """Those given as `unlike`, then the best build unlike them, the best unlike all, and so on."""
    builds = list(unlike)

    def is_new(build: Build) -> bool:
        return set(build).isdisjoint(without) and all(pool.are_unlike(build, b) for b in builds)

    while len(builds) < size:
        leaders = [key for build in builds for key in build if pool.cards[key].leads]
        start = partial(_fresh_start, pool, rng, [*leaders, *without], is_new)
        if not (build := best_build(pool, worths, start, is_new, restarts)):
            break
        builds.append(build)
    return builds


def _fresh_start(
    pool: Pool, rng: Random, avoiding: Sequence[str], is_new: Callable[[Build], bool]
) -> Build:
    for _ in range(_DRAWS):
        if is_new(build := pool.draw(rng, avoiding=avoiding)):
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
