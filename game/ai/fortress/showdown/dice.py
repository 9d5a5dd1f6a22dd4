"""The odds of an exchange's dice, and of the rolls that fuel could turn (SF-33)."""

from collections import Counter
from functools import cache, lru_cache
from itertools import product
from math import fsum
from typing import Literal

from game.rules.fortress import combat, exchanges
from game.rules.fortress.actions import FACE_DOWN
from game.rules.fortress.actor import FACES
from game.rules.fortress.exchanges import Matchup
from game.rules.fortress.state import Contest, Modifier, Score

MOST_PIPS = 3

Roll = tuple[float, ...]
"""The chance that it goes the hero's way, then that it takes 1, 2 or 3 cards to turn."""

_ED6_PAIRS = Counter(product(FACES["ed6"], repeat=2))
_FUEL = tuple(FACE_DOWN.values()) * MOST_PIPS
_SURE, _NEVER = ((chance, *[0.0] * MOST_PIPS) for chance in (1.0, 0.0))


@lru_cache(maxsize=1 << 12)
def rolls(match: Matchup) -> tuple[Roll, ...]:
    """For combat, for resistance once that is lost, and for each strike once it is won."""
    verdicts = exchanges.verdicts(match.lead, match.extra_dice, match.overconfident)
    won = [(verdict, float(p)) for verdict, p in verdicts.items() if verdict.won]
    lost = [(verdict, float(p)) for verdict, p in verdicts.items() if not verdict.won]
    turned = _mixed([(_roll("combat", match.lead + s), n) for s, n in _swings(match.extra_dice)])

    def resisted(exposed: bool, blow: int) -> Roll:
        worn = product(*((0, piece) for piece in (() if exposed else match.skimpy)))
        return _mixed([(_roll("resistance", sum(pieces) - blow), 1) for pieces in worn])

    parries = [
        (_SURE, p)
        if not match.blow or v.won is None
        else (_NEVER if v.crushing else resisted(v.exposed, match.blow[v.exposed]), p)
        for v, p in lost
    ]
    strikes = [
        _mixed([(_SURE if v.crushing else _roll("damage", margin[v.exposed]), p) for v, p in won])
        for margin in match.strikes
    ]
    return (fsum(p for _, p in won), *turned[1:]), _mixed(parries), *(strikes or [_NEVER] * 3)


@cache
def _swings(extra_dice: tuple[int, int]) -> list[tuple[int, int]]:
    """What the D6s of ambush and terrain add to the hero's lead, and in how many ways."""
    mine, falls = extra_dice[0], product(FACES["d6"], repeat=sum(extra_dice))
    return [*Counter(sum(dice[:mine]) - sum(dice[mine:]) for dice in falls).items()]


@cache
def _roll(kind: Literal["combat", "damage", "resistance"], lead: int) -> Roll:
    ways = [0] * (1 + MOST_PIPS)
    for (own, theirs), count in _ED6_PAIRS.items():
        scores = Score(own, (Modifier("", lead),)), Score(theirs, ())
        contest = Contest(kind, *scores)
        if combat.shortfall(contest) <= 0:
            ways[0] += count
        for nudge in combat.turning_nudges(contest, _FUEL, jinx=False):
            ways[nudge.up] += count
    return tuple(count / _ED6_PAIRS.total() for count in ways)


def _mixed(weighted: list[tuple[Roll, float]]) -> Roll:
    total = fsum(weight for _, weight in weighted) or 1
    return tuple(
        fsum(roll[n] * weight for roll, weight in weighted) / total for n in range(1 + MOST_PIPS)
    )
