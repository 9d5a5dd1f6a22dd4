"""Cards, Duelists and decks: frozen data over a small vocabulary of triggers and effects."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Literal

import msgspec

from game.rules.contract import Rarity, Refusal

Element = Literal["fire", "wood", "earth", "water", "lightning", "metal", "light"]
Kind = Literal["weapon", "summon", "independent", "helper", "form"]
Trigger = Literal["cast", "hit", "act", "struck", "enters", "round_end", "worn"]
Status = Literal["poison", "petrify", "paralyse", "curse"]
Verb = Literal[Status, "blast", "heal", "mana", "cure", "recall", "snatch", "might", "armour"]
Pronoun = Literal["she", "he", "they"]

MAX_DECK = 30  # SD-1
MAX_COPIES = 3  # SD-2
MAX_USES = 5
MAX_EFFECTS = 3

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


class Card(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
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

    @property
    def attacks_when_cast(self) -> bool:
        return self.power > 0 and self.kind != "independent"

    @property
    def can_counter(self) -> bool:
        return self.kind in ("weapon", "summon")

    def has(self, trigger: Trigger) -> bool:
        return bool(self.effects) and trigger in [effect.on for effect in self.effects]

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


class Deck(msgspec.Struct, frozen=True):
    name: str
    duelist: Duelist
    cards: tuple[str, ...]
    """An id for each copy."""


def deck_faults(deck: Deck, cards: Mapping[str, Card]) -> Iterator[Refusal]:
    """SD-1 and SD-2: every way in which a deck breaks the limits."""
    size = len(deck.cards)
    if size > MAX_DECK:
        fix = f"Take out {size - MAX_DECK}."
        yield Refusal(f"A deck holds at most {MAX_DECK} cards, and this has {size}. {fix}", "SD-1")
    for key, copies in Counter(deck.cards).items():
        if copies > MAX_COPIES:
            reason = f"{cards[key].name} is in the deck {copies} times. Keep at most {MAX_COPIES}."
            yield Refusal(reason, "SD-2")
    weapons = [cards[key].name for key in deck.cards if cards[key].kind == "weapon"]
    if len(weapons) > size // 3:
        yield Refusal(
            f"At most a third of a deck is Weapons, and this has {len(weapons)} in {size} cards "
            f"({', '.join(dict.fromkeys(weapons))}). "
            f"Swap {len(weapons) - size // 3} of them for other cards.",
            "SD-2",
        )
