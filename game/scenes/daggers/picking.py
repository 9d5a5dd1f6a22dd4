"""The line-up from which a gangster is picked in secret (DL-14)."""

from functools import partial
from random import Random
from typing import TYPE_CHECKING

import pygame

from game.ecs.components import Hotspot
from game.rules.daggers.state import Pick
from game.scenes.daggers import pieces
from game.scenes.daggers.layout import MIDDLE, PIECE_Z
from game.ui.layout import spread
from game.ui.palette import GILT

if TYPE_CHECKING:
    from game.scenes.daggers.table import DaggersTable

_ABREAST = 7
_ROW_Y, _BUTTON_Y = 528, 681


class Picking:
    def __init__(self, table: "DaggersTable") -> None:
        self._table = table
        self.chosen: str | None = None
        # The first of two people gets a shifted line-up, so the pointer left behind tells nothing.
        shifted = table.shared and table.viewer == 0
        self._first = Random(table.sitting.match.seed).getrandbits(16) if shifted else 0

    def line_up(self) -> list[str]:
        roster = list(self._table.view.setup.roster)
        return [roster[(self._first + n) % len(roster)] for n in range(min(_ABREAST, len(roster)))]

    def compose(self) -> None:
        table, roster, line_up = self._table, self._table.view.setup.roster, self.line_up()
        places = spread(len(line_up), MIDDLE, 179)
        for index, (key, x) in enumerate(zip(line_up, places, strict=True)):
            chosen = key == self.chosen
            tip = None if chosen else pieces.card_tip(roster[key])  # it would hide the button
            table.stage.show(
                ("pick", key),
                pieces.card(roster[key], "gold" if chosen else "blue"),
                (x, _ROW_Y - 10 * chosen),
                PIECE_Z + 5,
                lift=12 if chosen else 5,
                glow=GILT if chosen else None,
                hot=Hotspot(partial(self._choose, key), (pygame.K_1 + index,), tip, rise=8),
            )
        confirm = self._confirm if self.chosen else None
        words = "To the pillar!" if self.chosen else "Pick a gangster"
        table.button(
            "confirm",
            words,
            (MIDDLE, _BUTTON_Y),
            confirm,
            size=(320, 60),
            main=True,
            why="Choose one of the cards first.",
        )
        if len(roster) > _ABREAST:
            for symbol, way in (("left", -1), ("right", 1)):
                turn = partial(self._turn, way * _ABREAST)
                table.icon_button(
                    symbol, (MIDDLE + way * 210, _BUTTON_Y), turn, about="More gangsters"
                )

    def _turn(self, by: int) -> None:
        self._first += by

    def _choose(self, gangster: str) -> None:
        table = self._table
        self.chosen = gangster
        table.sound("card_swish")
        table.recompose()
        table.fx.pop(("figure", table.viewer), 1.08)
        if table.cursor.by_keyboard:
            table.cursor.focus("confirm")

    def _confirm(self) -> None:
        gangster, self.chosen, self._first = self.chosen, None, 0
        if gangster:
            self._table.act(Pick(gangster))
