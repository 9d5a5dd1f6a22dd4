"""A book that lies open at two pages, with a tab for each game."""

from abc import abstractmethod
from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from game.ecs.components import Hotspot
from game.games import SPECS
from game.rules.registry import GAMES
from game.scenes.book import book_art
from game.scenes.book.book_art import LEFT, SPINE
from game.scenes.menus.controls import no_page, tabs_that_fit
from game.scenes.screen import Screen
from game.ui.input import Input, Typed
from game.ui.layout import WIDTH, spread

FOOT = 693
"""The line of buttons below the book."""
_TURNING_KEYS = {pygame.K_LEFT: pygame.K_PAGEUP, pygame.K_RIGHT: pygame.K_PAGEDOWN}
_TAB_PLACES = [(x, 25) for x in spread(5, SPINE, book_art.TAB[0] + 6)]
_ABOVE_THE_COVER = FRect(0, 0, WIDTH, 47)


class Tab(NamedTuple):
    icon: str
    title: str
    note: str
    tone: str


class OpenBook(Screen):
    """The base of a screen that shows two pages, with tabs and a way to turn them."""

    @abstractmethod
    def turn(self, spreads: int) -> None:
        """On or back, as far as the book goes."""

    @abstractmethod
    def open_tab(self, key: str, /) -> None:
        """Turns to the first page of a game, or of whatever else the tabs are."""

    def handle(self, given: Input) -> None:
        """Left and Right turn the page, unless the keyboard is picking its way over it."""
        focused = self.cursor.by_keyboard and self.cursor.over is not None
        if isinstance(given, Typed) and given.key in _TURNING_KEYS and not focused:
            given = Typed(_TURNING_KEYS[given.key])
        super().handle(given)

    def cancel(self) -> None:
        self.app.dismiss(self)

    def scroll(self, steps: int) -> None:
        self.turn(-steps)

    def show_binding(self) -> None:
        self.backdrop(book_art.open_book)
        self.stage.show("stitches", book_art.stitches(), (SPINE, LEFT.centery), 1)

    def show_tabs(self, notes: Mapping[str, str], current: str) -> None:
        """A tab for each game in `notes`, with its note after the title."""
        tabs = {x: Tab(SPECS[x].icon, GAMES[x].title, notes[x], SPECS[x].tone) for x in notes}
        self.show_tab_row(tabs, current)

    def show_tab_row(self, tabs: Mapping[str, Tab], current: str) -> None:
        shown = tabs_that_fit(self, list(tabs), current, self.open_tab, _TAB_PLACES)
        for index, (key, (x, y)) in enumerate(shown):
            is_open = key == current
            tab = book_art.tab(*tabs[key], open_=is_open)
            hot = Hotspot(partial(self.open_tab, key), (pygame.K_1 + index,), rise=0)
            at = (x, y if is_open else y + 4)
            self.stage.show(("tab", key), tab, at, 5, hot=hot, clip=_ABOVE_THE_COVER)

    def show_turners(self, open_at: int, last: int, from_spine: float) -> None:
        for symbol, way, key in (("left", -1, pygame.K_PAGEUP), ("right", 1, pygame.K_PAGEDOWN)):
            turn = partial(self.turn, way) if 0 <= open_at + way <= last else None
            at = (SPINE + from_spine * way, FOOT)
            self.icon_button(symbol, at, turn, size=46, keys=(key,), why=no_page(way))
