"""The position, what a seat sees of it, and the moves."""

from typing import Self

import msgspec

from game.rules.contract import Action, Result
from game.rules.crystal.cards import Deck

MAX_HEALTH = 5  # CC-3, CC-5
MAX_BARRIER = 5  # CC-4
MAX_DICE = 6  # CC-12
LAST_ORDERS = 10  # CC-23
CLOSING_TIME = 15  # CC-24

Dice = tuple[int, ...]


class Assign(Action, frozen=True):
    """Put dice on a member. Dice are named by face, lowest first."""

    member: str
    dice: Dice


class Ready(Action, frozen=True):
    """Lock the assignment."""


class UseTrick(Action, frozen=True):
    """Change a die that shows this face."""

    member: str
    die: int


class Keep(Action, frozen=True):
    """Use no more tricks this round."""


Move = Assign | Ready | UseTrick | Keep


class Setup(msgspec.Struct, frozen=True):
    decks: tuple[Deck, Deck]
    human: int | None = None
    """CC-22: the seat in the human's place in NPC mode. None is duel mode."""


class Side(msgspec.Struct, gc=False):
    """All that one seat has. CC-3 and CC-5 give the starting values."""

    health: int = MAX_HEALTH
    barrier: int = 2
    gold: int = 0
    energy: int = 0
    dice: int = 2
    roll: Dice = ()
    placed: tuple[Assign, ...] = ()
    tricks: tuple[str, ...] = ()
    """The members whose tricks are still to be used or passed up this round."""

    def copy(self) -> "Side":
        return Side(
            self.health,
            self.barrier,
            self.gold,
            self.energy,
            self.dice,
            self.roll,
            self.placed,
            self.tricks,
        )

    def free_dice(self) -> Dice:
        """The faces not yet placed, lowest first."""
        free = sorted(self.roll)
        for placement in self.placed:
            for face in placement.dice:
                free.remove(face)
        return tuple(free)


class State(msgspec.Struct):
    """The true position, both sides' placements included."""

    setup: Setup
    sides: tuple[Side, Side]
    round: int = 1
    turn: int = 0
    """Seat 0 assigns and locks, then seat 1. CC-9 keeps that order from mattering."""
    outcome: Result | None = None

    def copy(self) -> Self:
        sides = (self.sides[0].copy(), self.sides[1].copy())
        return type(self)(self.setup, sides, self.round, self.turn, self.outcome)


class View(msgspec.Struct):
    """The whole position, less the foe's placements (CC-9)."""

    seat: int
    setup: Setup
    sides: tuple[Side, Side]
    round: int
    turn: int
    outcome: Result | None

    @property
    def own(self) -> Side:
        return self.sides[self.seat]

    @property
    def deck(self) -> Deck:
        return self.setup.decks[self.seat]
