"""How a hero measures up to monsters that are not yet met. It is quick, and so only near."""

from dataclasses import dataclass, field
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.fortress.foresight import prospect
from game.ai.portable import log, power
from game.rules.fortress import combat, exchanges
from game.rules.fortress.abilities import FIGHT_PERKS, FIGHT_TRIGGERS, Condition, Effect, Harm, Perk
from game.rules.fortress.ability_text import marks_named
from game.rules.fortress.cards import FISTS, Blow, Card, Formula, HeroCard, Monster, Weapon
from game.rules.fortress.sheet import Sheet
from game.rules.fortress.situation import Situation, perks_of

CHOSEN_STRIKES = 0.4
"""About how often a card is spared to choose the strike."""
_FIGHTING_PERKS = (*FIGHT_PERKS, "overconfident")
_PAR = HeroCard(id="par", name="Par", life=5, persistence=5, brutality=5, grace=5, move=3)
_LEAST = 0.002


class Rates(NamedTuple):
    """The LP that one exchange takes, on average, from the foe and from the hero."""

    wound: float
    hurt: float

    @property
    def price(self) -> float:
        """The LP lost, on average, for each wound dealt."""
        return self.hurt / self.wound


def rates(now: Situation) -> Rates:
    """By the dice and the perks alone."""
    perks = perks_of(now)
    each = _rates(exchanges.matchup(now, perks))
    wounds = min(now.foe_life, combat.wounds_dealt(perks, by_foe=False))
    return Rates(each.wound * wounds, each.hurt * combat.wounds_dealt(perks, by_foe=True))


@lru_cache(maxsize=1 << 14)
def _rates(match: exchanges.Matchup) -> Rates:
    def lands(match: exchanges.Matchup, *, won: bool) -> float:
        falls = exchanges.falls(match).items()
        return max(_LEAST, float(sum(p for fall, p in falls if fall.landed and fall.won == won)))

    aimed = match._replace(strikes=tuple(sorted(match.strikes)[-1:]))
    wound = CHOSEN_STRIKES * lands(aimed, won=True) + (1 - CHOSEN_STRIKES) * lands(match, won=True)
    return Rates(wound, lands(match, won=False))


@dataclass(frozen=True)
class _Build:
    """Equal for sheets that fight alike in some way, so that a new Draught costs no fresh sums."""

    figures: object
    sheet: Sheet = field(compare=False)


def _effects(sheet: Sheet) -> tuple[Effect, ...]:
    """A free answer that waits for its moment is taken to be given whenever that comes."""
    ready = (p for p in sheet.powers if p.when and not (p.cost or p.uses_up or p.roaming))
    given = (replace(x, on="exchange", when=p.when) for p in ready for x in p.effects if not x.on)
    return (*(x for card in sheet.sources for x in card.effects if x.on in FIGHT_TRIGGERS), *given)


@lru_cache(maxsize=1 << 10)
def _like(sheet: Sheet) -> tuple[Sheet, Sheet]:
    """The first sheets seen with the same figures, and with the same abilities."""
    perks = tuple(p for card in sheet.sources for p in card.perks if p.do in _FIGHTING_PERKS)
    armour = tuple((item.protection, item.skimpy) for item in sheet.protection)
    stats = (sheet.persistence, sheet.brutality, sheet.grace, sheet.gear, sheet.hero.id)
    figures = (stats, sheet.weapon.weapon, sheet.striker.weapon, armour, perks)
    abilities = (_effects(sheet), sheet.immune, tuple(sheet.marks.values()))
    return first_seen(figures, sheet), first_seen(abilities, sheet)


def first_seen(figures: object, sheet: Sheet) -> Sheet:
    """The sheet that stands for all that have these figures."""
    return _first_seen(_Build(figures, sheet))


@lru_cache(maxsize=1 << 13)
def _first_seen(build: _Build) -> Sheet:
    return build.sheet


def usual_rates(sheet: Sheet, foe: Monster) -> Rates:
    """On plain ground, with all that the abilities of both sides come to."""
    figures, abilities = _like(sheet)
    plain, swing = _plain_rates(figures, foe), _swing(abilities, foe)
    return Rates(plain.wound * swing.wound, plain.hurt * swing.hurt)


@lru_cache(maxsize=1 << 16)
def _plain_rates(sheet: Sheet, foe: Monster) -> Rates:
    """A foe with 1 LP is mostly settled by the first exchange. Others have a middle and an end."""
    now = Situation(sheet=sheet, life=4, foe=foe, foe_life=foe.life, move=len(foe.moves))
    if foe.life == 1:
        return rates(now)
    middle = rates(replace(now, first=False))
    each = (
        rates(now),
        middle,
        middle,
        middle,
        rates(replace(now, first=False, life=2, foe_life=1)),
    )
    return Rates(fmean([x.wound for x in each]), fmean([x.hurt for x in each]))


@lru_cache(maxsize=1 << 12)
def _swing(sheet: Sheet, foe: Monster) -> Rates:
    """How far effects, marks and moves multiply the rates of a hero who is a match for the foe."""
    if not (foe.effects or foe.moves or foe.kinds or _effects(sheet)):
        return Rates(1, 1)
    marks = marks_named([foe, *foe.kinds, *foe.moves])
    effects = tuple(effect for effect in _effects(sheet) if _can_matter(effect, foe, marks))
    sheet = replace(sheet, immune=sheet.immune.intersection(marks))
    return _swing_of(_Build((sheet.immune, tuple(sheet.marks.values())), sheet), foe, effects)


def _can_matter(effect: Effect, foe: Monster, marks: list[str]) -> bool:
    """Leaving out those that cannot lets many sheets share one count."""
    asked = effect.when or Condition()
    return not (
        effect.do in ("draw", "discard", "gold", "steal")
        or asked.answer
        or (asked.foe and asked.foe not in foe.traits)
        or (asked.marked and asked.marked.on_foe and asked.marked.id not in marks)
    )


@lru_cache(maxsize=1 << 12)
def _swing_of(build: _Build, foe: Monster, effects: tuple[Effect, ...]) -> Rates:
    sheet = build.sheet
    bare = replace(foe, perks=(), effects=(), moves=(), kinds=())
    plain, full = _fought(_at_par(sheet, bare, ())), _fought(_at_par(sheet, foe, effects))
    return Rates(full.wound / plain.wound, full.hurt / plain.hurt)


def _fought(now: Situation) -> Rates:
    won = lost = turns = 0.0
    for start, chance in exchanges.triggered([(now, exchanges.SURE)], "meet"):
        ahead, share = prospect(start, combat.LONGEST_FIGHT, tireless=True), float(chance)
        won += share * ahead.win
        lost += share * (ahead.lost + now.life - start.life)
        turns += share * max(1, ahead.exchanges)
    return Rates(max(_LEAST, won * now.foe_life / turns), max(_LEAST, lost / turns))


def _at_par(sheet: Sheet, foe: Monster, effects: tuple[Effect, ...]) -> Situation:
    """A hero with a slight edge in every roll, these effects, and the sheet's immunities."""

    def blow(harm: Harm) -> Blow:
        return Blow(Formula(foe.resistance.to(harm) + foe.armour + 2, 0, 0), harm)

    strikes = (blow("slash"), blow("pierce"), blow("blunt"))
    weapon = replace(FISTS, weapon=Weapon(Formula(foe.combat + 2, 0, 0), strikes))
    guard = Perk("resistance", foe.damage - _PAR.persistence)
    par = replace(
        sheet,
        persistence=_PAR.persistence,
        brutality=_PAR.brutality,
        grace=_PAR.grace,
        weapon=weapon,
        striker=weapon,
        protection=(),
        sources=(Card(id="par", name="Par", perks=(guard,), effects=effects),),
        kinds=set(),
        hero=_PAR,
        gear=frozenset(),
    )
    foe = replace(foe, perks=())
    return Situation(sheet=par, life=4, foe=foe, foe_life=foe.life, foe_full_life=foe.life)


def win_chance(each: Rates, life: int, foe_life: int) -> float:
    """That the hero deals `foe_life` wounds before taking `life`."""
    lands = each.wound / (each.wound + each.hurt)
    term, total = power(lands, foe_life), 0.0
    for taken in range(life):
        total += term
        term *= (1 - lands) * (foe_life + taken) / (taken + 1)
    return total


def prowess(sheet: Sheet, foes: tuple[Monster, ...]) -> float:
    """Gains 0.1 when the LP that a wound costs fall by about a tenth."""
    return _prowess(_like(sheet), foes)


@lru_cache(maxsize=1 << 14)
def _prowess(like: tuple[Sheet, Sheet], foes: tuple[Monster, ...]) -> float:
    prices = (_plain_rates(like[0], foe).price * _swing(like[1], foe).price for foe in foes)
    return -fmean([log(price + 0.02) for price in prices])
