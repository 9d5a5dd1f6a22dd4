"""How cards pass between decks and hands, and who sees them go (CSB-16)."""

from game.rules.bash.events import Drew, DrewNothing, DrewSecret, DrewUnseen, Events, Pile, Stowed
from game.rules.bash.state import HAND_LIMIT, Side, State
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
    side = state.sides[seat]
    if pile == "hand":
        side.hand += (card,)
    else:
        side.deck = (card, *side.deck) if pile == "top" else (*side.deck, card)
    events.append(Stowed(seat, card, pile))
