"""The position, and what a seat sees of it. Seat 0 is red and seat 1 is blue."""

from functools import cached_property
from typing import Self

import msgspec

from game.rules.bash.board import Board
from game.rules.bash.cards import NOBLE_EFFECTS, Ability, Card, Character, Deck, Effect
from game.rules.bash.house import CHEST as CHEST
from game.rules.bash.house import HAND_LIMIT as HAND_LIMIT
from game.rules.bash.house import LAST_TURN as LAST_TURN
from game.rules.bash.house import LONGEST, Figures, Roster, Rosters
from game.rules.bash.house import MAX_HEALTH as MAX_HEALTH
from game.rules.bash.house import OPENING_HAND as OPENING_HAND
from game.rules.bash.house import TURN_COINS as TURN_COINS
from game.rules.contract import Result
from game.rules.house import House, HouseRule, Moments

KNOCKOUT = "knockout"
TURN_LIMIT = "turn_limit"
NO_END = "no_end"

HOUSE = "house:"
"""Where a card's id may stand, a house rule's id follows this."""
DECOY = Card(id="", name="", cost=1, defence=1)
"""A mercenary with nothing to it, which previews stand on a grid to see who could attack there."""


class Setup(msgspec.Struct, frozen=True, dict=True):
    """What a match is played with. It never changes."""

    board: Board
    decks: tuple[Deck, Deck]
    characters: tuple[Character, Character]
    first: int
    """CSB-3: the seat that starts."""
    turn_one_draws: bool = True
    """CSB-4 says no. A stored match that lacks this field was played with the draw."""
    house: tuple[HouseRule[Ability], ...] = ()

    @cached_property
    def cards(self) -> dict[str, Card]:
        return {card.id: card for deck in self.decks for card in deck.cards}

    @cached_property
    def effects(self) -> frozenset[Effect | None]:
        """Those in either deck or any house rule. No other is worth looking for on the map."""
        return frozenset(ability.effect for ability in self._abilities)

    @cached_property
    def alters_moves(self) -> bool:
        """Whether anything but speed and the empty grids could decide where a mercenary goes."""
        return not self.effects.isdisjoint(("root", "haste", "slip", "toll"))

    @cached_property
    def has_turn_effects(self) -> bool:
        """Whether anything could be due as a turn begins."""
        return any(ability.trigger in ("hold", *NOBLE_EFFECTS) for ability in self._abilities)

    @property
    def _abilities(self) -> list[Ability]:
        held = [ability for card in self.cards.values() for ability in card.abilities]
        return held + [ability for rule in self.house for ability in rule.effects]

    @cached_property
    def terms(self) -> House[Figures, Ability]:
        return House(self.house, Figures())

    @cached_property
    def rosters(self) -> Rosters:
        return Rosters(self.cards | {DECOY.id: DECOY}, self.terms)

    @property
    def clock(self) -> bool:
        """Whether health decides after the last turn (CSB-17), or it is a draw (CSB-28)."""
        return self.terms[0, ()].figures.clock

    @cached_property
    def last_turn(self) -> int:
        return self.terms[0, ()].figures.last_turn if self.clock else LONGEST

    def name_of(self, source: str) -> str:
        """Of a card or a house rule."""
        rules = (rule.name for rule in self.house if HOUSE + rule.id == source)
        return next(rules, None) or self.cards[source].name


class Unit(msgspec.Struct, frozen=True, gc=False):
    """A mercenary on the map. It gets its actions back as its owner's turn ends."""

    card: str
    seat: int
    can_move: bool = True
    can_attack: bool = True


class Pending(msgspec.Struct, frozen=True, gc=False):
    """An effect that is due. The one that a position holds waits for the active seat's choice."""

    effect: Effect
    card: str
    """The card or house rule that it comes from."""
    grid: int | None = None
    """Where that card's mercenary stands."""
    n: int = 0
    target: int | None = None
    """The mercenary that it falls on, once that is settled. It cannot then be declined."""
    then: tuple["Pending", ...] = ()
    """Those that are due after it."""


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


class _Reached(msgspec.Struct, kw_only=True):
    """A base of its own, so that the field is a keyword and comes after every subclass's."""

    moments: tuple[Moments, Moments] = ((), ())
    """Those that each seat has reached, of the moments that its house rules name."""


class Position(_Reached):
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

    @property
    def cards(self) -> tuple[Roster, ...]:
        """For each seat, every card as its house rules have it."""
        return self.setup.rosters[self.moments]

    def figures(self, seat: int) -> Figures:
        return self.setup.terms[seat, self.moments[seat]].figures

    def note_moments(self, seat: int, *reached: str) -> None:
        red, blue = self.moments
        self.moments = (red, blue + reached) if seat else (red + reached, blue)

    def card_of(self, unit: Unit) -> Card:
        return self.setup.rosters[self.moments][unit.seat][unit.card]

    def card_on(self, grid: int) -> Card:
        """That of the mercenary which stands there."""
        unit = self.units[grid]
        assert unit is not None
        return self.card_of(unit)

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
            moments=self.moments,
        )


class View(Position):
    """The position as one seat may know it."""

    sides: tuple[SeenSide, SeenSide]
    seat: int

    @property
    def hand(self) -> tuple[str, ...]:
        """The viewer's own."""
        return tuple(filter(None, self.sides[self.seat].hand))
