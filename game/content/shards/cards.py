"""Shard Duel's cards and Duelists, as a file gives them."""

from typing import Annotated

import msgspec
from msgspec import Meta

from game.content.faults import Faults, Place
from game.content.shapes import Line, Name
from game.content.shards.effects import MAX_AMOUNT, EffectEntry, card_effects
from game.rules.contract import Rarity
from game.rules.shards.cards import (
    MAX_EFFECTS,
    MAX_USES,
    Bluffs,
    Card,
    Duelist,
    Element,
    Kind,
    Pronoun,
)

_Amount = Annotated[int, Meta(ge=0, le=MAX_AMOUNT)]

# For each kind of card: the numbers that it must have, and those that it may have.
_NUMBERS: dict[Kind, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "weapon": (("power", "uses"), ()),
    "summon": ((), ("power",)),
    "independent": (("power", "health"), ("defence",)),
    "helper": (("health",), ("defence",)),
    "form": (("health",), ()),
}


class CardEntry(msgspec.Struct):
    name: Name
    kind: Kind
    element: Element
    cost: _Amount
    power: _Amount = 0
    uses: Annotated[int, Meta(ge=0, le=MAX_USES)] = 0
    health: _Amount = 0
    defence: _Amount = 0
    roams: bool = False
    effects: Annotated[list[EffectEntry], Meta(max_length=MAX_EFFECTS)] = []
    flavour: Line = ""
    rarity: Rarity = "common"


class DuelistEntry(msgspec.Struct):
    name: Name
    pronoun: Pronoun
    health: Annotated[int, Meta(ge=2, le=MAX_AMOUNT)]  # 1 would be 0 at the low level
    mana: _Amount
    attack: _Amount
    defence: _Amount = 0
    aligned: tuple[Element, ...] = ()
    weak: tuple[Element, ...] = ()
    bluffs: Bluffs = "never"
    flavour: Line = ""


def read_duelist(key: str, entry: DuelistEntry, place: Place, faults: Faults) -> Duelist:
    for element in dict.fromkeys(entry.weak):
        if element in entry.aligned:
            faults.add(place / "weak", f"{element!r} is in 'aligned' too. Keep it in one list.")
    return Duelist(id=key, **msgspec.structs.asdict(entry))


def read_card(key: str, entry: CardEntry, place: Place, faults: Faults) -> Card:
    needed, optional = _NUMBERS[entry.kind]
    for number in ("power", "uses", "health", "defence"):
        if number in needed and not getattr(entry, number):
            faults.add(place / number, f"every {entry.kind} needs {number}. Give it 1 or more.")
        elif number not in needed + optional and getattr(entry, number):
            faults.add(place / number, f"no {entry.kind} has {number}. Remove it.")
    effects = card_effects(entry.effects, entry.kind, entry.power, place / "effects", faults)
    card = Card(id=key, **{**msgspec.structs.asdict(entry), "effects": effects})
    if card.roams and not card.is_creature:
        faults.add(place / "roams", f"no {entry.kind} enters a slot. Remove it.")
    return card
