"""What a seat may work out before it spends, from the real dice and the real effects."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Literal, NamedTuple

import msgspec

from game.rules.daggers.events import Fired
from game.rules.daggers.resolution import NO_BOOSTS, Boosts, Resolution
from game.rules.daggers.state import Attack, Boost, Hold, Interrupt, Move, Pick, View


class Odds(msgspec.Struct, frozen=True):
    """The viewer's chance to go first, to hit or to be hit, on the roll that a move leads to."""

    of: Literal["first", "hit", "be_hit"]
    chance: Fraction
    if_rival_boosts: Fraction | None
    """None when the rival has no RP to boost with."""


class _Roll(NamedTuple):
    """A roll that is paid for, and about to be made."""

    before: Resolution
    attacker: int | None
    """None for initiative."""
    boosts: Boosts


def odds(seen: View, move: Move) -> Odds | None:
    """For a legal move, if no interrupt follows it. A pick or a stop leads to no roll."""
    if not (rolls := list(_rolls(seen, move))):
        return None
    of: Literal["first", "hit", "be_hit"]
    if (attacker := rolls[0].attacker) is None:
        reds = (roll.before.first_chance(roll.boosts) for roll in rolls)
        of, chances = "first", [1 - chance if seen.seat else chance for chance in reds]
    else:
        of = "hit" if attacker == seen.seat else "be_hit"
        chances = [roll.before.hit_chance(attacker, roll.boosts) for roll in rolls]
    return Odds(of, chances[0], chances[1] if len(chances) > 1 else None)


def wounds(seen: View, move: Move) -> list[int]:
    """The HP that a hit would take, and then if the rival boosts. Empty if no attack follows."""
    rolls = _rolls(seen, move)
    return [
        each.wound(attacker, boosts) for each, attacker, boosts in rolls if attacker is not None
    ]


class Case(NamedTuple):
    """One way for a roll to go."""

    succeeds: bool
    """The attack hits, or the viewer goes first."""
    rival_boosts: bool


def may_fire(seen: View, move: Move) -> dict[Fired, set[Case]]:
    """What a legal move can set off, up to the end of the roll that it leads to, and when."""
    tried = {}
    for won in (True, False):
        for each, attacker, boosts in _rolls(seen, move):
            tried[Case(won, boosts[1 - seen.seat])] = each
            if attacker is None:
                each.initiative_edges(boosts)
                each.state.first = seen.seat if won else 1 - seen.seat
                each.fire(each.state.first, "lead", boosts)
            else:
                each.attack_edges(attacker, boosts)
                each.land(attacker, boosts, hit=won)
    if not tried and isinstance(move, Hold):
        stopping = Resolution(seen.copy())
        stopping.fire(seen.seat, "stop")
        return {event: set() for event in stopping.events if isinstance(event, Fired)}
    fired: dict[Fired, set[Case]] = {}
    for case, each in tried.items():
        for event in each.events:
            if isinstance(event, Fired):
                fired.setdefault(event, set()).add(case)
    return fired


def is_good_for(seat: int, fired: Fired) -> bool:
    return (fired.seat == seat) != (fired.do == "slip")


def _rolls(seen: View, move: Move) -> Iterator[_Roll]:
    """Without a boost from the rival, and then with one, if it has the RP."""
    seat, rival = seen.seat, 1 - seen.seat
    if isinstance(move, Pick) or (isinstance(move, Hold) and seen.step in ("again", "attack")):
        return
    attacker = seat if isinstance(move, Attack | Interrupt) else next(reversed(seen.chain), None)
    for rival_boosts in (False, True) if seen.rival.rp else (False,):
        each = Resolution(seen.copy())
        each.sides[seat].rp -= not isinstance(move, Hold)
        if isinstance(move, Interrupt):
            each.persists(rival)
        each.sides[rival].rp -= rival_boosts
        boosts = (isinstance(move, Boost), rival_boosts)
        yield _Roll(each, attacker, boosts[::-1] if seat else boosts)


def standing_chance(seen: View, boosts: Boosts = NO_BOOSTS) -> Fraction:
    """That the attack which is next to be rolled hits, with any boosts already paid for."""
    return Resolution(seen).hit_chance(seen.chain[-1], boosts)


def coming_rp(seen: View, seat: int, spending: int = 0) -> int | None:
    """What the seat's RP become when it activates, or None if it already has this round."""
    if seen.outcome or seen.step == "pick" or seat in (seen.first, seen.active):
        return None
    trial = Resolution(seen.copy())
    trial.sides[seat].rp -= spending
    trial.activate(seat)
    return trial.sides[seat].rp
