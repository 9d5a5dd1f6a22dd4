"""Controls that the menus share."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import ceil
from typing import TypeVar

from game.ecs.components import Hotspot, Key
from game.scenes.screen import Screen
from game.ui.layout import Point
from game.ui.text import fitted
from game.ui.tips import Tip
from game.ui.widgets import plaque

T = TypeVar("T")

_ARROW = 42


def spinner(
    screen: Screen,
    key: Key,
    names: Mapping[T, str],
    current: T,
    choose: Callable[[T], None],
    at: Point,
    width: float = 280,
    *,
    wraps: bool = True,
    tip: Tip | None = None,
) -> None:
    """The current value's name, between arrows that step through the values."""
    values, (x, y) = list(names), at
    index = values.index(current)

    def stepper(by: int) -> Callable[[], None] | None:
        if len(values) < 2 or not (wraps or 0 <= index + by < len(values)):
            return None
        return lambda: choose(values[(index + by) % len(values)])

    middle = width - 2 * _ARROW - 6
    name = plaque(fitted(names[current], middle - 20, 19), middle, 40)
    hot = Hotspot(stepper(1), tip=tip, rise=0, focusable=False)
    screen.stage.show((key, "value"), name, at, 50, hot=hot)
    for symbol, by in (("left", -1), ("right", 1)):
        place = (x + by * (width - _ARROW) / 2, y)
        why = "It goes no further." if len(values) > 1 else "There is no other to choose."
        screen.icon_button(symbol, place, stepper(by), size=_ARROW, key=(key, symbol), why=why)


def tabs_that_fit(
    screen: Screen,
    tabs: Sequence[T],
    current: T,
    choose: Callable[[T], None],
    places: Sequence[Point],
    width: float = 200,
) -> list[tuple[T, Point]]:
    """The tabs to show, each with its place. If there are too many, the last place pages them."""
    if len(tabs) > len(places):
        a_page = len(places) - 1
        firsts, page = tabs[::a_page], tabs.index(current) // a_page
        names = {first: f"{number} of {len(firsts)}" for number, first in enumerate(firsts, 1)}
        spinner(screen, "tabs", names, firsts[page], choose, places[-1], width)
        tabs = tabs[page * a_page :][:a_page]
    return list(zip(tabs, places, strict=False))


def no_page(way: int) -> str:
    """Why a page cannot be turned back (-1) or on (1)."""
    return f"This is the {'first' if way < 0 else 'last'} page."


class Paging:
    """Which page of a list is open. Any number may be set: `of` brings it within the list."""

    def __init__(self, page: int = 0) -> None:
        self.page, self.pages = page, 1

    def of(self, items: Sequence[T], a_page: int) -> Sequence[T]:
        """Those on the open page."""
        self.pages = max(1, ceil(len(items) / a_page))
        self.page = max(0, min(self.pages - 1, self.page))
        return items[self.page * a_page :][:a_page]

    def scroll(self, steps: int) -> None:
        self.page -= steps

    def show(self, screen: Screen, at: Point) -> None:
        """The arrows that turn the pages, if the last list had more than one."""
        if self.pages > 1:
            names = {number: f"{number + 1} of {self.pages}" for number in range(self.pages)}
            turn_to = partial(setattr, self, "page")
            spinner(screen, "page", names, self.page, turn_to, at, 200, wraps=False)
