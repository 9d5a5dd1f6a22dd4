"""The changes that the forge can make to a card."""

from collections.abc import Iterator
from random import Random
from typing import TypeVar

from msgspec.structs import replace

from game.rules.crystal.cards import UNCOUNTED_KINDS, Card, Deck, Member, Trick
from game.rules.dream.state import Ware

CardT = TypeVar("CardT", bound=Card)

MOST_CHANGES = 2
"""To one card."""
_MOST_NUMBERS = 3
_NUMBERS = range(1, 9)
_TRICKS: tuple[Trick, ...] = ("reroll", "raise", "lower", "flip")


def forgings(deck: Deck, rng: Random) -> Iterator[Ware]:
    """Each card as it would come out. They are drawn in order of id, whatever the party's."""
    if deck.hero.forged < MOST_CHANGES:
        yield from (Ware(hero=_marked(hero)) for hero in _bigger(deck.hero, -1))
    for member in sorted(deck.party, key=lambda member: member.id):
        if member.forged < MOST_CHANGES:
            yield from (Ware(member=_marked(card)) for card in _changes(member, rng))


def change_in(deck: Deck, ware: Ware) -> str:
    """How one of `forgings` differs from the card that is held."""
    new, old = ware.member, ware.member and deck.member(ware.member.id)
    if new and old and new.trick != old.trick:
        return "Learns a trick"
    if new and old and (numbers := {*new.numbers} - {*old.numbers}):
        return f"Also takes a {numbers.pop()}"
    return "A bigger amount"


def _changes(member: Member, rng: Random) -> Iterator[Member]:
    yield from _bigger(member, 0)
    if len(member.numbers) < _MOST_NUMBERS:
        number = rng.choice([number for number in _NUMBERS if number not in member.numbers])
        yield replace(member, numbers=tuple(sorted((*member.numbers, number))))
    if not member.trick and len(member.effects) < 3:
        yield replace(member, trick=rng.choice(_TRICKS))


def _bigger(card: CardT, which: int) -> Iterator[CardT]:
    """Of its effects that are a plain number, the one in that place."""
    effects = list(card.effects)
    counted = [
        (place, effect.amount)
        for place, effect in enumerate(effects)
        if isinstance(effect.amount, int) and effect.do not in UNCOUNTED_KINDS
    ]
    if counted:
        place, amount = counted[which]
        effects[place] = replace(effects[place], amount=amount + 1)
        yield replace(card, effects=tuple(effects))


def _marked(card: CardT) -> CardT:
    return replace(card, forged=card.forged + 1)
