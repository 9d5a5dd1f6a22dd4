"""How to play, on one page."""

import pygame

from game.scenes.overlay import Overlay
from game.scenes.venue import Venue
from game.ui import widgets
from game.ui.app import App
from game.ui.art import icon
from game.ui.palette import INK, MUTED, PAPER, TONES
from game.ui.text import Style, heading, paragraph

_CELL_W, _CELL_H = 372, 206


class Primer(Overlay):
    def __init__(self, app: App, title: str, venue: Venue) -> None:
        super().__init__(app)
        self._title, self._venue = title, venue
        self.sound("page")

    def compose(self) -> None:
        area, show = self.panel(f"How to play {self._title}", 1220, 690), self.stage.show
        for index, pointer in enumerate(self._venue.primer):
            row, column = divmod(index, 3)
            x, y = area.left + 42 + column * (_CELL_W + 10), area.top + 88 + row * (_CELL_H + 10)
            show(("cell", index), widgets.plate(_CELL_W, _CELL_H, PAPER), (x, y), anchor="topleft")
            show(("icon", index), icon(pointer.icon, 40), (x + 40, y + 36), 1)
            title = heading(pointer.title, 22, TONES["red"].shade)
            show(("title", index), title, (x + 68, y + 36), 1, anchor="midleft")
            words = paragraph(pointer.words, _CELL_W - 42, Style(20, INK), "left")
            show(("words", index), words, (x + 21, y + 62), 1, anchor="topleft")
        controls = paragraph(self.spell(self._venue.controls), 1110, Style(17, MUTED))
        show("controls", controls, (area.centerx, area.top + 556))
        close = (area.centerx, area.bottom - 56)
        self.button("Got it", close, self.dismiss, size=(220, 54), main=True, keys=(pygame.K_F1,))
