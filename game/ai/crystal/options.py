"""The whole assignments that a roll allows, each with what it adds up to."""

from functools import lru_cache
from typing import NamedTuple

from game.rules.crystal.cards import DICE_CONDITIONS, MEMBER_KINDS, Effect, Member
from game.rules.crystal.conditions import dice_meet
from game.rules.crystal.placing import sums
from game.rules.crystal.state import Assign, Dice, Side


class Assignment(NamedTuple):
    placed: tuple[Assign, ...]
    uses: frozenset[str]
    """Its members, with a mark for each bonus that their dice earn. A superset does more."""
    yields: tuple[int, ...]
    """The sure total of each of `MEMBER_KINDS`."""
    iffy: tuple[Effect, ...]
    """Effects that rest on the position."""


class Party:
    """A party's assignments by roll, worked out once, since playouts meet the same rolls often."""

    def __init__(self, members: tuple[Member, ...]) -> None:
        self._members = {member.id: member for member in members}
        self._full: dict[Dice, list[Assignment]] = {}

    def every(self, side: Side) -> list[Assignment]:
        """One way to use each set of members that the side can still reach, largest first."""
        return sorted(self._ways(side.free_dice(), side.placed), key=lambda way: -len(way.uses))

    def full(self, roll: Dice) -> list[Assignment]:
        dice = tuple(sorted(roll))
        if dice not in self._full:
            self._full[dice] = fullest(self._ways(dice, ()))
        return self._full[dice]

    def _ways(self, dice: Dice, already: tuple[Assign, ...]) -> list[Assignment]:
        start = frozenset(mark for move in already for mark in self._marks(move))
        reached = {(start, dice): already}
        for member in self._members.values():
            for (uses, free), placed in list(reached.items()) * (member.id not in start):
                for handful in sums(free, member.numbers):
                    move = Assign(member.id, handful)
                    key = (uses.union(self._marks(move)), _without(free, handful))
                    reached.setdefault(key, (*placed, move))
        ways = {uses: placed for (uses, _), placed in reversed(reached.items())}
        return [self._assignment(placed, uses) for uses, placed in ways.items()]

    def _marks(self, move: Assign) -> list[str]:
        effects = self._members[move.member].effects
        bonuses = [f"{move.member} {e.when}" for e in effects if dice_meet(e.when, move.dice)]
        return [move.member, *bonuses]

    def _assignment(self, placed: tuple[Assign, ...], uses: frozenset[str]) -> Assignment:
        due = [(e, move.dice) for move in placed for e in self._members[move.member].effects]
        sure = [e for e, dice in due if e.when is None or dice_meet(e.when, dice)]
        iffy = tuple(e for e, _ in due if e.when and e.when not in DICE_CONDITIONS)
        totals = (sum(int(e.amount) for e in sure if e.do == kind) for kind in MEMBER_KINDS)
        return Assignment(placed, uses, tuple(totals), iffy)


def fullest(ways: list[Assignment]) -> list[Assignment]:
    """The assignments that cannot be enlarged."""
    return [way for way in ways if not any(way.uses < other.uses for other in ways)]


@lru_cache(maxsize=16)
def party_of(members: tuple[Member, ...]) -> Party:
    return Party(members)


def _without(dice: Dice, handful: Dice) -> Dice:
    left = list(dice)
    for face in handful:
        left.remove(face)
    return tuple(left)
