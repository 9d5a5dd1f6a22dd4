"""The whole assignments that a roll allows, each with what it adds up to."""

from functools import cache, lru_cache
from typing import NamedTuple

from game.rules.crystal.cards import DICE_CONDITIONS, MEMBER_KINDS, Effect, Member
from game.rules.crystal.conditions import dice_meet
from game.rules.crystal.placing import sums
from game.rules.crystal.state import Assign, Dice, Side


class Assignment(NamedTuple):
    placed: tuple[Assign, ...]
    uses: int
    """A bit for each of its members, and for each bonus that their dice earn."""
    yields: tuple[int, ...]
    """The sure total of each of `MEMBER_KINDS`."""
    iffy: tuple[Effect, ...]
    """Effects that rest on the position."""


_Ways = dict[int, tuple[Assign, ...]]
"""One way to place the dice for each value of `Assignment.uses`."""


class Party:
    """A party's assignments by roll, worked out once, since playouts meet the same rolls often."""

    def __init__(self, members: tuple[Member, ...]) -> None:
        self._members = {member.id: member for member in members}
        self._bits: dict[tuple[str, str | None], int] = {}
        self._full: dict[Dice, list[Assignment]] = {}
        self._totals: dict[int, tuple[tuple[int, ...], tuple[Effect, ...]]] = {}
        self._steps = cache(self._find_steps)

    def every(self, side: Side) -> list[Assignment]:
        """One way to use each set of members that the side can still reach, largest first."""
        ways = self._ways(side.free_dice(), side.placed)
        found = [self._assignment(placed, uses) for uses, placed in ways.items()]
        return sorted(found, key=lambda way: -way.uses.bit_count())

    def full(self, roll: Dice) -> list[Assignment]:
        """The assignments that cannot be enlarged."""
        dice = tuple(sorted(roll))
        if (found := self._full.get(dice)) is None:
            ways, widest = self._ways(dice, ()), set[int]()
            for uses in sorted(ways, reverse=True):  # whatever holds a set is a larger number
                if not any(uses & other == uses for other in widest):
                    widest.add(uses)
            found = [self._assignment(ways[uses], uses) for uses in ways if uses in widest]
            self._full[dice] = found
        return found

    def _ways(self, dice: Dice, already: tuple[Assign, ...]) -> _Ways:
        reached = {(sum(map(self._marks, already)), dice): already}
        busy = {move.member for move in already}
        for member in self._members:
            for (uses, free), placed in [] if member in busy else list(reached.items()):
                for move, marks, left in self._steps(member, free):
                    reached.setdefault((uses | marks, left), (*placed, move))
        return {uses: placed for (uses, _), placed in reversed(reached.items())}

    def _find_steps(self, member: str, free: Dice) -> list[tuple[Assign, int, Dice]]:
        """Each way to put dice on the member, with its marks and the dice that it leaves."""
        moves = [Assign(member, handful) for handful in sums(free, self._members[member].numbers)]
        return [(move, self._marks(move), _without(free, move.dice)) for move in moves]

    def _marks(self, move: Assign) -> int:
        effects = self._members[move.member].effects
        earned = {None, *(e.when for e in effects if dice_meet(e.when, move.dice))}
        bits = self._bits
        return sum(bits.setdefault((move.member, when), 1 << len(bits)) for when in earned)

    def _assignment(self, placed: tuple[Assign, ...], uses: int) -> Assignment:
        if uses not in self._totals:
            due = [(e, move.dice) for move in placed for e in self._members[move.member].effects]
            sure = [e for e, dice in due if e.when is None or dice_meet(e.when, dice)]
            iffy = tuple(e for e, _ in due if e.when and e.when not in DICE_CONDITIONS)
            totals = (sum(int(e.amount) for e in sure if e.do == kind) for kind in MEMBER_KINDS)
            self._totals[uses] = (tuple(totals), iffy)
        return Assignment(placed, uses, *self._totals[uses])


def is_within(way: Assignment, other: Assignment) -> bool:
    """Whether `other` does all that `way` does."""
    return way.uses & other.uses == way.uses


@lru_cache(maxsize=16)
def party_of(members: tuple[Member, ...]) -> Party:
    return Party(members)


def _without(dice: Dice, handful: Dice) -> Dice:
    left = list(dice)
    for face in handful:
        left.remove(face)
    return tuple(left)
