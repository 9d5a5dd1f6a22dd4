"""Where the buttons for a question go, in the corner that they share."""

from collections.abc import Sequence
from math import ceil

from pygame import FRect

from game.scenes.fortress.choices import Choice
from game.scenes.fortress.layout import CHOICES

_TALLEST, _MAIN, _NOTED, _NOTED_MAIN = 54, 62, 72, 98
_LOWEST = 36
_MOST = 8
"""Any more are entrances or cards, which can be pressed where they lie."""


def laid_out(choices: Sequence[Choice]) -> list[tuple[Choice, FRect]]:
    """In the order of their number keys, with the main one last.

    The main one is at the foot. Above it each with a note has a row, and the rest share the top.
    """
    others = [choice for choice in choices if not choice.main][:_MOST]
    ordered = [*others, *(choice for choice in choices if choice.main)]
    places, floor = {}, CHOICES.bottom
    for index, choice in reversed(list(enumerate(ordered))):
        if h := _own_row(choice):
            floor -= h
            places[index] = FRect(CHOICES.left, floor + 1, CHOICES.w, h - 2 * (not choice.main))
    rest = [index for index in range(len(ordered)) if index not in places]
    room = floor - CHOICES.top
    columns = max(1, ceil(len(rest) / max(1, room // _LOWEST)))
    rows = max(1, ceil(len(rest) / columns))
    w, step = CHOICES.w / columns, min(_TALLEST, room // rows)
    for number, index in enumerate(rest):
        row, column = divmod(number, columns)
        place = FRect(CHOICES.left + w * column, floor - step * (rows - row), w, step)
        places[index] = place.inflate(-2 * (columns > 1), -2)
    return [(choice, places[index]) for index, choice in enumerate(ordered)]


def _own_row(choice: Choice) -> int:
    """Its height, or 0 for a button that can share."""
    if choice.main:
        return _NOTED_MAIN if choice.note else _MAIN
    return _NOTED if choice.note else 0
