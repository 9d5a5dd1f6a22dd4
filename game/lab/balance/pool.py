"""The decks that the lab may build from a game's cards."""

from collections.abc import Collection, Iterator
from random import Random
from statistics import median
from typing import Any

from game.content.decklists import DeckList
from game.content.shelf import Shelf
from game.errors import GameError

Build = tuple[str, ...]
"""A deck as its different cards in order of id. Each stands for all the copies allowed."""

_MOST_DRAWS = 10_000


class Pool:
    """Draws and varies decks from a game's cards.

    Every build is legal, and about as large as the game's own decks.
    """

    def __init__(self, shelf: Shelf[Any]) -> None:
        self._shelf = shelf
        self.cards = cards = shelf.collectibles
        self.leaders = [key for key, card in cards.items() if card.leads]
        self.leader_word = shelf.leader
        self.others = [key for key, card in cards.items() if not card.leads]
        self.copies = max(card.copies for card in cards.values())
        size = median(len(shelf.deck_list(key).cards) for key in shelf.deck_names)
        self.slots = round((size - bool(self.leaders)) / self.copies)
        """How many different cards a build holds beside its leader."""

    def listed(self, build: Build) -> DeckList:
        copies = (key for key in build for _ in range(self.cards[key].copies))
        return DeckList("Trial deck", tuple(copies))

    def is_legal(self, build: Build) -> bool:
        return not self._shelf.why_not_list(self.listed(build))

    def ready_made(self) -> list[Build]:
        """The game's own decks, where they are legal as builds."""
        lists = map(self._shelf.deck_list, self._shelf.deck_names)
        return [*filter(self.is_legal, (tuple(sorted(set(deck.cards))) for deck in lists))]

    def peers(self, key: str) -> list[str]:
        """The cards that compete for the same place in a deck, this one among them."""
        return self.leaders if self.cards[key].leads else self.others

    def draw(
        self, rng: Random, *, holding: Collection[str] = (), avoiding: Collection[str] = ()
    ) -> Build:
        """A random build. It takes a card that it is `avoiding` only for want of others."""

        def place(key: str) -> float:
            return rng.random() - (key in holding) + (key in avoiding)

        for _ in range(_MOST_DRAWS):
            leaders, others = sorted(self.leaders, key=place), sorted(self.others, key=place)
            if self.is_legal(build := tuple(sorted(leaders[:1] + others[: self.slots]))):
                return build
        raise GameError("Random decks of these cards are hardly ever legal, so none can be tried.")

    def swaps(self, build: Build) -> Iterator[tuple[str, str]]:
        """Each card that could go out, with each that could come in. Not all are legal."""
        for old in build:
            yield from ((old, new) for new in self.peers(old) if new not in build)

    def are_unlike(self, one: Build, other: Build) -> bool:
        """They have different leaders, and share under half of their other cards."""
        shared = set(one) & set(other)
        return shared.isdisjoint(self.leaders) and len(shared) * 2 < self.slots


def swapped(build: Build, old: str, new: str) -> Build:
    return tuple(sorted(new if key == old else key for key in build))
