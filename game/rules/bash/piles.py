"""How cards pass between decks and hands, and who sees them go (CSB-16)."""

from itertools import takewhile

from game.rules.bash.events import (
    Drew,
    DrewNothing,
    DrewSecret,
    DrewUnseen,
    Events,
    Fetched,
    Pile,
    Stowed,
)
from game.rules.bash.state import HAND_LIMIT, Side, State, View
from game.rules.chance import Table


def has_room(side: Side) -> bool:
    return len(side.hand) < HAND_LIMIT


def draw(state: State, seat: int, table: Table) -> Events:
    """CSB-4: a full hand draws nothing, and an empty deck does no harm."""
    side = state.sides[seat]
    if not has_room(side):
        return [DrewNothing(seat, "full_hand")]
    if not side.deck:
        return [DrewNothing(seat, "empty_deck")]
    card, side.deck = side.deck[0], side.deck[1:]
    if card:
        side.hand += (card,)
        return [Drew(seat, card)]
    index = table.pick(len(side.unseen))
    card, side.unseen = side.unseen[index], side.unseen[:index] + side.unseen[index + 1 :]
    side.hand = (*side.hand[: side.secrets], card, *side.hand[side.secrets :])
    side.secrets += 1
    return [DrewUnseen(seat), DrewSecret(seat, card)]


def take_from_hand(side: Side, card: str) -> None:
    """Of two copies the known one goes, since the foe cannot tell that there was another."""
    index = len(side.hand) - 1 - side.hand[::-1].index(card)
    side.hand = side.hand[:index] + side.hand[index + 1 :]
    side.secrets -= index < side.secrets


def stow(state: State, seat: int, card: str, pile: Pile, events: Events) -> None:
    _put(state.sides[seat], card, pile)
    events.append(Stowed(seat, card, pile))


def fetch(state: State, seat: int, source: str, card: str, events: Events) -> None:
    """CSB-25: a known copy is taken first. The shuffled lie together, so any of them will do."""
    side = state.sides[seat]
    is_known = card in side.deck
    if not is_known:
        side.unseen = tuple(other for other in side.unseen if other != card)
    depth = len(side.deck) - 1 - side.deck[::-1].index(card if is_known else None)
    _bring_up(side, Fetched(seat, card, depth, "top", source), events)


def recallable(position: State | View, seat: int) -> list[tuple[int, str]]:
    """CSB-25: the depth and id of each mercenary below the shuffled cards, lowest first."""
    cards, lowest_first = position.setup.cards, reversed(list(enumerate(position.sides[seat].deck)))
    under = takewhile(lambda each: each[1], lowest_first)
    return [(depth, key) for depth, key in under if key and not cards[key].is_spell]


def recall(state: State, seat: int, source: str, most: int, events: Events) -> None:
    side = state.sides[seat]
    for depth, card in recallable(state, seat)[: min(most, HAND_LIMIT - len(side.hand))]:
        _bring_up(side, Fetched(seat, card, depth, "hand", source), events)


def _bring_up(side: Side, fetched: Fetched, events: Events) -> None:
    side.deck = side.deck[: fetched.depth] + side.deck[fetched.depth + 1 :]
    _put(side, fetched.card, fetched.pile)
    events.append(fetched)


def _put(side: Side, card: str, pile: Pile) -> None:
    if pile == "hand":
        side.hand += (card,)
    else:
        side.deck = (card, *side.deck) if pile == "top" else (*side.deck, card)
