"""The buttons for a question, in the corner that they share."""

from collections.abc import Sequence
from math import ceil
from typing import cast

import pygame
from pygame import FRect

from game.rules.fortress.actions import AnyAction
from game.scenes.fortress.cards import KEYWORDS
from game.scenes.fortress.choices import Choice, choices
from game.scenes.fortress.input import FortressInput
from game.scenes.fortress.layout import CHOICES
from game.ui.bindings import keycap

_TALLEST, _MAIN, _NOTED, _NOTED_MAIN = 54, 62, 72, 98
_LOWEST = 36
_MOST = 8
"""Any more are entrances or cards, which can be pressed where they lie."""


class Buttons:
    """Shows the choices. They stay, greyed, while the table animates, so that they do not blink."""

    def __init__(self, inputs: FortressInput) -> None:
        self._input = inputs
        self._choices: list[Choice] = []

    def compose(self) -> None:
        if self._input.match.legal:
            self._choices = choices(self._input)
        for index, (choice, place) in enumerate(laid_out(self._choices)):
            self._show(choice, place, pygame.K_1 + index)

    def _show(self, choice: Choice, place: FRect, number_key: int) -> None:
        inputs, screen = self._input, self._input.screen
        press = choice.press or inputs.taking(cast(AnyAction, choice.key))
        why = choice.why if inputs.match.legal else "Wait for your turn."
        keys = (*filter(None, [choice.hotkey]), number_key)
        title = choice.words + screen.spell(f" ([{keycap(keys[0])}])")
        screen.button(
            choice.key,
            choice.words,
            place.center,
            None if why else press,
            size=place.size,
            main=choice.main,
            keys=keys,
            tip=KEYWORDS.tip(title, choice.about) if choice.about else None,
            why=why,
            note=choice.note,
        )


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
