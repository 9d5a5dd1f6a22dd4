"""Which cards to print, and how many of each."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game.campaign.binder import collection
from game.campaign.saves import Saves
from game.content import named_decks
from game.content.decklists import DeckList
from game.content.faults import ContentError
from game.content.mods.active import Mod
from game.content.registry import active_shelf
from game.errors import GameError, UsageError, suggest
from game.rules.phrases import listed
from game.rules.registry import GAMES
from game.storage.saver import BackgroundSaver

MOST_CARDS = 2000


class ModsOwn(NamedTuple):
    name: str
    ids: frozenset[str]


def own_of(game: str, mods: Sequence[Mod]) -> ModsOwn:
    name = listed(mod.name for mod in mods)
    if ids := frozenset(key for mod in mods for key in mod.ids_in(game)):
        return ModsOwn(name, ids)
    others = [other for other in GAMES if any(mod.ids_in(other) for mod in mods)]
    fix = f" Print {listed(others, 'or')} instead." if others else ""
    raise GameError(f"There is nothing for {GAMES[game].title} in {name}.{fix}")


def whole_set(game: str, least: int = 1) -> list[str]:
    """Every card: as many as one deck may hold, or as a full table of the game's decks needs."""
    shelf = active_shelf(game)
    decks = [Counter(shelf.deck_list(key).cards) for key in shelf.deck_names]
    seats = shelf.seat_counts[-1]
    return [
        key
        for key, card in shelf.collectibles.items()
        for _ in range(max(least, card.copies, sum(sorted(deck[key] for deck in decks)[-seats:])))
    ]


def named_deck(game: str, asked: str) -> DeckList:
    """It need not be legal, since a few spare cards are worth printing too."""
    deck = named_decks.named_deck(game, asked)
    return active_shelf(game).deck_list(deck) if isinstance(deck, str) else _printable(deck, asked)


def listed_deck(game: str, text: str, source: str) -> DeckList:
    return _printable(named_decks.listed_deck(game, text, source, "Pasted deck"), source)


def _printable(deck: DeckList, source: str) -> DeckList:
    if len(deck.cards) > MOST_CARDS:
        fix = f"Print at most {MOST_CARDS} at once."
        raise ContentError(f"{source}: has {len(deck.cards)} cards. {fix}")
    return deck


def owned(game: str, home: Path, campaign: str) -> DeckList:
    """The collection of the campaign with that name, or else of the one last played."""
    saves = Saves(home, BackgroundSaver())
    listings = saves.listings()
    if not listings:
        raise GameError(
            f"There is no campaign in {home}. Start one, or name its folder with --home."
        )
    asked = [each for each in listings if campaign.strip().casefold() in ("", each.name.casefold())]
    if not asked:
        fix = suggest(campaign, [each.name for each in listings])
        raise UsageError(f"No campaign is called {campaign!r}. {fix}")
    progress = None if asked[0].trouble else saves.peek(asked[0].slot)
    if progress is None:
        raise GameError(f"{asked[0].name} cannot be read. {asked[0].trouble}")
    cards = collection(progress, game)
    if not cards.cards:
        raise GameError(f"{progress.name} has no cards of {GAMES[game].title} yet.")
    return cards
