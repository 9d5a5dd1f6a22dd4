"""Exact odds of a fight, and the bots' quick counts of others. None counts on unspent fuel.

An exchange has millions of ways to fall, so its stages are counted one at a time, each with the
function in `combat` that play uses.
"""

from collections import Counter
from fractions import Fraction
from functools import cache, lru_cache
from itertools import product
from math import lcm
from typing import NamedTuple

from msgspec.structs import replace

from game.rules.fortress import combat, play, travel
from game.rules.fortress.actor import FACES, PASS, skill
from game.rules.fortress.cards import Monster, Stat
from game.rules.fortress.combat import Footing, fight_of
from game.rules.fortress.maze import exits_of, ground
from game.rules.fortress.sheet import Sheet, sheet_of
from game.rules.fortress.state import DOOM, DOOM_EVERY, Fight, Modifier, Task, Verdict, View

_ED6_PAIRS = Counter(product(FACES["ed6"], repeat=2))
_PAIRS = _ED6_PAIRS.total()
_SKIMPY_COUNTS = Fraction(sum(face >= combat.SKIMPY_ON for face in FACES["d6"]), 6)
BOLTS = Fraction(combat.BOLTS_ON, 6)


class ExchangeOdds(NamedTuple):
    """A critical against a fumble is taken as the sure wound."""

    win: Fraction
    lose: Fraction
    wound: Fraction
    """That the monster loses 1 LP."""
    hurt: Fraction
    """That the hero loses 1 LP."""


class FightOdds(NamedTuple):
    """If the hero stays to the end and rolls every strike. What is left over is a bolt (SF-31)."""

    win: Fraction
    death: Fraction


class Matchup(NamedTuple):
    """The figures on which one exchange hangs. Each pair is (armour counts, armour ignored)."""

    lead: int
    extra_dice: tuple[int, int]
    overconfident: bool
    strikes: tuple[tuple[int, int], ...]
    """For each strike that may be rolled, its damage less the monster's resistance."""
    blow: tuple[int, int]
    """The monster's damage less the hero's resistance."""
    skimpy: tuple[int, ...]


def _sum(modifiers: list[Modifier]) -> int:
    return sum([modifier.amount for modifier in modifiers])


def strike_margin(sheet: Sheet, foe: Monster, fight: Fight, strike: int, *, exposed: bool) -> int:
    damage, resistance = combat.strike_against(sheet, foe, fight, strike, exposed=exposed)
    return _sum(damage) - _sum(resistance)


def matchup(sheet: Sheet, foe: Monster, fight: Fight, underfoot: str) -> Matchup:
    own, theirs = combat.footings(sheet, foe, fight, underfoot)
    armoured, skimpy = combat.hero_resistance(sheet, foe.strike, foe, exposed=False)
    bare, _ = combat.hero_resistance(sheet, foe.strike, foe, exposed=True)
    strikes = [
        (
            strike_margin(sheet, foe, fight, strike, exposed=False),
            strike_margin(sheet, foe, fight, strike, exposed=True),
        )
        for strike in range(3)
    ]
    return Matchup(
        _sum(own.modifiers) - _sum(theirs.modifiers),
        (len(own.dice), len(theirs.dice)),
        sheet.totals["overconfident"] > 0,
        tuple(strikes),
        (foe.damage - _sum(armoured), foe.damage - _sum(bare)),
        tuple([piece.amount for piece in skimpy]),
    )


@cache
def wound_chance(margin: int, skimpy: tuple[int, ...] = ()) -> Fraction:
    """SF-24: that a damage roll succeeds, given damage less resistance."""
    if skimpy:
        counted, not_counted = (wound_chance(margin - x, skimpy[1:]) for x in (skimpy[0], 0))
        return _SKIMPY_COUNTS * counted + (1 - _SKIMPY_COUNTS) * not_counted
    ways = (n for (own, theirs), n in _ED6_PAIRS.items() if combat.wounding(own + margin, theirs))
    return Fraction(sum(ways), _PAIRS)


@cache
def verdicts(
    lead: int, extra_dice: tuple[int, int], overconfident: bool
) -> dict[Verdict, Fraction]:
    mine = extra_dice[0]
    rolls = product(FACES["d6"], repeat=sum(extra_dice))
    swings = Counter(sum(dice[:mine]) - sum(dice[mine:]) for dice in rolls)
    ways: Counter[Verdict] = Counter()
    for ((own, rolled), n), (swing, m) in product(_ED6_PAIRS.items(), swings.items()):
        theirs = combat.foe_die(own, rolled, overconfident=overconfident)
        ways[combat.judge(own, theirs, own - theirs + lead + swing)] += n * m
    return {verdict: Fraction(count, ways.total()) for verdict, count in ways.items()}


@lru_cache(maxsize=1 << 14)
def odds_of(match: Matchup) -> ExchangeOdds:
    win = lose = wound = hurt = Fraction(0)
    for verdict, chance in verdicts(match.lead, match.extra_dice, match.overconfident).items():
        if verdict.won:
            each = [wound_chance(margins[verdict.exposed]) for margins in match.strikes]
            win += chance
            wound += chance if verdict.crushing else chance * sum(each) / len(each)
        elif verdict.won is not None:
            lands = wound_chance(
                match.blow[verdict.exposed], () if verdict.exposed else match.skimpy
            )
            lose += chance
            hurt += chance if verdict.crushing else chance * lands
    return ExchangeOdds(win, lose, wound, hurt)


def _turn_is_spent(seen: View, seat: int) -> bool:
    """SF-26: whether the seat's next exchange is in the next round."""
    if seen.turn is None or seat == seen.turn:
        return seen.agenda[-1:] == [Task("flight", seat)]
    return seen.order.index(seat) < seen.order.index(seen.turn)


def _facing(seen: View, seat: int | None) -> tuple[Sheet, Monster, Fight, str]:
    hero = seen.own if seat is None else seen.heroes[seat]
    if _turn_is_spent(seen, hero.seat):
        hero = replace(hero, boons=())  # SF-34
    fight = fight_of(hero)
    foe = seen.setup.monsters[fight.monster]
    return sheet_of(seen.setup, hero), foe, fight, ground(seen, hero.cell)


def next_footings(seen: View, seat: int | None = None) -> tuple[Footing, Footing]:
    """Every modifier on the next exchange of the viewer, or of another seat."""
    return combat.footings(*_facing(seen, seat))


def exchange_odds(seen: View, seat: int | None = None, strike: int | None = None) -> ExchangeOdds:
    """For the next exchange, with the strike rolled or as chosen."""
    match = matchup(*_facing(seen, seat))
    return odds_of(match if strike is None else match._replace(strikes=(match.strikes[strike],)))


def strike_odds(seen: View, seat: int | None = None) -> tuple[Fraction, ...]:
    """Once an exchange is won: the chance that each strike wounds. The D3 gives their mean."""
    sheet, foe, fight, _ = _facing(seen, seat)
    exposed = bool(fight.verdict and fight.verdict.exposed)
    return tuple(
        wound_chance(strike_margin(sheet, foe, fight, i, exposed=exposed)) for i in range(3)
    )


def fight_odds(seen: View, seat: int | None = None) -> FightOdds:
    """With the last escalation's drain (SF-42), and without allies' blows."""
    hero = seen.own if seat is None else seen.heroes[seat]
    sheet, foe, fight, underfoot = _facing(seen, seat)
    first = odds_of(matchup(sheet, foe, fight, underfoot))
    plain = sheet_of(seen.setup, replace(hero, boons=()))
    later = odds_of(matchup(plain, foe, replace(fight, exchanges=1), underfoot))
    stays = 1 - BOLTS if "rich" in foe.traits and not fight.guard else Fraction(1)
    begins = seen.round + _turn_is_spent(seen, hero.seat)
    latest = max(begins, seen.setup.board.escalation[DOOM - 1]) + DOOM_EVERY * hero.life
    drains = tuple(
        number > seen.round and play.doom_falls(seen, number - 1)
        for number in range(begins, latest + 1)
    )
    return _fought_out(first, later, stays, (hero.life, combat.foe_life(seen, hero)), drains)


@lru_cache(maxsize=256)
def _fought_out(
    first: ExchangeOdds,
    later: ExchangeOdds,
    stays: Fraction,
    lives: tuple[int, int],
    drains: tuple[bool, ...],
) -> FightOdds:
    """`drains` says of each exchange whether the hero loses 1 LP before it.

    It counts ways in whole numbers, since reducing so many long fractions would be slow.
    """
    unit = lcm(*(p.denominator for once in (first, later) for p in (once.wound, once.hurt)))
    going, won, died, total = {lives: 1}, 0, 0, 1
    for index, drained in enumerate(drains):
        once = later if index else first
        wound, hurt = int(once.wound * unit), int(once.hurt * unit)
        after: Counter[tuple[int, int]] = Counter()
        for (had, foe_life), ways in going.items():
            if life := had - drained:
                after[life, foe_life - 1] += ways * wound
                after[life - 1, foe_life] += ways * hurt
                after[life, foe_life] += ways * (unit - wound - hurt)
            else:
                after[0, foe_life] += ways * unit
        won = won * unit + sum(ways for (_, foe_life), ways in after.items() if not foe_life)
        died = died * unit + sum(ways for (life, _), ways in after.items() if not life)
        won, died, total = (ways * stays.denominator for ways in (won, died, total * unit))
        going = {left: ways * stays.numerator for left, ways in after.items() if all(left)}
    return FightOdds(Fraction(won, total), Fraction(died, total))


def pass_chance(sheet: Sheet, stat: Stat) -> Fraction:
    """SF-1: for a test, such as Brutality at a door."""
    bonus = _sum(list(skill(sheet, stat)))
    return Fraction(sum(face + bonus >= PASS for face in FACES["ed6"]), len(FACES["ed6"]))


def trap_chance(sheet: Sheet, power: int) -> Fraction:
    """SF-12: that a trap wounds. `power` is its theme's `trap`."""
    sure, skimpy = combat.hero_resistance(sheet, "pierce", None, exposed=False)
    lands = wound_chance(power - _sum(sure), tuple(piece.amount for piece in skimpy))
    return (1 - pass_chance(sheet, "grace")) * lands


def encounter_chance(seen: View, cell: int) -> Fraction:
    """SF-8 and SF-10: if the viewer explores that cell, or ends a Move on it."""
    if seen.site(cell):
        return Fraction(0)
    needed = travel.KNOWN_GROUND if exits_of(seen, cell) else seen.theme(cell).encounter_on
    bonus = _sum(list(travel.alertness(seen, seen.own)))
    return Fraction(sum(face + bonus >= needed for face in FACES["d6"]), 6)
