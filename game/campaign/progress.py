"""All that a campaign's file holds. A change makes a new value, so any one is safe to save."""

from collections.abc import Container
from itertools import count
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from game.content.decklists import DeckList
from game.content.text import is_blank

Difficulty = Literal["easy", "normal", "hard"]
Source = Literal["prize", "choice", "chest", "ante", "won_back", "bought", "dreamt", "plan", "gift"]
_Count = Annotated[int, Meta(ge=0)]

LONGEST_NAME = 24


class Tally(msgspec.Struct, frozen=True, omit_defaults=True):
    """The player's record against one challenge."""

    wins: _Count = 0
    losses: _Count = 0
    draws: _Count = 0
    slump: _Count = 0
    """The losses since the last win, less any that were conceded."""
    notes: dict[str, int] = {}
    """What the innkeeper counted in those losses."""


class Loot(msgspec.Struct, frozen=True):
    """A card to turn over, which is already in the binder, or else a choice of several."""

    source: Source
    cards: Annotated[tuple[str, ...], Meta(min_length=1)]

    @property
    def is_choice(self) -> bool:
        return self.source in ("choice", "plan")


class Ware(msgspec.Struct, frozen=True):
    card: str
    price: _Count


class CloseCall(msgspec.Struct, frozen=True):
    """A win, and the health that the player had left of their full amount."""

    challenge: str
    left: _Count
    full: Annotated[int, Meta(ge=1)]


class Bout(msgspec.Struct, frozen=True):
    """The match on the table."""

    challenge: str
    game: str
    stake: str | None
    """CP-11: the card that a loss forfeits."""
    sitting: Any
    """`Sitting.frozen()`. It is decoded only when the campaign is opened."""
    mod: str = ""
    """The name of the mod that the challenge came from, if any."""
    deck: tuple[str, ...] = ()
    """The player's cards in it, each once."""


class Progress(msgspec.Struct, frozen=True, kw_only=True):
    """All that a campaign's file holds."""

    name: str
    seed: int
    difficulty: Difficulty = "normal"
    ante: bool = False
    coins: _Count = 0
    matches: _Count = 0
    """How many have been settled. It seeds the next match and its loot."""
    cards: tuple[str, ...] = ()
    """In the order won. One that this version does not know stays here."""
    forfeits: dict[str, str] = {}
    """Each card lost to the ante, and the challenge that holds it."""
    decks: dict[str, tuple[DeckList, ...]] = {}
    """A table is here from the moment that it opens."""
    chosen: dict[str, str] = {}
    """The name of the deck that the player takes to each table."""
    tallies: dict[str, Tally] = {}
    loot: tuple[Loot, ...] = ()
    stock: tuple[str, ...] = ()
    beats: tuple[str, ...] = ()
    lessons: tuple[str, ...] = ()
    bout: Bout | None = None
    put_by: tuple[Bout, ...] = ()
    """Unfinished matches that wait for their mod to be on again."""
    borrowed: dict[str, str] = {}
    """The loan chosen at each table that has several."""
    plan: str = ""
    """The hero who was taken to open a new plan (CP-19)."""
    held: str = ""
    bargain: Ware | None = None
    """The card that the merchant keeps back, and the one that he has marked down."""
    pages: tuple[str, ...] = ()
    """The binder's pages that have been stamped."""
    played: dict[str, _Count] = {}
    """How many matches each card has been taken to."""
    board: tuple[str, ...] = ()
    claimed: tuple[str, ...] = ()
    torn: tuple[str, ...] = ()
    """The bounties that hang now, those paid for, and those put back in the pile."""
    met: tuple[str, ...] = ()
    """The bounties and favours that are done, and not yet paid or thanked for."""
    talks: dict[str, _Count] = {}
    """How many steps of each regular's story have been told."""
    closest: CloseCall | None = None

    def tally(self, challenge: str) -> Tally:
        return self.tallies.get(challenge, Tally())


def game_of(card: str) -> str:
    return card.partition("/")[0]


def tidy_name(typed: str) -> str:
    """A typed name as one short line that any file and font can hold, or "" if it is blank.

    >>> tidy_name("  Zoë\\tthe\\x00 Bold\\n")
    'Zoë the Bold'
    """
    printable = "".join(letter for letter in typed if letter.isprintable() or letter.isspace())
    name = " ".join(printable.split())[:LONGEST_NAME].rstrip()
    return "" if is_blank(name) else name


def unused_name(name: str, taken: Container[str]) -> str:
    """
    >>> unused_name("Foxes", ["Foxes", "Foxes 2"])
    'Foxes 3'
    """
    ends = (f" {number}" * (number > 1) for number in count(1))
    names = (name[: LONGEST_NAME - len(end)].rstrip() + end for end in ends)
    return next(each for each in names if each not in taken)
