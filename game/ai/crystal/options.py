"""The whole assignments that a roll allows, each with what it adds up to."""

from functools import lru_cache
from typing import NamedTuple

from game.rules.crystal.cards import MEMBER_KINDS, Member
from game.rules.crystal.placing import sums
from game.rules.crystal.state import Assign, Dice, Side


class Yield(NamedTuple):
    gold: int
    barrier: int
    heal: int
    attack: int
    drain: int
    energy: int


class Assignment(NamedTuple):
    placed: tuple[Assign, ...]
    yields: Yield


class Party:
    """A party's assignments by roll, worked out once, since playouts meet the same rolls often."""

    def __init__(self, members: tuple[Member, ...]) -> None:
        self._members = members
        self._full: dict[Dice, list[Assignment]] = {}

    def every(self, side: Side) -> list[Assignment]:
        """One way to use each set of members that the side can still reach, largest first."""
        used = {placement.member for placement in side.placed}
        ways = self._ways(side.free_dice(), [m for m in self._members if m.id not in used])
        placings = sorted(ways.values(), key=len, reverse=True)
        return [self._assignment(side.placed + placed) for placed in placings]

    def full(self, roll: Dice) -> list[Assignment]:
        """The assignments whose set of members cannot be enlarged."""
        dice = tuple(sorted(roll))
        if dice not in self._full:
            ways = self._ways(dice, list(self._members))
            self._full[dice] = [
                self._assignment(placed)
                for members, placed in ways.items()
                if not any(members < other for other in ways)
            ]
        return self._full[dice]

    @staticmethod
    def _ways(dice: Dice, members: list[Member]) -> dict[frozenset[str], tuple[Assign, ...]]:
        reached: dict[tuple[frozenset[str], Dice], tuple[Assign, ...]] = {(frozenset(), dice): ()}
        for member in members:
            for (used, free), placed in list(reached.items()):
                for handful in sums(free, member.numbers):
                    key = (used | {member.id}, _without(free, handful))
                    reached.setdefault(key, (*placed, Assign(member.id, handful)))
        return {used: placed for (used, _), placed in reversed(reached.items())}

    def _assignment(self, placed: tuple[Assign, ...]) -> Assignment:
        used = {placement.member for placement in placed}
        effects = [e for member in self._members if member.id in used for e in member.effects]
        totals = (sum(int(e.amount) for e in effects if e.do == kind) for kind in MEMBER_KINDS)
        return Assignment(placed, Yield(*totals))


@lru_cache(maxsize=16)
def party_of(members: tuple[Member, ...]) -> Party:
    return Party(members)


def _without(dice: Dice, handful: Dice) -> Dice:
    left = list(dice)
    for face in handful:
        left.remove(face)
    return tuple(left)
