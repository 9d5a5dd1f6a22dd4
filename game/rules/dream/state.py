"""A run as it stands, what it asks next, and the answers. All of it is frozen."""

from random import Random
from typing import Literal

import msgspec

from game.rules.chance import derive_seed
from game.rules.crystal.cards import Deck, Hero, Member
from game.rules.dream.land import Board, Boon, Charm, Event, Foe, Rank, Room, Rule, Service, Sign

MOST_LIFE = 99
"""The most health that a crystal can have."""


class Tile(msgspec.Struct, frozen=True):
    cell: int
    exits: str
    """Some of "NESW"."""
    room: Room


class Floor(msgspec.Struct, frozen=True, kw_only=True):
    """The maze that the dreamer is in."""

    number: int
    name: str
    text: str
    look: str
    board: Board
    signs: tuple[Sign, ...]
    under: tuple[int, ...]
    """For each cell, the place of its sign in `signs`."""
    tiles: tuple[Tile, ...]
    """In the order laid. The dreamer stands on the last."""
    candle: int
    keeper: Foe


class Ware(msgspec.Struct, frozen=True, omit_defaults=True):
    """A card, a charm or a service on offer."""

    member: Member | None = None
    hero: Hero | None = None
    charm: Charm | None = None
    service: Service | None = None
    price: int = 0
    sold: bool = False


class Offer(msgspec.Struct, frozen=True, tag=True):
    """One of the wares may be taken, or from the pedlar as many as can be paid for."""

    kind: Literal["card", "charm", "forge", "pedlar", "keepsake", "lose_card"]
    wares: tuple[Ware, ...]


class Bout(msgspec.Struct, frozen=True, tag=True):
    """A match that must be played before anything else."""

    foe: Foe
    rank: Rank
    rules: tuple[Rule, ...]
    """The foe's own, and any nightmare's."""


class Scene(msgspec.Struct, frozen=True, tag=True):
    card: Event


class Told(msgspec.Struct, frozen=True, tag=True):
    """What came of an event's option."""

    card: Event
    chosen: str
    text: str


Step = Offer | Bout | Scene | Told


class Visit(msgspec.Struct, frozen=True):
    """One room on the path, for the story of the run."""

    floor: int
    room: str
    prop: str
    score: int
    met: str = ""
    """The name of its foe or event."""
    hurt: int = 0


class Terms(msgspec.Struct, frozen=True, kw_only=True):
    """What is chosen before a run."""

    seed: int
    hero: str
    depth: int = 1
    deeds: tuple[str, ...] | None = None
    """Those already done. With None, nothing is locked."""
    day: str = ""
    """The date, if it is the day's Dream."""
    bed: int | None = None
    """The seed of the campaign in whose inn it is dreamt."""


class Run(msgspec.Struct, frozen=True, kw_only=True):
    """All that there is to a run, but for a match in play."""

    terms: Terms
    deck: Deck
    life: int
    most_life: int
    floor: Floor
    sand: int = 0
    charms: tuple[Charm, ...] = ()
    todo: tuple[Step | Boon, ...] = ()
    """The first is always a step. With none, the dreamer chooses a way."""
    path: tuple[Visit, ...] = ()
    met: tuple[str, ...] = ()
    """The foes, nightmares and events so far, which do not come twice while there are others."""
    awaited: tuple[str, ...] = ()
    """Sequels to events."""
    feats: dict[str, int] = {}
    keepsakes: tuple[str, ...] = ()
    ending: Literal["", "won", "woke"] = ""

    @property
    def step(self) -> Step | None:
        return self.todo[0] if self.todo and not isinstance(self.todo[0], Boon) else None

    def chance(self, *purpose: str | int) -> Random:
        """It hangs on the place alone, so no order of choices or reopening draws anything anew."""
        here = self.floor.number, self.floor.tiles[-1].cell, len(self.todo)
        return Random(derive_seed("dream", self.terms.seed, *here, *purpose))


class Go(msgspec.Struct, frozen=True):
    cell: int


class Take(msgspec.Struct, frozen=True):
    """A ware. A new member of a full party needs the place of one who leaves."""

    index: int
    place: int | None = None


class Choose(msgspec.Struct, frozen=True):
    """One of an event's options."""

    index: int


class Swap(msgspec.Struct, frozen=True):
    """Two members change places, which matters to those who wake a neighbour."""

    first: int
    second: int


class MoveOn(msgspec.Struct, frozen=True):
    """Take nothing more, or finish reading."""


Action = Go | Take | Choose | Swap | MoveOn
