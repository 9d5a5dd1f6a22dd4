"""The fortress's event cards: how they are read, and which of them a board can hold."""

from collections.abc import Mapping
from functools import partial

from game.content.event_cards import EventVocabulary
from game.content.faults import Place
from game.content.files import Entries
from game.content.fortress.abilities import USED, AbilityReader, Scope
from game.content.fortress.entries import AbilityEntry, ConditionEntry
from game.rules.fortress.abilities import Effect, EffectKind, every
from game.rules.fortress.board import Board, SiteKind
from game.rules.fortress.cards import EVENT_DECKS, STATS, EventCard
from game.rules.fortress.event_reading import COSTS

_NEEDS: dict[EffectKind, SiteKind] = {"jail": "jail", "clue": "lair", "oracle": "lair"}


def read_events(entries: Entries, abilities: AbilityReader) -> dict[str, EventCard]:
    def cost(entry: AbilityEntry, place: Place) -> Effect:
        if entry.do == "gold" and entry.amount > 0:
            entries.faults.add(place / "amount", f"would be a gain. Write -{entry.amount}.")
        return abilities.effect(entry, place, Scope((), (), COSTS))

    return EventVocabulary(
        decks=EVENT_DECKS,
        tests=STATS,
        condition_entry=ConditionEntry,
        condition=partial(abilities.condition, fighting=False),
        effect_entry=AbilityEntry,
        effect=partial(abilities.effect, scope=USED),
        cost=cost,
    ).read_all(entries)


def fitting(cards: Mapping[str, EventCard], board: Board) -> dict[str, EventCard]:
    """Less those that speak of a place that the board lacks. A delve is too short for sequels."""

    def chain(key: str) -> list[EventCard]:
        return [cards[key], *(card for to in cards[key].leads_to() for card in chain(to))]

    def fits(card: EventCard) -> bool:
        needs = (_NEEDS.get(effect.do) for effect in every(card.effects()))
        is_too_long = card.sequel and board.format == "delve"
        return not is_too_long and all(board.cells_of(kind) for kind in needs if kind)

    firsts = (key for key, card in cards.items() if card.deck and not card.sequel)
    return {card.id: card for each in map(chain, firsts) if all(map(fits, each)) for card in each}
