"""Which dice can go on which members (CC-7, CC-8)."""

from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from game.rules.contract import Refusal
from game.rules.crystal.cards import Deck, Member, Sockets
from game.rules.crystal.state import Assign, Dice, Side
from game.rules.phrases import listed


@lru_cache(maxsize=1 << 15)
def sums(dice: Dice, numbers: tuple[int, ...]) -> tuple[Dice, ...]:
    """CC-7: each different handful of the sorted dice that adds up to one of the numbers.

    >>> sums((1, 3, 4), (4, 5))
    ((4,), (1, 3), (1, 4))
    """
    found: list[Dice] = []
    handfuls: dict[Dice, int] = {(): 0}
    while handfuls:  # each with the place from which a die may be added
        larger: dict[Dice, int] = {}
        for handful, start in handfuls.items():
            room = max(numbers, default=0) - sum(handful)
            for place in range(start, bisect(dice, room)):
                larger.setdefault((*handful, dice[place]), place + 1)
        handfuls = larger
        found += [handful for handful in larger if sum(handful) in numbers]
    return tuple(found)


def without(dice: Dice, handful: Dice) -> Dice:
    left = list(dice)
    for face in handful:
        left.remove(face)
    return tuple(left)


@lru_cache(maxsize=1 << 13)
def _fits(sockets: Sockets, free: Dice) -> tuple[Assign, ...]:
    """Kept, because a party meets the same few rolls round after round."""
    return tuple([Assign(key, dice) for key, numbers in sockets for dice in sums(free, numbers)])


def placements(side: Side, deck: Deck) -> Sequence[Assign]:
    """CC-8: what the unused dice can do for the unused members."""
    free = side.free_dice()
    fits: Sequence[Assign] = _fits(deck.sockets, free) if free else ()
    for placement in side.placed if fits else ():
        fits = [fit for fit in fits if fit.member != placement.member]
    return fits


def why_not_place(side: Side, deck: Deck, move: Assign) -> Refusal | None:
    member = deck.member(move.member)
    if member is None:
        return Refusal("Dice go on your own party members.", "CC-7")
    if any(placement.member == member.id for placement in side.placed):
        return Refusal(f"{member.name} already has dice this round.", "CC-8")
    if Counter(move.dice) - Counter(side.free_dice()):
        return Refusal("Each die is used once a round.", "CC-8")
    if sum(move.dice) not in member.numbers:
        return Refusal(f"{member.name} needs {needs(member)}, not {sum(move.dice)}.", "CC-7")
    if list(move.dice) != sorted(move.dice):
        return Refusal("Name the dice lowest first.", "CC-7")
    return None


def needs(member: Member) -> str:
    """A member's numbers in words, such as "3, 4 or 5"."""
    return listed(map(str, member.numbers), "or")
