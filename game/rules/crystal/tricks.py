"""The public step in which tricks change dice, before either side assigns (CC-29)."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from game.rules.chance import Table
from game.rules.contract import Refusal
from game.rules.crystal.cards import Deck, Trick
from game.rules.crystal.events import Tricked
from game.rules.crystal.house import FACES
from game.rules.crystal.state import Side, State, UseTrick, View

_TURNED = {
    (trick, face): [new for new in FACES if new in faces and new != face]
    for face in FACES
    for trick, faces in (
        ("raise", [face + 1]),
        ("lower", [face - 1]),
        ("flip", [7 - face]),
        ("set", FACES),
    )
}


def turned(trick: Trick, face: int, rolled: range = FACES) -> Sequence[int]:
    """The faces that a trick may leave. None if the die cannot go that way."""
    return rolled if trick == "reroll" else _TURNED[trick, face]


def trick_of(deck: Deck, member: str) -> Trick:
    return deck.tricks[member]


def tinkerer(position: State | View) -> int | None:
    """The seat that is using its tricks. The first seat goes first in odd rounds."""
    first, second = position.sides
    if first.tricks and (position.round % 2 or not second.tricks):
        return 0
    return 1 if second.tricks else None


def trick_moves(side: Side, tricks: Mapping[str, Trick]) -> list[UseTrick]:
    moves: list[UseTrick] = []
    for source in side.tricks:
        moves += _uses(source, tricks[source], frozenset(side.roll))
    return moves


@lru_cache(maxsize=1 << 11)
def _uses(source: str, trick: Trick, showing: frozenset[int]) -> tuple[UseTrick, ...]:
    return tuple(
        UseTrick(source, face, to)
        for face in sorted(showing)
        if (faces := turned(trick, face))
        for to in (faces if trick == "set" else [None])
    )


def offer_tricks(side: Side, tricks: Mapping[str, Trick], sources: tuple[str, ...]) -> None:
    """A side whose tricks can change no die is not asked."""
    side.tricks = ()
    for source in sources:
        for face in side.roll:
            if turned(tricks[source], face):
                side.tricks = sources
                return


def use_trick(state: State, seat: int, move: UseTrick, table: Table) -> Tricked:
    side, tricks, rolled = state.sides[seat], state.tricks(seat), state.figures(seat).faces
    faces = [move.to] if move.to else turned(tricks[move.member], move.die, rolled)
    new = faces[table.pick(len(faces))] if len(faces) > 1 else faces[0]
    index = side.roll.index(move.die)
    side.roll = (*side.roll[:index], new, *side.roll[index + 1 :])
    offer_tricks(side, tricks, tuple([source for source in side.tricks if source != move.member]))
    return Tricked(seat, move.member, index, move.die, new, side.tricks)


def why_not_trick(seen: View, move: UseTrick) -> Refusal | None:
    if (trick := seen.tricks(seen.seat).get(move.member)) is None:
        return Refusal("Tricks come first. Use one, or keep your roll.", "CC-29")
    name = seen.setup.name_of(seen.seat, move.member)
    if move.member not in seen.own.tricks:
        return Refusal(f"{name} has used its trick this round.", "CC-29")
    if move.die not in seen.own.roll:
        return Refusal(f"You have no {move.die}.", "CC-29")
    if not (faces := turned(trick, move.die)):
        return Refusal(f"{name} cannot {trick} a {move.die}.", "CC-29")
    if move.to not in (faces if trick == "set" else [None]):
        return Refusal(
            f"{name} {'needs another' if trick == 'set' else 'chooses no'} face.", "CC-29"
        )
    return None
