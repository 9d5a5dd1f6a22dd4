"""What a game's content offers to the command line and the set-up screen."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Any, ClassVar, Generic, Protocol, TypeVar

import msgspec
from msgspec.structs import replace

from game.content import drafts, house_rules
from game.content.decklists import Collectible, DeckList
from game.content.faults import Place
from game.content.files import Entries
from game.content.house_rules import ShelvedRule, Vocabulary
from game.content.players import Player
from game.content.shapes import word
from game.errors import UsageError, suggest
from game.rules.contract import Refusal, SetupT
from game.rules.house import HouseRule

DeckT = TypeVar("DeckT")

HUMAN = "human"
ANY_DECK = "any"


class Choices(msgspec.Struct, frozen=True):
    """What the players asked for. `decks` is empty, or has an id or `ANY_DECK` for each seat."""

    seats: tuple[str, ...]
    decks: tuple[str, ...] = ()
    options: dict[str, str] = {}
    lists: tuple[DeckList | None, ...] = ()
    """Empty, or for each seat a list of its own, which stands in for its entry in `decks`."""
    players: tuple[Player | None, ...] = ()
    """Empty, or for each seat its player. A bot and a guest have none."""

    @classmethod
    def bringing(
        cls, seats: tuple[str, ...], decks: Sequence[str | DeckList], options: Mapping[str, str]
    ) -> "Choices":
        """From a deck's id, or a list, for each seat."""
        named = tuple(deck if isinstance(deck, str) else ANY_DECK for deck in decks)
        lists = tuple(None if isinstance(deck, str) else deck for deck in decks)
        return cls(seats, named, dict(options), lists if any(lists) else ())

    @property
    def humans(self) -> list[int]:
        return [seat for seat, name in enumerate(self.seats) if name == HUMAN]

    def undrafted(self) -> "Choices":
        """As they were before their draft, if they had one."""
        return replace(self, decks=(), lists=()) if drafts.DRAFTED in self.decks else self

    @property
    def fits_seats(self) -> bool:
        return all(len(each) in (0, len(self.seats)) for each in (self.lists, self.players))


class Option(msgspec.Struct, frozen=True):
    """A `--option key=value`. The first value is the default."""

    key: str
    label: str
    values: dict[str, str]
    """Each value, with a sentence on what it means."""
    takes_path: bool = False
    """Whether the path of a file may stand in for a value."""
    names: dict[str, str] = {}
    """What the set-up screen calls a value, where its key will not do."""
    needs: dict[str, dict[str, str]] = {}
    """For a value, the values that other options must have for it to mean what it says."""


def with_choice(
    options: Sequence[Option], values: Mapping[str, str], key: str, value: str
) -> dict[str, str]:
    """The latest choice stands: what it needs is set, and what it rules out goes to its default."""
    known = {option.key: option for option in options}
    chosen = {**values, key: value, **known[key].needs.get(value, {})}
    usual = {option.key: next(iter(option.values)) for option in options}
    for option in options:
        needed = option.needs.get(chosen.get(option.key, ""), {})
        if not needed.items() <= (usual | chosen).items():
            del chosen[option.key]
    return chosen


class Shelf(ABC, Generic[SetupT]):
    """One game's content, checked as it loads. A faulty file raises `ContentError`."""

    seat_counts: ClassVar[range] = range(2, 3)
    default_seats: ClassVar[tuple[str, ...]] = (HUMAN, "ai:normal")
    picks_at_table: ClassVar[bool] = False
    """Whether a seat with `ANY_DECK` chooses during the game. `build` then gets it unfilled."""
    leader: ClassVar[str] = "hero"
    """What the game calls a card that `leads`. Empty if it has none."""

    options: Sequence[Option] = ()
    house_rules: Mapping[str, ShelvedRule] = {}
    house_vocabulary: Vocabulary[Any, Any] | None = None
    deck_names: Mapping[str, str]
    """What a seat may bring (a deck, a hero, a gangster): its name by its id."""
    dealt_decks: Sequence[str]
    """The ids from which a seat that asked for none is dealt one."""

    @abstractmethod
    def __init__(self, extra: Sequence[Path] = ()) -> None:
        """Loads the shipped content, with any extra files laid over it."""

    @abstractmethod
    def build(self, choices: Choices, rng: Random) -> SetupT:
        """The set-up for choices in which every deck and option is filled in and known."""

    @abstractmethod
    def summary(self) -> str:
        """What was loaded, such as "8 heroes, 24 members, 8 decks"."""

    def shelve_house_rules(self, entries: Entries) -> None:
        """Loads the `[house_rule.*]` entries, once `options` are known."""
        assert self.house_vocabulary
        known, shelved = {option.key: option.values for option in self.options}, {}
        for key, shelved[key], place in self.house_vocabulary.read_all(entries):
            for name, value in shelved[key].options.items():
                here = place / "options" / name
                if name not in known:
                    entries.faults.add(here, f"unknown option. {suggest(name, known)}")
                elif value not in known[name]:
                    entries.faults.add(here, f"cannot be {value!r}. {suggest(value, known[name])}")
        self.house_rules = shelved

    @property
    def listed_house_rules(self) -> tuple[HouseRule[Any], ...]:
        """Those that any match may take, for a rulebook."""
        return tuple(each.rule for each in self.house_rules.values() if each.listed)

    def house(self, choices: Choices) -> tuple[HouseRule[Any], ...]:
        """The chosen house rules, each with its seats, for `build` to put in the set-up."""
        asked = {word(key): value for key, value in choices.options.items()}
        text = asked.get(house_rules.OPTION, "")
        return tuple(house_rules.seated(self.house_rules, text, len(choices.seats)))

    @cached_property
    def collectibles(self) -> Mapping[str, Collectible]:
        """All that a list may name, by id. With no cards to choose, a list is one leader."""
        names = self.deck_names.items()
        return {key: Collectible(key, name, "rare", leads=True) for key, name in names}

    def deck_list(self, key: str) -> DeckList:
        """The list of one of `deck_names`."""
        return DeckList(self.deck_names[key], (key,))

    def why_not_list(self, listed: DeckList, house: Sequence[HouseRule[Any]] = ()) -> list[Refusal]:
        """Why a list cannot be played by a seat that has these house rules, if it cannot."""
        cards = self.collectibles
        unknown = (key for key in dict.fromkeys(listed.cards) if key not in cards)
        fix = "Take it out, or turn on its mod."
        refusals = [Refusal(f"This game has no card {key!r}. {fix}", "") for key in unknown]
        known = tuple(key for key in listed.cards if key in cards)
        leaders = sum(cards[key].leads for key in known)
        if self.leader and leaders != 1:
            reason = f"A deck needs one {self.leader}, and this has {leaders or 'none'}."
            refusals.append(Refusal(reason, ""))
            known += (next(key for key in cards if cards[key].leads),)  # so the rest can be judged
        return refusals + self._breaches_under(DeckList(listed.name, known), house)

    def rules_allowing(self, listed: DeckList) -> list[HouseRule[Any]]:
        """Each house rule under which a list is legal."""
        rules = (shelved.rule for shelved in self.house_rules.values())
        return [rule for rule in rules if not self.why_not_list(listed, [rule])]

    def require_legal(self, listed: DeckList, choices: Choices, seat: int) -> None:
        """Raises `UsageError` unless the seat can play the list."""
        house = [rule for rule in self.house(choices) if seat in rule.seats]
        if refusals := self.why_not_list(listed, house):
            needed = self.rules_allowing(listed) if self.why_not_list(listed) else []
            fix = "".join(f" Or choose the house rule {r.id} ({r.name})." for r in needed[:1])
            raise UsageError(f"{listed.name} cannot be played. {refusals[0].reason}{fix}")

    def _breaches_under(self, listed: DeckList, house: Sequence[HouseRule[Any]]) -> list[Refusal]:
        """`_breaches`, for a game whose house rules can change its limits."""
        return self._breaches(listed)

    def _breaches(self, listed: DeckList) -> list[Refusal]:
        """The game's own limits that a list of known cards, with its leader, breaks."""
        return []

    def rematch(self, choices: Choices, previous: SetupT) -> Choices:
        """The choices for the next match of a sitting, such as with the other seat starting."""
        return choices

    def decider(self, drawn: SetupT) -> SetupT | None:
        """A short match that settles a draw, if the game has one."""
        return None

    def draft_format(self, choices: Choices) -> drafts.DraftFormat | None:
        """If the game's decks can be drafted."""
        return None

    def check_seats(self, choices: Choices) -> None:
        counts = self.seat_counts
        if len(choices.seats) not in counts:
            wanted = f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else counts[0]
            raise UsageError(f"This game seats {wanted}, not {len(choices.seats)}.")

    def setup(self, choices: Choices, seed: int) -> SetupT:
        """The set-up for a match. Choices that cannot be met raise `UsageError`."""
        self.check_seats(choices)
        if drafts.is_asked(choices.options) and drafts.DRAFTED not in choices.decks:
            raise UsageError("Only `play` and `simulate` can hold a draft. Leave out draft=on.")
        rng = Random(seed)
        lists = choices.lists or (None,) * len(choices.seats)
        decks = self._decks(choices, lists, rng)
        filled = replace(choices, decks=decks, options=self._options(choices), lists=lists)
        return self.build(filled, rng)

    def _decks(
        self, choices: Choices, lists: Sequence[DeckList | None], rng: Random
    ) -> tuple[str, ...]:
        asked = [word(deck) for deck in choices.decks] or [ANY_DECK] * len(choices.seats)
        if not len(asked) == len(lists) == len(choices.seats):
            raise UsageError(f"Name one deck for each of the {len(choices.seats)} seats.")
        for seat, deck in enumerate(asked):
            if own := lists[seat]:
                self.require_legal(own, choices, seat)
                asked[seat] = own.cards[0]  # all that there is to a list with no cards to choose
            elif deck == ANY_DECK and self.picks_at_table:
                continue
            elif deck == ANY_DECK:
                unused = [other for other in self.dealt_decks if other not in asked]
                asked[seat] = rng.choice(unused or self.dealt_decks)
            elif deck not in self.deck_names:
                raise UsageError(f"Unknown deck {deck!r}. {suggest(deck, self.deck_names)}")
        return tuple(asked)

    def _options(self, choices: Choices) -> dict[str, str]:
        known = {option.key: option for option in self.options}
        filled = {key: next(iter(option.values)) for key, option in known.items()}
        for given, value in choices.options.items():
            key = word(given)
            if key in (house_rules.OPTION, drafts.OPTION):
                filled[key] = value
            elif key not in known:
                fix = suggest(key, (*known, house_rules.OPTION, drafts.OPTION))
                raise UsageError(f"Unknown option {given!r}. {fix}")
            elif word(value) in known[key].values:
                filled[key] = word(value)
            elif known[key].takes_path:
                filled[key] = value
            else:
                fix = suggest(value, known[key].values)
                raise UsageError(f"Option {key} cannot be {value!r}. {fix}")
        for rule in self.house(choices):
            filled |= self.house_rules[rule.id].options
        return filled


class _DeckEntry(Protocol):
    name: str
    plan: str
    starter: bool


EntryT = TypeVar("EntryT", bound=_DeckEntry)


class CardShelf(Shelf[SetupT], Generic[SetupT, DeckT]):
    """The shelf of a game whose players build decks."""

    decks: dict[str, DeckT]
    plans: dict[str, str]

    @abstractmethod
    def assemble(self, listed: DeckList) -> DeckT:
        """The rules' deck for a list of known cards that has its leader."""

    def shelve_decks(
        self,
        entries: Entries,
        kind: type[EntryT],
        build: Callable[[EntryT, Place, Entries], DeckT | None],
    ) -> None:
        """Loads the `[deck.*]` entries. The starters among them are the ones that get dealt."""
        listed = {}
        self.decks = {}
        for key, entry, place in entries.each("deck", kind):
            if deck := build(entry, place, entries):
                self.decks[key], listed[key] = deck, entry
        self.plans = {key: entry.plan for key, entry in listed.items()}
        self.deck_names = {key: entry.name for key, entry in listed.items()}
        self.dealt_decks = [key for key, entry in listed.items() if entry.starter] or list(listed)

    def seated(self, choices: Choices) -> tuple[DeckT, ...]:
        """Each seat's deck, for `build`."""
        pairs = zip(choices.decks, choices.lists, strict=True)
        return tuple(self.assemble(own) if own else self.decks[key] for key, own in pairs)
