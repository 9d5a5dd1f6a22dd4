"""What a seat may work out before it spends: exact chances, from the real dice."""

from fractions import Fraction
from typing import Literal

import msgspec

from game.rules.daggers.dice import first_chance, hit_chance
from game.rules.daggers.flow import rp_on_activation
from game.rules.daggers.state import Boost, Hold, Move, Pick, View


class Odds(msgspec.Struct, frozen=True):
    """The viewer's chance to go first, to hit or to be hit, on the roll that a move leads to."""

    of: Literal["first", "hit", "be_hit"]
    chance: Fraction
    if_rival_boosts: Fraction | None
    """None when the rival has no RP to boost with."""


def odds(seen: View, move: Move) -> Odds | None:
    """For a legal move, if no interrupt follows it. A pick or a stop leads to no roll."""
    holds, boosts = isinstance(move, Hold), isinstance(move, Boost)
    if isinstance(move, Pick) or (holds and seen.step == "again"):
        return None
    own, rival = seen.gangster(seen.seat), seen.gangster(1 - seen.seat)
    of: Literal["first", "hit", "be_hit"]
    if seen.step == "initiative":
        of, chances = "first", [first_chance(boosts, theirs) for theirs in (False, True)]
    elif (holds or boosts) and seen.chain[-1] != seen.seat:
        of = "be_hit"
        chances = [hit_chance(rival.brawl, own.reflex, theirs, boosts) for theirs in (False, True)]
    else:
        of = "hit"
        chances = [hit_chance(own.brawl, rival.reflex, boosts, theirs) for theirs in (False, True)]
    return Odds(of, chances[0], chances[1] if seen.rival.rp else None)


def coming_rp(seen: View, seat: int, spending: int = 0) -> int | None:
    """What the seat's RP become when it activates, or None if it already has this round."""
    if seen.outcome or seen.step == "pick" or seat in (seen.first, seen.active):
        return None
    return rp_on_activation(seen.sides[seat].rp - spending, seen.setup.strict_cap)
