"""The two rolls of the game, and their exact chances."""

from fractions import Fraction
from functools import cache
from itertools import permutations

from game.rules.chance import Table, outcomes
from game.rules.daggers.events import InitiativeRolled, Roll
from game.rules.daggers.state import BOOST

_UNEQUAL_PAIRS = tuple(permutations(range(1, 11), 2))


def _d10(bonus: int, boosted: bool, table: Table) -> Roll:
    return Roll(table.pick(10) + 1, bonus, BOOST * boosted)


def roll_initiative(boosts: tuple[bool, bool], table: Table) -> InitiativeRolled:
    """DL-4: the higher total is first. A tie is diced off, in one draw and with no boosts."""
    red, blue = _d10(0, boosts[0], table), _d10(0, boosts[1], table)
    if red.total != blue.total:
        return InitiativeRolled((red, blue), None, int(blue.total > red.total))
    red_face, blue_face = _UNEQUAL_PAIRS[table.pick(len(_UNEQUAL_PAIRS))]
    return InitiativeRolled((red, blue), (red_face, blue_face), int(blue_face > red_face))


def roll_attack(
    brawl: int, reflex: int, attacker_boosts: bool, target_boosts: bool, table: Table
) -> tuple[Roll, Roll, bool]:
    """DL-9: the attack, the defence, and whether it hits. An equal attack does."""
    attack, defence = _d10(brawl, attacker_boosts, table), _d10(reflex, target_boosts, table)
    return attack, defence, attack.total >= defence.total


@cache
def first_chance(boosts: bool, rival_boosts: bool) -> Fraction:
    ways = outcomes(lambda table: roll_initiative((boosts, rival_boosts), table))
    return sum((chance for rolled, chance in ways if rolled.first == 0), Fraction())


@cache
def hit_chance(brawl: int, reflex: int, attacker_boosts: bool, target_boosts: bool) -> Fraction:
    ways = outcomes(lambda table: roll_attack(brawl, reflex, attacker_boosts, target_boosts, table))
    return sum((chance for (_, _, hit), chance in ways if hit), Fraction())
