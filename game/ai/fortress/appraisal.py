"""How a hero measures up to monsters, from the exact odds of an exchange."""

from dataclasses import dataclass, field
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from game.ai.portable import log, power
from game.rules.fortress import odds
from game.rules.fortress.cards import FIGHT_PERKS, Monster
from game.rules.fortress.sheet import Sheet
from game.rules.fortress.state import Fight

CHOSEN_STRIKES = 0.4
"""About how often a card is spared to choose the strike."""
_FIGHTING_PERKS = (*FIGHT_PERKS, "overconfident")


class Rates(NamedTuple):
    """The chances, in one exchange, of wounding and of being wounded."""

    wound: float
    hurt: float

    @property
    def price(self) -> float:
        """The LP lost, on average, for each wound dealt."""
        return self.hurt / self.wound


def rates(sheet: Sheet, foe: Monster, fight: Fight, underfoot: str = "corridor") -> Rates:
    return _rates(odds.matchup(sheet, foe, fight, underfoot))


@lru_cache(maxsize=1 << 14)
def _rates(match: odds.Matchup) -> Rates:
    rolled = odds.odds_of(match)
    chosen = odds.odds_of(match._replace(strikes=(max(match.strikes),)))
    wound = CHOSEN_STRIKES * float(chosen.wound) + (1 - CHOSEN_STRIKES) * float(rolled.wound)
    return Rates(wound, float(rolled.hurt))


@dataclass(frozen=True)
class _Build:
    """Equal for sheets that fight alike, so that a new Draught costs no fresh sums."""

    figures: object
    sheet: Sheet = field(compare=False)


@lru_cache(maxsize=1 << 10)
def _like(sheet: Sheet) -> Sheet:
    perks = tuple(p for card in sheet.sources for p in card.perks if p.do in _FIGHTING_PERKS)
    armour = tuple((item.protection, item.skimpy) for item in sheet.protection)
    stats = (sheet.persistence, sheet.brutality, sheet.grace)
    return _first_seen(
        _Build((stats, sheet.weapon.weapon, sheet.striker.weapon, armour, perks), sheet)
    )


@lru_cache(maxsize=1 << 13)
def _first_seen(build: _Build) -> Sheet:
    return build.sheet


def usual_rates(sheet: Sheet, foe: Monster) -> Rates:
    """On plain ground. A foe with 1 LP is mostly settled by the first exchange."""
    return _usual_rates(_like(sheet), foe)


@lru_cache(maxsize=1 << 16)
def _usual_rates(sheet: Sheet, foe: Monster) -> Rates:
    return rates(sheet, foe, Fight(foe.id, exchanges=int(foe.life > 1)))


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
def _prowess(sheet: Sheet, foes: tuple[Monster, ...]) -> float:
    return -fmean([log(_usual_rates(sheet, foe).price + 0.02) for foe in foes])
