"""Cards as things to collect, and decks as lists of their ids, alike for every game."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping

import msgspec

from game.content.shapes import word
from game.errors import suggest
from game.rules.contract import Rarity

_LINE = re.compile(r"(?:([0-9]{1,2})\s*x?\s+)?(.+)", re.IGNORECASE)
_TITLE = "#"


class Collectible(msgspec.Struct, frozen=True):
    id: str
    name: str
    rarity: Rarity
    copies: int = 1
    """How many of it one deck may hold."""
    leads: bool = False
    """A hero, Duelist or gangster. Where a game has any, a deck holds exactly one."""


class DeckList(msgspec.Struct, frozen=True):
    """An id for each copy, its leader among them. It need not be legal."""

    name: str
    cards: tuple[str, ...]


def as_text(listed: DeckList, cards: Mapping[str, Collectible]) -> str:
    """CP-14: the deck's name after a #, then one card a line."""
    lines = [f"{_TITLE} {listed.name}"]
    for key, copies in Counter(listed.cards).items():
        name = cards[key].name if key in cards else key
        lines.append(f"{copies} {name}" if copies > 1 else name)
    return "\n".join(lines) + "\n"


def from_text(text: str, cards: Mapping[str, Collectible]) -> tuple[DeckList, list[str]]:
    """What could be read of a pasted deck, and a sentence for each line that could not."""
    lines = [line.strip() for line in text.removeprefix("\ufeff").splitlines()]
    titles = [line.lstrip(_TITLE).strip() for line in lines if line.startswith(_TITLE)]
    found, faults = read_cards((line for line in lines if not line.startswith(_TITLE)), cards)
    return DeckList(next(filter(None, titles), "Pasted deck"), found), faults


def read_cards(
    lines: Iterable[str], cards: Mapping[str, Collectible]
) -> tuple[tuple[str, ...], list[str]]:
    """The ids in lines such as "3 Ember Knife" or "ember_knife", and the faults among them."""
    known = {word(card.name): key for key, card in cards.items()} | {key: key for key in cards}
    found: list[str] = []
    faults = []
    for parts in filter(None, map(_LINE.fullmatch, lines)):
        name = word(parts[2].replace("\u2019", "'"))
        if name in known:
            found += [known[name]] * int(parts[1] or 1)
        else:
            fix = suggest(parts[2], [card.name for card in cards.values()])
            fix = fix if fix.endswith("?") else "Check its spelling, and its game."
            faults.append(f"No card is called {parts[2][:40]!r}. {fix}")
    return tuple(found), faults
