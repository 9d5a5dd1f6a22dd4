"""The position, and what a seat sees of it. Seat 0 is red and seat 1 is blue."""

from functools import cached_property
from typing import Literal, Self

import msgspec

from game.rules.bash.board import Board
from game.rules.bash.cards import Card, Character, Deck, Effect
from game.rules.contract import Result

MAX_HEALTH = 30  # CSB-1
OPENING_HAND = 4  # CSB-1
TURN_COINS = 8  # CSB-4
CHEST = 25  # CSB-4
HAND_LIMIT = 5  # CSB-4
LAST_TURN = 40  # CSB-17

KNOCKOUT = "knockout"
TURN_LIMIT = "turn_limit"


class Setup(msgspec.Struct, frozen=True, dict=True):
    """What a match is played with. It never changes."""

    board: Board
    decks: tuple[Deck, Deck]
    characters: tuple[Character, Character]
    first: int
    """CSB-3: the seat that starts."""
    turn_one_draws: bool = True
    """CSB-4 says no. A stored match that lacks this field was played with the draw."""

    @cached_property
    def cards(self) -> dict[str, Card]:
        return {card.id: card for deck in self.decks for card in deck.cards}

    @cached_property
    def effects(self) -> frozenset[Effect | None]:
        """Those in either deck. No other is worth looking for on the map."""
        return frozenset(card.effect for card in self.cards.values())


class Unit(msgspec.Struct, frozen=True, gc=False):
    """A mercenary on the map. It gets its actions back as its owner's turn ends."""

    card: str
    seat: int
    can_move: bool = True
    can_attack: bool = True


class Pending(msgspec.Struct, frozen=True, gc=False):
    """An effect that waits to be aimed or declined: a swap, or the echo of a bounce."""

    effect: Literal["swap", "bounce"]
    card: str
    grid: int | None = None
    """Where the swapper entered."""


class Side(msgspec.Struct, gc=False):
    """All that one seat has, secrets included."""

    health: int
    hand: tuple[str, ...]
    secrets: int
    """This many cards at the front of the hand came from the shuffle, unseen by the foe."""
    deck: tuple[str | None, ...]
    """Top first. None is a shuffled card, which is chosen from `unseen` only when drawn."""
    unseen: tuple[str, ...]
    """In order of id."""

    def copy(self) -> "Side":
        return Side(self.health, self.hand, self.secrets, self.deck, self.unseen)


class SeenSide(msgspec.Struct, frozen=True, gc=False):
    """A `Side` in which the foe's secret cards are None too, and are mixed into `unseen`."""

    health: int
    hand: tuple[str | None, ...]
    secrets: int
    deck: tuple[str | None, ...]
    unseen: tuple[str, ...]


class Position(msgspec.Struct):
    """What lies open on the table. States and views both have it."""

    setup: Setup
    units: list[Unit | None]
    """The mercenary on each grid."""
    turn: int
    active: int
    coins: int
    """Those of the active seat. The other has none."""
    pending: Pending | None
    outcome: Result | None

    def card_on(self, grid: int) -> Card:
        """That of the mercenary which stands there."""
        unit = self.units[grid]
        assert unit is not None
        return self.setup.cards[unit.card]

    def is_empty(self, grid: int) -> bool:
        """Whether neither a mercenary nor a noble stands there."""
        return not self.units[grid] and grid not in self.setup.board.homes


class State(Position):
    """The true position, secrets included."""

    sides: tuple[Side, Side]

    @property
    def round(self) -> int:
        """CSB-3: the game is counted in turns, so records and reports are too."""
        return self.turn

    def copy(self) -> Self:
        red, blue = self.sides
        return type(self)(
            self.setup,
            self.units[:],
            self.turn,
            self.active,
            self.coins,
            self.pending,
            self.outcome,
            (red.copy(), blue.copy()),
        )


class View(Position):
    """The position as one seat may know it."""

    sides: tuple[SeenSide, SeenSide]
    seat: int

    @property
    def hand(self) -> tuple[str, ...]:
        """The viewer's own."""
        return tuple(filter(None, self.sides[self.seat].hand))
