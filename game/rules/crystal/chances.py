"""How often a roll can wake a member, found by putting every roll to the rules."""

from collections import Counter
from fractions import Fraction
from functools import cache, lru_cache

from game.rules.crystal.cards import Condition
from game.rules.crystal.conditions import dice_meet
from game.rules.crystal.placing import sums
from game.rules.crystal.state import MAX_DICE, Dice, Side

DICE_COUNTS = range(Side().dice, MAX_DICE + 1)


@lru_cache(maxsize=256)
def chance_to_fire(numbers: tuple[int, ...], dice: int, when: Condition | None = None) -> Fraction:
    """That some of the dice meet a number (CC-7), and any condition on them (CC-30). No tricks.

    >>> chance_to_fire((7,), 2), chance_to_fire((2, 3), 2, "doubles")
    (Fraction(1, 6), Fraction(1, 36))
    """
    rolls = _rolls(dice)
    hits = (
        ways
        for roll, ways in rolls.items()
        if any(when is None or dice_meet(when, handful) for handful in sums(roll, numbers))
    )
    return Fraction(sum(hits), rolls.total())


@cache
def _rolls(dice: int) -> Counter[Dice]:
    """Each roll, lowest die first, with the number of ways in which it can fall."""
    if not dice:
        return Counter({(): 1})
    rolls = Counter[Dice]()
    for roll, ways in _rolls(dice - 1).items():
        for face in range(1, 7):
            rolls[tuple(sorted((*roll, face)))] += ways
    return rolls
