"""The public step in which tricks change dice, before either side assigns (CC-29)."""

from game.rules.chance import Table
from game.rules.contract import Refusal
from game.rules.crystal.cards import Deck, Trick
from game.rules.crystal.events import Tricked
from game.rules.crystal.state import Side, State, UseTrick, View


def turned(trick: Trick, face: int) -> list[int]:
    """The faces that a trick may leave, all equally likely. None if the die cannot go that way."""
    if trick == "reroll":
        return [1, 2, 3, 4, 5, 6]
    new = {"raise": face + 1, "lower": face - 1, "flip": 7 - face}[trick]
    return [new] if 1 <= new <= 6 else []


def trick_of(deck: Deck, member: str) -> Trick:
    card = deck.member(member)
    assert card
    assert card.trick
    return card.trick


def tinkerer(position: State | View) -> int | None:
    """The seat that is using its tricks. The first seat goes first in odd rounds."""
    first, second = position.sides
    if first.tricks and (position.round % 2 or not second.tricks):
        return 0
    return 1 if second.tricks else None


def trick_moves(side: Side, deck: Deck) -> list[UseTrick]:
    faces = sorted(set(side.roll))
    return [
        UseTrick(member, face)
        for member in side.tricks
        for face in faces
        if turned(trick_of(deck, member), face)
    ]


def offer_tricks(side: Side, deck: Deck, members: tuple[str, ...]) -> None:
    """A side whose tricks can change no die is not asked."""
    side.tricks = ()
    for member in members:
        for face in side.roll:
            if turned(trick_of(deck, member), face):
                side.tricks = members
                return


def use_trick(state: State, seat: int, move: UseTrick, table: Table) -> Tricked:
    side, deck = state.sides[seat], state.setup.decks[seat]
    faces = turned(trick_of(deck, move.member), move.die)
    new = faces[table.pick(len(faces))] if len(faces) > 1 else faces[0]
    index = side.roll.index(move.die)
    side.roll = (*side.roll[:index], new, *side.roll[index + 1 :])
    offer_tricks(side, deck, tuple(member for member in side.tricks if member != move.member))
    return Tricked(seat, move.member, index, move.die, new, side.tricks)


def why_not_trick(side: Side, deck: Deck, move: UseTrick) -> Refusal | None:
    card = deck.member(move.member)
    if card is None or card.trick is None:
        return Refusal("Tricks come first. Use one, or keep your roll.", "CC-29")
    if card.id not in side.tricks:
        return Refusal(f"{card.name} has used its trick this round.", "CC-29")
    if move.die not in side.roll:
        return Refusal(f"You have no {move.die}.", "CC-29")
    if not turned(card.trick, move.die):
        return Refusal(f"{card.name} cannot {card.trick} a {move.die}.", "CC-29")
    return None
