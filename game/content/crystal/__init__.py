"""Crystal Clash's heroes, members and decks, from data/crystal."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Annotated, Literal, get_args

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from game.content.crystal.effects import VOCABULARY, EffectEntry, card_effects
from game.content.decklists import Collectible, DeckList
from game.content.drafts import DraftFormat
from game.content.faults import Faults, Place
from game.content.files import Entries
from game.content.house_rules import SECTION
from game.content.mods.active import mod_picture
from game.content.shapes import Line, Name, fit, word
from game.content.shelf import CardShelf, Choices, Option
from game.errors import suggest
from game.rules.contract import Refusal
from game.rules.crystal.cards import (
    MAX_PARTY,
    Deck,
    Hero,
    Kin,
    Member,
    Rarity,
    Trick,
    deck_faults,
)
from game.rules.crystal.state import Setup

BarrierLook = Literal[
    "shield_wall",
    "smoke",
    "force_field",
    "stacked_crates",
    "stone_gate",
    "hedge_of_pikes",
    "minion_horde",
    "cage_of_ribs",
    "thorn_hedge",
    "wolf_pack",
    "red_tape",
    "toadstool_ring",
    "hound_line",
    "stacked_plates",
    "headstones",
    "straw_dummies",
]
_Number = Annotated[int, Meta(ge=1, le=12)]


class _CardEntry(msgspec.Struct, kw_only=True):
    name: Name
    rarity: Rarity
    effects: Annotated[list[EffectEntry], Meta(min_length=1, max_length=3)]
    flavour: Line = ""


class _HeroEntry(_CardEntry, kw_only=True):
    cost: Annotated[int, Meta(ge=1, le=6)]
    barrier_look: Annotated[str, Meta(min_length=1, max_length=60)]


class _MemberEntry(_CardEntry, kw_only=True):
    numbers: Annotated[list[_Number], Meta(min_length=1, max_length=3)]
    trick: Trick | None = None
    kin: Kin | None = None


class _DeckEntry(msgspec.Struct):
    name: Name
    hero: str
    party: list[str]
    plan: Line = ""
    starter: bool = False


class CrystalShelf(CardShelf[Setup, Deck]):
    """Loads the game's cards and decks, and builds set-ups from them."""

    house_vocabulary = VOCABULARY
    options = (
        Option(
            "mode",
            "Hero order",
            {
                "auto": "A person's hero acts before a bot's. Equals act together.",
                "duel": "Both heroes act together, so both crystals can break.",
                "npc": "The person's hero acts first, or else the first seat's. No draws.",
            },
            names={"auto": "By who plays", "duel": "Together", "npc": "Challenger first"},
        ),
    )

    def __init__(self, extra: Sequence[Path] = ()) -> None:
        entries = Entries("crystal", ("hero", "member", "deck", SECTION), extra)
        faults = entries.faults
        self.heroes: dict[str, Hero] = {}
        for key, hero, place in entries.each("hero", _HeroEntry):
            self.heroes[key] = _hero(key, hero, place, faults)
            _check_barrier(word(hero.barrier_look), place / "barrier_look", faults)
        self.members: dict[str, Member] = {}
        for key, entry, place in entries.each("member", _MemberEntry):
            self.members[key] = _member(key, entry, place, faults)
            if key in self.heroes:
                faults.add(place, "a hero has this id too. Give each card its own.")
        self.shelve_decks(entries, _DeckEntry, self._deck)
        self.shelve_house_rules(entries)
        faults.raise_any()

    def _deck(self, entry: _DeckEntry, place: Place, entries: Entries) -> Deck | None:
        hero = entries.refer("hero", entry.hero, self.heroes, place / "hero")
        party = [
            entries.refer("member", name, self.members, place / "party" / index)
            for index, name in enumerate(entry.party)
        ]
        return checked_deck(entry.name, hero, party, place, entries.faults)

    @cached_property
    def collectibles(self) -> Mapping[str, Collectible]:
        cards = (*self.heroes.values(), *self.members.values())
        return {c.id: Collectible(c.id, c.name, c.rarity, leads=c.id in self.heroes) for c in cards}

    def deck_list(self, key: str) -> DeckList:
        deck = self.decks[key]
        return DeckList(deck.name, (deck.hero.id, *(member.id for member in deck.party)))

    def assemble(self, listed: DeckList) -> Deck:
        hero = next(self.heroes[key] for key in listed.cards if key in self.heroes)
        party = tuple(self.members[key] for key in listed.cards if key in self.members)
        return Deck(listed.name, hero, party)

    def _breaches(self, listed: DeckList) -> list[Refusal]:
        return list(deck_faults(self.assemble(listed)))

    def build(self, choices: Choices, rng: Random) -> Setup:
        first, second = self.seated(choices)
        lone_human = choices.humans[0] if len(choices.humans) == 1 else None
        human = {"auto": lone_human, "duel": None, "npc": lone_human or 0}
        at_one_screen = len(choices.humans) == 2 and bool(choices.players)
        order = human[choices.options["mode"]]
        return Setup((first, second), order, self.house(choices), alternates=at_one_screen)

    def decider(self, drawn: Setup) -> Setup:
        """CC-38: the same decks, with Sudden Death as the only house rule."""
        return replace(drawn, house=(self.house_rules["sudden_death"].seated(2),))

    def draft_format(self, choices: Choices) -> DraftFormat:
        return DraftFormat(MAX_PARTY)

    def summary(self) -> str:
        return f"{len(self.heroes)} heroes, {len(self.members)} members, {len(self.decks)} decks"


def checked_deck(
    name: str, hero: Hero | None, party: Sequence[Member | None], place: Place, faults: Faults
) -> Deck | None:
    """None if a card is unknown. A party that breaks the rules is noted as a fault."""
    if hero is None or None in party:
        return None
    deck = Deck(name, hero, tuple(filter(None, party)))
    for refusal in deck_faults(deck):
        faults.add(place / "party", f"{refusal.reason} ({refusal.rule})")
    return deck


def read_card(
    role: str, key: str, raw: object, place: Place, faults: Faults
) -> Hero | Member | None:
    """One `[hero.*]` or `[member.*]` entry, judged as the shelf judges it. None if at fault."""
    before = len(faults.lines)
    card: Hero | Member | None
    if role == "hero":
        hero = fit(raw, _HeroEntry, place, faults)
        card = _hero(key, hero, place, faults) if hero else None
    else:
        member = fit(raw, _MemberEntry, place, faults)
        card = _member(key, member, place, faults) if member else None
    return card if len(faults.lines) == before else None


def _check_barrier(look: str, place: Place, faults: Faults) -> None:
    if look not in (looks := get_args(BarrierLook)) and not mod_picture(f"barriers/{look}"):
        own = "A mod may also bring a picture of that name."
        faults.add(place, f"unknown word {look!r}. {suggest(look, looks)} {own}")


def _hero(key: str, entry: _HeroEntry, place: Place, faults: Faults) -> Hero:
    return Hero(
        id=key,
        name=entry.name,
        rarity=entry.rarity,
        effects=card_effects(entry.effects, "hero", place, faults),
        flavour=entry.flavour,
        cost=entry.cost,
        barrier_look=word(entry.barrier_look),
    )


def _member(key: str, entry: _MemberEntry, place: Place, faults: Faults) -> Member:
    if len(set(entry.numbers)) < len(entry.numbers):
        faults.add(place / "numbers", "a number is given twice. Keep one.")
    if entry.trick and len(entry.effects) > 2:
        faults.add(place / "effects", "a member with a trick has room for 2 effects. Drop one.")
    return Member(
        id=key,
        name=entry.name,
        rarity=entry.rarity,
        effects=card_effects(entry.effects, "member", place, faults),
        flavour=entry.flavour,
        numbers=tuple(sorted(entry.numbers)),
        trick=entry.trick,
        kin=entry.kin,
    )
