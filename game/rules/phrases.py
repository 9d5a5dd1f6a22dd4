"""Turns of phrase that every game's words share."""

from collections.abc import Iterable
from fractions import Fraction


def percent(chance: Fraction) -> str:
    """Only a certainty reads as 0% or 100%."""
    whole = round(chance * 100)
    return "<1%" if chance and not whole else ">99%" if whole == 100 and chance < 1 else f"{whole}%"


def count(number: int, noun: str) -> str:
    return f"{number} {noun}" + "s" * (number != 1)


def listed(words: Iterable[str]) -> str:
    """
    >>> listed(["rock", "paper", "scissors"])
    'rock, paper and scissors'
    """
    *others, last = [*words] or [""]
    return f"{', '.join(others)} and {last}" if others else last


def sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:]}."
