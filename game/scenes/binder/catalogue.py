"""What the cards of the deck-building games can be searched, filtered and sorted by."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from game.content.decklists import Collectible
from game.content.mods.active import content_cache
from game.games import CAMPAIGN_GAMES
from game.rules.contract import RARITIES
from game.rules.registry import Registry
from game.ui.picture import Picture

ANY = ""


class Entry(NamedTuple):
    card: Collectible
    kinds: tuple[str, ...]
    cost: int
    """For a Crystal Clash member, its lowest number."""
    gist: str
    """A few signs that stand for it in a deck's list."""
    words: str


class DeckCatalogue(NamedTuple):
    """How one game's cards are listed and shown while a deck is built."""

    entries: Callable[[], Iterator[Entry]]
    card_word: str = "card"
    shows_rolls: bool = False
    """Whether the builder charts the rolls that a Crystal Clash party can use."""
    in_hand: Callable[[str], Picture] | None = None
    """A card's face in play, where that is not its collectible face."""
    is_ordered: bool = False
    """Whether the order of a deck's cards matters, so that the builder can change it."""


CATALOGUES: Registry[DeckCatalogue] = Registry(
    **{game: part.catalogue for game, part in CAMPAIGN_GAMES.items() if part.catalogue}
)
CARD_GAMES = tuple(CATALOGUES)

ORDERS: dict[str, Callable[[Entry], tuple[object, ...]]] = {
    "Newest first": lambda entry: (),
    "By name": lambda entry: (entry.card.name,),
    "By cost": lambda entry: (not entry.card.leads, entry.cost, entry.card.name),
    "Rarest first": lambda entry: (-RARITIES.index(entry.card.rarity), entry.card.name),
}


@content_cache
def entries(game: str) -> Mapping[str, Entry]:
    return {entry.card.id: entry for entry in CATALOGUES[game].entries()}


@dataclass
class CardFilter:
    """Which of the player's cards the builder shows, and in what order."""

    kind: str = ANY
    rarity: str = ANY
    order: str = next(iter(ORDERS))

    def apply(self, owned: list[Entry], search: str) -> list[Entry]:
        """`owned` is in the order won. Each word of the search must be somewhere on the card."""
        wanted = search.casefold().split()

        def passes(entry: Entry) -> bool:
            card = entry.card
            text = " ".join((card.name, card.rarity, *entry.kinds, entry.gist, entry.words))
            return (
                self.kind in (ANY, *entry.kinds)
                and self.rarity in (ANY, card.rarity)
                and all(word in text.casefold() for word in wanted)
            )

        return sorted(filter(passes, reversed(owned)), key=ORDERS[self.order])


def kinds_among(owned: list[Entry]) -> list[str]:
    """What the cards are, and then what they do or are made of."""
    main = dict.fromkeys(entry.kinds[0] for entry in owned)
    return [*main, *sorted({kind for entry in owned for kind in entry.kinds[1:]})]
