"""The log of a match, newest at the bottom."""

from collections.abc import Sequence
from functools import partial

import pygame

from game.scenes.menus.controls import no_page
from game.scenes.overlay import Overlay
from game.ui import widgets
from game.ui.app import App
from game.ui.markup import HEADING
from game.ui.palette import FADED_INK, INK, PAPER, TONES
from game.ui.picture import text_zoomed
from game.ui.text import Style, label, line, wrap

_PAGE_HEIGHT, _TEXT_WIDTH = 456, 640
_PLAIN, _HEADING = Style(18, INK), Style(19, TONES["red"].shade, "display")


class Log(Overlay):
    """Pages through the lines of a match's log."""

    def __init__(self, app: App, entries: Sequence[str]) -> None:
        super().__init__(app)
        self._width = _TEXT_WIDTH * self.text_zoom
        self._row_height = 24 * self.text_zoom
        self._page = int(_PAGE_HEIGHT / self._row_height)
        with text_zoomed(self.text_zoom):
            self.rows = [
                (row, style)
                for entry in "\n".join(entries).splitlines()
                for style in [_HEADING if entry.startswith(HEADING) else _PLAIN]
                for row in wrap(2, entry, self._width, style)
            ]
        self._last_top = self.top = max(0, len(self.rows) - self._page)
        self.sound("page")

    def compose(self) -> None:
        area, show = self.panel("The story so far", self._width + 200, 680), self.stage.show
        page = widgets.plate(self._width + 70, _PAGE_HEIGHT + 36, PAPER)
        show("page", page, (area.left + 36, area.top + 88), anchor="topleft")
        for index, (words, style) in enumerate(self.rows[self.top : self.top + self._page]):
            at = (
                area.left + (58 if style is _HEADING else 74),
                area.top + 106 + (index + 0.5) * self._row_height,
            )
            show(("row", index), line(words, style), at, 1, anchor="midleft", glide=0)
        if not self.rows:
            show("empty", label("Nothing has happened yet.", 19, FADED_INK), area.center, 1)
        pages = (
            ("up", -1, area.top + 116, self.top > 0, (pygame.K_UP, pygame.K_PAGEUP)),
            (
                "down",
                1,
                area.top + 552,
                self.top < self._last_top,
                (pygame.K_DOWN, pygame.K_PAGEDOWN),
            ),
        )
        for symbol, way, y, can, keys in pages:
            turn = partial(self._move, way * (self._page - 2)) if can else None
            at = (area.right - 60, y)
            self.icon_button(symbol, at, turn, keys=keys if can else (), why=no_page(way))
        close = (area.centerx, area.bottom - 54)
        self.button(
            "close", "Close", close, self.dismiss, size=(220, 52), main=True, keys=(pygame.K_l,)
        )

    def scroll(self, steps: int) -> None:
        self._move(-3 * steps)

    def _move(self, rows: int) -> None:
        self.top = max(0, min(self._last_top, self.top + rows))
