"""The cards of Crystal Clash in the deck builder."""

from collections.abc import Iterator

from game.content.registry import active_shelf
from game.rules.crystal import wording
from game.scenes.binder.catalogue import DeckCatalogue, Entry
from game.scenes.crystal.cards import ICONS
from game.ui.markup import ICON


def _entries() -> Iterator[Entry]:
    shelf = active_shelf("crystal")
    for key, card in shelf.collectibles.items():
        member = shelf.members.get(key)
        effects = (member or shelf.heroes[key]).effects
        signs = "".join(dict.fromkeys(ICON[ICONS[effect.do]] for effect in effects))
        words = " ".join(f"{e.when or ''} {wording.explained(e)}" for e in effects)
        if member is None:
            yield Entry(card, ("Heroes",), shelf.heroes[key].cost, f"Hero {signs}", words)
            continue
        kinds = ("Members", *(effect.do.title() for effect in effects))
        if member.trick:
            kinds += ("Dice tricks",)
            words += f" {member.trick} {wording.trick_explained(member.trick)}"
        numbers = ", ".join(map(str, member.numbers))
        yield Entry(card, kinds, min(member.numbers), f"{numbers}  {signs}", words)


CATALOGUE = DeckCatalogue(_entries, card_word="member", shows_rolls=True)
