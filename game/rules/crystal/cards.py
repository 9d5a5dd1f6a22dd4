"""Cards and decks: frozen data over a small vocabulary of effects."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import Literal, get_args

import msgspec

from game.rules.contract import Refusal

Rarity = Literal["common", "uncommon", "rare", "legendary"]
Kin = Literal["beast", "staff", "undead", "sprite"]
Trick = Literal["reroll", "raise", "lower", "flip", "set"]
Kind = Literal[
    "gold", "barrier", "heal", "attack", "drain", "tax", "energy", "damage", "direct",
    "keep", "lend", "jinx", "wake_left", "wake_right", "again",
    "reroll", "raise", "lower", "flip", "set",
]  # fmt: skip
Variable = Literal["own_barrier", "own_dice", "own_wounds", "foe_dice"]
Count = Literal[
    "beast", "staff", "undead", "sprite", "member",
    "spare_die", "die_here", "foe_member", "point",
]  # fmt: skip
Condition = Literal[
    "doubles", "trio", "behind", "bare", "foe_bare", "walled", "late",
    "alone", "crowd", "all_in", "foe_attacks", "foe_builds", "foe_earns", "foe_charges",
]  # fmt: skip
Price = Literal["gold", "barrier", "health"]
Sockets = tuple[tuple[str, tuple[int, ...]], ...]
"""Each member's id, with the numbers that it takes."""

WAKING_KINDS: tuple[Kind, ...] = ("wake_left", "wake_right", "again")
UNCOUNTED_KINDS: tuple[Kind, ...] = ("keep", *WAKING_KINDS, *get_args(Trick))
"""Those that have no amount."""
MEMBER_KINDS: tuple[Kind, ...] = ("gold", "barrier", "heal", "attack", "drain", "tax", "energy")
"""Those that change a counter."""
PARTY_KINDS: tuple[Kind, ...] = (*MEMBER_KINDS, "keep", "lend", "jinx", "wake_left", "wake_right")
SUPPORT_KINDS: tuple[Kind, ...] = ("gold", "barrier", "heal", "energy", "keep", "lend")
STRIKE_KINDS: tuple[Kind, ...] = ("attack", "tax", "drain", "jinx", "damage", "direct")
HERO_KINDS: tuple[Kind, ...] = ("gold", "barrier", "heal", "attack", "tax", "damage", "direct")
"""The plain ones, of all that a hero may have."""
DICE_CONDITIONS: tuple[Condition, ...] = ("doubles", "trio")

MIN_PARTY, MAX_PARTY = 3, 5


class Effect(msgspec.Struct, frozen=True, omit_defaults=True):
    do: Kind
    amount: int | Variable
    when: Condition | None = None
    per: Count | None = None
    grows: bool = False
    pay: Price | None = None
    price: int = 1


class Card(msgspec.Struct, frozen=True, kw_only=True):
    id: str
    name: str
    rarity: Rarity
    effects: tuple[Effect, ...]
    flavour: str = ""
    forged: int = 0
    """How often the Dream's forge has changed it."""


class Member(Card, frozen=True, kw_only=True):
    numbers: tuple[int, ...]
    trick: Trick | None = None
    kin: Kin | None = None


class Hero(Card, frozen=True, kw_only=True):
    cost: int
    barrier_look: str


class Deck(msgspec.Struct, frozen=True, dict=True):
    """A hero and a party."""

    name: str
    hero: Hero
    party: tuple[Member, ...]

    @cached_property
    def members(self) -> dict[str, Member]:
        return {member.id: member for member in self.party}

    @cached_property
    def sockets(self) -> Sockets:
        return tuple((member.id, member.numbers) for member in self.party)

    @cached_property
    def tricks(self) -> dict[str, Trick]:
        return {member.id: member.trick for member in self.party if member.trick}

    @property
    def tricksters(self) -> tuple[str, ...]:
        """The members that have a trick."""
        return tuple(self.tricks)

    @cached_property
    def wakers(self) -> bool:
        return any(e.do in WAKING_KINDS for member in self.party for e in member.effects)

    def member(self, card_id: str) -> Member | None:
        return self.members.get(card_id)

    def card(self, card_id: str) -> Card:
        return self.members.get(card_id, self.hero)


def deck_faults(deck: Deck) -> Iterator[Refusal]:
    """CC-1 and CC-2. Rarity sets no limit (CC-28)."""
    if not MIN_PARTY <= len(deck.party) <= MAX_PARTY:
        yield Refusal(
            f"A party has {MIN_PARTY} to {MAX_PARTY} members, and this has {len(deck.party)}.",
            "CC-1",
        )
    for member, copies in Counter(deck.party).items():
        if copies > 1:
            times = "twice" if copies == 2 else f"{copies} times"
            yield Refusal(f"{member.name} is in the party {times}. Keep one.", "CC-2")
