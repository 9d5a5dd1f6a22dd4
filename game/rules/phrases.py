"""Turns of phrase that all the game's words share."""

from collections.abc import Iterable
from fractions import Fraction


def percent(chance: Fraction) -> str:
    """Only a certainty reads as 0% or 100%."""
    whole = round(chance * 100)
    return "<1%" if chance and not whole else ">99%" if whole == 100 and chance < 1 else f"{whole}%"


def count(number: int, noun: str) -> str:
    return f"{number} {noun}" + "s" * (number != 1)


def listed(words: Iterable[str], joint: str = "and") -> str:
    """
    >>> listed(["rock", "paper", "scissors"])
    'rock, paper and scissors'
    """
    *others, last = [*words] or [""]
    return f"{', '.join(others)} {joint} {last}" if others else last


def capitalised(words: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters as they are."""
    return words[:1].upper() + words[1:]


def uncapitalised(words: str) -> str:
    return words[:1].lower() + words[1:]


def sentence(words: str) -> str:
    return f"{capitalised(words)}."
