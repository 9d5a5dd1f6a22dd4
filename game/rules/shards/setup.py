"""What a duel is played with."""

from functools import cached_property
from typing import Literal

import msgspec
from msgspec.structs import replace

from game.rules.house import House, HouseRule
from game.rules.shards.cards import Card, Deck, Duelist, Effect, Trigger, Verb
from game.rules.shards.house import HOUSE, LONGEST, USUAL, Figures

Level = Literal["standard", "low", "high"]
Vying = Literal["quick", "all", "die"]

_QUARTERS: dict[Level, int] = {"low": 3, "standard": 4, "high": 6}  # SD-2


class Setup(msgspec.Struct, frozen=True, dict=True):
    """The decks, the turn order, the options and the house rules. It never changes."""

    decks: tuple[Deck, ...]
    cards: dict[str, Card]
    """Every card in those decks or conjured by a house rule, by id."""
    order: tuple[int, ...]
    """SD-2: the seats in turn order. The first leads round 1."""
    level: Level = "standard"
    vying: Vying = "quick"
    house: tuple[HouseRule[Effect], ...] = ()

    @cached_property
    def terms(self) -> House[Figures, Effect]:
        return House((replace(rule, id=HOUSE + rule.id) for rule in self.house), USUAL)

    @cached_property
    def verbs(self) -> frozenset[Verb]:
        """Every verb in the duel, so that the rules need not look for the others."""
        return frozenset([effect.do for effect in self._effects])

    @cached_property
    def triggers(self) -> frozenset[Trigger]:
        """Likewise, every trigger."""
        return frozenset([effect.on for effect in self._effects])

    @cached_property
    def _effects(self) -> list[Effect]:
        sources: list[Card | HouseRule[Effect]] = [*self.cards.values(), *self.house]
        return [effect for source in sources for effect in source.effects]

    @cached_property
    def last_round(self) -> int:
        """SD-9. With no clock it is the far round that ends in a draw."""
        figures = self.opening(0)
        return figures.last_round if figures.clock else LONGEST

    def opening(self, seat: int) -> Figures:
        return self.terms[seat, ()].figures if self.house else USUAL

    def name_of(self, source: str) -> str:
        """Of a card or a house rule."""
        rules = (rule.name for rule in self.house if HOUSE + rule.id == source)
        return next(rules, None) or self.cards[source].name

    @cached_property
    def turns_from(self) -> dict[int, tuple[int, ...]]:
        """The turn order, starting at each seat."""
        return {seat: self.order[at:] + self.order[:at] for at, seat in enumerate(self.order)}

    def duelist(self, seat: int) -> Duelist:
        return self.decks[seat].duelist

    def max_health(self, seat: int) -> int:
        printed = self.duelist(seat).health * _QUARTERS[self.level] // 4
        return max(1, printed + self.opening(seat).extra_health)

    def max_mana(self, seat: int) -> int:
        printed = self.duelist(seat).mana * _QUARTERS[self.level] // 4
        return max(0, printed + self.opening(seat).extra_mana)
