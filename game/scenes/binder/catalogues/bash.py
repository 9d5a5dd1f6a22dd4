"""The cards of Clash, Slash & Bash in the deck builder."""

from collections.abc import Iterator

from game.content.registry import active_shelf
from game.rules.bash import wording
from game.scenes.bash.cards import small_face
from game.scenes.binder.catalogue import DeckCatalogue, Entry
from game.ui.markup import ICON
from game.ui.picture import Picture


def _entries() -> Iterator[Entry]:
    shelf = active_shelf("bash")
    for key, card in shelf.cards.items():
        kind = "Spells" if card.is_spell else "Mercenaries"
        force = (
            "Spell" if card.is_spell else f"{ICON.attack}{card.atk} {ICON.barrier}{card.defence}"
        )
        gist = f"{force}  {ICON.gold}{card.cost}"
        yield Entry(shelf.collectibles[key], (kind,), card.cost, gist, wording.card_text(card))


def _in_hand(key: str) -> Picture:
    return small_face(active_shelf("bash").cards[key])


CATALOGUE = DeckCatalogue(_entries, in_hand=_in_hand)
