"""One thing that can be pressed to answer the present question."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from game.ecs.components import Key
from game.rules.fortress.cards import Colour


class Choice(NamedTuple):
    key: Key
    """The action that it takes, unless it has a `press`."""
    words: str
    about: str = ""
    hotkey: int | None = None
    main: bool = False
    note: str = ""
    """What it may bring, printed on the button."""
    why: str = ""
    """If given, it is disabled for this reason."""
    press: Callable[[], None] | None = None
    place: Literal["corner", "arena", "counter"] = "corner"
    """A button in the corner or under the fighters, or a card held up over the maze."""
    icon: str = ""
    cost: tuple[Colour, ...] = ()
