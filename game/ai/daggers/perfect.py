"""The hard bot: the solved game, with mixed strategies wherever a choice is secret."""

from functools import cache, lru_cache
from math import comb, fsum

from game.ai.daggers.mixing import TIE, best_mix, settle
from game.ai.daggers.solver import Solution
from game.ai.portable import power
from game.rules.daggers.state import Gangster, Setup, View

_solution = lru_cache(maxsize=32)(Solution)


def pick_weights(setup: Setup) -> list[float]:
    return _pick_weights(tuple(setup.roster.values()), setup.strict_cap, setup.best_of)


def spend_chance(view: View) -> float:
    """Duels start fresh, so the best play for a duel is the best for the match at any score."""
    solution = _solution(
        view.gangster(view.seat), view.gangster(1 - view.seat), view.setup.strict_cap
    )
    if view.active is None:
        return settle(solution.initiative(view.duel_round, view.own.hp, view.rival.hp))[1]
    is_active = view.active == view.seat
    turn = solution.activation(view.duel_round, int(not is_active), view.active != view.first)
    active, foe = view.sides[view.active], view.sides[1 - view.active]
    position = (active.hp, active.rp, foe.hp, foe.rp)
    if view.step == "boost":
        table = turn.boosts(view.chain[-1] == view.active, *position)
        if not is_active:
            table = [[1 - cell for cell in column] for column in zip(*table, strict=True)]
        return settle(table)[1]
    if view.step == "again":
        gain = turn.attack(*position) - turn.stop(*position)
    elif is_active:
        gain = turn.attack(*position) - turn.roll(False, *position)
    else:
        gain = turn.roll(True, *position) - turn.interrupted(*position)
    return float(gain > TIE)


@cache
def duel_chance(own: Gangster, rival: Gangster, strict_cap: bool) -> float:
    """Between perfect players. The rules favour neither seat, so each pair is solved once."""
    if own == rival:
        return 0.5
    if own.id > rival.id:
        return 1 - duel_chance(rival, own, strict_cap)
    return Solution(own, rival, strict_cap).win_chance()


def match_chance(duel: float, best_of: int) -> float:
    majorities = range(best_of // 2 + 1, best_of + 1)
    return fsum(
        comb(best_of, won) * power(duel, won) * power(1 - duel, best_of - won) for won in majorities
    )


@cache
def _pick_weights(roster: tuple[Gangster, ...], strict_cap: bool, best_of: int) -> list[float]:
    """Solves the pick among a few gangsters, and adds another for as long as one beats that mix.

    Most pairings are then never solved, and the cost grows with the roster, not its square.
    """

    def chance(own: Gangster, rival: Gangster) -> float:
        return match_chance(duel_chance(own, rival, strict_cap), best_of)

    few = [max(roster, key=lambda gangster: gangster.hp)]
    while True:
        weights = best_mix([[chance(own, rival) for rival in few] for own in few])
        mix = {own: weight for own, weight in zip(few, weights, strict=True) if weight}
        against = {
            other: fsum(weight * chance(other, own) for own, weight in mix.items())
            for other in roster
            if other not in few
        }
        if max(against.values(), default=0) <= 0.5 + TIE:
            return [mix.get(gangster, 0.0) for gangster in roster]
        few.append(max(against, key=against.__getitem__))
