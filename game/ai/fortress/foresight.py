"""How the rest of a fight will go if the hero only attacks, from the rules' own count."""

from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from game.rules.fortress import exchanges
from game.rules.fortress.abilities import FIGHT_TRIGGERS, Effect, Perk, every
from game.rules.fortress.cards import Card, Monster
from game.rules.fortress.sheet import Sheet
from game.rules.fortress.situation import Situation

_PLENTY = 99
"""More LP than one exchange can take."""


class Prospect(NamedTuple):
    win: float
    death: float
    lost: float = 0
    """LP, on average."""
    exchanges: float = 0


_DEAD = Prospect(0.0, 1.0)


@lru_cache(maxsize=1 << 13)
def _steps(now: Situation, restored: bool) -> list[tuple[Situation, int, float]]:
    """Each start of the next exchange, with the LP lost on the way and its chance."""
    found: dict[tuple[Situation, int], float] = {}
    for end, chance in exchanges.exchange(now):
        after = exchanges.afresh(end)
        key = (replace(after, life=now.life) if restored else after, now.life - end.life)
        found[key] = found.get(key, 0) + chance.numerator / chance.denominator
    return [(after, lost, chance) for (after, lost), chance in found.items()]


@lru_cache(maxsize=1 << 8)
def _minds_life(sheet: Sheet, foe: Monster, hazard: Card | None, marks: tuple[str, ...]) -> bool:
    """Whether any card of this fight asks about the hero's LP, or heals."""
    cards = [foe, *foe.kinds, *foe.moves, *sheet.sources, *filter(None, [hazard])]
    cards += [sheet.marks[mark] for mark in marks]
    effects: list[Effect] = []
    for card in cards:  # which grows, since a card may bring a mark
        effects += (own := list(every(x for x in card.effects if x.on in FIGHT_TRIGGERS)))
        brought = dict.fromkeys(sheet.marks[x.mark.id] for x in own if x.mark)
        cards += [mark for mark in brought if mark not in cards]
    abilities: list[Perk | Effect] = [*effects, *(x for card in cards for x in card.perks)]
    asked = (condition for x in abilities for condition in (x.when, x.unless) if condition)
    return any(x.do == "heal" for x in effects) or any(each.life_at_most for each in asked)


def prospect(now: Situation, left: int, *, tireless: bool = False) -> Prospect:
    """Of so many exchanges at most. A `tireless` hero counts the LP lost, and keeps them.

    Where no card minds the hero's LP, one count of an exchange serves for every number of them.
    """
    if tireless:
        return _prospect(now, None, left, True)
    if _minds_life(now.sheet, now.monster, now.hazard, now.marks):
        return _prospect(now, now.life, left, False)
    return _prospect(replace(now, life=_PLENTY), now.life, left, True)


@lru_cache(maxsize=1 << 15)
def _prospect(now: Situation, life: int | None, left: int, restored: bool) -> Prospect:
    if life == 0 or not now.life:
        return _DEAD
    if now.is_over or left <= 0:
        return Prospect(float(not now.foe_life), 0.0)
    win = death = lost = turns = 0.0
    for after, harm, chance in _steps(now, restored):
        loss = harm if life is None or harm < life else life
        then = _prospect(after, life and life - loss, left - 1, restored)
        win += chance * then.win
        death += chance * then.death
        lost += chance * (then.lost + loss)
        turns += chance * then.exchanges
    return Prospect(win, death, lost, turns + 1)
