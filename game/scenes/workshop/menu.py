"""A choice among the words that a card may use, each beside its meaning."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from game.scenes.menus.controls import Paging
from game.scenes.overlay import Overlay
from game.ui.app import App
from game.ui.text import Style, paragraph

T = TypeVar("T")

_MOST_IN_A_COLUMN, _A_PAGE = 8, 12
_BUTTON = 210


class Item(NamedTuple, Generic[T]):
    value: T
    words: str
    meaning: str


class Menu(Overlay, Generic[T]):
    """A panel from which one item is chosen."""

    def __init__(
        self, app: App, title: str, items: Sequence[Item[T]], current: T, then: Callable[[T], None]
    ) -> None:
        super().__init__(app)
        self._title, self._items, self._current, self._then = title, items, current, then
        place = next((n for n, item in enumerate(items) if item.value == current), 0)
        self._paging = Paging(place // _A_PAGE)

    def scroll(self, steps: int) -> None:
        self._paging.scroll(steps)

    def compose(self) -> None:
        columns = 1 if len(self._items) <= _MOST_IN_A_COLUMN else 2
        rows = -(-min(len(self._items), _A_PAGE) // columns)
        across, down = (790, 62) if columns == 1 else (590, 82)
        area = self.panel(self._title, across * columns + 70, rows * down + 196)
        for index, (value, words, meaning) in enumerate(self._paging.of(self._items, _A_PAGE)):
            column, row = divmod(index, rows)
            x, y = area.left + 44 + column * across, area.top + 92 + (row + 0.5) * down
            self.button(
                ("item", value),
                words,
                (x + _BUTTON / 2, y),
                partial(self._choose, value),
                size=(_BUTTON, 50),
                main=value == self._current,
            )
            text = paragraph(meaning, across - _BUTTON - 34, Style(17), "left")
            self.stage.show(("meaning", index), text, (x + _BUTTON + 14, y - 2), anchor="midleft")
        self.button(
            "cancel", "Cancel", (area.centerx, area.bottom - 58), self.dismiss, size=(180, 50)
        )
        self._paging.show(self, (area.right - 170, area.bottom - 58))

    def _choose(self, value: T) -> None:
        self._then(value)
        self.dismiss()
