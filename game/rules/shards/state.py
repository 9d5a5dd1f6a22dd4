"""The position, and what a seat sees of it."""

from typing import Literal

import msgspec

from game.rules.contract import Result
from game.rules.house import Moments, Terms
from game.rules.shards.cards import Effect, Status, Verb
from game.rules.shards.house import LAST_ROUND as LAST_ROUND
from game.rules.shards.house import USUAL, Figures
from game.rules.shards.house import ZONES as ZONES
from game.rules.shards.moves import Sign, Target
from game.rules.shards.setup import Level as Level
from game.rules.shards.setup import Setup as Setup
from game.rules.shards.setup import Vying as Vying
from game.rules.shards.steps import Step

MAX_PLAYERS = 4
RUNS_AWAY_AT = 2  # SD-7
CAPTURE_COST = 1  # SD-17

Phase = Literal["act", "counter", "curse", "rival", "throw"]
Purpose = Literal["shards", "paralysis", "snatch"]
Manner = Literal["weapon", "summon", "capture", "creature", "block", "ward"]

DUELISTS = tuple(Target(seat) for seat in range(MAX_PLAYERS))
SLOTS = tuple(tuple(Target(seat, slot) for slot in range(ZONES)) for seat in range(MAX_PLAYERS))


class Held(msgspec.Struct, frozen=True, gc=False):
    """A card in a zone. `uses` is what a Weapon has left, and 0 for any other card."""

    card: str
    uses: int = 0


class Form(msgspec.Struct, frozen=True, gc=False):
    card: str
    health: int


class Captive(msgspec.Struct, frozen=True, gc=False):
    card: str
    owner: int


class Shard(msgspec.Struct, frozen=True, gc=False):
    """SD-25: `mana` is 1, 3 or 5. An old shard vanishes after this round's vying."""

    mana: int
    old: bool = False


class Creature(msgspec.Struct, gc=False):
    """A summoned card in play."""

    card: str
    health: int
    ready: bool = False
    """Only an Independent is ever ready."""
    statuses: tuple[Status, ...] = ()

    def copy(self) -> "Creature":
        return Creature(self.card, self.health, self.ready, self.statuses)


class Player(msgspec.Struct, gc=False):
    """All that one seat has."""

    health: int
    mana: int
    deck: list[str]
    """Sorted: a deck is shuffled before any card leaves it, so it never has an order to know."""
    zones: list[Held | None]
    slots: list[Creature | None]
    discards: tuple[str, ...] = ()
    """Oldest first."""
    form: Form | None = None
    statuses: tuple[Status, ...] = ()
    cursed_zones: tuple[int, ...] = ()
    idle: int = 0
    captives: tuple[Captive, ...] = ()
    signs: tuple[Sign, ...] = ()
    """Picked for the open vie. The game's only secret."""
    out: bool = False
    moments: Moments = ()

    def copy(self) -> "Player":
        return Player(
            self.health,
            self.mana,
            self.deck[:],
            self.zones[:],
            [creature and creature.copy() for creature in self.slots],
            self.discards,
            self.form,
            self.statuses,
            self.cursed_zones,
            self.idle,
            self.captives,
            self.signs,
            self.out,
            self.moments,
        )

    def held(self, zone: int) -> Held:
        held = self.zones[zone]
        assert held is not None
        return held

    def creature(self, slot: int) -> Creature:
        creature = self.slots[slot]
        assert creature is not None
        return creature


class Link(msgspec.Struct, frozen=True, gc=False):
    """One card in the counter chain. A block, or a ward (a Summon with no power), has no target."""

    seat: int
    place: int
    """The slot of a creature, or else the zone that the card was played from."""
    card: str
    manner: Manner
    target: Target | None

    @property
    def attacker(self) -> Target:
        return SLOTS[self.seat][self.place] if self.manner == "creature" else DUELISTS[self.seat]


class Vie(msgspec.Struct, frozen=True):
    """An open vie: each of `seats` picks `throws` of `signs`, in that order of seats."""

    purpose: Purpose
    seats: tuple[int, ...]
    signs: tuple[Sign, ...]
    throws: int
    actor: Target | None = None
    """Who began a vie outside the Vying Phase."""


class State(msgspec.Struct):
    """The true position, and the work that is waiting on a decision."""

    setup: Setup
    players: list[Player]
    pool: list[Shard]
    """In the order of SD-28: largest first, then oldest."""
    agenda: list[Step]
    """What is still to do, with the next step last."""
    round: int = 0
    lead: int = 0
    turn: int = 0
    """Whose turn it is. Another seat may be the one `asked`."""
    played: bool = False
    """SD-8: whether this turn has had a play."""
    phase: Phase | None = None
    """The kind of decision that is awaited. None once the game is over."""
    asked: int = 0
    chain: tuple[Link, ...] = ()
    vie: Vie | None = None
    cursing: int | None = None
    """The seat whose zones are being chosen in the `curse` phase."""
    outcome: Result | None = None
    again: str = ""
    """SD-37: the form or house rule whose haste has earned this turn's player another."""

    def copy(self) -> "State":
        """Always a `State`, so a view's copy is a position that the rules can run."""
        return State(
            self.setup,
            [player.copy() for player in self.players],
            self.pool[:],
            self.agenda[:],
            self.round,
            self.lead,
            self.turn,
            self.played,
            self.phase,
            self.asked,
            self.chain,
            self.vie,
            self.cursing,
            self.outcome,
            self.again,
        )

    def ask(self, seat: int, phase: Phase) -> None:
        self.asked, self.phase = seat, phase

    def do_next(self, *steps: Step) -> None:
        """Puts steps, in the order given, ahead of all that is on the agenda."""
        self.agenda += steps[::-1]

    def living_from(self, seat: int) -> list[int]:
        """The seats still playing, in turn order, starting at `seat` or the next after it."""
        living = []
        for other in self.setup.turns_from[seat]:
            if not self.players[other].out:
                living.append(other)
        return living

    def rivals(self, seat: int) -> list[int]:
        living = self.living_from(seat)
        return living if self.players[seat].out else living[1:]

    def body(self, target: Target) -> Player | Creature:
        """Whatever holds the target's health and statuses."""
        player = self.players[target.seat]
        return player if target.slot is None else player.creature(target.slot)

    def creature_card(self, target: Target) -> str | None:
        return None if target.slot is None else self.players[target.seat].creature(target.slot).card

    def terms(self, seat: int) -> Terms[Figures, Effect]:
        return self.setup.terms[seat, self.players[seat].moments]

    def figures(self, seat: int) -> Figures:
        setup = self.setup
        return setup.terms[seat, self.players[seat].moments].figures if setup.house else USUAL

    def worn(self, seat: int, verb: Verb) -> int:
        """How much of a `Worn` verb the seat's form and house rules give."""
        form = self.players[seat].form
        total = self.setup.cards[form.card].standing.get(verb, 0) if form else 0
        if self.setup.house:
            total += sum([e.amount or 1 for _, e in self.terms(seat).effects if e.do == verb])
        return total

    def giver(self, seat: int, verb: Verb) -> str:
        """The form or house rule that gives the seat a `Worn` verb, if any does."""
        form = self.players[seat].form
        if form and verb in self.setup.cards[form.card].standing:
            return form.card
        effects = self.terms(seat).effects if self.setup.house else ()
        return next((rule for rule, e in effects if e.do == verb), "") if effects else ""


class View(State, kw_only=True):
    """The whole position, less the signs of other seats (SD-28)."""

    seat: int

    @property
    def own(self) -> Player:
        return self.players[self.seat]
