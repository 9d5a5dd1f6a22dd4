"""How the rest of a fight will go if the hero only attacks, from the rules' own count."""

from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from game.rules.fortress import exchanges
from game.rules.fortress.situation import Situation


class Prospect(NamedTuple):
    win: float
    death: float
    lost: float = 0
    """LP, on average."""
    exchanges: float = 0


@lru_cache(maxsize=1 << 13)
def _steps(now: Situation, tireless: bool) -> list[tuple[Situation, int, float]]:
    """Each start of the next exchange, with the LP lost on the way and its chance."""
    found: dict[tuple[Situation, int], float] = {}
    for end, chance in exchanges.exchange(now):
        after = exchanges.afresh(end)
        key = (replace(after, life=now.life) if tireless else after, now.life - end.life)
        found[key] = found.get(key, 0) + chance.numerator / chance.denominator
    return [(after, lost, chance) for (after, lost), chance in found.items()]


def prospect(now: Situation, left: int, *, tireless: bool = False) -> Prospect:
    """Of so many exchanges at most. A `tireless` hero counts the LP lost, and keeps them."""
    return _prospect(now, left, tireless)


@lru_cache(maxsize=1 << 15)
def _prospect(now: Situation, left: int, tireless: bool) -> Prospect:
    if now.is_over or left <= 0:
        return Prospect(float(not now.foe_life), float(not now.life))
    win = death = lost = turns = 0.0
    for after, loss, chance in _steps(now, tireless):
        then = _prospect(after, left - 1, tireless)
        win += chance * then.win
        death += chance * then.death
        lost += chance * (then.lost + loss)
        turns += chance * then.exchanges
    return Prospect(win, death, lost, turns + 1)
