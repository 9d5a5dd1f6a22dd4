"""The position, what a seat sees of it, and the moves."""

from functools import cached_property
from typing import Annotated, Self, cast

import msgspec
from msgspec.structs import replace

from game.rules.contract import Action, Result
from game.rules.crystal.cards import Deck, Trick
from game.rules.crystal.house import CLOSING_TIME as CLOSING_TIME
from game.rules.crystal.house import LAST_ORDERS as LAST_ORDERS
from game.rules.crystal.house import MAX_BARRIER as MAX_BARRIER
from game.rules.crystal.house import MAX_DICE as MAX_DICE
from game.rules.crystal.house import MAX_HEALTH as MAX_HEALTH
from game.rules.crystal.house import TABLE_DICE, USUAL, Figures, Standing
from game.rules.house import House, HouseRule, Moments

HOUSE = "house:"
"""Where a card's id may stand, a house rule's id follows this."""

Dice = tuple[int, ...]


class Assign(Action, frozen=True):
    """Put dice on a member. Dice are named by face, lowest first."""

    member: str
    dice: Dice


class Ready(Action, frozen=True):
    """Lock the assignment."""


class UseTrick(Action, frozen=True, omit_defaults=True):
    """Change a die that shows this face."""

    member: str
    die: int
    to: int | None = None
    """The face that it is to show, if the trick is to set it."""


class Keep(Action, frozen=True):
    """Use no more tricks this round."""


Move = Assign | Ready | UseTrick | Keep


class Setup(msgspec.Struct, frozen=True, dict=True):
    """The decks, the order of the heroes and the house rules."""

    decks: tuple[Deck, Deck]
    human: int | None = None
    """CC-22: the seat in the human's place in NPC mode. None is duel mode."""
    house: tuple[HouseRule[Standing], ...] = ()
    alternates: bool = False
    """Whether the seat that locked last goes first next round, which saves a hand-over."""

    def opener(self, round_number: int) -> int:
        """The seat that assigns and locks first. CC-9 keeps that from mattering."""
        return (round_number + 1) % 2 if self.alternates else 0

    @cached_property
    def terms(self) -> House[Figures, Standing]:
        return House((replace(rule, id=HOUSE + rule.id) for rule in self.house), USUAL)

    def tricks(self, seat: int, moments: Moments) -> dict[str, Trick]:
        """By the member or house rule that gives each."""
        given = self.decks[seat].tricks
        if not self.house:
            return given
        standing = self.terms[seat, moments].effects
        return given | {source: cast(Trick, e.do) for source, e in standing if e.on == "roll"}

    def name_of(self, seat: int, source: str) -> str:
        """Of a card or a house rule."""
        rules = (rule.name for rule in self.house if HOUSE + rule.id == source)
        return next(rules, None) or self.decks[seat].card(source).name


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
    kept: Dice = ()
    """Faces that join the next roll."""
    lent: int = 0
    """How many more dice the next roll has. A jinx makes it negative."""
    grown: tuple[str, ...] = ()
    """Each card that grows, once for each time that it has."""
    moments: Moments = ()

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
            self.kept,
            self.lent,
            self.grown,
            self.moments,
        )

    def to_roll(self) -> int:
        """CC-36: how many dice the next round throws, beside those that are kept."""
        if not (self.lent or self.kept):
            return self.dice
        return max(1, min(self.dice + self.lent, TABLE_DICE - len(self.kept)))

    def free_dice(self) -> Dice:
        """The faces not yet placed, lowest first."""
        free = sorted(self.roll)
        for placement in self.placed:
            for face in placement.dice:
                free.remove(face)
        return tuple(free)


class _Position:
    """What a state and a view can both say of the terms that a seat plays by."""

    __slots__ = ()
    setup: Setup
    sides: tuple[Side, Side]
    round: int
    turn: int

    def has_locked(self, seat: int) -> bool:
        return seat == self.setup.opener(self.round) != self.turn

    def figures(self, seat: int) -> Figures:
        setup = self.setup
        return setup.terms[seat, self.sides[seat].moments].figures if setup.house else USUAL

    def standing(self, seat: int) -> tuple[tuple[str, Standing], ...]:
        setup = self.setup
        return setup.terms[seat, self.sides[seat].moments].effects if setup.house else ()

    def tricks(self, seat: int) -> dict[str, Trick]:
        return self.setup.tricks(seat, self.sides[seat].moments)

    def hero_cost(self, seat: int) -> int:
        cost = self.setup.decks[seat].hero.cost
        return max(1, cost + self.figures(seat).hero_surcharge) if self.setup.house else cost

    def die_price(self, seat: int) -> int:
        """0 if the seat can buy no more."""
        dice, figures = self.sides[seat].dice, self.figures(seat)
        return max(1, dice + figures.die_surcharge) if dice < figures.most_dice else 0

    @property
    def last_orders(self) -> bool:
        figures = self.figures(0)
        return figures.clock and self.round >= figures.last_orders


class State(msgspec.Struct, _Position):
    """The true position, both sides' placements included."""

    setup: Setup
    sides: tuple[Side, Side]
    round: int = 1
    turn: Annotated[int, msgspec.Meta(ge=0, le=1)] = 0
    """The seat that is assigning."""
    outcome: Result | None = None

    def copy(self) -> Self:
        sides = (self.sides[0].copy(), self.sides[1].copy())
        return type(self)(self.setup, sides, self.round, self.turn, self.outcome)


class View(msgspec.Struct, _Position):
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
