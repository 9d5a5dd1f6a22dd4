"""What there is to print. Every length is in millimetres."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from game.printing.pen import Pen


@dataclass(frozen=True, eq=False)
class Piece:
    """One thing to cut out. Its copies are the same object, which the file then holds once."""

    name: str
    w: float
    h: float
    draw: Callable[["Pen"], None]
    back: "Piece | None" = None
    back_matters: bool = False
    """The rules read the back, so even the ink-saving form prints it."""
    cell: float = 0
    """A board's cells, which no seam between its sheets may cross."""
    entry: str = ""
    """The id of the data that it shows, by which a mod's own pieces are picked out."""


@dataclass(frozen=True, eq=False)
class Part:
    """A line of the parts list. Its pieces are of one size, with an entry for each copy."""

    name: str
    pieces: Sequence[Piece]
    use: str = ""
    entry: str = ""
    """The id of the region or map to which all its pieces belong."""


class Note(NamedTuple):
    """A paragraph, after a few words in bold."""

    lead: str
    words: str = ""


@dataclass(frozen=True, kw_only=True)
class Kit:
    """How one game goes on paper."""

    cards: Callable[[Sequence[str]], list[Part]]
    """What to print for some collectible cards, given an id for each copy."""
    rest: Callable[[], list[Part]]
    """All else that the game needs."""
    bring: str
    """The dice, and anything else that cannot be printed."""
    advice: tuple[Note, ...]
    """How to do at a table what the screen does unasked."""
    least_copies: int = 1
