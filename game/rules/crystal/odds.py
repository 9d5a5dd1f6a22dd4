"""What a trick may do for a roll, found by running the real rules on a view."""

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from game.rules.chance import Table, outcomes
from game.rules.crystal.cards import Deck, Sockets
from game.rules.crystal.placing import placements, sums, without
from game.rules.crystal.play import apply, as_seen
from game.rules.crystal.state import Dice, Side, UseTrick, View


class TrickOdds(NamedTuple):
    more: Fraction
    """That the dice can then wake more members at once than they can now."""
    fewer: Fraction
    reach: dict[str, Fraction]
    """For each member, that the dice can then meet one of its numbers."""


def trick_odds(seen: View, move: UseTrick) -> TrickOdds:
    def roll_after(table: Table) -> Dice:
        state = as_seen(seen)
        apply(state, move, table)
        return state.sides[seen.seat].roll

    now, more, fewer = most_woken(seen.deck, seen.own.roll), Fraction(), Fraction()
    reach: dict[str, Fraction] = defaultdict(Fraction)
    for roll, chance in outcomes(roll_after):
        then = most_woken(seen.deck, roll)
        more, fewer = more + chance * (then > now), fewer + chance * (then < now)
        for member in within_reach(seen.deck, roll):
            reach[member] += chance
    return TrickOdds(more, fewer, {member.id: reach[member.id] for member in seen.deck.party})


def best_hope(seen: View, move: UseTrick) -> tuple[Fraction, str | None]:
    """The chance that a trick wakes more members, or else the likeliest one that it may add."""
    odds, now = trick_odds(seen, move), within_reach(seen.deck, seen.own.roll)
    new = [member for member, chance in odds.reach.items() if chance and member not in now]
    if odds.more or not new:
        return odds.more, None
    best = max(new, key=odds.reach.__getitem__)
    return odds.reach[best], best


def within_reach(deck: Deck, roll: Dice) -> list[str]:
    """The members that some of the dice would wake."""
    return list(dict.fromkeys(move.member for move in placements(Side(roll=roll), deck)))


def most_woken(deck: Deck, roll: Dice) -> int:
    """How many members a roll can wake at once."""
    return _most_woken(deck.sockets, tuple(sorted(roll)))


@lru_cache(maxsize=1 << 12)
def _most_woken(sockets: Sockets, free: Dice) -> int:
    if not sockets:
        return 0
    most = 0
    for handful in sums(free, sockets[0][1]):
        most = max(most, 1 + _most_woken(sockets[1:], without(free, handful)))
        if most == len(sockets):
            return most
    return max(most, _most_woken(sockets[1:], free))
