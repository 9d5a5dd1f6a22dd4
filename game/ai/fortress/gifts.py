"""What effects, powers and talents are worth, read from their data."""

from collections.abc import Iterable
from math import fsum
from statistics import fmean

from msgspec.structs import replace

from game.ai.fortress.appraisal import usual_rates
from game.ai.fortress.outfitting import kit_worth, less_item, with_item
from game.ai.fortress.valuation import CARD, EXP, Valuation
from game.rules.fortress import exchanges
from game.rules.fortress.abilities import Effect, EffectKind, PerkKind, Trigger
from game.rules.fortress.cards import CUBE, Card, Power
from game.rules.fortress.fortunes import healable
from game.rules.fortress.sheet import sheet_of
from game.rules.fortress.situation import Situation, applies, situation_of
from game.rules.fortress.state import Hero

_EACH: dict[EffectKind, float] = {
    "draw": CARD, "discard": -CARD, "exp": EXP, "steal": -3, "pet": 8,
    "curse": -10, "jail": -15, "teleport": -3, "stat": 6, "talent": 7, "stall": 0.3,
}  # fmt: skip
_TIMES: dict[Trigger | None, float] = {
    "slay": 6, "meditate": 4, "search": 3, "explore": 15, "flee": 1, "hurt": 3, "level": 1,
    "meet": 7, "exchange": 14, "after": 8, "win": 10, "lose": 4, "glance": 4, "parry": 2,
}  # fmt: skip
"""About how often each trigger comes in what is left of a run."""
_PERKS: dict[PerkKind, float] = {
    "meditate": 3, "search": 2, "test": 1, "hand_limit": 1, "move": 2, "flee": 0.3, "dig": 2,
}  # fmt: skip
_OF_THE_PURSE = ("draw", "discard", "gold", "steal")
_A_MARK_LASTS = {"exchange": 0.03, "fight": 0.1, "rest": 0.12, "run": 1}
"""As a share of the fighting to come."""


def effect_worth(valuation: Valuation, effect: Effect) -> float:
    """Of its happening now, to the hero outside a fight."""
    hero, amount = valuation.hero, effect.amount
    match effect.do:
        case "heal":
            return valuation.life * min(amount, healable(valuation.seen, hero))
        case "hurt":
            return -valuation.loss(amount)
        case "gold":
            return max(amount, -hero.gold) * valuation.gold
        case "loot":
            return amount * valuation.loot
        case "trap":
            return -valuation.trap_cost(hero.cell)
        case "clue":
            return valuation.clue * min(amount, len(CUBE) - len(hero.knows))
        case "cure":
            return valuation.might(replace(hero, curse=None)) - valuation.might(hero)
        case "mark" if effect.mark:
            return mark_worth(valuation, effect.mark.id)
        case "try":
            passes = float(exchanges.pass_chance(valuation.sheet, effect.stat or "grace"))
            passed, failed = (effects_worth(valuation, x) for x in (effect.passed, effect.failed))
            return passes * passed + (1 - passes) * failed
    return _encounter_worth(valuation, effect)


def _encounter_worth(valuation: Valuation, effect: Effect) -> float:
    """Of the words that events use most."""
    match effect.do:
        case "monster" if effect.monster:
            foe = valuation.setup.monsters[effect.monster.id]
            return valuation.fight_worth(foe, usual_rates(valuation.sheet, foe), foe.life)
        case "pet" | "curse" if getattr(valuation.hero, effect.do):
            return 0
        case "item" | "lose" if effect.item:
            return _item_worth(valuation, effect.item, gained=effect.do == "item")
        case "oracle":
            return valuation.clue + EXP / 2
    return _EACH.get(effect.do, 0) * effect.amount


def _item_worth(valuation: Valuation, item: str, *, gained: bool) -> float:
    hero = valuation.hero
    if not gained and not hero.count(item):
        return 0
    after = with_item(hero, item) if gained else less_item(hero, item)
    return kit_worth(valuation, after) - kit_worth(valuation, hero)


def effects_worth(valuation: Valuation, effects: Iterable[Effect]) -> float:
    now = situation_of(valuation.seen, valuation.hero)
    return fsum(effect_worth(valuation, effect) for effect in effects if applies(effect, now))


def mark_worth(valuation: Valuation, mark: str) -> float:
    hero = valuation.hero
    gain = valuation.might(hero, (mark,)) - valuation.might(hero)
    return gain * _A_MARK_LASTS[valuation.setup.marks[mark].lasts]


def takings(valuation: Valuation, power: Power, wins: float) -> float:
    """The cards and gold that an answer brings, which the count of a fight leaves out."""
    now = situation_of(valuation.seen, valuation.hero)
    return fsum(
        (wins if effect.on else 1) * effect_worth(valuation, effect)
        for effect in power.effects
        if effect.do in _OF_THE_PURSE and applies(effect, now)
    )


def talent_worth(valuation: Valuation, talent: Card) -> float:
    """Beyond the might that it adds."""
    hero = valuation.hero
    taught = replace(hero, talents=(*hero.talents, talent.id))
    perks = fsum(_PERKS.get(perk.do, 0) * perk.amount for perk in talent.perks)
    effects = fsum(
        _TIMES.get(effect.on, 0) * _usual_worth(valuation, effect) * (0.3 if effect.when else 0.6)
        for effect in talent.effects
    )
    answers = _answering(valuation, taught) - _answering(valuation, hero)
    return perks + effects + answers * valuation.life * 2


def _usual_worth(valuation: Valuation, effect: Effect) -> float:
    """Whatever the hero's wounds are now. What it does within a fight is part of might."""
    if effect.do == "heal":
        return valuation.life * effect.amount / 2
    return effect_worth(valuation, effect) if effect.do in (*_EACH, "gold", "loot", "item") else 0


def _answering(valuation: Valuation, hero: Hero) -> float:
    """The LP by which the best answer beats a plain attack, on average over the quarry's moves."""
    sheet, gains = sheet_of(valuation.setup, replace(hero, marks=())), []
    answers = [*valuation.setup.answers, *(p for p in sheet.powers if not (p.roaming or p.uses_up))]
    for foe in valuation.quarries[:1]:
        now = Situation(sheet=sheet, life=4, foe=foe, foe_life=3, foe_full_life=3, first=False)
        for move in range(len(foe.moves)):
            swings = [_swing(replace(now, move=move), answer) for answer in (None, *answers)]
            gains.append(fmean(sorted(swings)[-3:]) - swings[0])
    return fmean(gains or [0])


def _swing(now: Situation, answer: Power | None) -> float:
    ends = exchanges.exchange(now, answer)
    lead = fsum(float(chance) * (end.life - end.foe_life) for end, chance in ends)
    return lead - 0.12 * len(answer.cost if answer else ())
