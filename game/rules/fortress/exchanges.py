"""Every way that an exchange can end, with its exact chance.

An exchange has millions of ways to fall, so its stages are counted one at a time. The dice use the
sums of `combat`, and the abilities the lists of `situation`, just as play does.
"""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from msgspec.structs import replace

from game.rules.fortress import combat
from game.rules.fortress.abilities import Effect, Stat, Trigger, every
from game.rules.fortress.actor import FACES, PASS, skill
from game.rules.fortress.cards import Card, Power
from game.rules.fortress.sheet import Sheet, arms
from game.rules.fortress.situation import (
    Due,
    Perks,
    Situation,
    cards_of,
    due,
    due_of,
    marks_after,
    marks_outlasting,
    perks_mind_life,
    perks_of,
)
from game.rules.fortress.state import Modifier, Verdict

Ways = list[tuple[Situation, Fraction]]

SURE = Fraction(1)
BOLTS = Fraction(combat.BOLTS_ON, 6)
_ED6_PAIRS = Counter(product(FACES["ed6"], repeat=2))
_PAIRS = _ED6_PAIRS.total()
_SKIMPY_COUNTS = Fraction(sum(face >= combat.SKIMPY_ON for face in FACES["d6"]), 6)


class Matchup(NamedTuple):
    """The figures on which the dice hang. Each pair is (armour counts, armour ignored)."""

    lead: int
    extra_dice: tuple[int, int]
    overconfident: bool
    strikes: tuple[tuple[int, int], ...]
    """For each strike that may be made, its damage less the monster's resistance."""
    blow: tuple[int, int] | None
    """The monster's damage less the hero's resistance. None if it is evaded."""
    skimpy: tuple[int, ...]


class Fall(NamedTuple):
    """One way for the dice to fall. A critical against a fumble is taken as the sure wound."""

    won: bool | None
    landed: bool | None = None
    strike: int | None = None
    """Its place in `Matchup.strikes`."""


def added(modifiers: Sequence[Modifier]) -> int:
    return sum([modifier.amount for modifier in modifiers])


def strike_margin(now: Situation, perks: Perks, strike: int, *, exposed: bool) -> int:
    damage, resistance = combat.strike_against(now, perks, strike, exposed=exposed)
    return added(damage) - added(resistance)


def _strikes(now: Situation) -> Sequence[int]:
    return range(3) if now.aim is None else (now.aim,)


def matchup(now: Situation, perks: Perks) -> Matchup:
    own, theirs = combat.footings(now, perks)
    harm, blow = now.monster.strike, added(combat.foe_damage(now, perks))
    armoured, skimpy = combat.hero_resistance(now.sheet, perks, harm, exposed=False)
    bare, _ = combat.hero_resistance(now.sheet, perks, harm, exposed=True)
    armour = now.monster.armour * ("foe_bare" not in perks)
    margins = [strike_margin(now, perks, strike, exposed=False) for strike in _strikes(now)]
    return Matchup(
        added(own.modifiers) - added(theirs.modifiers),
        (len(own.dice), len(theirs.dice)),
        "overconfident" in perks,
        () if "no_strike" in perks else tuple([(margin, margin + armour) for margin in margins]),
        None if "evade" in perks else (blow - added(armoured), blow - added(bare)),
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


def pass_chance(sheet: Sheet, stat: Stat) -> Fraction:
    """SF-1: for a test, such as Brutality at a door."""
    bonus = added(skill(sheet, stat))
    return Fraction(sum([face + bonus >= PASS for face in FACES["ed6"]]), len(FACES["ed6"]))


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
def falls(match: Matchup) -> dict[Fall, Fraction]:
    found: dict[Fall, Fraction] = {}

    def add(fall: Fall, chance: Fraction) -> None:
        if chance:
            found[fall] = found[fall] + chance if fall in found else chance

    for verdict, chance in verdicts(match.lead, match.extra_dice, match.overconfident).items():
        won, exposed = verdict.won, verdict.exposed
        if won is None or not (match.strikes if won else match.blow):
            add(Fall(won), chance)
        elif verdict.crushing:
            add(Fall(won, landed=True), chance)
        elif won:
            share = chance / len(match.strikes)
            for index, margins in enumerate(match.strikes):
                lands = share * wound_chance(margins[exposed])
                add(Fall(won, landed=True, strike=index), lands)
                add(Fall(won, landed=False, strike=index), share - lands)
        elif match.blow:
            lands = chance * wound_chance(match.blow[exposed], () if exposed else match.skimpy)
            add(Fall(won, landed=True), lands)
            add(Fall(won, landed=False), chance - lands)
    return found


@lru_cache(maxsize=1 << 14)
def _whatever_strike(match: Matchup) -> dict[Fall, Fraction]:
    found: dict[Fall, Fraction] = {}
    for (won, landed, _), chance in falls(match).items():
        fall = Fall(won, landed)
        found[fall] = found[fall] + chance if fall in found else chance
    return found


@lru_cache(maxsize=1 << 13)
def exchange(now: Situation, answer: Power | None = None) -> Ways:
    """Each end tells who `won`, and was `wounded` or `hurt`. `afresh` starts the next from it."""
    ends: Ways = []
    for ready, chance in readied(now, answer):
        ends += [(ready, chance)] if ready.is_over else clash(ready, chance)
    return ends


def readied(now: Situation, answer: Power | None) -> Ways:
    """Up to the roll of the combat dice."""
    ways = [(replace(now, answer=answer), SURE)]
    if answer:
        ways = _settled(ways[0], due_of(ways[0][0], answer, answer.effects))
    return triggered(ways, "exchange")


def felled(now: Situation, chance: Fraction = SURE) -> Ways:
    """The foe is down, and may yet rise."""
    now = replace(now, foe_life=0)
    return _settled((now, chance), due(now, "fall"))


def thrown(now: Situation, item: Card, use: Effect) -> Ways:
    """SF-37: in place of an exchange."""
    return _aftermath(_settled((now, SURE), due_of(now, item, (use,))), ())


def afresh(now: Situation) -> Situation:
    move = (now.move + 1) % max(1, len(now.monster.moves))
    now = replace(now, answer=None, strike=None, wounded=False, hurt=False, won=None)
    return replace(now, first=False, ambush=None, move=move)


def figures_of(now: Situation) -> tuple[Perks, Matchup]:
    """The LP of the two sides are left out of the question, unless a perk asks about them."""
    return _figures(now if perks_mind_life(now) else replace(now, life=1, foe_life=1))


@lru_cache(maxsize=1 << 12)
def _figures(now: Situation) -> tuple[Perks, Matchup]:
    perks = perks_of(now)
    return perks, matchup(now, perks)


def clash(now: Situation, reached: Fraction = SURE) -> Ways:
    """From the roll of the combat dice on."""
    (perks, match), ends = figures_of(now), []
    blows, strikes = arms(now.sheet.striker).strikes, _strikes(now)
    typed = any(asks_for_strike(card) for card in cards_of(now) if card.effects)
    by_strike = typed or now.aim is not None
    for (won, landed, strike), chance in (falls if by_strike else _whatever_strike)(match).items():
        swung = now
        if strike is not None:
            swung = replace(now, aim=None, strike=blows[strikes[strike]].type)
        wounds = combat.wounds_dealt(perks, by_foe=not won) * landed if landed is not None else None
        ends += concluded(swung, won, wounds, chance if reached is SURE else chance * reached)
    if "rich" in now.monster.traits and not now.guard:  # SF-31
        going = [way for way in ends if not way[0].is_over]
        ends = [way for way in ends if way[0].is_over]
        ends += [(end, chance * (1 - BOLTS)) for end, chance in going]
        ends += [(replace(end, bolted=True), chance * BOLTS) for end, chance in going]
    return ends


def concluded(
    now: Situation, won: bool | None, wounds: int | None, chance: Fraction = SURE
) -> Ways:
    """Once it is known who won, and what their blow took, if they struck one."""
    ways = [(replace(now, won=won), chance)]
    if wounds:
        ways = _happen(ways[0], now.monster, Effect("wound" if won else "hurt", wounds))
    return _aftermath(ways, combat.triggers_after(won, None if wounds is None else wounds > 0))


@lru_cache(maxsize=1 << 10)
def asks_for_strike(card: Card) -> bool:
    """If no card does, strikes of every type end alike, and are counted as one."""
    return any(asked and asked.strike for x in every(card.effects) for asked in (x.when, x.unless))


def _aftermath(ways: Ways, triggers: Sequence[Trigger]) -> Ways:
    ways = [
        (replace(now, marks=marks_outlasting(now, "exchange")) if now.marks else now, chance)
        for now, chance in ways
    ]
    for trigger in triggers:
        ways = triggered(ways, trigger)
    ends: Ways = []
    for way in ways:
        ends += triggered([way], "wound" if way[0].wounded else "unchecked")
    return triggered(ends, "after")


def triggered(ways: Ways, trigger: Trigger) -> Ways:
    ends: Ways = []
    for way in ways:
        effects = () if way[0].is_over else due(way[0], trigger)
        ends += _settled(way, effects) if effects else [way]
    return ends


def _settled(way: tuple[Situation, Fraction], effects: Sequence[Due]) -> Ways:
    """As in play, the end of the fight stops the rest. A foe that has just fallen may yet rise."""
    ways, falling = [way], not way[0].foe_life
    for card, effect in effects:
        ways = [
            end
            for each in ways
            for end in ([each] if _has_ended(each[0], falling) else _happen(each, card, effect))
        ]
    return ways


def _has_ended(now: Situation, falling: bool) -> bool:
    return now.bolted or not now.life or not (now.foe_life or falling)


def _happen(way: tuple[Situation, Fraction], card: Card, effect: Effect) -> Ways:
    """Gold, cards and trinkets are left out, since the odds do not count on them."""
    (now, chance), amount = way, effect.amount
    match effect.do:
        case "wound":
            now = replace(now, foe_life=max(0, now.foe_life - amount), wounded=True)
            if not now.foe_life:
                return felled(now, chance)
        case "hurt":
            now = replace(now, life=max(0, now.life - amount), hurt=True)
        case "heal":
            now = replace(now, life=max(now.life, min(now.sheet.hero.life, now.life + amount)))
        case "mend":
            now = _mended(now, amount)
        case "rise" if (marks := marks_after(now, effect)) != now.marks:
            now = _mended(replace(now, marks=marks), amount)
        case "mark" | "unmark":
            now = replace(now, marks=marks_after(now, effect))
        case "bolt" if not now.guard:
            now = replace(now, bolted=True)
        case "try":
            passes = pass_chance(now.sheet, effect.stat or "grace")
            forks = ((passes, effect.passed), (1 - passes, effect.failed))
            return [
                end
                for share, then in forks
                if share
                for end in _settled((now, chance * share), due_of(now, card, then))
            ]
    return [(now, chance)]


def _mended(now: Situation, amount: int) -> Situation:
    return replace(now, foe_life=min(now.foe_full_life, now.foe_life + amount))
