"""Cards, decks and characters, and the vocabulary of their effects."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import Literal

import msgspec

from game.rules.contract import Rarity, Refusal

DECK_SIZE = 9  # CSB-1
FEWEST_MERCENARIES = 5  # CSB-2

Trigger = Literal[
    "play", "static", "death", "leave", "kill", "attack", "move", "hold", "turn", "begin",
]  # fmt: skip
Effect = Literal[
    "damage", "heal", "coins",
    "bounce", "swap", "push", "pull", "shove", "stun", "blast",
    "escape", "defect", "recur", "steal", "withdraw", "rewind", "recall", "fetch",
    "again", "rove",
    "tunnel", "tax", "rally", "echo", "silence", "charge",
    "guard", "root", "toll", "ambush", "depot", "haste", "slip", "advance", "flank",
]  # fmt: skip

SPELL_EFFECTS: dict[Trigger, tuple[Effect, ...]] = {
    "play": (
        "damage", "heal", "coins", "bounce", "shove", "stun", "blast", "rewind", "recall", "fetch",
    ),
}  # fmt: skip
MERCENARY_EFFECTS: dict[Trigger, tuple[Effect, ...]] = {
    "play": ("damage", "heal", "swap", "push", "shove", "stun", "recall", "fetch"),
    "static": (
        "tunnel", "tax", "rally", "echo", "silence", "charge",
        "guard", "root", "toll", "ambush", "depot", "haste", "slip", "advance", "flank",
    ),
    "death": ("damage", "heal", "escape", "recur", "blast"),
    "leave": ("defect",),
    "kill": ("damage", "heal", "again", "steal", "recall"),
    "attack": ("push", "pull", "stun", "rove", "withdraw"),
    "move": ("push", "pull"),
    "hold": ("damage", "heal", "coins"),
}  # fmt: skip
NOBLE_EFFECTS: dict[Trigger, tuple[Effect, ...]] = {
    "turn": SPELL_EFFECTS["play"],
    "begin": SPELL_EFFECTS["play"],
}
"""What a house rule can give to a side itself, rather than to its mercenaries."""
COUNTED_EFFECTS: tuple[Effect, ...] = (
    "damage", "heal", "coins", "tax", "rally",
    "shove", "blast", "recall", "toll", "haste", "advance", "flank",
)  # fmt: skip
"""Those that take an `n`."""
MOVING_EFFECTS: tuple[Effect, ...] = ("push", "pull", "shove")
"""Those that send a mercenary to another grid."""
AIMED_EFFECTS: tuple[Effect, ...] = (*MOVING_EFFECTS, "bounce", "swap", "stun", "blast", "rewind")
"""Those that need a mercenary to aim at."""


class Ability(msgspec.Struct, frozen=True):
    trigger: Trigger
    effect: Effect
    n: int = 0


class Card(msgspec.Struct, frozen=True, kw_only=True, dict=True):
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
    granted: tuple[Ability, ...] = ()
    """By its side's house rules."""

    @cached_property
    def abilities(self) -> tuple[Ability, ...]:
        own = (Ability(self.trigger, self.effect, self.n),) if self.trigger and self.effect else ()
        return own + self.granted

    @cached_property
    def powers(self) -> dict[Effect, int]:
        """Each effect that it has, whatever the trigger, with the sum of its amounts."""
        powers: dict[Effect, int] = {}
        for ability in self.abilities:
            powers[ability.effect] = powers.get(ability.effect, 0) + ability.n
        return powers

    @cached_property
    def triggers(self) -> frozenset[Trigger]:
        return frozenset(ability.trigger for ability in self.abilities)

    def abilities_on(self, trigger: Trigger) -> list[Ability]:
        return [ability for ability in self.abilities if ability.trigger == trigger]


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
