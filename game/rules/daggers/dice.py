"""The two rolls of the game, and their exact chances."""

from fractions import Fraction
from functools import cache
from itertools import permutations

from game.rules.chance import Table, outcomes
from game.rules.daggers.events import InitiativeRolled, Roll
from game.rules.daggers.house import Edge

_UNEQUAL_PAIRS = tuple(permutations(range(1, 11), 2))

Edges = tuple[Edge, Edge]
_USUAL = (Edge(), Edge())


def _d10(bonus: int, boosted: bool, edge: Edge, table: Table) -> Roll:
    return Roll(table.pick(10) + 1, bonus, edge.boost * boosted, edge.extra)


def roll_initiative(
    boosts: tuple[bool, bool], table: Table, edges: Edges = _USUAL
) -> InitiativeRolled:
    """DL-4: the higher total is first. A tie is diced off, in one draw and with no boosts."""
    red, blue = _d10(0, boosts[0], edges[0], table), _d10(0, boosts[1], edges[1], table)
    if lead := red.total - blue.total:
        return InitiativeRolled((red, blue), None, 0 if lead > 0 else 1)
    red_face, blue_face = _UNEQUAL_PAIRS[table.pick(len(_UNEQUAL_PAIRS))]
    return InitiativeRolled((red, blue), (red_face, blue_face), int(blue_face > red_face))


def roll_attack(
    brawl: int,
    reflex: int,
    attacker_boosts: bool,
    target_boosts: bool,
    table: Table,
    edges: Edges = _USUAL,
) -> tuple[Roll, Roll, bool]:
    """DL-9: the attack, the defence, and whether it hits. An equal attack does."""
    attack = _d10(brawl, attacker_boosts, edges[0], table)
    defence = _d10(reflex, target_boosts, edges[1], table)
    return attack, defence, attack.total >= defence.total


def first_chance(boosts: bool, rival_boosts: bool, edges: Edges = _USUAL) -> Fraction:
    return _first_chance(_lead(boosts, rival_boosts, edges))


def hit_chance(
    brawl: int, reflex: int, attacker_boosts: bool, target_boosts: bool, edges: Edges = _USUAL
) -> Fraction:
    return _hit_chance(brawl - reflex + _lead(attacker_boosts, target_boosts, edges))


def _lead(boosts: bool, rival_boosts: bool, edges: Edges) -> int:
    own, rival = edges
    return own.boost * boosts + own.extra - rival.boost * rival_boosts - rival.extra


@cache
def _first_chance(lead: int) -> Fraction:
    edges = (Edge(extra=lead), Edge())
    ways = outcomes(lambda table: roll_initiative((False, False), table, edges))
    return sum((chance for rolled, chance in ways if rolled.first == 0), Fraction())


@cache
def _hit_chance(lead: int) -> Fraction:
    ways = outcomes(lambda table: roll_attack(lead, 0, False, False, table))
    return sum((chance for (_, _, hit), chance in ways if hit), Fraction())
