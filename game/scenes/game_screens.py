"""How a game presents itself to the menus."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from game.content.shelf import Choices
from game.ecs.stage import Stage
from game.scenes.screen import Screen
from game.scenes.table.host import Host
from game.storage.sittings import Sitting
from game.ui.app import App
from game.ui.picture import Picture
from game.ui.tips import Tip


class Pointer(NamedTuple):
    """A point under an icon, such as one of the six things that a newcomer must know."""

    icon: str
    title: str
    words: str


class Plate(NamedTuple):
    """The picture at the head of a section of the rulebook: pieces in a row."""

    caption: str
    pieces: tuple[Picture, ...]


class NextStep(NamedTuple):
    """A match that is offered beside the rematch."""

    label: str
    about: str
    choices: Choices


class Epilogue(NamedTuple):
    show: Callable[[Screen, FRect], None]
    """Fills the result's panel, in place of the players' faces."""
    next_step: NextStep | None


class Journal(NamedTuple):
    """What a game keeps from one match to the next, beside the record of wins."""

    name: str
    note: Callable[[App, Sitting], None]
    """Is called after every decision."""
    open: Callable[[App, Choices | None, bool], None]
    """Is given the set-up that it may change, and whether to open at the latest match."""
    ending: Callable[[App, Sitting], Epilogue]


@dataclass(frozen=True, kw_only=True)
class GameScreens:
    table: Callable[[App, Host], Screen]
    blurb: str
    deck_word: str
    """What a seat brings: "Deck", "Hero" or the like."""
    preview: Callable[[Stage, str, FRect], None]
    """Shows the deck with that id inside an area of the set-up screen."""
    card: Callable[[str], Picture]
    """The face of the collectible card with that id."""
    card_tip: Callable[[str], Tip]
    primer: tuple[Pointer, ...]
    controls: str
    plates: Callable[[], dict[str, Plate]]
    """By the title of the section."""
    option_picture: Callable[[str, str, float], Picture | None] = lambda key, value, width: None
    """What the set-up screen shows, so wide, for an option's value. At most one option has one."""
    journal: Journal | None = None
