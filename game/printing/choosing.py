"""Which cards to print, and how many of each."""

from collections import Counter
from pathlib import Path

from game.campaign.binder import collection
from game.campaign.saves import Saves
from game.content.decklists import DeckList, from_text
from game.content.faults import ContentError
from game.content.registry import active_shelf
from game.content.shapes import word
from game.content.text import read_text
from game.errors import GameError, UsageError, suggest
from game.rules.registry import GAMES
from game.storage.saver import BackgroundSaver

MOST_CARDS = 2000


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
    """A deck's id or name, or the path of a deck list."""
    shelf, path = active_shelf(game), Path(asked).expanduser()
    known = {word(name): key for key, name in shelf.deck_names.items()}
    if key := (word(asked) if word(asked) in shelf.deck_names else known.get(word(asked))):
        return shelf.deck_list(key)
    if path.suffix or path.name != asked or path.is_file():
        return listed_deck(game, read_text(path), asked)
    fix = suggest(asked, shelf.deck_names)
    raise UsageError(f"Unknown deck {asked!r}. {fix} Or give the path of a deck list.")


def listed_deck(game: str, text: str, source: str) -> DeckList:
    """It need not be legal, since a few spare cards are worth printing too."""
    deck, faults = from_text(text, active_shelf(game).collectibles)
    if not faults and not deck.cards:
        faults = ["names no card. Put one on each line."]
    if len(deck.cards) > MOST_CARDS:
        faults.append(f"has {len(deck.cards)} cards. Print at most {MOST_CARDS} at once.")
    if faults:
        raise ContentError("\n".join(f"{source}: {fault}" for fault in faults))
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
