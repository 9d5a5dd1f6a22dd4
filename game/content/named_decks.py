"""A deck as the command line names it: by its id, its name, or the path of a list."""

import os
from pathlib import Path

from game.content.decklists import DeckList, from_text
from game.content.faults import ContentError
from game.content.registry import active_shelf
from game.content.shapes import word
from game.content.shelf import ANY_DECK
from game.content.text import read_text
from game.errors import UsageError, suggest


def named_deck(game: str, asked: str) -> str | DeckList:
    """The id of one of the game's own, or else the list in that file, which may not be legal."""
    names = active_shelf(game).deck_names
    known = {word(name): key for key, name in names.items()} | {key: key for key in names}
    if key := known.get(word(asked)):
        return key
    path = Path(asked.strip()).expanduser()
    if path.suffix or path.name != asked.strip() or os.path.isfile(path):  # noqa: PTH113 - Path's raises
        return listed_deck(game, read_text(path), asked, path.stem)
    fix = suggest(asked, names)
    raise UsageError(f"Unknown deck {asked!r}. {fix} Or give the path of a deck list.")


def brought_deck(game: str, asked: str) -> str | DeckList:
    """What a seat plays with, so a list must be legal."""
    deck = ANY_DECK if word(asked) == ANY_DECK else named_deck(game, asked)
    if isinstance(deck, DeckList):
        _refuse(asked, [refusal.reason for refusal in active_shelf(game).why_not_list(deck)])
    return deck


def listed_deck(game: str, text: str, source: str, untitled: str) -> DeckList:
    deck, faults = from_text(text, active_shelf(game).collectibles, untitled)
    if not faults and not deck.cards:
        faults.append("names no card. Put one on each line.")
    _refuse(source, faults)
    return deck


def _refuse(source: str, faults: list[str]) -> None:
    if faults:
        raise ContentError("\n".join(f"{source}: {fault}" for fault in faults))
