"""The chronicle, open at one chapter."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from game.content.registry import active_shelf
from game.content.shelf import Choices
from game.ecs.components import Hotspot
from game.scenes import routes, save_dialogs
from game.scenes.book.base import FOOT, OpenBook, Tab
from game.scenes.book.book_art import LEFT, RIGHT
from game.scenes.fortress.chronicle import pictures
from game.scenes.fortress.chronicle.bestiary import Bestiary
from game.scenes.fortress.chronicle.chapter import Chapter
from game.scenes.fortress.chronicle.danger import at_danger
from game.scenes.fortress.chronicle.events import BookOfEvents
from game.scenes.fortress.chronicle.runs import History, Ladder
from game.storage.chronicle import Chronicle, chronicle_file
from game.ui.app import App
from game.ui.palette import FADED_INK
from game.ui.text import Style, line, paragraph

_INDEX = FRect(LEFT.left + 30, LEFT.top + 22, LEFT.w - 74, LEFT.h - 64)
_ENTRY = FRect(RIGHT.left + 46, RIGHT.top + 22, RIGHT.w - 76, RIGHT.h - 44)


def open_book(app: App, choices: Choices | None, at_runs: bool = False) -> None:
    """With `choices`, the ladder can lead to their set-up at another level."""

    def show(chronicle: Chronicle | None) -> None:
        book = ChronicleBook(app, chronicle or Chronicle(), choices)
        app.open(book)
        book.open_tab(History.title if at_runs else Bestiary.title)

    save_dialogs.load(app, chronicle_file(app.home), "chronicle", show)


class ChronicleBook(OpenBook):
    """The screen of all that has been met and done in the fortress."""

    def __init__(self, app: App, chronicle: Chronicle, choices: Choices | None) -> None:
        cards = active_shelf("fortress").cards
        super().__init__(app)
        set_out = partial(self._set_out, choices) if choices else None
        chapters: tuple[Chapter[Any], ...] = (
            Bestiary(chronicle, cards),
            BookOfEvents(chronicle, cards),
            History(chronicle),
            Ladder(chronicle, set_out),
        )
        self._chapters = {chapter.title: chapter for chapter in chapters}
        self.chapter, self.chosen = chapters[0], 0

    @property
    def _a_page(self) -> int:
        return self.chapter.columns * self.chapter.rows

    @property
    def _last(self) -> int:
        return max(0, len(self.chapter.entries) - 1) // self._a_page

    def turn(self, spreads: int) -> None:
        was = self.chosen // self._a_page
        if (page := max(0, min(self._last, was + spreads))) != was:
            self.chosen = page * self._a_page
            self.sound("page")

    def open_tab(self, title: str) -> None:
        self.chapter = self._chapters[title]
        self.chosen = self.chapter.first
        self.sound("page")

    def compose(self) -> None:
        chapter, page = self.chapter, self.chosen // self._a_page
        self.show_binding()
        tabs = {key: Tab(x.icon, x.title, x.tally, x.tone) for key, x in self._chapters.items()}
        self.show_tab_row(tabs, chapter.title)
        if chapter.entries:
            self._show_index(page * self._a_page)
            chapter.show_entry(self, chapter.entries[self.chosen], _ENTRY)
        else:
            words = paragraph(chapter.empty, 420, Style(21, FADED_INK, "italic"))
            self.stage.show("empty", words, LEFT.center, 3)
        if self._last:
            folio = line(f"{page + 1} of {self._last + 1}", Style(16, FADED_INK, "italic"))
            self.stage.show("folio", folio, (LEFT.centerx, LEFT.bottom - 24), 3)
            self.show_turners(page, self._last, 32)
        self.button("close", "Close", (100, FOOT), self.cancel, size=(160, 46))

    def _show_index(self, first: int) -> None:
        chapter = self.chapter
        w, h = _INDEX.w // chapter.columns, _INDEX.h // chapter.rows
        for index, entry in enumerate(chapter.entries[first : first + self._a_page], first):
            row, column = divmod(index - first, chapter.columns)
            picture, stamp = chapter.thumbnail(entry, w - 12, h - 12)
            mount = pictures.mount(picture, w - 4, h - 4, stamp, index == self.chosen)
            at = (_INDEX.left + w * (column + 0.5), _INDEX.top + h * (row + 0.5))
            hot = Hotspot(self._choosing(index), rise=2)
            self.stage.show((chapter.title, index), mount, at, 3, hot=hot, fade=0.15)

    def _choosing(self, index: int) -> Callable[[], None]:
        return partial(setattr, self, "chosen", index)

    def _set_out(self, choices: Choices, length: str, level: int) -> None:
        routes.to_setup(self.app, "fortress", at_danger(choices, length, level))
