"""Cards, decks and characters, and the vocabulary of their effects."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal

import msgspec

from game.rules.contract import Rarity, Refusal

DECK_SIZE = 9  # CSB-1
FEWEST_MERCENARIES = 5  # CSB-2

Trigger = Literal["play", "static", "death", "leave", "kill"]
Effect = Literal[
    "damage",
    "heal",
    "coins",
    "bounce",
    "swap",
    "escape",
    "defect",
    "again",
    "tunnel",
    "tax",
    "rally",
    "echo",
    "silence",
    "charge",
]

SPELL_EFFECTS: dict[Trigger, tuple[Effect, ...]] = {"play": ("damage", "heal", "coins", "bounce")}
MERCENARY_EFFECTS: dict[Trigger, tuple[Effect, ...]] = {
    "play": ("damage", "heal", "swap"),
    "static": ("tunnel", "tax", "rally", "echo", "silence", "charge"),
    "death": ("damage", "heal", "escape"),
    "leave": ("defect",),
    "kill": ("damage", "heal", "again"),
}
COUNTED_EFFECTS: tuple[Effect, ...] = ("damage", "heal", "coins", "tax", "rally")
"""Those that take an `n`."""


class Card(msgspec.Struct, frozen=True, kw_only=True):
    """A mercenary, or a spell, whose four stats are 0."""

    id: str
    name: str
    flavour: str = ""
    cost: int
    is_spell: bool = False
    atk: int = 0
    defence: int = 0
    range: int = 0
    speed: int = 0
    trigger: Trigger | None = None
    effect: Effect | None = None
    n: int = 0
    rarity: Rarity = "common"


class Deck(msgspec.Struct, frozen=True):
    name: str
    cards: tuple[Card, ...]


class Character(msgspec.Struct, frozen=True):
    id: str
    name: str
    flavour: str = ""


def deck_faults(deck: Deck) -> Iterator[Refusal]:
    """CSB-2: 9 different cards, at least 5 of them mercenaries."""
    if len(deck.cards) != DECK_SIZE:
        yield Refusal(f"A deck has {DECK_SIZE} cards, not {len(deck.cards)}.", "CSB-2")
    for card, copies in Counter(deck.cards).items():
        if copies > 1:
            yield Refusal(f"A deck may hold only one {card.name}.", "CSB-2")
    if (hired := sum(not card.is_spell for card in deck.cards)) < FEWEST_MERCENARIES:
        yield Refusal(f"A deck needs {FEWEST_MERCENARIES} mercenaries, not {hired}.", "CSB-2")
