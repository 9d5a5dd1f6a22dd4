"""Which dice can go on which members (CC-7, CC-8)."""

from collections import Counter
from functools import lru_cache
from itertools import combinations

from game.rules.contract import Refusal
from game.rules.crystal.cards import Deck, Member
from game.rules.crystal.state import Assign, Dice, Side


@lru_cache(maxsize=1 << 15)
def sums(dice: Dice, numbers: tuple[int, ...]) -> tuple[Dice, ...]:
    """CC-7: each different handful of the sorted dice that adds up to one of the numbers.

    >>> sums((1, 3, 4), (4, 5))
    ((4,), (1, 3), (1, 4))
    """
    handfuls = (h for size in range(1, len(dice) + 1) for h in combinations(dice, size))
    return tuple(dict.fromkeys(h for h in handfuls if sum(h) in numbers))


@lru_cache(maxsize=1 << 15)
def _placements_on(member: str, numbers: tuple[int, ...], free: Dice) -> tuple[Assign, ...]:
    """Kept, because the same few rolls meet the same members in every round."""
    return tuple([Assign(member, dice) for dice in sums(free, numbers)])


def placements(side: Side, deck: Deck) -> list[Assign]:
    """CC-8: what the unused dice can do for the unused members."""
    found: list[Assign] = []
    if free := side.free_dice():
        used = [placement.member for placement in side.placed] if side.placed else ()
        for member in deck.party:
            if member.id not in used:
                found += _placements_on(member.id, member.numbers, free)
    return found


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
    *others, last = map(str, member.numbers)
    return f"{', '.join(others)} or {last}" if others else last
