"""The `[event.*]` entries of any game."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Generic, TypeVar

import msgspec
from msgspec import Meta

from game.content.faults import Faults, Place
from game.content.files import Entries
from game.content.mods.active import mod_picture
from game.content.shapes import word
from game.errors import suggest
from game.paths import ASSETS
from game.rules.event_cards import DIE, ConditionT, EffectT, EventCard, EventOption, Outcome

AskT = TypeVar("AskT")
DoT = TypeVar("DoT")

SECTION = "event"
MOST_OPTIONS, LONGEST_CHAIN = 4, 4
_ASSET = re.compile(r"\w+(/\w+)+", re.ASCII)
_Told = Annotated[str, Meta(max_length=200)]


class OutcomeEntry(msgspec.Struct, Generic[DoT], kw_only=True):
    text: _Told = ""
    effects: Annotated[list[DoT], Meta(max_length=4)] = []
    veil: Annotated[str, Meta(max_length=40)] = ""
    then: str = ""
    later: str = ""


class RollEntry(OutcomeEntry[DoT], Generic[DoT], kw_only=True):
    faces: Annotated[int, Meta(ge=1, le=DIE - 1)] = 1


class OptionEntry(OutcomeEntry[DoT], Generic[AskT, DoT], kw_only=True):
    """Its own `text` and `effects` are its outcome, if it has neither a `test` nor a `roll`."""

    label: Annotated[str, Meta(min_length=1, max_length=36)]
    when: AskT | None = msgspec.field(name="if", default=None)
    cost: Annotated[list[DoT], Meta(max_length=2)] = []
    test: str = ""
    passed: OutcomeEntry[DoT] | None = None
    failed: OutcomeEntry[DoT] | None = None
    roll: Annotated[list[RollEntry[DoT]], Meta(max_length=DIE)] = []


class EventEntry(msgspec.Struct, Generic[AskT, DoT], kw_only=True):
    name: Annotated[str, Meta(min_length=1, max_length=24)]
    text: Annotated[str, Meta(min_length=1, max_length=200)]
    options: Annotated[list[OptionEntry[AskT, DoT]], Meta(min_length=1, max_length=MOST_OPTIONS)]
    deck: str = ""
    when: AskT | None = msgspec.field(name="if", default=None)
    sequel: bool = False
    picture: str = ""


@dataclass(frozen=True, kw_only=True)
class EventVocabulary(Generic[AskT, DoT, ConditionT, EffectT]):
    """What one game's event cards can say."""

    decks: Collection[str]
    tests: Collection[str]
    condition_entry: type[AskT]
    condition: Callable[[AskT, Place], ConditionT | None]
    effect_entry: type[DoT]
    effect: Callable[[DoT, Place], EffectT]
    cost: Callable[[DoT, Place], EffectT]
    """Reads an effect that can be paid."""

    def read_all(self, entries: Entries) -> dict[str, EventCard[ConditionT, EffectT]]:
        kind = EventEntry[self.condition_entry, self.effect_entry]  # type: ignore[name-defined]
        reader, cards, places = _Reader(self, entries), {}, {}
        for key, entry, places[key] in entries.each(SECTION, kind):
            cards[key] = reader.card(key, entry, places[key])
        _check_chains(cards, places, entries.faults)
        return cards


class _Reader(Generic[AskT, DoT, ConditionT, EffectT]):
    """Turns entries into cards, noting each fault."""

    def __init__(
        self, vocabulary: EventVocabulary[AskT, DoT, ConditionT, EffectT], entries: Entries
    ) -> None:
        self._words, self._ids, self._faults = vocabulary, entries.ids(SECTION), entries.faults

    def card(
        self, key: str, entry: EventEntry[AskT, DoT], place: Place
    ) -> EventCard[ConditionT, EffectT]:
        if all(option.when is not None or option.cost for option in entry.options):
            self._faults.add(
                place / "options", "may all be closed. Give one no `if` and no `cost`."
            )
        if entry.sequel and not entry.deck:
            self._faults.add(place, "'deck' is missing. Add the one in which this sequel waits.")
        options = enumerate(entry.options)
        return EventCard(
            id=key,
            name=entry.name,
            text=entry.text,
            options=tuple(self._option(option, place / "options" / at) for at, option in options),
            deck=self._one_of("deck", entry.deck, self._words.decks, place / "deck"),
            when=self._condition(entry.when, place),
            sequel=entry.sequel,
            picture=self._picture(entry.picture, place / "picture"),
        )

    def _one_of(self, what: str, name: str, known: Collection[str], place: Place) -> str:
        if (key := word(name)) and key not in known:
            self._faults.add(place, f"unknown {what} {name!r}. {suggest(key, known)}")
        return key

    def _picture(self, name: str, place: Place) -> str:
        if "/" not in name:
            return self._one_of(SECTION, name, self._ids, place)
        is_drawn = _ASSET.fullmatch(name) and (ASSETS / f"{name}.svg").is_file()
        if not (is_drawn or mod_picture(name)):
            fix = "Name another event, or a file in assets such as props/chest."
            self._faults.add(place, f"unknown picture {name!r}. {fix}")
        return name

    def _condition(self, entry: AskT | None, place: Place) -> ConditionT | None:
        return None if entry is None else self._words.condition(entry, place / "if")

    def _option(
        self, entry: OptionEntry[AskT, DoT], place: Place
    ) -> EventOption[ConditionT, EffectT]:
        costs = enumerate(entry.cost)
        return EventOption(
            label=entry.label,
            outcomes=self._outcomes(entry, place),
            when=self._condition(entry.when, place),
            cost=tuple(self._words.cost(cost, place / "cost" / at) for at, cost in costs),
            test=self._one_of("test", entry.test, self._words.tests, place / "test"),
        )

    def _outcomes(
        self, entry: OptionEntry[AskT, DoT], place: Place
    ) -> tuple[Outcome[EffectT], ...]:
        is_sure = any((entry.text, entry.effects, entry.veil, entry.then, entry.later))
        is_tested = any((entry.test, entry.passed, entry.failed))
        if is_sure + is_tested + bool(entry.roll) > 1:
            fix = "Keep one of: its own `text` and `effects`, a `test`, or a `roll`."
            self._faults.add(place, f"says what happens in two ways. {fix}")
        if entry.test and entry.passed and entry.failed:
            forks = {"passed": entry.passed, "failed": entry.failed}
            return tuple(self._outcome(fork, place / name) for name, fork in forks.items())
        if is_tested:
            self._faults.add(
                place, "a test needs `test`, `passed` and `failed`. Add what is missing."
            )
            return ()
        if not entry.roll:
            return (self._outcome(entry, place),)
        if (faces := sum(fall.faces for fall in entry.roll)) != DIE:
            self._faults.add(place / "roll", f"its `faces` add up to {faces}. Make that {DIE}.")
        falls = enumerate(entry.roll)
        return tuple(self._outcome(fall, place / "roll" / at, fall.faces) for at, fall in falls)

    def _outcome(
        self, entry: OutcomeEntry[DoT], place: Place, faces: int = DIE
    ) -> Outcome[EffectT]:
        if not entry.text:
            self._faults.add(place, "'text' is missing. Add what is said as this happens.")
        effects = enumerate(entry.effects)
        return Outcome(
            text=entry.text,
            effects=tuple(self._words.effect(x, place / "effects" / at) for at, x in effects),
            faces=faces,
            veil=entry.veil,
            then=self._one_of(SECTION, entry.then, self._ids, place / "then"),
            later=self._one_of(SECTION, entry.later, self._ids, place / "later"),
        )


def _check_chains(
    cards: Mapping[str, EventCard[Any, Any]], places: Mapping[str, Place], faults: Faults
) -> None:
    """A chain that came round again could go on for ever."""
    for key, card in cards.items():
        for later in {outcome.later for outcome in card.outcomes()} & cards.keys():
            if not cards[later].sequel:
                faults.add(places[key], f"{later} comes `later`, so give it sequel = true.")
        reached: Sequence[str] = [key]
        for _ in range(LONGEST_CHAIN):
            reached = list({to for at in reached for to in cards[at].leads_to() if to in cards})
        if reached:
            problem = (
                f"begins a chain of over {LONGEST_CHAIN} cards, or one that comes round again."
            )
            faults.add(places[key], f"{problem} Take out a `then` or a `later`.")
