"""The buttons for a question: in their corner, under the fighters, or held up as cards."""

from collections.abc import Iterator, Sequence
from itertools import count
from math import ceil
from typing import cast

import pygame
from pygame import FRect

from game.ecs.components import Hotspot
from game.rules.fortress.actions import AnyAction
from game.scenes.fortress import arena_pieces, pieces
from game.scenes.fortress.cards import KEYWORDS
from game.scenes.fortress.choice import Choice
from game.scenes.fortress.choices import choices
from game.scenes.fortress.input import FortressInput
from game.scenes.fortress.layout import CHOICES, HUD_Z
from game.ui import widgets
from game.ui.art import icon
from game.ui.bindings import keycap
from game.ui.layout import spread
from game.ui.markup import ICON

_TALLEST, _MAIN, _NOTED, _NOTED_MAIN = 54, 62, 72, 98
_LOWEST, _TALL_ANSWER, _WIDE_ANSWER, _IN_A_ROW = 36, 80, 135, 6
_MOST = 8
"""Any more are entrances or cards, which can be pressed where they lie."""


class Buttons:
    """Shows the choices. They stay, greyed, while the table animates, so that they do not blink."""

    def __init__(self, inputs: FortressInput) -> None:
        self._input = inputs
        self._choices: list[Choice] = []

    def compose(self) -> None:
        """Number keys run through the answers or the cards held up, and then the corner."""
        if asked := bool(self._input.match.legal):
            self._choices = choices(self._input)
        areas, keys = self._input.board.areas, count(pygame.K_1)
        answers, offers, corner = (
            [choice for choice in self._choices if choice.place == place]
            for place in ("arena", "counter", "corner")
        )
        for choice, place in _in_rows(answers if asked else [], areas.answers):
            self._show_answer(choice, place, next(keys))
        if offers and asked:
            self._show_offers(offers, areas.counter, keys)
        for choice, place in laid_out(corner):
            self._show(choice, place, next(keys))

    def _show(self, choice: Choice, place: FRect, number_key: int, name: str = "") -> None:
        inputs, screen = self._input, self._input.screen
        press = choice.press or inputs.taking(cast(AnyAction, choice.key))
        why = choice.why if inputs.match.legal else "Wait for your turn."
        keys = tuple(filter(None, [choice.hotkey, number_key * (number_key <= pygame.K_9)]))
        title = (name or choice.words) + (screen.spell(f" ([{keycap(keys[0])}])") if keys else "")
        screen.button(
            choice.key,
            choice.words,
            place.center,
            None if why else press,
            size=place.size,
            main=choice.main,
            keys=keys,
            tip=KEYWORDS.tip(title, choice.about) if choice.about else None,
            why=f"{why}\n{choice.about}" if why and name else why,
            note=choice.note,
        )

    def _show_answer(self, choice: Choice, place: FRect, number_key: int) -> None:
        """Its picture and its cost stand on its top corners."""
        stage, note = self._input.screen.stage, choice.note
        if place.h < _TALL_ANSWER or place.w < _WIDE_ANSWER:
            note = note.replace("up to ", "≤")
        if place.h < _TALL_ANSWER:
            note = note.replace("Wound ", ICON.damage).replace("\nHurt ", f"  {ICON.heart}")
        self._show(choice._replace(note=note), place, number_key, choice.words)
        if place.h >= _TALL_ANSWER:
            stage.attach(
                ("emblem", choice.key),
                icon(choice.icon, 30),
                choice.key,
                (13 - place.w / 2, 9 - place.h / 2),
            )
        if choice.cost:
            pips = widgets.row(tuple(pieces.fuel_pip(colour) for colour in choice.cost), 0)
            corner = (place.w / 2 - 4 - 8 * len(choice.cost), 4 - place.h / 2)
            stage.attach(("cost", choice.key), pips, choice.key, corner)

    def _show_offers(self, offers: Sequence[Choice], area: FRect, keys: Iterator[int]) -> None:
        inputs, show = self._input, self._input.screen.stage.show
        solid = Hotspot(rise=0, focusable=False)
        show("counter", widgets.panel(*area.size), area.center, HUD_Z + 2, hot=solid)
        w, h = min(260, (area.w - 44) / len(offers)), min(400, area.h - 60)
        for choice, x in zip(offers, spread(len(offers), area.centerx, w), strict=True):
            words = KEYWORDS.marked(choice.note)
            card = arena_pieces.offer(w - 8, h, choice.icon, choice.words, words, choice.about)
            hot = Hotspot(inputs.taking(cast(AnyAction, choice.key)), (next(keys),), rise=8)
            at = (x, area.centery)
            show(
                choice.key,
                card,
                at,
                HUD_Z + 3,
                lift=6,
                hot=hot,
                source=(x, at[1] + 40),
                fade=0.15,
                roomy=True,
            )


def _in_rows(choices: Sequence[Choice], area: FRect) -> Iterator[tuple[Choice, FRect]]:
    rows = 1 + (len(choices) > _IN_A_ROW)
    across = ceil(len(choices) / rows) or 1
    w, h = min(170, area.w / across), area.h / rows
    for index, choice in enumerate(choices):
        row, column = divmod(index, across)
        x = area.centerx + w * (column - across / 2)
        yield choice, FRect(x, area.top + h * row, w, h).inflate(-3, -1 if rows > 1 else -6)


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
