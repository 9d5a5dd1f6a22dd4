"""The hard bot's pick: a mixed strategy over the match chances of solved duels."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from math import fsum

from game.ai.daggers.book import looked_up
from game.ai.daggers.mixing import TIE, best_mix, turned
from game.ai.daggers.perfect import Pairing
from game.rules.daggers.house import Effect
from game.rules.daggers.state import Gangster, Setup
from game.rules.house import HouseRule

BUDGET = 1_200_000
"""The work that a pick may take at effort 1, counted in sums."""
_EVEN = 0.5

Mix = dict[str, float]
DuelChance = Callable[[Pairing], float]


@lru_cache(maxsize=4096)
def _solve(pairing: Pairing) -> tuple[float, int]:
    solution = pairing.solution()
    return solution.win_chance(), solution.work


class Duels:
    """Gives seat 0's chance of any duel: from the book, or solved while a budget lasts."""

    def __init__(self, budget: float = float("inf")) -> None:
        self._left, self._known = budget, dict[Pairing, float]()

    def chance(self, pairing: Pairing) -> float:
        mirrored = pairing.mirrored()
        if pairing == mirrored:
            return _EVEN
        if mirrored in self._known:
            return 1 - self._known[mirrored]
        if pairing not in self._known:
            self._known[pairing] = self._find(pairing)
        return self._known[pairing]

    def _find(self, pairing: Pairing) -> float:
        if (chance := looked_up(pairing)) is not None:
            return chance
        if self._left <= 0:
            return looked_up(pairing._replace(house=(), wins=(0, 0))) or _EVEN
        chance, work = _solve(pairing)
        self._left -= work
        return chance


def duel_chance(pairing: Pairing) -> float:
    """Seat 0's, between perfect players."""
    return Duels().chance(pairing)


def match_chance(
    setup: Setup,
    red: str,
    blue: str,
    wins: tuple[int, int] = (0, 0),
    duel: DuelChance = duel_chance,
) -> float:
    """Seat 0's, as a duel is about to begin."""
    if setup.wins_needed in wins:
        return float(wins[0] > wins[1])
    chance = duel(Pairing.of(setup, red, blue, wins))
    won = match_chance(setup, red, blue, (wins[0] + 1, wins[1]), duel)
    lost = match_chance(setup, red, blue, (wins[0], wins[1] + 1), duel)
    return lost + chance * (won - lost)


def pick_weights(setup: Setup, seat: int, effort: float = 1) -> list[float]:
    roster = tuple(setup.roster.values())
    mix = _mixes(roster, setup.strict_cap, setup.best_of, setup.house, effort)[seat]
    return [mix.get(key, 0.0) for key in setup.roster]


@lru_cache(maxsize=64)
def _mixes(
    roster: tuple[Gangster, ...],
    strict_cap: bool,
    best_of: int,
    house: tuple[HouseRule[Effect], ...],
    effort: float,
) -> tuple[Mix, Mix]:
    """Solves the pick among a few gangsters, and adds others for as long as one beats that mix.

    In a large roster most pairings are then never solved.
    """
    setup = Setup({each.id: each for each in roster}, (None, None), strict_cap, best_of, house)
    chance = cache(partial(match_chance, setup, duel=Duels(BUDGET * effort).chance))
    reds, blues = [roster[0].id], [roster[0].id]
    while True:
        table = [[chance(red, blue) for blue in blues] for red in reds]
        red_mix, blue_mix = _mix(reds, best_mix(table)), _mix(blues, best_mix(turned(table)))
        as_red = {k: fsum(w * chance(k, b) for b, w in blue_mix.items()) for k in setup.roster}
        as_blue = {k: -fsum(w * chance(r, k) for r, w in red_mix.items()) for k in setup.roster}
        grew = [_add_better(reds, as_red), _add_better(blues, as_blue)]
        if not any(grew):
            return red_mix, blue_mix


def _mix(keys: Sequence[str], weights: Sequence[float]) -> Mix:
    return {key: weight for key, weight in zip(keys, weights, strict=True) if weight}


def _add_better(few: list[str], worth: Mix) -> bool:
    best = max(worth, key=worth.__getitem__)
    if is_better := worth[best] > max(worth[key] for key in few) + TIE:
        few.append(best)
    return is_better
