"""An exchange, taken apart at the rolls that fuel can turn."""

from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.fortress.appraisal import first_seen
from game.ai.fortress.showdown.dice import Roll, rolls
from game.rules.fortress import combat, exchanges
from game.rules.fortress.abilities import FIGHT_TRIGGERS, Effect, Harm, every
from game.rules.fortress.cards import Monster, Power
from game.rules.fortress.sheet import Sheet, arms
from game.rules.fortress.situation import Situation, holds, marks_outlasting

Marks = tuple[str, ...]

_AFTER = frozenset(FIGHT_TRIGGERS) - {"meet", "exchange"}


class End(NamedTuple):
    """How an exchange leaves things. LP are told as losses, so that one count serves for many."""

    chance: float
    marks: Marks
    wounds: int
    harm: int
    fells: int
    """The most LP that the foe could have had, and fallen before it mended."""
    kills: int
    """The same for the hero."""
    risen_marks: Marks
    risen_life: int
    """What a foe that falls gets up with."""


class Beat(NamedTuple):
    """One way for things to stand as the combat dice are rolled."""

    chance: float
    rolls: tuple[Roll, ...]
    ends: tuple[list[End], ...]
    """If the foe's blow wounds, if it fails, if the hero's does, and if each strike wounds."""


@lru_cache(maxsize=1 << 13)
def beats(now: Situation, answer: Power | None, by_strike: bool) -> list[Beat]:
    """Unless it is `by_strike`, all three strikes end alike. A barred answer has none."""
    if answer and answer.when and not holds(answer.when, now):
        return []
    ways = exchanges.readied(now, answer)
    return [_beat(now, ready, float(chance), by_strike) for ready, chance in ways]


def _beat(now: Situation, ready: Situation, chance: float, by_strike: bool) -> Beat:
    perks, match = exchanges.figures_of(ready)
    taken = combat.wounds_dealt(perks, by_foe=True) if match.blow else None
    dealt = combat.wounds_dealt(perks, by_foe=False) if match.strikes else None
    strikes = [blow.type for blow in arms(ready.sheet.striker).strikes] if by_strike else [None]
    alike = replace(ready, sheet=_alike(ready.sheet, ready.monster, ready.answer), stance=None)
    return Beat(chance, rolls(match), _ends(alike, now.foe_life, now.life, taken, dealt, *strikes))


@lru_cache(maxsize=1 << 15)
def _ends(
    ready: Situation,
    foe_life: int,
    life: int,
    taken: int | None,
    dealt: int | None,
    *strikes: Harm | None,
) -> tuple[list[End], ...]:
    """The LP are those before the answer. A side that strikes no blow has None for its wounds."""

    def ends(swung: Situation, won: bool, wounds: int | None) -> list[End]:
        fells = foe_life - ready.foe_life + (wounds or 0) * won
        kills = life - ready.life + (wounds or 0) * (not won)
        risen = exchanges.felled(swung)[0][0]
        rise = marks_outlasting(risen, "exchange") if risen.foe_life else (), risen.foe_life
        ways = [(ready, 1)] if ready.is_over else exchanges.concluded(swung, won, wounds)
        lost = ((p, end.marks, foe_life - end.foe_life, life - end.life) for end, p in ways)
        return [
            End(float(p), marks, wounds, harm, max(fells, wounds), max(kills, harm), *rise)
            for p, marks, wounds, harm in lost
        ]

    parried, glanced = ends(ready, False, taken and 0), ends(ready, True, dealt and 0)
    hurt = ends(ready, False, taken) if taken else parried
    landed = (ends(replace(ready, strike=x), True, dealt) if dealt else glanced for x in strikes)
    return hurt, parried, glanced, *landed


@lru_cache(maxsize=1 << 11)
def _alike(sheet: Sheet, foe: Monster, answer: Power | None) -> Sheet:
    """One sheet for all those whose exchanges have the same aftermath, which saves most sums."""
    own = tuple(card for card in sheet.sources if any(x.on in _AFTER for x in card.effects))
    marks = tuple(sheet.marks.values())
    cards = (foe, *foe.kinds, *foe.moves, *own, *marks, *filter(None, [answer]))
    effects = every(x for card in cards for x in card.effects if x.on in _AFTER)
    return (
        sheet if any(map(_is_personal, effects)) else first_seen((own, marks, sheet.immune), sheet)
    )


def _is_personal(effect: Effect) -> bool:
    asked = filter(None, (effect.when, effect.unless))
    return effect.do in ("try", "heal") or any(
        x.gear or x.hero or x.carries or x.persistence or x.brutality or x.grace for x in asked
    )
