"""Event cards: a scene, and options whose outcomes may hang on a test or a die.

A game joins in with types for its conditions and effects, and a `Reading` of them.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

import msgspec

from game.rules.phrases import capitalised, percent, sentence

ConditionT = TypeVar("ConditionT")
EffectT = TypeVar("EffectT")

DIE = 6
"""The faces of the die that chooses among an option's outcomes."""


class Outcome(msgspec.Struct, Generic[EffectT], frozen=True, kw_only=True, omit_defaults=True):
    text: str
    effects: tuple[EffectT, ...] = ()
    faces: int = DIE
    veil: str = ""
    """What is said of it beforehand in place of its effects, to keep a surprise."""
    then: str = ""
    """A card that follows at once."""
    later: str = ""
    """A card that will be met in its own time."""


class EventOption(
    msgspec.Struct, Generic[ConditionT, EffectT], frozen=True, kw_only=True, omit_defaults=True
):
    """With a `test`, its outcomes are the pass and the failure. Otherwise they share a die."""

    label: str
    outcomes: tuple[Outcome[EffectT], ...]
    when: ConditionT | None = None
    cost: tuple[EffectT, ...] = ()
    """Paid first. It closes the option to one who cannot pay."""
    test: str = ""

    def on_a_roll_of(self, face: int) -> int:
        """Which outcome that is."""
        return [index for index, x in enumerate(self.outcomes) for _ in range(x.faces)][face - 1]


class EventCard(
    msgspec.Struct, Generic[ConditionT, EffectT], frozen=True, kw_only=True, omit_defaults=True
):
    """A scene with up to four options, of which one is always open."""

    id: str
    name: str
    text: str
    options: tuple[EventOption[ConditionT, EffectT], ...]
    deck: str = ""
    """Where it is met. One with none is a further page of another card."""
    when: ConditionT | None = None
    """It is drawn only while this holds."""
    sequel: bool = False
    """It is never drawn, and comes only `later`."""
    picture: str = ""
    """The card whose picture it shares, or a path in assets."""

    def outcomes(self) -> Iterator[Outcome[EffectT]]:
        return (outcome for option in self.options for outcome in option.outcomes)

    def effects(self) -> Iterator[EffectT]:
        yield from (effect for option in self.options for effect in option.cost)
        yield from (effect for outcome in self.outcomes() for effect in outcome.effects)

    def leads_to(self) -> list[str]:
        return [key for x in self.outcomes() for key in (x.then, x.later) if key]


def art_of(game: str, card: EventCard[Any, Any]) -> str:
    """Its picture, as a path in assets."""
    return card.picture if "/" in card.picture else f"events/{game}/{card.picture or card.id}"


class Reading(Protocol[ConditionT, EffectT]):
    """What a game's conditions, effects and tests mean for the one who must choose."""

    def why_closed(self, option: EventOption[ConditionT, EffectT]) -> str:
        """A sentence, or nothing if its condition holds and its cost can be paid."""

    def pass_chance(self, test: str) -> Fraction: ...

    def test_name(self, test: str) -> str: ...

    def phrase(self, effects: Sequence[EffectT]) -> str:
        """Such as "heal 1 and gain 2 EXP"."""


class Offer(NamedTuple):
    """An option in words."""

    label: str
    terms: str
    """What it costs and brings, with the odds."""
    why_closed: str


def chances(
    option: EventOption[ConditionT, EffectT], reading: Reading[ConditionT, EffectT]
) -> list[Fraction]:
    """Of each outcome."""
    if option.test:
        passes = reading.pass_chance(option.test)
        return [passes, 1 - passes]
    return [Fraction(outcome.faces, DIE) for outcome in option.outcomes]


def offer(option: EventOption[ConditionT, EffectT], reading: Reading[ConditionT, EffectT]) -> Offer:
    gists = [_gist(outcome, reading) for outcome in option.outcomes]
    odds = [percent(chance) for chance in chances(option, reading)]
    if option.test:
        terms = f"{reading.test_name(option.test)} {odds[0]}: {gists[0]}. Or else: {gists[1]}."
    elif len(gists) > 1:
        terms = " ".join(f"{chance}: {gist}." for chance, gist in zip(odds, gists, strict=True))
    else:
        terms = "" if option.cost and gists[0] == _NOTHING else sentence(gists[0])
    cost = f"{capitalised(reading.phrase(option.cost))}. " if option.cost else ""
    return Offer(option.label, (cost + terms).strip(), reading.why_closed(option))


_NOTHING = "nothing happens"


def _gist(outcome: Outcome[EffectT], reading: Reading[ConditionT, EffectT]) -> str:
    if outcome.veil:
        return outcome.veil
    more = "there is more" if outcome.then else "you will hear of this again" * bool(outcome.later)
    return ", and ".join(filter(None, (reading.phrase(outcome.effects), more))) or _NOTHING
