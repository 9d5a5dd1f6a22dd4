"""Cards as things to collect, and decks as lists of their ids, alike for every game."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property

import msgspec

from game.content.deck_layout import entries_in
from game.content.shapes import slug, word
from game.content.text import as_it_looks
from game.errors import nearest
from game.rules.contract import Rarity

MAX_LINES = 500

_UNTITLED = "Pasted deck"
_LONGEST_LINE, _LONGEST_SHOWN = 200, 40
_REMARK = re.compile(r"#|//|```")
_BULLET = re.compile(r"^(?:[-*•\u2013]|[0-9]{1,3}[.)]) ")
_COUNTED = (
    re.compile(r"(?P<name>.+?)(?: ?[,;:=] ?| \(?[x×*]? ?)(?P<copies>[0-9]{1,2})[x×]?\)?", re.I),
    re.compile(r"[x×]?(?P<copies>[0-9]{1,2})(?: ?[x×*] | ?[,;×] ?| )(?P<name>.+)", re.I),
)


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


class CardNames:
    """Finds a game's cards by id or name, whatever the case, accents and punctuation."""

    def __init__(self, cards: Mapping[str, Collectible]) -> None:
        self._cards = cards

    def find(self, name: str) -> list[str]:
        """The id of each card that it may mean."""
        if (key := word(name)) in self._cards:
            return [key]
        return self._by_name.get(key) or self._by_slug.get(slug(name), [])

    def knows(self, line: str) -> bool:
        return any(self.find(name) for _, name in _readings(line))

    def read(self, lines: Iterable[str]) -> tuple[tuple[str, ...], dict[int, str]]:
        """The ids in lines such as "3 Ember Knife", and the faults by the index of their line."""
        found: list[str] = []
        faults = {}
        for index, line in enumerate(map(str.strip, lines)):
            if not line:
                continue
            readings = list(_readings(line))
            copies, name = next((each for each in readings if self.find(each[1])), readings[-1])
            if len(keys := self.find(name)) == 1:
                found += keys * copies
            elif keys:
                faults[index] = f"Several cards are called {name!r}. Write {' or '.join(keys)}."
            else:
                faults[index] = f"No card is called {name[:_LONGEST_SHOWN]!r}. {self._fix(name)}"
        return tuple(found), faults

    def _fix(self, name: str) -> str:
        if self.find(name.partition(" ")[2]):
            return "Write its count as a whole number, such as 2."
        names = {way: card.name for key, card in self._cards.items() for way in (key, card.name)}
        near = nearest(name, names)
        return f"Did you mean {names[near]!r}?" if near else "Check its spelling, and its game."

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        return self._by(word)

    @cached_property
    def _by_slug(self) -> dict[str, list[str]]:
        return self._by(slug)

    def _by(self, spelling: Callable[[str], str]) -> dict[str, list[str]]:
        keys: dict[str, list[str]] = {}
        for key, card in self._cards.items():
            for name in filter(None, {spelling(card.name), key}):
                keys.setdefault(name, []).append(key)
        return keys


def _readings(line: str) -> Iterator[tuple[int, str]]:
    """Each count and name that a line may hold, the most literal first."""
    line = " ".join(line[:_LONGEST_LINE].split())
    for text in (line, _BULLET.sub("", line).replace('"', "").strip(",; ")):
        yield 1, text
        for counted in filter(None, (form.fullmatch(text) for form in _COUNTED)):
            yield int(counted["copies"]), counted["name"]


def as_text(listed: DeckList, cards: Mapping[str, Collectible]) -> str:
    """CP-14: the deck's name after a #, then one card a line."""
    lines, names = [f"# {listed.name}"], CardNames(cards)
    for key, copies in Counter(listed.cards).items():
        count = f"{copies} " * (copies > 1)
        line = count + " ".join(cards[key].name.split() if key in cards else [key])
        is_clear = not _REMARK.match(line) and names.read([line])[0] == (key,) * copies
        lines.append(line if is_clear else count + key)
    return "\n".join(lines) + "\n"


def from_text(
    text: str, cards: Mapping[str, Collectible], untitled: str = _UNTITLED
) -> tuple[DeckList, list[str]]:
    """What could be read of a pasted deck, and a sentence for each line that could not."""
    lines = [line.strip() for line in as_it_looks(text).splitlines()]
    if sum(map(bool, lines)) > MAX_LINES:
        return DeckList(untitled, ()), [f"This has over {MAX_LINES} lines. Give one deck."]
    titles = (line.lstrip("#").strip() for line in lines if line.startswith("#"))
    names = CardNames(cards)
    entries = entries_in(["" if _REMARK.match(line) else line for line in lines], names.knows)
    found, faults = names.read(entries)
    told = [f"Line {index + 1}: {fault}" for index, fault in faults.items()]
    return DeckList(next(filter(None, titles), untitled), found), told
