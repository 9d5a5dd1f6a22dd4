"""The cards of Shard Duel in the deck builder."""

from collections.abc import Iterator

from game.content.registry import active_shelf
from game.rules.shards import wording
from game.scenes.binder.catalogue import DeckCatalogue, Entry
from game.ui.markup import ICON


def _entries() -> Iterator[Entry]:
    shelf = active_shelf("shards")
    for key, collectible in shelf.collectibles.items():
        if (card := shelf.cards.get(key)) is None:
            yield Entry(collectible, ("Duelists",), 0, "Duelist", "")
            continue
        kind = wording.KIND_NAMES[card.kind]
        effects = [*wording.card_text(card), *map(wording.short, card.effects)]
        gist = f"{kind} {ICON[card.element]} {ICON.mana}{card.cost}"
        kinds = (f"{kind}s", card.element.title())
        yield Entry(collectible, kinds, card.cost, gist, " ".join(effects))


CATALOGUE = DeckCatalogue(_entries)
