"""Cards, characters and decks, from data/bash."""

from collections.abc import Mapping
from typing import Annotated

import msgspec
from msgspec import Meta

from game.content.faults import Faults, Place
from game.content.files import Entries
from game.content.house_rules import Vocabulary
from game.content.shapes import Line, Name
from game.rules.bash.cards import (
    COUNTED_EFFECTS,
    MERCENARY_EFFECTS,
    NOBLE_EFFECTS,
    SPELL_EFFECTS,
    Ability,
    Card,
    Character,
    Deck,
    Effect,
    Trigger,
    deck_faults,
)
from game.rules.bash.house import CHEST, MAX_HEALTH, MOMENTS, Figures
from game.rules.contract import Rarity
from game.rules.phrases import listed

_Roads = Annotated[int, Meta(ge=0, le=9)]


class _Ability(msgspec.Struct):
    trigger: Trigger
    effect: Effect
    n: Annotated[int, Meta(ge=1, le=MAX_HEALTH)] | None = None


class _Named(msgspec.Struct, kw_only=True):
    name: Name
    flavour: Line = ""


class _CardEntry(_Named, kw_only=True):
    rarity: Rarity = "common"


class _SpellEntry(_CardEntry, kw_only=True):
    cost: Annotated[int, Meta(ge=0, le=CHEST)]
    ability: _Ability


class _MercenaryEntry(_CardEntry, kw_only=True):
    cost: Annotated[int, Meta(ge=1, le=CHEST)]  # a free one could make a turn endless
    atk: Annotated[int, Meta(ge=0, le=MAX_HEALTH)]
    defence: Annotated[int, Meta(ge=1, le=MAX_HEALTH)] = msgspec.field(name="def")
    range: _Roads
    speed: _Roads
    ability: _Ability | None = None


class DeckEntry(msgspec.Struct):
    name: Name
    cards: list[str]
    plan: Line = ""
    starter: bool = False


def read_characters(entries: Entries) -> dict[str, Character]:
    found = entries.each("character", _Named)
    return {key: Character(key, entry.name, entry.flavour) for key, entry, _ in found}


def read_cards(entries: Entries) -> dict[str, Card]:
    faults, cards = entries.faults, {}
    for key, hired, place in entries.each("mercenary", _MercenaryEntry):
        card = Card(
            id=key,
            name=hired.name,
            flavour=hired.flavour,
            cost=hired.cost,
            atk=hired.atk,
            defence=hired.defence,
            range=hired.range,
            speed=hired.speed,
            rarity=hired.rarity,
        )
        cards[key] = _with_ability(card, hired.ability, place / "ability", faults)
    for key, spell, place in entries.each("spell", _SpellEntry):
        if key in cards:
            faults.add(place, "a mercenary has this id too. Give each card its own.")
        card = Card(
            id=key,
            name=spell.name,
            flavour=spell.flavour,
            cost=spell.cost,
            is_spell=True,
            rarity=spell.rarity,
        )
        cards[key] = _with_ability(card, spell.ability, place / "ability", faults)
    return cards


def _with_ability(card: Card, entry: _Ability | None, place: Place, faults: Faults) -> Card:
    if entry is None:
        return card
    kind, allowed = ("spell", SPELL_EFFECTS) if card.is_spell else ("mercenary", MERCENARY_EFFECTS)
    ability = _ability(entry, kind, allowed, place, faults)
    return msgspec.structs.replace(card, **msgspec.structs.asdict(ability))


def _standing(entry: _Ability, place: Place, faults: Faults) -> Ability:
    return _ability(entry, "house rule", MERCENARY_EFFECTS | NOBLE_EFFECTS, place, faults)


def _ability(
    entry: _Ability,
    kind: str,
    allowed: Mapping[Trigger, tuple[Effect, ...]],
    place: Place,
    faults: Faults,
) -> Ability:
    trigger, effect, n = entry.trigger, entry.effect, entry.n
    if trigger not in allowed:
        fix = f"Use {listed(allowed, 'or')}."
        faults.add(place / "trigger", f"a {kind} cannot have {trigger!r}. {fix}")
    elif effect not in allowed[trigger]:
        fix = f"Use one of: {', '.join(allowed[trigger])}."
        faults.add(place / "effect", f"a {kind} cannot have {effect!r} on {trigger!r}. {fix}")
    if effect in COUNTED_EFFECTS and n is None:
        faults.add(place, f"{effect!r} needs an amount. Add n = 1 or more.")
    elif effect not in COUNTED_EFFECTS and n is not None:
        faults.add(place / "n", f"{effect!r} takes no amount. Remove it.")
    return Ability(trigger, effect, n or 0)


VOCABULARY = Vocabulary(figures=Figures, moments=MOMENTS, effect_entry=_Ability, effect=_standing)


def read_deck(
    entry: DeckEntry, cards: dict[str, Card], place: Place, entries: Entries
) -> Deck | None:
    found = [
        entries.refer(("mercenary", "spell"), name, cards, place / "cards" / index)
        for index, name in enumerate(entry.cards)
    ]
    if None in found:
        return None
    deck = Deck(entry.name, tuple(filter(None, found)))
    for refusal in deck_faults(deck):
        entries.faults.add(place / "cards", f"{refusal.reason} ({refusal.rule})")
    return deck
