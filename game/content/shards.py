"""Shard Duel's cards, Duelists and decks, from data/shards."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Annotated, cast, get_args

import msgspec
from msgspec import Meta

from game.content.decklists import Collectible, DeckList
from game.content.faults import Faults, Place
from game.content.files import Entries
from game.content.shelf import CardShelf, Choices, Option
from game.rules.contract import Rarity, Refusal
from game.rules.shards.cards import (
    MAX_COPIES,
    MAX_DECK,
    MAX_EFFECTS,
    MAX_USES,
    Card,
    Deck,
    Duelist,
    Effect,
    Element,
    Kind,
    Pronoun,
    Status,
    Trigger,
    Verb,
    deck_faults,
)
from game.rules.shards.state import MAX_PLAYERS, Level, Setup, Vying

_Name = Annotated[str, Meta(min_length=1, max_length=24)]
_Line = Annotated[str, Meta(max_length=120)]
_MAX_AMOUNT = 99
_Amount = Annotated[int, Meta(ge=0, le=_MAX_AMOUNT)]

# For each kind of card: the numbers that it must have, those that it may have, and its triggers.
_KINDS: dict[Kind, tuple[tuple[str, ...], tuple[str, ...], tuple[Trigger, ...]]] = {
    "weapon": (("power", "uses"), (), ("cast", "hit")),
    "summon": ((), ("power",), ("cast", "hit")),
    "independent": (("power", "health"), ("defence",), ("cast", "hit", "act", "round_end")),
    "helper": (("health",), ("defence",), ("cast", "struck", "enters", "round_end")),
    "form": (("health",), (), ("cast", "worn", "round_end")),
}
_OWN_VERBS: tuple[Verb, ...] = ("heal", "mana", "cure", "recall", "snatch")
_HIT_VERBS: tuple[Verb, ...] = (*get_args(Status), *_OWN_VERBS)
_VERBS: dict[Trigger, tuple[Verb, ...]] = {
    "cast": _OWN_VERBS,
    "act": _OWN_VERBS,
    "round_end": _OWN_VERBS,
    "hit": _HIT_VERBS,
    "struck": ("blast", *_HIT_VERBS),
    "enters": ("blast", *_HIT_VERBS),
    "worn": ("might", "armour"),
}
_COUNTED: tuple[Verb, ...] = ("blast", "heal", "mana", "might", "armour")
_FRACTION = re.compile(r"([1-9][0-9]?) */ *([1-9][0-9]?)")


class _EffectEntry(msgspec.Struct):
    on: Trigger
    do: Verb
    amount: Annotated[int, Meta(ge=1, le=_MAX_AMOUNT)] | str | None = None


class _CardEntry(msgspec.Struct):
    name: _Name
    kind: Kind
    element: Element
    cost: _Amount
    power: _Amount = 0
    uses: Annotated[int, Meta(ge=0, le=MAX_USES)] = 0
    health: _Amount = 0
    defence: _Amount = 0
    effects: Annotated[list[_EffectEntry], Meta(max_length=MAX_EFFECTS)] = []
    flavour: _Line = ""
    rarity: Rarity = "common"


class _DuelistEntry(msgspec.Struct):
    name: _Name
    pronoun: Pronoun
    health: Annotated[int, Meta(ge=2, le=_MAX_AMOUNT)]  # 1 would be 0 at the low level
    mana: _Amount
    attack: _Amount
    defence: _Amount = 0
    aligned: tuple[Element, ...] = ()
    weak: tuple[Element, ...] = ()
    flavour: _Line = ""


class _DeckEntry(msgspec.Struct):
    name: _Name
    duelist: str
    cards: dict[str, int]
    plan: _Line = ""
    starter: bool = False


class ShardsShelf(CardShelf[Setup, Deck]):
    """Loads the game's cards and decks, and builds set-ups from them."""

    leader = "Duelist"
    seat_counts = range(2, MAX_PLAYERS + 1)
    options = (
        Option(
            "level",
            "Power level",
            {
                "standard": "Duelists have their printed health and mana.",
                "low": "Three quarters of the health and mana, for a short duel.",
                "high": "Half as much again, for a long duel.",
            },
        ),
        Option(
            "vying",
            "Vying",
            {
                "quick": "Pick signs for the three best shards. Chance throws the rest.",
                "all": "Pick every sign, even against Paralysis.",
                "die": "A three-sided die throws every sign.",
            },
        ),
    )

    def __init__(self, extra: Sequence[Path] = ()) -> None:
        entries = Entries("shards", ("card", "duelist", "deck"), extra)
        faults = entries.faults
        self.cards = {
            key: _card(key, entry, place, faults)
            for key, entry, place in entries.each("card", _CardEntry)
        }
        self.duelists: dict[str, Duelist] = {}
        for key, entry, place in entries.each("duelist", _DuelistEntry):
            self.duelists[key] = _duelist(key, entry, place, faults)
            if key in self.cards:
                faults.add(place, "a card has this id too. Give each its own.")
        self.shelve_decks(entries, _DeckEntry, self._deck)
        faults.raise_any()

    def _deck(self, entry: _DeckEntry, place: Place, entries: Entries) -> Deck | None:
        duelist = entries.refer("duelist", entry.duelist, self.duelists, place / "duelist")
        cards: list[str] = []
        whole = True
        for name, copies in entry.cards.items():
            here = place / "cards" / name
            card = entries.refer("card", name, self.cards, here)
            if not 0 <= copies <= MAX_DECK:
                entries.faults.add(here, f"found {copies} copies. Use 0 to {MAX_COPIES}.")
            elif card:
                cards += [card.id] * copies
                continue
            whole = False
        if not duelist or not whole:
            return None
        deck = Deck(entry.name, duelist, tuple(cards))
        for refusal in deck_faults(deck, self.cards):
            entries.faults.add(place / "cards", f"{refusal.reason} ({refusal.rule})")
        return deck

    @cached_property
    def collectibles(self) -> Mapping[str, Collectible]:
        leaders = [Collectible(d.id, d.name, "rare", leads=True) for d in self.duelists.values()]
        cards = [Collectible(c.id, c.name, c.rarity, MAX_COPIES) for c in self.cards.values()]
        return {card.id: card for card in leaders + cards}

    def deck_list(self, key: str) -> DeckList:
        deck = self.decks[key]
        return DeckList(deck.name, (deck.duelist.id, *deck.cards))

    def assemble(self, listed: DeckList) -> Deck:
        duelist = next(self.duelists[key] for key in listed.cards if key in self.duelists)
        return Deck(listed.name, duelist, tuple(key for key in listed.cards if key in self.cards))

    def _breaches(self, listed: DeckList) -> list[Refusal]:
        return list(deck_faults(self.assemble(listed), self.cards))

    def build(self, choices: Choices, rng: Random) -> Setup:
        decks = self.seated(choices)
        return Setup(
            decks,
            cards={key: self.cards[key] for deck in decks for key in deck.cards},
            order=tuple(rng.sample(range(len(decks)), len(decks))),
            level=cast(Level, choices.options["level"]),
            vying=cast(Vying, choices.options["vying"]),
        )

    def summary(self) -> str:
        return f"{len(self.cards)} cards, {len(self.duelists)} duelists, {len(self.decks)} decks"


def _duelist(key: str, entry: _DuelistEntry, place: Place, faults: Faults) -> Duelist:
    for element in dict.fromkeys(entry.weak):
        if element in entry.aligned:
            faults.add(place / "weak", f"{element!r} is in 'aligned' too. Keep it in one list.")
    return Duelist(id=key, **msgspec.structs.asdict(entry))


def _card(key: str, entry: _CardEntry, place: Place, faults: Faults) -> Card:
    needed, optional, _ = _KINDS[entry.kind]
    for number in ("power", "uses", "health", "defence"):
        if number in needed and not getattr(entry, number):
            faults.add(place / number, f"every {entry.kind} needs {number}. Give it 1 or more.")
        elif number not in needed + optional and getattr(entry, number):
            faults.add(place / number, f"no {entry.kind} has {number}. Remove it.")
    effects: list[Effect] = []
    for index, listed in enumerate(entry.effects):
        here = place / "effects" / index
        _check_effect(listed, entry, here, faults)
        if any((listed.on, listed.do) == (other.on, other.do) for other in effects):
            faults.add(here, f"{listed.do!r} on {listed.on!r} is given twice. Keep one.")
        effects.append(Effect(listed.on, listed.do, *_amount(listed, here / "amount", faults)))
    return Card(id=key, **{**msgspec.structs.asdict(entry), "effects": tuple(effects)})


def _check_effect(effect: _EffectEntry, card: _CardEntry, place: Place, faults: Faults) -> None:
    triggers = _KINDS[card.kind][2]
    if effect.on not in triggers:
        fix = f"Use one of: {', '.join(triggers)}."
        faults.add(place / "on", f"no {card.kind} acts on {effect.on!r}. {fix}")
    elif effect.on == "hit" and not card.power:
        faults.add(place / "on", "a card with no power never hits. Give it power, or use 'cast'.")
    elif effect.do not in _VERBS[effect.on]:
        fix = f"Use one of: {', '.join(_VERBS[effect.on])}."
        faults.add(place / "do", f"{effect.do!r} cannot happen on {effect.on!r}. {fix}")


def _amount(effect: _EffectEntry, place: Place, faults: Faults) -> tuple[int, int]:
    """An effect's `amount` and `out_of`."""
    amount = effect.amount
    if effect.do not in _COUNTED:
        if amount is not None:
            faults.add(place, f"{effect.do!r} takes no amount. Remove it.")
    elif amount is None:
        faults.add(place, f"{effect.do!r} needs an amount. Add one, such as amount = 2.")
    elif isinstance(amount, int):
        return amount, 0
    elif effect.do != "heal":
        faults.add(place, f"found {amount!r}. Use a whole number, with no quotes.")
    elif (parts := _FRACTION.fullmatch(amount)) and int(parts[1]) <= int(parts[2]):
        return int(parts[1]), int(parts[2])
    else:
        faults.add(place, f'found {amount!r}. Use a number, or a fraction up to 1 such as "1/4".')
    return 0, 0
