"""Shard Duel's cards, Duelists and decks, from data/shards."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Any, cast

import msgspec
from msgspec.structs import replace

from game.content.decklists import Collectible, DeckList
from game.content.drafts import DraftFormat
from game.content.faults import Place
from game.content.files import Entries
from game.content.house_rules import SECTION, Vocabulary
from game.content.shapes import Line, Name
from game.content.shards.cards import CardEntry, DuelistEntry, read_card, read_duelist
from game.content.shards.effects import EffectEntry, HouseEffects
from game.content.shelf import CardShelf, Choices, Option
from game.rules.contract import Refusal
from game.rules.house import House, HouseRule
from game.rules.shards.cards import MAX_COPIES, MAX_DECK, Deck, Duelist, deck_faults
from game.rules.shards.house import MOMENTS, Figures
from game.rules.shards.state import MAX_PLAYERS, Level, Setup, Vying


class _DeckEntry(msgspec.Struct):
    name: Name
    duelist: str
    cards: dict[str, int]
    plan: Line = ""
    starter: bool = False
    house_rule: str = ""


_PICKS = 7
"""At a draft. Three of each make a deck the size of the game's own."""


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
        entries = Entries("shards", ("card", "duelist", "deck", SECTION), extra)
        faults = entries.faults
        self.cards = {
            key: read_card(key, entry, place, faults)
            for key, entry, place in entries.each("card", CardEntry)
        }
        self.duelists: dict[str, Duelist] = {}
        for key, entry, place in entries.each("duelist", DuelistEntry):
            self.duelists[key] = read_duelist(key, entry, place, faults)
            if key in self.cards:
                faults.add(place, "a card has this id too. Give each its own.")
        self.house_vocabulary = Vocabulary(
            figures=Figures,
            moments=MOMENTS,
            effect_entry=EffectEntry,
            effect=HouseEffects(self.cards),
        )
        self.shelve_house_rules(entries)
        self._suit_any_table: set[Deck] = set()
        self.shelve_decks(entries, _DeckEntry, self._deck)
        faults.raise_any()

    def _deck(self, entry: _DeckEntry, place: Place, entries: Entries) -> Deck | None:
        duelist = entries.refer("duelist", entry.duelist, self.duelists, place / "duelist")
        cards: list[str] = []
        whole, house = True, self._house_for(entry, place, entries)
        for name, copies in entry.cards.items():
            here = place / "cards" / name
            card = entries.refer("card", name, self.cards, here)
            if not 0 <= copies <= MAX_DECK:
                entries.faults.add(
                    here, f"found {copies} copies. Use 0 to {_figures(house).copies}."
                )
            elif card:
                cards += [card.id] * copies
                continue
            whole = False
        if not duelist or not whole:
            return None
        deck = Deck(entry.name, duelist, tuple(cards))
        for refusal in self._faults(deck, house):
            entries.faults.add(place / "cards", f"{refusal.reason} ({refusal.rule})")
        if not house:
            self._suit_any_table.add(deck)
        return deck

    def _house_for(self, entry: _DeckEntry, place: Place, entries: Entries) -> list[HouseRule[Any]]:
        """The house rule whose limits a deck is built to, if it names one."""
        if not entry.house_rule:
            return []
        if entry.starter:
            fix = "Take out `starter` or `house_rule`."
            entries.faults.add(place / "starter", f"a starter must suit any table. {fix}")
        shelved = entries.refer(SECTION, entry.house_rule, dict(self.house_rules), place / SECTION)
        return [shelved.rule] if shelved else []

    def _faults(self, deck: Deck, house: Sequence[HouseRule[Any]]) -> list[Refusal]:
        limits = _figures(house)
        return list(
            deck_faults(
                deck, self.cards, most_copies=limits.copies, weapon_limit=limits.weapon_limit
            )
        )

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

    def _breaches_under(self, listed: DeckList, house: Sequence[HouseRule[Any]]) -> list[Refusal]:
        return self._faults(self.assemble(listed), house)

    def build(self, choices: Choices, rng: Random) -> Setup:
        decks, house = self.seated(choices), self.house(choices)
        for seat, deck in enumerate(decks):
            if house or deck not in self._suit_any_table:
                listed = DeckList(deck.name, (deck.duelist.id, *deck.cards))
                self.require_legal(listed, choices, seat)
        dealt = [key for deck in decks for key in deck.cards]
        conjured = [effect.card for rule in house for effect in rule.effects if effect.card]
        return Setup(
            decks,
            cards={key: self.cards[key] for key in dealt + conjured},
            order=tuple(rng.sample(range(len(decks)), len(decks))),
            level=cast(Level, choices.options["level"]),
            vying=cast(Vying, choices.options["vying"]),
            house=house,
        )

    def draft_format(self, choices: Choices) -> DraftFormat:
        weapons = frozenset(key for key, card in self.cards.items() if card.kind == "weapon")
        allowed = (_figures([rule]).copies for rule in self.house(choices))
        return DraftFormat(_PICKS, min([MAX_COPIES, *allowed]), weapons, _PICKS // 3, "Weapons")

    def summary(self) -> str:
        return f"{len(self.cards)} cards, {len(self.duelists)} duelists, {len(self.decks)} decks"


def _figures(house: Sequence[HouseRule[Any]]) -> Figures:
    """For a seat that all these rules bind."""
    return House((replace(rule, seats=(0,)) for rule in house), Figures())[0, ()].figures
