"""What the cards of the three card games can be searched, filtered and sorted by."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from game.content.decklists import Collectible
from game.content.mods.active import content_cache
from game.content.registry import active_shelf
from game.rules.bash import wording as bash_wording
from game.rules.contract import RARITIES
from game.rules.crystal import wording as crystal_wording
from game.rules.shards import wording as shards_wording
from game.scenes.crystal.cards import ICONS

ANY = ""


class Entry(NamedTuple):
    card: Collectible
    kinds: tuple[str, ...]
    cost: int
    """For a Crystal Clash member, its lowest number."""
    gist: str
    """A few signs that stand for it in a deck's list."""
    words: str


def _crystal() -> Iterator[Entry]:
    shelf = active_shelf("crystal")
    for key, card in shelf.collectibles.items():
        member = shelf.members.get(key)
        effects = (member or shelf.heroes[key]).effects
        signs = "".join(dict.fromkeys(f"{{{ICONS[effect.do]}}}" for effect in effects))
        words = " ".join(f"{e.when or ''} {crystal_wording.explained(e)}" for e in effects)
        if member is None:
            yield Entry(card, ("Heroes",), shelf.heroes[key].cost, f"Hero {signs}", words)
            continue
        kinds = ("Members", *(effect.do.title() for effect in effects))
        if member.trick:
            kinds += ("Dice tricks",)
            words += f" {member.trick} {crystal_wording.trick_explained(member.trick)}"
        numbers = ", ".join(map(str, member.numbers))
        yield Entry(card, kinds, min(member.numbers), f"{numbers}  {signs}", words)


def _bash() -> Iterator[Entry]:
    shelf = active_shelf("bash")
    for key, card in shelf.cards.items():
        kind = "Spells" if card.is_spell else "Mercenaries"
        force = "Spell" if card.is_spell else f"{{attack}}{card.atk} {{barrier}}{card.defence}"
        gist = f"{force}  {{gold}}{card.cost}"
        yield Entry(shelf.collectibles[key], (kind,), card.cost, gist, bash_wording.card_text(card))


def _shards() -> Iterator[Entry]:
    shelf = active_shelf("shards")
    for key, collectible in shelf.collectibles.items():
        if (card := shelf.cards.get(key)) is None:
            yield Entry(collectible, ("Duelists",), 0, "Duelist", "")
            continue
        kind = shards_wording.KIND_NAMES[card.kind]
        effects = [*shards_wording.card_text(card), *map(shards_wording.short, card.effects)]
        gist = f"{kind} {{{card.element}}} {{mana}}{card.cost}"
        kinds = (f"{kind}s", card.element.title())
        yield Entry(collectible, kinds, card.cost, gist, " ".join(effects))


_READERS = {"crystal": _crystal, "bash": _bash, "shards": _shards}
CARD_GAMES = tuple(_READERS)

ORDERS: dict[str, Callable[[Entry], tuple[object, ...]]] = {
    "Newest first": lambda entry: (),
    "By name": lambda entry: (entry.card.name,),
    "By cost": lambda entry: (not entry.card.leads, entry.cost, entry.card.name),
    "Rarest first": lambda entry: (-RARITIES.index(entry.card.rarity), entry.card.name),
}


@content_cache
def entries(game: str) -> Mapping[str, Entry]:
    return {entry.card.id: entry for entry in _READERS[game]()}


@dataclass
class CardFilter:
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
