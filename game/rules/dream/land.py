"""All that a dream can hold, as frozen data."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

import msgspec

from game.rules.contract import Rarity
from game.rules.crystal.cards import Deck, Kin, Member
from game.rules.crystal.house import Standing
from game.rules.event_cards import EventCard
from game.rules.house import HouseRule

DREAMER, FOE = 0, 1
"""The seats at a match."""
START, KEEPER = "start", "keeper"
"""The rooms in which a dream begins and a floor ends."""

Rule = HouseRule[Standing]
Grade = Literal["common", "uncommon", "rare", "curse"]
Rank = Literal["rival", "nightmare", "keeper"]
Mood = Literal["gloat", "wince"]
Look = Literal["quilt", "tide", "stars"]
BoonKind = Literal[
    "life", "most_life", "sand", "candle", "lose_charm", "lift_curse",
    "rival", "nightmare", "card", "charm", "forge", "pedlar", "event", "lose_card",
]  # fmt: skip
"""Those that data may name."""
Feat = Literal[
    "gold", "barrier", "heal", "energy", "attack", "drain", "waste", "pay", "buy", "wake", "grow",
    "keep", "hero", "chain", "blow", "unhurt", "floor", "forged", "charms", "sand", Kin,
]  # fmt: skip


class Boon(msgspec.Struct, frozen=True, omit_defaults=True, tag=True):
    """One thing that a room, an event or a depth does to a run."""

    do: Literal[BoonKind, "keeper", "keepsake", "descend"]
    amount: int = 1
    """By how much a counter changes, or how many there are to choose from."""
    of: str = ""
    """Narrows what is drawn: a rarity, a kind, a charm's id or a deck of events."""


Need = Literal[Kin, "cursed", "hurt", "full_party"]
Event = EventCard[Need, Boon]


class Charm(msgspec.Struct, frozen=True):
    """A house rule for the dreamer's side."""

    rule: Rule
    grade: Grade
    deed: str = ""
    """It is not found until this has been done."""


class Foe(msgspec.Struct, frozen=True, kw_only=True):
    """A dreamt rival or a keeper."""

    id: str
    name: str
    floor: int
    deck: Deck
    health: int
    dice: int
    barrier: int
    energy: int
    """What it gains each round, beside what its party brings."""
    rules: tuple[Rule, ...]
    greet: str
    win: str
    lose: str


class Dreamer(msgspec.Struct, frozen=True):
    """A hero as a run begins with them."""

    deck: Deck
    life: int
    plan: str
    charms: tuple[Charm, ...] = ()
    deed: str = ""


class Room(msgspec.Struct, frozen=True):
    """What lies on a tile."""

    id: str
    name: str
    text: str
    prop: str
    boons: tuple[Boon, ...]
    score: int = 0


class Sign(msgspec.Struct, frozen=True):
    """What is noticed of a cell before its tile is drawn."""

    name: str
    icon: str
    rooms: tuple[tuple[Room, int], ...]
    """Each with its share of the chance."""


class Board(msgspec.Struct, frozen=True):
    """A floor's plan. Cells are numbered row by row."""

    columns: int
    rows: int
    start: int
    blocked: tuple[int, ...]
    landmarks: tuple[tuple[int, Room], ...]
    """Rooms that are known from afar."""


class Storey(msgspec.Struct, frozen=True):
    """What one of the floors is dealt from."""

    name: str
    text: str
    look: Look
    candle: int
    signs: tuple[tuple[Sign, int], ...]
    boards: tuple[Board, ...]


class Service(msgspec.Struct, frozen=True):
    """Something that the pedlar sells besides cards and charms."""

    name: str
    icon: str
    price: int
    boons: tuple[Boon, ...]


class Depth(msgspec.Struct, frozen=True):
    """One step of difficulty, which every deeper one keeps."""

    name: str
    text: str
    rule: Rule | None
    against: tuple[Rank, ...]
    """The matches in which its rule holds."""
    boons: tuple[Boon, ...]
    """As the run begins."""


class Deed(msgspec.Struct, frozen=True):
    """Something to do once, which unlocks heroes or charms."""

    name: str
    text: str
    feat: Feat
    amount: int


class Scarcity(msgspec.Struct, frozen=True):
    """How often a rarity of card or a grade of charm is drawn, and the pedlar's price for it."""

    shares: tuple[int, ...]
    price: int

    def share_on(self, floor: int) -> int:
        """The last share holds for every floor after it."""
        return self.shares[min(floor, len(self.shares)) - 1]


@dataclass(frozen=True)
class Land:
    """Everything that a run draws from. What a run has drawn, it holds itself."""

    dreamers: Mapping[str, Dreamer]
    members: Mapping[str, Member]
    charms: Mapping[str, Charm]
    rivals: Mapping[str, Foe]
    keepers: Mapping[str, Foe]
    nightmares: Mapping[str, Rule]
    events: Mapping[str, Event]
    rooms: Mapping[str, Room]
    services: Mapping[str, Service]
    storeys: tuple[Storey, ...]
    depths: tuple[Depth, ...]
    deeds: Mapping[str, Deed]
    rarities: Mapping[Rarity, Scarcity]
    grades: Mapping[Grade, Scarcity]
    talk: Mapping[Mood, tuple[str, ...]]
