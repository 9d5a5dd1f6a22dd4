"""Weighs the options of any game's event cards by what their data says."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import fsum
from typing import Generic

from game.rules.event_cards import (
    ConditionT,
    EffectT,
    EventCard,
    EventOption,
    Outcome,
    Reading,
    chances,
)

LATER = 0.7
"""The share of a sequel that counts, since the game may be over before it comes."""


@dataclass(frozen=True)
class EventWeigher(Generic[ConditionT, EffectT]):
    """What cards and options are worth, given the worth of effects. It follows chains."""

    cards: Mapping[str, EventCard[ConditionT, EffectT]]
    reading: Reading[ConditionT, EffectT]
    effects_worth: Callable[[Sequence[EffectT]], float]

    def of_card(self, key: str) -> float:
        options = (x for x in self.cards[key].options if not self.reading.why_closed(x))
        return max(map(self.of_option, options))

    def of_option(self, option: EventOption[ConditionT, EffectT]) -> float:
        falls = zip(chances(option, self.reading), option.outcomes, strict=True)
        return fsum(float(chance) * self._of_outcome(option, x) for chance, x in falls if chance)

    def _of_outcome(
        self, option: EventOption[ConditionT, EffectT], outcome: Outcome[EffectT]
    ) -> float:
        at_once = self.of_card(outcome.then) if outcome.then else 0
        in_time = LATER * self.of_card(outcome.later) if outcome.later else 0
        return self.effects_worth(option.cost + outcome.effects) + at_once + in_time
