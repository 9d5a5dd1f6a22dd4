"""Cards, Duelists and decks: frozen data over a small vocabulary of triggers and effects."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Literal, get_args

import msgspec

from game.rules.contract import Rarity, Refusal

Element = Literal["fire", "wood", "earth", "water", "lightning", "metal", "light"]
Kind = Literal["weapon", "summon", "independent", "helper", "form"]
Trigger = Literal[
    "cast", "hit", "act", "struck", "enters", "pass", "round_end", "worn", "stands",
    "begin", "round",
]  # fmt: skip
"""The last two are for house rules only."""
Status = Literal["poison", "petrify", "paralyse", "curse"]
Worn = Literal[
    "might", "armour", "grip", "tame", "rage", "riposte", "shelter", "haste", "pocket", "roam",
]  # fmt: skip
"""SD-37: what a form or a house rule gives a Duelist."""
Stands = Literal["guard", "rally", "squat", "thrift"]
"""SD-36: what a creature gives by standing where it does."""
Verb = Literal[
    Status, "blast", "heal", "mana", "cure", "recall", "snatch", "scorch", "wake", "pinch",
    "conjure", Worn, Stands,
]  # fmt: skip
Bluffs = Literal["never", "always", "behind", "poorer", "greedy", "first"]
Pronoun = Literal["she", "he", "they"]

MAX_DECK = 30  # SD-1
MAX_COPIES = 3  # SD-2
MAX_USES = 5
MAX_EFFECTS = 3
AIMED: tuple[Verb, ...] = ("blast", *get_args(Status))
"""The verbs that need a subject."""

# SD-23
BEATS: dict[Element, tuple[Element, ...]] = {
    "fire": ("wood",),
    "wood": ("earth",),
    "earth": ("water",),
    "water": ("fire",),
    "lightning": ("metal",),
    "metal": (),
    "light": ("fire", "wood", "earth", "water", "lightning", "metal"),
}


class Effect(msgspec.Struct, frozen=True, omit_defaults=True):
    on: Trigger
    do: Verb
    amount: int = 0
    out_of: int = 0
    """When set, a heal is the fraction `amount / out_of` of a maximum."""
    card: str = ""
    """What is conjured."""


class Card(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True, dict=True):
    """A card of any kind. A number that its kind does not use is 0."""

    id: str
    name: str
    kind: Kind
    element: Element
    cost: int
    power: int = 0
    uses: int = 0
    health: int = 0
    defence: int = 0
    effects: tuple[Effect, ...] = ()
    flavour: str = ""
    rarity: Rarity = "common"
    roams: bool = False
    """SD-35: whether it enters the slot that its player chooses."""

    @cached_property
    def standing(self) -> dict[Verb, int]:
        """What it gives all the while that it is worn or stands. A verb with no amount gives 1."""
        return {e.do: e.amount or 1 for e in self.effects if e.on in ("worn", "stands")}

    @cached_property
    def triggers(self) -> frozenset[Trigger]:
        return frozenset(effect.on for effect in self.effects)

    @cached_property
    def is_creature(self) -> bool:
        return self.kind in ("independent", "helper")

    @cached_property
    def attacks_when_cast(self) -> bool:
        return self.power > 0 and self.kind != "independent"

    @cached_property
    def can_counter(self) -> bool:
        return self.kind in ("weapon", "summon")

    def has(self, trigger: Trigger) -> bool:
        return trigger in self.triggers

    def total(self, verb: Verb) -> int:
        return sum([effect.amount for effect in self.effects if effect.do == verb])


class Duelist(msgspec.Struct, frozen=True, kw_only=True):
    id: str
    name: str
    pronoun: Pronoun
    health: int
    mana: int
    attack: int
    defence: int = 0
    aligned: tuple[Element, ...] = ()
    weak: tuple[Element, ...] = ()
    flavour: str = ""
    bluffs: Bluffs = "never"
    """SD-40: when a bot that plays this Duelist gives a false tell."""


class Deck(msgspec.Struct, frozen=True):
    name: str
    duelist: Duelist
    cards: tuple[str, ...]
    """An id for each copy."""


def deck_faults(
    deck: Deck,
    cards: Mapping[str, Card],
    *,
    most_copies: int = MAX_COPIES,
    weapon_limit: bool = True,
) -> Iterator[Refusal]:
    """SD-1 and SD-2: every way in which a deck breaks the limits."""
    size = len(deck.cards)
    if size > MAX_DECK:
        fix = f"Take out {size - MAX_DECK}."
        yield Refusal(f"A deck holds at most {MAX_DECK} cards, and this has {size}. {fix}", "SD-1")
    for key, copies in Counter(deck.cards).items():
        if copies > most_copies:
            reason = f"{cards[key].name} is in the deck {copies} times. Keep at most {most_copies}."
            yield Refusal(reason, "SD-2")
    weapons = [cards[key].name for key in deck.cards if cards[key].kind == "weapon"]
    if weapon_limit and len(weapons) > size // 3:
        yield Refusal(
            f"At most a third of a deck is Weapons, and this has {len(weapons)} in {size} cards "
            f"({', '.join(dict.fromkeys(weapons))}). "
            f"Swap {len(weapons) - size // 3} of them for other cards.",
            "SD-2",
        )
