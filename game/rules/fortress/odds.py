"""Exact odds of a fight, and the bots' quick counts of others. None counts on unspent fuel."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from math import lcm
from typing import NamedTuple

from msgspec.structs import replace

from game.rules.fortress import combat, exchanges, guards, travel
from game.rules.fortress.actor import FACES
from game.rules.fortress.cards import Power
from game.rules.fortress.combat import Footing
from game.rules.fortress.exchanges import SURE, Ways, added, afresh, pass_chance, wound_chance
from game.rules.fortress.guards import fight_of
from game.rules.fortress.maze import exits_of
from game.rules.fortress.secrets import suspects
from game.rules.fortress.sheet import Sheet, sheet_of
from game.rules.fortress.situation import Situation, perks_of, situation_of
from game.rules.fortress.state import Fight, Hero, Task, View

Step = tuple[int, list[tuple[Situation, int]]]
"""A number of equal chances, and how many of them lead to each start of the next exchange."""


class ExchangeOdds(NamedTuple):
    """A critical against a fumble is taken as the sure wound."""

    win: Fraction
    lose: Fraction
    wound: Fraction
    """That the monster loses LP, by a blow or otherwise."""
    hurt: Fraction
    """That the hero does."""


class FightOdds(NamedTuple):
    """If the hero only attacks, to the end. What is left over is a bolt or a break (SF-50)."""

    win: Fraction
    death: Fraction


def _turn_is_spent(seen: View, seat: int) -> bool:
    """SF-26: whether the seat's next exchange is in the next round."""
    if seen.turn is None or seat == seen.turn:
        return seen.agenda[-1:] == [Task("flight", seat)]
    return seen.order.index(seat) < seen.order.index(seen.turn)


def _fighter(seen: View, seat: int | None) -> Hero:
    hero = seen.own if seat is None else seen.heroes[seat]
    return replace(hero, boons=()) if _turn_is_spent(seen, hero.seat) else hero  # SF-34


def facing(seen: View, seat: int | None = None) -> Situation:
    """As the next exchange of the viewer, or of another seat, will find things."""
    return situation_of(seen, _fighter(seen, seat))


def _starts(seen: View, hero: Hero) -> Ways:
    """A foe that has not yet seen the hero has still to do what it does on meeting."""
    ways = [(situation_of(seen, hero), SURE)]
    return exchanges.triggered(ways, "meet") if Task("meeting", hero.seat) in seen.agenda else ways


def next_footings(seen: View, seat: int | None = None) -> tuple[Footing, Footing]:
    """Every modifier on the next exchange, as things stand."""
    now = _starts(seen, _fighter(seen, seat))[0][0]
    return combat.footings(now, perks_of(now))


def exchange_odds(
    seen: View, seat: int | None = None, strike: int | None = None, answer: Power | None = None
) -> ExchangeOdds:
    """For the next exchange, with a strike chosen or an answer given."""
    win = lose = wound = hurt = Fraction(0)
    for start, reached in _starts(seen, _fighter(seen, seat)):
        now = start if strike is None else replace(start, aim=strike)
        for end, chance in [(now, SURE)] if now.is_over else exchanges.exchange(now, answer):
            share = reached * chance
            win, lose = win + share * (end.won is True), lose + share * (end.won is False)
            wound, hurt = wound + share * end.wounded, hurt + share * end.hurt
    return ExchangeOdds(win, lose, wound, hurt)


def strike_odds(seen: View, seat: int | None = None) -> tuple[Fraction, ...]:
    """Once an exchange is won: the chance that each strike wounds. The D3 gives their mean."""
    now, verdict = facing(seen, seat), fight_of(_fighter(seen, seat)).verdict
    exposed, perks = bool(verdict and verdict.exposed and seen.prompt != "fight"), perks_of(now)
    margins = (exchanges.strike_margin(now, perks, i, exposed=exposed) for i in range(3))
    return tuple(map(wound_chance, margins))


def fight_odds(seen: View, seat: int | None = None) -> FightOdds:
    """Without allies' blows, or closing time (SF-59)."""
    hero = _fighter(seen, seat)
    return _odds_from(seen, hero, _starts(seen, hero))


def guard_odds(seen: View, cell: int, guard: str) -> FightOdds:
    """If the viewer walked in on that guard in this round, whichever move it began with."""
    hero = replace(seen.own, cell=cell, fight=Fight(guard, guard=True))
    now = situation_of(seen, hero)
    moves = range(len(now.monster.moves) or 1)
    ways = [(replace(now, move=move), Fraction(1, len(moves))) for move in moves]
    return _odds_from(seen, hero, exchanges.triggered(ways, "meet"))


def possible_guards(seen: View, cell: int) -> list[str]:
    """Each is as likely as the others."""
    guard = guards.guard_of(seen, cell)
    return [guard] if guard else [boss.id for boss in suspects(seen)]


def _odds_from(seen: View, hero: Hero, starts: Ways) -> FightOdds:
    left = max(1, combat.LONGEST_FIGHT - fight_of(hero).exchanges)
    later = sheet_of(seen.setup, replace(hero, boons=(), marks=()))
    return _fought_out(tuple(starts), later, left)


@lru_cache(maxsize=256)
def _fought_out(
    starts: tuple[tuple[Situation, Fraction], ...], later: Sheet, left: int
) -> FightOdds:
    """It counts ways in whole numbers, since reducing so many long fractions would be slow."""
    total = lcm(*(chance.denominator for _, chance in starts))
    going: Counter[Situation] = Counter()
    for start, chance in starts:
        going[replace(start, wounded=False, hurt=False)] += int(chance * total)
    won = died = Fraction(0)
    for fought in range(left + 1):
        won += Fraction(sum([n for now, n in going.items() if not now.foe_life]), total)
        died += Fraction(sum([n for now, n in going.items() if not now.life]), total)
        if fought == left:
            break
        steps = [(_step(now, later), n) for now, n in going.items() if not now.is_over]
        unit, going = lcm(*{out_of for (out_of, _), _ in steps}), Counter()
        for (out_of, ends), n in steps:
            share = n * (unit // out_of)
            for end, ways in ends:
                going[end] += share * ways
        total *= unit
    return FightOdds(won, died)


@lru_cache(maxsize=1 << 12)
def _step(now: Situation, later: Sheet) -> Step:
    ends = exchanges.exchange(now)
    out_of = lcm(*[chance.denominator for _, chance in ends])
    ways: Counter[Situation] = Counter()
    for end, chance in ends:
        ways[replace(afresh(end), sheet=later)] += chance.numerator * out_of // chance.denominator
    return out_of, list(ways.items())


def trap_chance(sheet: Sheet, power: int) -> Fraction:
    """SF-12: that a trap wounds. `power` is its theme's `trap`."""
    perks = perks_of(Situation(sheet=sheet, life=sheet.hero.life))
    sure, skimpy = combat.hero_resistance(sheet, perks, "pierce", exposed=False)
    lands = wound_chance(power - added(sure), tuple(piece.amount for piece in skimpy))
    return (1 - pass_chance(sheet, "grace")) * lands


def encounter_chance(seen: View, cell: int) -> Fraction:
    """SF-8 and SF-10: if the viewer explores that cell, or ends a Move on it."""
    if seen.site(cell):
        return Fraction(0)
    needed = travel.KNOWN_GROUND if exits_of(seen, cell) else travel.encounter_on(seen, cell)
    bonus = added(travel.alertness(seen, seen.own))
    return Fraction(sum(face + bonus >= needed for face in FACES["d6"]), 6)
